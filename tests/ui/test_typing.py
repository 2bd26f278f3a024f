"""The counts grid, the cards and the verdict, driven by the keyboard."""

import random

import pytest
from sklearn import metrics


def test_four_numbers_with_tabs_are_the_whole_job(user):
    assert user.cards == ("89.0%", "33.3%", "10.0%", "15.4%")
    user.type("20\t10\t180\t1820")
    assert user.cards == ("90.6%", "10.0%", "66.7%", "17.4%")
    assert "Accuracy is the wrong measure here" in user.text
    assert {"20", "10", "180", "1,820"} <= {text.get_text() for text in user["heatmap"].figure.texts}


@pytest.mark.parametrize("seed", range(3))
def test_the_cards_agree_with_scikit_learn(user, seed):
    counts = random.Random(seed).sample(range(1, 3000), 4)
    user.type_counts(*counts)
    scorers = (metrics.accuracy_score, metrics.precision_score, metrics.recall_score, metrics.f1_score)
    expected = [100 * scorer([1, 1, 0, 0], [1, 0, 1, 0], sample_weight=counts) for scorer in scorers]
    assert [float(card.removesuffix("%")) for card in user.cards] == pytest.approx(expected, abs=0.05)


def test_a_keystroke_repaints_the_heatmap(user):
    before = user["heatmap"].grab().toImage()
    user.fill("count_tn", "89")
    assert user["heatmap"].grab().toImage() != before


@pytest.mark.parametrize(
    ("text", "count"),
    [("৯০", 90), ("1,820", 1820), ("12,34,567", 1234567), ("1 000", 1000), ("1000000000000", 10**12)],
)
def test_counts_as_people_write_them(user, text, count):
    user.fill("count_tp", text)
    assert user.state.analysis.counts.tp == count
    assert user["count_tp"].text() == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [("-3", "negative"), ("2.5", "whole"), ("1,5", "thousands"), ("", "Type a count"), ("1000000000001", "at most")],
)
def test_a_bad_count_says_why_and_leaves_no_stale_number(user, text, cause):
    user.fill("count_fn", text)
    assert cause in user["count_fn"].accessibleDescription()
    assert cause in user.text
    assert "%" not in user.text
    assert not user["heatmap"].isVisible()
    assert not user["button_export"].isEnabled()
    user.fill("count_fn", "9")
    assert user.cards == ("89.0%", "33.3%", "10.0%", "15.4%")
    assert user["heatmap"].isVisible()


def test_typing_in_one_field_leaves_another_fields_problem_standing(user):
    user.fill("count_fn", "x")
    user.fill("count_tp", "5")
    assert user["count_fn"].text() == "x"
    assert "%" not in user.text


def test_up_and_down_step_by_one_and_stop_at_zero(user):
    user.press("Up")
    assert user.counts[0] == 2
    for _ in range(4):
        user.press("Down")
    assert user.counts[0] == 0


def test_zero_over_zero_reads_undefined_with_its_reason(user):
    user.type_counts(0, 4, 0, 6)
    assert user.cards == ("60.0%", "undefined", "0.0%", "0.0%")
    assert "no case was predicted “positive”" in user.text


def test_rounding_never_claims_all_or_none(user):
    user.type_counts(1, 10**9, 0, 10**12)
    assert user.cards[1:3] == ("100.0%", "<0.001%")


def test_the_opening_examples_names_go_once_it_is_typed_over(user):
    assert user["positive_name"].text() == "cancer"
    user.type("5")
    assert (user["positive_name"].text(), user["negative_name"].text()) == ("positive", "negative")
    assert "cancer" not in user.text


def test_renaming_moves_no_count_and_survives_typing(user):
    user.fill("positive_name", "1")
    assert user.counts == (1, 9, 2, 88)
    assert "10 cases are actually “1”" in user.text
    user.fill("count_tp", "3")
    assert "12 cases are actually “1”" in user.text


def test_two_classes_cannot_share_a_name(user):
    user.fill("positive_name", "healthy")
    assert "name of its own" in user.text
    assert "Predicted healthy\nPredicted healthy" not in user.text


def test_swap_exchanges_names_and_counts_together(user):
    user.click("Swap")
    assert user.counts == (88, 2, 9, 1)
    assert user["positive_name"].text() == "healthy"


def test_transpose_exchanges_actual_and_predicted(user):
    user.click("Transpose")
    assert user.counts == (1, 2, 9, 88)
    assert user.cards[1:3] == ("10.0%", "33.3%")


def test_new_starts_from_nothing_ready_for_typing(user):
    user["count_tn"].setFocus()
    user.press("Ctrl+N")
    assert user.cards == ("undefined",) * 4
    user.type("1\t2\t3\t4")
    assert user.counts == (1, 2, 3, 4)
    assert user["positive_name"].text() == "positive"


def test_undo_takes_back_one_number_at_a_time(user):
    user.type("20\t10")
    user.press("Ctrl+Z")
    assert user.counts == (20, 9, 2, 88)
    user.press("Ctrl+Z")
    assert user.counts == (1, 9, 2, 88)
    assert user["positive_name"].text() == "cancer"
    user.choose("redo")
    assert user.counts == (20, 9, 2, 88)


def test_undo_clears_a_bad_count(user):
    user.type("x")
    user.press("Ctrl+Z")
    assert user.counts == (1, 9, 2, 88)


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("20\t10\n180\t1820\n", (20, 10, 180, 1820)),
        ("[[1820  180]\n [  10   20]]", (20, 10, 180, 1820)),
        ("array([[1820, 180], [10, 20]])", (20, 10, 180, 1820)),
        ("\tActual no\tActual yes\nPredicted no\t1820\t10\nPredicted yes\t180\t20", (20, 10, 180, 1820)),
        ("TN,FP,FN,TP\n1820,180,10,20", (20, 10, 180, 1820)),
        ("1,820", (1820, 9, 2, 88)),
    ],
)
def test_paste(user, text, counts):
    user.paste(text)
    assert tuple(user.state.analysis.counts.as_dict().values()) == counts
    user.press("Ctrl+Z")
    assert user.counts == (1, 9, 2, 88)


def test_a_paste_that_is_no_table_changes_nothing(user):
    user.paste("Dear all,\nthe meeting is moved.\n")
    assert user.state.document.counts.as_dict() == {"tp": 1, "fn": 9, "fp": 2, "tn": 88}
    assert user.state.notice or user.state.opener.question

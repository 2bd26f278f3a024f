import os

import pandas as pd
import pytest
from sklearn.metrics import accuracy_score

from tests.ui.files import SPAM, SPAM_COUNTS, cells, spam_file, write

SCORED = [(1, 0.9), (1, 0.7), (1, 0.4), (0, 0.6), (0, 0.2), (0, 0.1), (0, 0.3)]


def test_it_names_the_file_its_columns_and_every_row(user, tmp_path):
    name = "&amp;mail.csv" if os.name == "nt" else "<b>mail.csv"  # Windows allows no < in a name
    user.drop(spam_file(tmp_path, name, [*SPAM, ("", "ham"), ("spam", "NaN")]))
    for text in (name, "12 of 14 rows used"):
        assert text in user.text
    assert [user[f"form_{key}"].currentText() for key in ("actual", "predicted", "positive")] == [
        "actual",
        "predicted",
        "spam",
    ]
    assert "its name says so" in user.why("actual")
    user.click("list_left_out")
    assert cells(user["rows_table"]) == [
        ["14", "no actual label", "", "ham"],
        ["15", "no predicted label", "spam", "NaN"],
    ]


def test_choosing_the_positive_class_withdraws_the_assumption(user, tmp_path):
    user.drop(spam_file(tmp_path))
    assert "“spam” is taken as the positive class" in user.why("positive")
    user.pick("form_positive", "ham")
    assert user.counts == SPAM_COUNTS[::-1]
    assert "is taken as the positive class" not in user.text


def test_a_matrix_can_be_turned(user, tmp_path):
    user.drop(write(tmp_path / "m.csv", ",no,yes", [("no", 50, 10), ("yes", 5, 35)]))
    assert user.counts == (35, 5, 10, 50)
    user.pick("form_rows_are", "Predicted in rows")
    assert user.counts == (35, 10, 5, 50)


def test_the_sheet_can_be_changed_and_changed_back(user, tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        for sheet, rows in (("once", SPAM), ("twice", SPAM * 2)):
            pd.DataFrame(rows, columns=["actual", "predicted"]).to_excel(book, sheet_name=sheet, index=False)
    user.drop(tmp_path / "book.xlsx")
    user.pick("form_sheet", "twice")
    assert user.counts == (6, 4, 2, 12)
    assert user["form_sheet"].isVisible()
    user.pick("form_sheet", "once")
    assert user.counts == SPAM_COUNTS


def test_the_encoding_can_be_changed(user, tmp_path):
    rows = [[label.replace("spam", "šum") for label in pair] for pair in SPAM]
    user.drop(write(tmp_path / "old.csv", "actual,predicted", rows, "iso8859-2"))
    assert user["form_encoding"].isVisible()
    user.pick("form_encoding", "cp1252")
    assert user["form_positive"].currentText() == "¹um"
    user.pick("form_encoding", "iso8859-2")
    assert user["form_positive"].currentText() == "šum"


def test_merged_spellings_can_be_kept_apart_and_merged_again(user, tmp_path):
    user.drop(spam_file(tmp_path, rows=[*SPAM, ("SPAM", "SPAM")]))
    assert user.counts == (4, 2, 1, 6)
    user.click("form_keep_spellings")
    assert user["form_positive"].findText("SPAM") >= 0
    user.click("form_keep_spellings")
    assert user.counts == (4, 2, 1, 6)


def test_a_count_column_can_be_declined(user, tmp_path):
    user.drop(write(tmp_path / "long.csv", "actual,predicted,Freq", [(1, 1, 30), (1, 0, 20), (0, 1, 10), (0, 0, 60)]))
    assert user.counts == (30, 20, 10, 60)
    user.pick("form_count", "none")
    assert user.counts == (1, 1, 1, 1)


def test_it_states_the_threshold_and_whose_score_it_is(user, tmp_path):
    user.drop(write(tmp_path / "s.csv", "actual,score", SCORED))
    assert user["threshold_rule"].text() == "“1” when score ≥"
    assert user.counts == (2, 1, 1, 3)
    user.pick("form_score_for", "0")
    assert user["threshold_rule"].text() == "“1” when score <"
    assert user.counts == (1, 2, 3, 1)


def test_rows_without_a_score_are_said_to_be_partly_used(user, tmp_path):
    rows = [(actual, int(score >= 0.5), score) for actual, score in SCORED]
    user.drop(write(tmp_path / "s.csv", "actual,predicted,score", [*rows, (1, 1, "")]))
    assert "Partly used: 1 row: no readable score in “score” (line 9)" in user.text


def test_another_model_can_be_shown(user, tmp_path):
    user.drop(write(tmp_path / "two.csv", "actual,pred_a,pred_b", [(*pair, pair[0]) for pair in SPAM]))
    user.pick("form_model", "pred_b (2 of 2)")
    assert user.counts == (5, 0, 0, 7)


def test_two_files_say_which_is_the_truth_and_can_be_exchanged(user, tmp_path):
    truth, said = (
        write(tmp_path / name, "id,kind", [(at, pair[side]) for at, pair in enumerate(SPAM)])
        for side, name in enumerate(("a.csv", "b.csv"))
    )
    user.drop(said, truth)
    assert user["form_keep_order"].currentText() == "b.csv"
    assert user.counts == (3, 1, 2, 6)
    user.pick("form_keep_order", "a.csv")
    assert user.counts == SPAM_COUNTS


def test_an_assumption_about_each_of_forty_scores_is_said_once(user, tmp_path):
    header = ",".join(["actual", *(f"score_of_a_model_with_a_long_name_{model}" for model in range(40))])
    user.drop(write(tmp_path / "many.csv", header, [(actual, *[score] * 40) for actual, score in SCORED]))
    assert user.why("score_for").count("high") == 1
    assert user.window.size().toTuple() == (1024, 640)


SPLIT = [(*pair, "test", 30 + 4 * at) for at, pair in enumerate(SPAM)] + [(*pair, "train", 50) for pair in SPAM * 2]


def test_the_test_rows_are_on_show_and_another_split_needs_no_reading(user, tmp_path):
    path = write(tmp_path / "s.csv", "actual,predicted,split,age", SPLIT)
    user.drop(path)
    assert (user["form_split"].currentText(), user.counts) == ("test", SPAM_COUNTS)
    assert "12 of 36 rows used" in user.text
    away = path.rename(tmp_path / "away.csv")
    user.pick("form_split", "train")
    assert user.counts == (6, 4, 2, 12)
    away.rename(path)
    user.pick("form_split", "all together")
    assert user.counts == (9, 6, 3, 18)
    user.pick("form_split", "by “split”")
    user.pick("form_split", "test")
    assert user.counts == SPAM_COUNTS


def test_a_filter_is_typed_mended_in_place_and_removed(user, tmp_path):
    user.drop(write(tmp_path / "s.csv", "actual,predicted,split,age", SPLIT))
    user.pick("form_split", "Filter…")
    user.type("years<50")
    user.press("Return")
    assert "years" in user["notice"].text() and user.counts == SPAM_COUNTS
    assert user["form_where_0"].text() == "years<50"
    user.fill("form_where_0", "age<54")
    user.press("Return")
    assert user.counts == (3, 2, 1, 0)
    user.fill("form_where_1", "age>30")
    user.press("Return")
    assert user.counts == (2, 2, 1, 0)
    for field in ("form_where_1", "form_where_0"):
        user.fill(field, "")
        user.press("Return")
    assert user.counts == SPAM_COUNTS


def test_an_unused_column_that_may_matter_is_one_click_from_use(user, tmp_path):
    rows = [(*pair, 1.5 + at % 3) for at, pair in enumerate(SPAM)]
    user.drop(write(tmp_path / "w.csv", "actual,predicted,weight", rows))
    assert user["unused_columns"].isVisible() and not user["form_weight"].isVisible()
    user.click("use_weight")
    assert user["form_weight"].currentText() == "weight" and not user["unused_columns"].isVisible()
    actual, said, weights = zip(*rows, strict=True)
    assert user.cards[0] == f"{accuracy_score(actual, said, sample_weight=weights):.1%}"
    user.click("edit_counts")
    assert user.counts == SPAM_COUNTS and "without the file’s weights" in user["notice"].text()


@pytest.mark.parametrize(
    ("rule", "counts"),
    [
        ("counted as wrong", (3, 4, 2, 6)),
        ("left out", (3, 2, 1, 6)),
        ("counted as positive", (5, 2, 2, 6)),
        ("counted as negative", (3, 4, 1, 7)),
    ],
)
def test_no_answer_counts_in_any_of_four_ways(user, tmp_path, rule, counts):
    user.drop(spam_file(tmp_path, rows=[*SPAM, *[(actual, "indeterminate") for actual in ("spam", "spam", "ham")]]))
    user.pick("form_no_answer", rule)
    assert user.counts == counts
    assert "3 cases have no answer" in user.text


def test_scores_that_run_the_wrong_way_are_mended_in_one_click(user, tmp_path):
    rows = [(1, 0.1 + at / 100) for at in range(20)] + [(0, 0.6 + at / 100) for at in range(30)]
    user.drop(write(tmp_path / "s.csv", "actual,score", rows))
    assert user.counts == (0, 20, 30, 0)
    user.click("verdict_mend")
    assert user.counts == (20, 0, 0, 30)
    assert not user["verdict_mend"].isVisible()


def test_a_scores_class_and_kind_change_for_that_score_alone(user, tmp_path):
    user.drop(write(tmp_path / "s.csv", "actual,score_a,score_b", [(actual, score, score) for actual, score in SCORED]))
    user.pick("form_score_for", "0")
    assert user.counts == (1, 2, 3, 1)
    user.pick("form_score_kind", "logit")
    assert user.counts == (0, 3, 0, 4)
    user.pick("form_model", "score_b (2 of 2)")
    assert (user["form_score_kind"].currentText(), user.counts) == ("probability", (2, 1, 1, 3))


def test_two_group_columns_are_crossed(user, tmp_path):
    rows = [(*pair, "NS"[at % 2], "xy"[at // 6]) for at, pair in enumerate(SPAM)]
    user.drop(write(tmp_path / "g.csv", "actual,predicted,site,ward", rows))
    user.pick("form_group", "site")
    user.pick("form_group", "Add “ward”")
    assert [row[1] for row in cells(user["groups_table"])][:-2] == ["3"] * 4


def test_typing_over_weighted_counts_says_what_is_lost_for_as_long_as_the_typing_goes_on(user, tmp_path):
    path = tmp_path / "survey.csv"
    path.write_text("actual,predicted,sample_weight\n1,1,3\n1,0,1\n0,0,2\n0,1,5\n")
    user.drop(path)
    user.type("12")
    assert user.counts == (12, 1, 1, 1)
    assert "without the file’s weights" in user.text
    user.press("Ctrl+Z")
    assert user.cards[2] == "75.0%"
    assert "without the file’s weights" not in user.text

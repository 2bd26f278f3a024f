import pytest

from tests.ui.files import SPAM, SPAM_COUNTS, answer_dialogs, write


def _side(folder, name, side):
    return write(folder / name, "id,kind", [(at, pair[side]) for at, pair in enumerate(SPAM)])


@pytest.mark.parametrize(
    ("truth", "predictions"),
    [("solution.csv", "a.csv"), ("test.csv", "submission_2.csv"), ("test_labels.csv", "pred_labels.csv")],
)
@pytest.mark.parametrize("step", [1, -1])
def test_names_tell_which_of_two_files_is_the_truth(user, tmp_path, monkeypatch, truth, predictions, step):
    answer_dialogs(monkeypatch, *[_side(tmp_path, truth, 0), _side(tmp_path, predictions, 1)][::step])
    user.choose("open")
    assert user.counts == SPAM_COUNTS


def test_a_file_of_probabilities_is_not_the_truth_unless_the_user_says_so(user, tmp_path):
    scores = [(at, (0.8 if said == "spam" else 0.1) + at / 997) for at, (_, said) in enumerate(SPAM * 5)]
    truth = [(at, int(actual == "spam")) for at, (actual, _) in enumerate(SPAM * 5)]
    user.drop(write(tmp_path / "a.csv", "id,spam", scores), write(tmp_path / "b.csv", "id,spam", truth))
    assert user.counts == tuple(5 * count for count in SPAM_COUNTS)
    assert user["form_keep_order"].currentText() == "b.csv"
    user.pick("form_keep_order", "a.csv")
    assert user["question"].isVisible()


def test_a_truth_file_in_doubt_is_asked_about_rather_than_taken_for_predictions(user, tmp_path):
    unclear = write(tmp_path / "a.csv", "id,alpha,beta", [(at, *pair) for at, pair in enumerate(SPAM)])
    user.drop(unclear, _side(tmp_path, "b.csv", 1))
    assert user["question"].isVisible()
    assert "“a.csv” is taken as the truth." in user.text


def test_a_recent_pair_opens_in_the_order_that_the_user_gave_it(user, tmp_path):
    user.drop(_side(tmp_path, "truth.csv", 1), _side(tmp_path, "b.csv", 0))
    user.pick("form_keep_order", "b.csv")
    user.choose("new")
    user.choose("recent_0")
    assert user.counts == SPAM_COUNTS


def test_files_opened_one_by_one_are_matched_with_a_click(user, tmp_path):
    user.drop(write(tmp_path / "unrelated.csv", "alpha,beta", SPAM))
    user.drop(_side(tmp_path, "submission.csv", 1))
    assert not user["import_join"].isVisible()
    user.drop(_side(tmp_path, "solution.csv", 0))
    user.click("import_join")
    assert user.counts == SPAM_COUNTS
    user.drop(_side(tmp_path, "submission2.csv", 0))
    user.click("Match it with “solution.csv”")
    assert user.counts == SPAM_COUNTS
    assert user["tab_compare"].isVisible()
    assert "“solution.csv” is taken as the truth" in user.why("keep_order")

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from confusion_gui.core.roles import ROLES
from tests.ui.files import OPENING_COUNTS, SPAM, SPAM_COUNTS, answer_dialogs, cells, headings, spam_file, write


@pytest.fixture
def unnamed(tmp_path):
    return write(tmp_path / "raters.csv", "alpha,beta", SPAM)


def test_it_asks_in_place_of_the_result_and_the_answer_opens_the_file(user, unnamed):
    user.drop(unnamed)
    assert "Which column holds the actual labels" in user["question"].text()
    assert not user["count_tp"].isVisible()
    assert QApplication.focusWidget() is user["import_actual"]
    assert cells(user["preview_0"])[:4] == [list(pair) for pair in SPAM[:4]]
    user.pick("import_actual", "alpha")
    assert user["file_form"].isVisible()
    assert user.counts == SPAM_COUNTS


def test_the_pickers_keep_their_places_from_one_question_to_the_next(user, tmp_path):
    def places():
        return [user[f"import_{role}"].mapTo(user["import_panel"], QPoint()).x() for role in ("actual", "predicted")]

    user.drop(write(tmp_path / "a.csv", "alpha,beta,gamma", [(*pair, "AB"[at % 2]) for at, pair in enumerate(SPAM)]))
    before = places()
    user.pick("import_actual", "gamma")
    assert user["question"].isVisible()
    assert places() == before


def test_the_counts_behind_a_question_cannot_be_copied_or_changed(user, unnamed):
    user.choose("example_recall")
    before = user.state.document
    QApplication.clipboard().setText("untouched")
    user.drop(unnamed)
    assert not user["button_export"].isEnabled()
    assert not user["lesson"].isVisible()
    for keys in ("Ctrl+Shift+C", "Ctrl+T", "Ctrl+Shift+S", "Ctrl+Z"):
        user.press(keys)
    assert QApplication.clipboard().text() == "untouched"
    assert user.state.document is before
    assert user["count_tp"].isVisible()


def test_cancel_leaves_the_earlier_work(user, unnamed):
    user.drop(unnamed)
    user.click("import_cancel")
    assert user["count_tp"].isVisible()
    assert user.counts == OPENING_COUNTS
    assert QApplication.focusWidget() is user["count_tp"]
    assert not user.state.can_undo


def test_the_setting_in_question_has_the_focus(user, tmp_path):
    user.drop(spam_file(tmp_path, rows=[("cat", "cat"), ("cat", "dog"), ("dog", "dog"), ("dog", "dog")]))
    assert QApplication.focusWidget() is user["import_positive"]
    user.pick("import_positive", "dog")
    assert user.counts == (2, 0, 1, 1)


def test_an_answer_outranks_the_class_of_the_earlier_reading(user, tmp_path):
    tied = [("cat", "cat"), ("cat", "dog"), ("dog", "dog"), ("dog", "dog")]
    user.drop(spam_file(tmp_path, rows=tied[1:]))
    spam_file(tmp_path, rows=tied)
    user.choose("reload")
    user.pick("import_positive", "dog")
    assert user.counts == (2, 0, 1, 1)


@pytest.mark.parametrize(("first", "button"), [(0, "import_add_predictions"), (1, "import_add_truth")])
def test_a_lone_file_is_offered_its_other_half(user, tmp_path, monkeypatch, first, button):
    files = [
        write(tmp_path / f"{side}.csv", "id,kind", [(at, pair[side]) for at, pair in enumerate(SPAM)][:: 1 - 2 * side])
        for side in (0, 1)
    ]
    user.drop(files[first])
    answer_dialogs(monkeypatch, files[1 - first])
    user.click(button)
    assert user.counts == SPAM_COUNTS


def test_each_column_has_a_picker_for_its_role_and_the_panel_stays_open_until_done(user, tmp_path):
    def roles():
        return [user[f"role_0_{name}"].currentText() for name in headings(user["preview_0"])]

    user.drop(write(tmp_path / "a.csv", "actual,predicted,second", [(*pair, pair[0]) for pair in SPAM]))
    user.click("all_columns")
    assert roles() == ["Actual", "Predicted", "not used"]
    user.pick("role_0_second", "Predicted")
    assert roles() == ["Actual", "Predicted", "Predicted"]
    user.pick("role_0_predicted", "Group")
    assert roles() == ["Actual", "Group", "Predicted"]
    picker = user["role_0_second"]
    assert {picker.itemText(at) for at in range(1, picker.count())} == {str(role.title) for role in ROLES.values()}
    user.click("import_done")
    assert user.counts == (5, 0, 0, 7)


def test_a_choice_that_cannot_work_says_why_and_can_be_abandoned(user, tmp_path):
    user.drop(spam_file(tmp_path))
    user.click("all_columns")
    user.pick("role_0_predicted", "not used")
    assert user["question"].isVisible()
    user.click("import_cancel")
    assert user.counts == SPAM_COUNTS
    user.click("all_columns")
    assert user["role_0_predicted"].currentText() == "Predicted"


def test_opening_another_file_ends_the_preview(user, tmp_path):
    user.drop(spam_file(tmp_path))
    user.click("all_columns")
    user.drop(spam_file(tmp_path, "other.csv"))
    assert user["file_form"].isVisible()


def test_of_two_thousand_columns_those_in_use_are_shown_first_and_any_can_be_chosen(user, tmp_path):
    header = ",".join([*(f"x{at}" for at in range(2000)), "actual", "predicted"])
    user.drop(write(tmp_path / "wide.csv", header, [(*[at % 2] * 2000, *pair) for at, pair in enumerate(SPAM)]))
    user.click("all_columns")
    user.pick("import_group", "x1999")
    assert headings(user["preview_0"])[:3] == ["x1999", "actual", "predicted"]
    assert user["role_0_x1999"].currentText() == "Group"


def test_a_tab_of_the_earlier_file_does_not_come_back_with_the_answer(user, tmp_path, unnamed):
    user.drop(write(tmp_path / "s.csv", "actual,score", [(1, 0.9), (0, 0.2), (0, 0.6)]))
    user.open_tab("scores")
    user.drop(unnamed)
    user.pick("import_actual", "alpha")
    assert user["tab_explanation"].isVisible()
    assert not user["tab_scores"].isVisible()

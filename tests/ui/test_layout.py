"""The room that a file's result gets, where the window opens, and where the keys lead."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.files import SPAM, SPAM_COUNTS, answer_dialogs, spam_file
from tests.ui.scored_files import SCREENING, TWO_MODELS, open_columns
from tests.ui.user import LEFT

MANY_CLASSES = [*SPAM, ("eggs", "eggs")]


@pytest.mark.parametrize(("size", "share"), [((1024, 640), 0.4), ((1280, 720), 0.5), ((1920, 1080), 0.5)])
@pytest.mark.parametrize("language", ["en", "bn"])
def test_the_tabs_get_their_share_of_the_window(start, tmp_path, size, share, language):
    user = start(size=size, language=language)
    TWO_MODELS.to_csv(tmp_path / "models.csv", index=False)
    for path in (tmp_path / "models.csv", spam_file(tmp_path, rows=MANY_CLASSES)):
        user.drop(path)
        assert user["tab_area"].width() * user["tab_area"].height() >= share * size[0] * size[1]
        assert user["file_form"].size() == user["file_form"].parentWidget().size()


def test_the_window_keeps_its_size_through_all_columns(user, tmp_path):
    user.drop(spam_file(tmp_path))
    user.click("all_columns")
    user.click("import_done")
    assert user.window.size().toTuple() == (1024, 640)


def test_a_file_opens_on_its_most_telling_tab(user, tmp_path):
    for table, tab in ((TWO_MODELS, "compare"), (SCREENING, "scores")):
        table.to_csv(tmp_path / f"{tab}.csv", index=False)
        user.drop(tmp_path / f"{tab}.csv")
        assert user[f"tab_{tab}"].isVisible()
    for rows, tab in ((MANY_CLASSES, "classes"), (SPAM, "explanation")):
        user.drop(spam_file(tmp_path, f"{tab}.csv", rows))
        assert user[f"tab_{tab}"].isVisible()


def test_the_divider_is_dragged_and_remembered(start, tmp_path):
    first = start()
    first.drop(spam_file(tmp_path))
    handle, before = first["divider"].handle(1), first["file_form"].width()
    QTest.mousePress(handle, LEFT, pos=QPoint(3, 100))
    QTest.mouseMove(handle, QPoint(103, 100))
    QTest.mouseRelease(handle, LEFT)
    first.settle()
    assert first["file_form"].width() == before + 100
    second = start()
    second.drop(spam_file(tmp_path))
    assert second["file_form"].width() == pytest.approx(before + 100, abs=1)


def test_edit_counts_brings_the_fields_back_and_one_undo_returns(user, tmp_path):
    user.drop(spam_file(tmp_path))
    user.click("edit_counts")
    user.type("40")
    assert user.counts == (40, 2, 1, 6) and not user["file_form"].isVisible()
    user.choose("undo")
    assert user.counts == SPAM_COUNTS and user["file_form"].isVisible()


def test_nothing_jumps_as_the_verdict_changes(user, tmp_path):
    open_columns(user, tmp_path, "scores", SCREENING)
    seen = {}
    for threshold in ("0.5", "0", "2", "0.97", "x"):
        user.fill("threshold_value", threshold)
        seen[user["verdict_line"].text()] = (user["scores"].mapTo(user.window, QPoint()), user["scores"].size())
    assert len(seen) > 2 and len(set(seen.values())) == 1
    user.click("verdict_why")
    assert user["verdict_detail"].isVisible()


@pytest.mark.parametrize("control", ["threshold_value", "threshold_slider", "form_model", "heatmap_cells"])
def test_shortcuts_work_wherever_the_focus_is(user, tmp_path, monkeypatch, control):
    open_columns(user, tmp_path, "scores", TWO_MODELS)
    answer_dialogs(monkeypatch, tmp_path / "report.txt")
    user[control].setFocus()
    user.press("Ctrl+E")
    user.press("Ctrl+2")
    assert (tmp_path / "report.txt").exists() and "Precision" in user["formula"].accessibleDescription()


def test_the_tab_key_follows_the_eye(user, tmp_path):
    open_columns(user, tmp_path, "scores", SCREENING)
    user["edit_counts"].setFocus()
    order = []
    for _ in range(40):
        user.type("\t")
        order.append(QApplication.focusWidget().objectName())
    landmarks = ["heatmap_cells", "all_columns", "form_actual", "form_positive", "form_split", "card_accuracy"]
    landmarks += ["card_f1", "verdict_why", "tabs", "threshold_value", "threshold_goal", "threshold_slider"]
    assert sorted(landmarks, key=order.index) == landmarks

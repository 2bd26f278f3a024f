"""Nothing that the user does in the window loses a file or typed work."""

import warnings

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tests.ui.files import OPENING_COUNTS, SPAM_COUNTS, answer_dialogs, spam_file, write
from tests.ui.user import LEFT

COPY, MOVE = Qt.DropAction.CopyAction, Qt.DropAction.MoveAction


def _answers_to_a_shift_drop(user, path, offered):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    details = (offered, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        events = [QDragEnterEvent(QPoint(50, 50), *details), QDragMoveEvent(QPoint(50, 50), *details)]
    events.append(QDropEvent(QPointF(50, 50), *details))
    for event in events:
        event.setDropAction(MOVE)
        QApplication.sendEvent(user.window, event)
    user.settle()
    return [event.dropAction() for event in events if event.isAccepted()]


def test_a_shift_drop_is_answered_as_a_copy(user, tmp_path):
    assert _answers_to_a_shift_drop(user, spam_file(tmp_path), COPY | MOVE) == [COPY] * 3
    assert user.counts == SPAM_COUNTS


def test_a_drop_that_can_only_move_the_file_is_declined(user, tmp_path):
    assert _answers_to_a_shift_drop(user, spam_file(tmp_path), MOVE) == []
    assert user.counts == OPENING_COUNTS


@pytest.mark.parametrize("leave", ["step", "undo", "another"])
@pytest.mark.parametrize("keys", ["Ctrl+S", "Ctrl+E"])
def test_no_file_that_undo_or_redo_can_reach_is_overwritten(user, tmp_path, monkeypatch, leave, keys):
    path = spam_file(tmp_path)
    before = path.read_bytes()
    user.drop(path)
    if leave == "step":
        user.type("4")
    elif leave == "undo":
        user.choose("undo")
    else:
        user.drop(spam_file(tmp_path, "other.csv"))
    answer_dialogs(monkeypatch, path)
    user["tabs"].setFocus()
    user.press(keys)
    assert path.read_bytes() == before
    assert "not overwritten" in user["notice"].text()


def test_saving_rows_spares_a_file_that_undo_can_reach(user, tmp_path, monkeypatch):
    path = spam_file(tmp_path)
    before = path.read_bytes()
    user.drop(path)
    user.drop(spam_file(tmp_path, "other.csv"))
    user.open_tab("rows")
    answer_dialogs(monkeypatch, path)
    user.click("rows_save")
    assert path.read_bytes() == before


def test_reloads_of_a_scored_file_leave_typed_counts_within_undo(user, tmp_path):
    user.type_counts(5, 6, 7, 8)
    user.drop(write(tmp_path / "scores.csv", "actual,score", [(1, 0.9), (0, 0.2), (1, 0.4), (0, 0.6)]))
    for _ in range(5):
        user.choose("reload")
    for _ in range(3):
        assert user.counts == (1, 1, 1, 1)
        user.choose("undo")
    assert user.counts == (5, 6, 7, 8)

import threading

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from confusion_gui.data import load as loading
from tests.ui.files import OPENING_COUNTS, SPAM, SPAM_COUNTS, answer_dialogs, spam_file, write


@pytest.fixture
def stalled(monkeypatch):
    """From now on, loads stop at 40% until the event is set."""
    go, load = threading.Event(), loading.load

    def slow_load(plan, progress):
        while not go.wait(0.005):
            progress(0.4)
        return load(plan, progress)

    monkeypatch.setattr(loading, "load", slow_load)
    yield go
    go.set()


def test_open_reads_the_chosen_file(user, tmp_path, monkeypatch):
    answer_dialogs(monkeypatch, spam_file(tmp_path))
    user.choose("open")
    assert user.counts == SPAM_COUNTS
    assert user.window.windowTitle().startswith("mail.csv")


def test_a_dropped_file_opens_and_undo_returns_to_the_typed_counts(user, tmp_path):
    user.type_counts(5, 6, 7, 8)
    user.drop(spam_file(tmp_path))
    assert user.counts == SPAM_COUNTS
    user.choose("undo")
    assert user.counts == (5, 6, 7, 8)
    assert not user["file_form"].isVisible()


def test_typing_detaches_from_the_file_and_undo_returns(user, tmp_path):
    user.drop(spam_file(tmp_path))
    assert not user["count_tp"].isVisible()
    user.type("40")
    assert user.counts == (40, 2, 1, 6) and user["count_tp"].isVisible()
    assert not user["file_form"].isVisible()
    assert "rows" not in user.tabs
    user.choose("undo")
    assert user.counts == SPAM_COUNTS
    assert user["file_form"].isVisible()
    assert "rows" in user.tabs


def test_reload_reads_the_changed_file_and_keeps_the_chosen_class(user, tmp_path):
    user.drop(spam_file(tmp_path))
    user.pick("form_positive", "ham")
    spam_file(tmp_path, rows=[*SPAM, ("ham", "ham")])
    assert user.counts == (6, 1, 2, 3)
    user.choose("reload")
    assert user.counts == (7, 1, 2, 3)


def test_a_vanished_file_leaves_its_result_which_can_still_change_class(user, tmp_path):
    path = spam_file(tmp_path)
    user.drop(path)
    path.unlink()
    user.pick("form_positive", "ham")
    assert user.counts == (6, 1, 2, 3)
    assert user.state.notice is None
    user.choose("reload")
    assert "mail.csv" in user["notice"].text()
    assert user.counts == (6, 1, 2, 3)


def test_recent_files_open_in_the_next_window(start, tmp_path):
    first = start()
    first.drop(spam_file(tmp_path))
    first.drop(spam_file(tmp_path, "other.csv", SPAM * 2))
    first.window.close()
    second = start()
    second.choose("recent_1")
    assert second.counts == SPAM_COUNTS


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (bytes(range(256)) * 9, "binary"), (b'actual,predicted\n1,"0\n1,1\n', "quote")],
)
def test_a_failed_load_names_its_cause_and_leaves_the_work(user, tmp_path, content, cause):
    user.drop(spam_file(tmp_path))
    before = user.state.document
    (tmp_path / "bad.csv").write_bytes(content)
    user.drop(tmp_path / "bad.csv")
    assert cause in user["notice"].text()
    assert user.state.document is before
    assert user.counts == SPAM_COUNTS
    assert [paths[0].name for paths in user.window.settings.recent] == ["mail.csv"]


def test_a_load_shows_progress_and_can_be_cancelled(user, tmp_path, stalled, qtbot):
    user.drop(spam_file(tmp_path), wait=False)
    qtbot.waitUntil(lambda: user["progress"].value() == 400)
    assert "Reading “mail.csv”…" in user.text
    user.click("cancel_task")
    stalled.set()
    user.settle()
    assert not user["progress"].isVisible()
    assert user.counts == OPENING_COUNTS


def test_the_later_of_two_loads_wins(user, tmp_path, stalled):
    user.drop(spam_file(tmp_path, "first.csv", SPAM * 2), wait=False)
    user.drop(spam_file(tmp_path), wait=False)
    stalled.set()
    user.settle()
    assert user.counts == SPAM_COUNTS


def test_the_open_files_controls_cannot_change_another_that_is_loading(user, tmp_path, stalled, qtbot):
    stalled.set()
    user.drop(write(tmp_path / "a.csv", "actual,predicted,site", [(*pair, "x") for pair in SPAM]))
    stalled.clear()
    user.drop(spam_file(tmp_path), wait=False)
    QApplication.processEvents()
    assert not user["form_group"].isEnabled()
    qtbot.waitUntil(user["cancel_task"].isVisible)
    user.click("cancel_task")
    assert user["form_group"].isEnabled()


def test_neither_progress_nor_good_news_moves_the_result(user, tmp_path, stalled, qtbot):
    def place():
        QApplication.processEvents()
        return user["count_tp"].mapTo(user.window, QPoint())

    before = place()
    user.choose("copy_sentence")
    assert user["good_news"].visibleRegion().boundingRect() == user["good_news"].rect()
    assert place() == before
    user.drop(spam_file(tmp_path), wait=False)
    qtbot.waitUntil(user["progress"].isVisible)
    assert place() == before
    assert not user["progress"].visibleRegion().isEmpty()


def test_a_file_of_many_classes_opens_on_them(user, tmp_path):
    user.drop(spam_file(tmp_path, rows=[*SPAM, ("eggs", "eggs")]))
    assert user["tab_classes"].isVisible()
    user.open_tab("explanation")
    user.choose("reload")
    assert user["tab_explanation"].isVisible()

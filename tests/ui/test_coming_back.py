"""Saved analyses, recent files, continuing after a quit or a crash, and files that change on disk."""

import json
import shutil

import pytest
from PySide6.QtWidgets import QApplication

from confusion_gui import __main__ as window_command
from confusion_gui.cli import main as command
from confusion_gui.cli.arguments import parse
from tests.ui.files import OPENING_COUNTS, SPAM, SPAM_COUNTS, answer_dialogs, column, spam_file
from tests.ui.scored_files import TWO_MODELS


def _choices(user):
    pickers = ("form_model", "form_group", "form_positive")
    return user.counts, user.cards, user["threshold_value"].text(), [user[name].currentText() for name in pickers]


@pytest.fixture
def worked(start, tmp_path):
    """A user who has made a choice of each kind, the file, and what the window then shows."""
    user, path = start(), tmp_path / "work" / "scores.csv"
    path.parent.mkdir()
    TWO_MODELS.to_csv(path, index=False)
    user.drop(path)
    user.pick("form_group", "site")
    user.pick("form_model", "forest_score (2 of 2)")
    user.open_tab("scores")
    user.pick("threshold_goal", "Recall at least")
    user["heatmap_more"].menu().aboutToShow.emit()
    user["heatmap_more"].menu().actions()[-1].trigger()
    user["rename_positive"].textEdited.emit("unwell")
    user["rename_positive"].window().close()
    user.settle()
    assert user["form_positive"].currentText() == "unwell"
    return user, path, _choices(user)


@pytest.fixture
def saved(worked, monkeypatch):
    user, path, _ = worked
    answer_dialogs(monkeypatch, path.with_name("mine"))
    user.choose("save")
    user.choose("new")
    return path.with_name("mine.confusion")


def test_a_saved_analysis_opens_whole_after_its_folder_has_moved(start, worked, saved, tmp_path):
    moved = shutil.move(saved.parent, tmp_path / "elsewhere")
    user = start()
    user.drop(moved / saved.name)
    user.open_tab("scores")
    assert _choices(user) == worked[2]
    assert user.state.notice is None


def test_the_command_reads_what_the_window_saved(worked, saved, capsys):
    assert command([str(saved), "--format", "json"]) == 0
    assert tuple(json.loads(capsys.readouterr().out)["counts"].values()) == worked[2][0]


def test_changed_data_opens_only_when_asked_and_says_that_the_result_is_another(worked, saved):
    user, path, _ = worked
    TWO_MODELS[:300].to_csv(path, index=False)
    user.drop(saved)
    assert "has changed since" in user["notice"].text() and user.counts == (0, 0, 0, 0)
    user.click("notice_offer")
    assert sum(user.counts) == 300
    assert "not the result" in user["notice"].text()


def test_moved_data_is_asked_for_and_checked(worked, saved, monkeypatch, tmp_path):
    user, path, choices = worked
    moved = path.rename(tmp_path / "moved.csv")
    for found, expected in ((spam_file(tmp_path), (0, 0, 0, 0)), (moved, choices[0])):
        user.drop(saved)
        assert "is not there" in user["notice"].text()
        answer_dialogs(monkeypatch, found)
        user.click("notice_offer")
        assert user.counts == expected


@pytest.mark.parametrize(("old", "new", "cause"), [('"version": 1', '"version": 99', "newer"), ("}", "", "damaged")])
def test_a_damaged_or_later_analysis_says_so_and_changes_nothing(worked, saved, old, new, cause):
    user = worked[0]
    saved.write_text(saved.read_text().replace(old, new))
    user.drop(saved)
    assert cause in user["notice"].text() and user.counts == (0, 0, 0, 0)


def test_typed_counts_with_a_damaged_digit_do_not_open(user, tmp_path, monkeypatch):
    path = tmp_path / "typed.confusion"
    user.type_counts(8, 2, 5, 85)
    answer_dialogs(monkeypatch, path)
    user.choose("save")
    user.choose("new")
    path.write_bytes(path.read_bytes().replace(b"85]", b"35]"))
    user.drop(path)
    assert "damaged" in user["notice"].text() and user.counts == (0, 0, 0, 0)


def test_an_analysis_of_a_file_that_has_changed_is_not_saved(worked, monkeypatch):
    user, path, _ = worked
    TWO_MODELS[:300].to_csv(path, index=False)
    answer_dialogs(monkeypatch, path.with_name("mine.confusion"))
    user.choose("save")
    assert "Reload it" in user["notice"].text()
    assert not path.with_name("mine.confusion").exists()


def test_a_recent_file_comes_back_with_its_choices_until_the_list_is_cleared(start, worked, settings_folder):
    worked[0].window.close()
    user = start()
    user.choose("recent_0")
    user.open_tab("scores")
    assert _choices(user) == worked[2]
    assert user.state.notice is None
    user.choose("clear_recent")
    user.window.close()
    assert not start()["button_continue"].isVisible()
    assert not [path for path in settings_folder.rglob("*") if path.is_file() and "scores.csv" in path.read_text()]


def test_a_recent_file_that_has_changed_says_so(worked):
    user, path, _ = worked
    user.choose("new")
    TWO_MODELS[:300].to_csv(path, index=False)
    user.choose("recent_0")
    assert sum(user.counts) == 300 and "has changed since" in user["notice"].text()


def test_after_a_quit_one_click_continues(start, worked):
    assert not worked[0]["button_continue"].isVisible()
    worked[0].window.close()
    user = start()
    assert user.counts == OPENING_COUNTS
    user.click("Continue with “scores.csv”")
    user.open_tab("scores")
    assert _choices(user) == worked[2]


def test_after_a_crash_counts_and_pins_can_be_continued_even_once_typing_has_begun(start, qtbot, settings_folder):
    def kept():
        return "".join(path.read_text() for path in settings_folder.rglob("last.confusion"))

    crashed = start()
    crashed.type_counts(8, 2, 5, 85)
    crashed.choose("pin")
    crashed.type_counts(5, 5, 1, 777)
    qtbot.waitUntil(lambda: "777" in kept())
    user = start()
    user.type_counts(1, 2, 3, 444)
    qtbot.waitUntil(lambda: "444" in kept())
    user.choose("continue")
    user.open_tab("compare")
    assert column(user["compare_table"], "TN") == ["777", "85"]


def test_a_change_on_disk_is_said_at_once_and_then_followed_if_asked(user, tmp_path, qtbot):
    user.type_counts(5, 6, 7, 8)
    path = spam_file(tmp_path)
    user.drop(path)
    spam_file(tmp_path, "new.csv", SPAM * 2).replace(path)
    qtbot.waitUntil(user["changed"].isVisible)
    assert user.counts == SPAM_COUNTS
    user.click("changed_reload")
    assert sum(user.counts) == 24 and not user["changed"].isVisible()
    user.choose("undo")
    assert user["changed"].isVisible()
    user.click("changed_follow")
    for times in (3, 4):
        spam_file(tmp_path, rows=SPAM * times)
        qtbot.waitUntil(lambda times=times: sum(user.counts) == 12 * times)
    assert not user["changed"].isVisible()
    path.unlink()
    qtbot.waitUntil(user["changed"].isVisible)
    assert "no longer there" in user["changed"].text()


def test_a_prevalence_stays_with_its_file(user, tmp_path):
    user.drop(spam_file(tmp_path))
    user.open_tab("measures")
    user.fill("option_prevalence", "2")
    user.choose("reload")
    user.choose("copy_table")
    assert "prevalence of 2%" in QApplication.clipboard().text()
    user.drop(spam_file(tmp_path, "other.csv"))
    user.open_tab("measures")
    assert user["option_prevalence"].text() == ""


def test_saved_counts_hold_every_class(user, tmp_path, monkeypatch):
    user.drop(spam_file(tmp_path, rows=[*SPAM, ("eggs", "eggs"), ("eggs", "ham")]))
    before = user.cards, user["classes"].accessibleDescription()
    answer_dialogs(monkeypatch, tmp_path / "counts.csv")
    user.choose("save")
    user.choose("new")
    user.drop(tmp_path / "counts.csv")
    assert (user.cards, user["classes"].accessibleDescription()) == before


def test_the_windows_command_opens_a_lone_analysis_with_its_way_on(worked, saved):
    user, path, _ = worked
    TWO_MODELS[:300].to_csv(path, index=False)
    window_command._open(parse([str(saved)], prog="confusion-gui", with_output=False), user.state)
    user.settle()
    user.click("notice_offer")
    assert sum(user.counts) == 300


def test_the_windows_command_applies_a_threshold_of_zero_to_an_analysis(worked, saved):
    user = worked[0]
    arguments = parse([str(saved), "--threshold", "0"], prog="confusion-gui", with_output=False)
    window_command._open(arguments, user.state)
    user.settle()
    assert user.counts[1] == user.counts[3] == 0


def test_an_analysis_from_the_command_opens_on_its_measure(user, tmp_path):
    path = tmp_path / "mine.confusion"
    assert command([str(spam_file(tmp_path)), "--measure", "mcc", "--save-analysis", str(path)]) == 0
    user.drop(path)
    user.open_tab("explanation")
    assert "Matthews" in user.text

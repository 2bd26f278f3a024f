"""What any desktop program is expected to do."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QLineEdit, QWidget

from confusion_gui import __version__
from confusion_gui.ui.actions import MENUS, actions_with_keys, shortcuts


def _lightness(user):
    return user.window.grab().toImage().pixelColor(3, 300).lightness()


def test_size_language_and_colours_are_remembered(start):
    first = start(size=(780, 620))
    first.choose("scheme_dark")
    first.click("button_language_bn")
    first.window.close()
    second = start(size=None)
    assert second.window.size().toTuple() == (780, 620)
    assert second.cards[0] == "৮৯.০%"
    assert _lightness(second) < 80


def test_dark_reaches_the_chart_too(user):
    assert _lightness(user) > 200
    user.choose("scheme_dark")
    assert user["heatmap"].grab().toImage().pixelColor(1, 1).lightness() < 80


def test_it_follows_the_systems_scheme(user, monkeypatch):
    hints = QApplication.styleHints()
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    user.settle()
    assert _lightness(user) < 80


@pytest.mark.parametrize(
    "content",
    [b"\xff\x00[[[\n=", b"[General]\nlanguage=../x\nscheme=1,2\ngeometry=@Variant(\\0\\0)\n[recent]\n0=@Size(1 2)"],
)
def test_damaged_settings_do_not_stop_it(start, settings_folder, content):
    path = settings_folder / "confusion-gui" / "settings.ini"
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    user = start()
    user.choose("new")
    assert user.counts == (0, 0, 0, 0)


def test_switching_language_loses_no_work(user):
    user.type_counts(20, 10, 180, 1820)
    user.fill("positive_name", "রোগী")
    user.fill("count_fn", "1,5")
    user.click("button_language_bn")
    assert (user["count_tp"].text(), user["count_fn"].text()) == ("২০", "1,5")
    assert user["positive_name"].text() == "রোগী"
    user.fill("count_fn", "১০")
    assert user.cards[2] == "৬৬.৭%"
    user.click("button_language_en")
    assert user.cards[2] == "66.7%"
    assert user.state.can_undo


@pytest.mark.parametrize("example", ["f1", "threshold", "classes", "compare"])
def test_every_control_has_a_name_and_is_reached_by_tab(user, example):
    user.choose(f"example_{example}")
    for tab in user.tabs:
        user.open_tab(tab)
        user["tabs"].setFocus()
        reached = set()
        while QApplication.focusWidget() not in reached:
            reached.add(QApplication.focusWidget())
            user.window.focusNextChild()
        for widget in reached:
            assert widget.accessibleName() or widget.text(), (tab, widget)
        controls = [*user.window.findChildren(QLineEdit), *user.window.findChildren(QAbstractButton)]
        for widget in controls:
            in_a_group = isinstance(widget, QAbstractButton) and (widget.group() or widget.autoExclusive())
            if widget.isVisible() and widget.isEnabled() and widget.parent() is not user["tabs"] and not in_a_group:
                assert widget in reached, (tab, widget.accessibleName())
        for chart in user.window.findChildren(QWidget):
            if hasattr(chart, "figure") and chart.isVisible():
                assert chart.accessibleDescription(), (tab, chart.objectName())


def test_no_two_actions_share_a_shortcut(user):
    keys = [sequence.toString() for action in actions_with_keys(MENUS) for sequence in shortcuts(action)]
    assert len(keys) == len(set(keys))


def test_a_users_markup_stays_text(user):
    user.fill("positive_name", "<b>$a_b%$")
    assert "“<b>$a_b%$”" in user["reading"].text()
    for label in user.window.findChildren(QLabel):
        assert "<b>" not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
    assert all("<b>" not in widget.toolTip() for widget in user.window.findChildren(QWidget))
    assert not any(text.get_parse_math() for text in user["heatmap"].figure.texts)


@pytest.mark.parametrize(("action", "words"), [("about", __version__), ("help", "Ctrl+O")])
def test_help_and_about(user, action, words):
    user.choose(action)
    assert words in user.text
    assert not user.window.findChild(QDialog).isModal()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_prints_the_report():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "confusion_gui", "--tp", "20", "--fn", "10", "--fp", "180", "--tn", "1820"]
    run = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", timeout=60)
    assert run.returncode == 0
    assert "no display" in run.stderr
    assert "90.6%" in run.stdout

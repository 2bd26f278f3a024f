"""The examples, and the window on a projector."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from confusion_gui.core.examples import EXAMPLES
from confusion_gui.ui import theme

TYPED = [example.id for example in EXAMPLES.values() if not isinstance(example.content, str)]


def zoom_in(user, times):
    for _ in range(times):
        user.press("Ctrl++")


def is_in_sight(widget):
    """Whether no parent or scroll area cuts any of it off."""
    room, parent = widget.rect(), widget
    while parent := parent.parentWidget():
        room &= QRect(widget.mapFrom(parent, QPoint()), parent.size())
    return widget.isVisible() and room == widget.rect()


@pytest.mark.parametrize("steps", [0, 3], ids=["100%", "150%"])
@pytest.mark.parametrize("language", ["en", "bn"])
def test_an_examples_point_is_in_sight_and_no_interval_is(start, language, steps):
    user = start(language=language, size=(1024, 640))
    zoom_in(user, steps)
    for example in TYPED:
        user.choose(f"example_{example}")
        points = {"four-outcomes": ["cell_meaning"], "always-survived": ["verdict_detail", "value_accuracy"]}
        for name in ("lesson", "lesson_task", "count_tn", "heatmap", *points.get(example, ["formula"])):
            assert is_in_sight(user[name]), (example, name)
        assert not any(word in user.text for word in ("CI", "Wilson", "Youden", "ইউডেন"))
    assert user.window.size().toTuple() == (1024, 640)


def test_each_example_shows_what_it_teaches_and_close_brings_back_the_rest(user):
    user.press("F8")
    assert user.state.document.example == "four-outcomes"
    assert not user["card_accuracy"].isVisible() and not user["verdict"].isVisible()
    user.choose("example_precision")
    assert user["shading"].currentText() == "share of column"
    user.choose("example_f1")
    assert user["formula"].accessibleDescription().startswith("F1 = (2 × Precision × Recall) / (Precision + Recall)")
    user.click("Close")
    assert user["verdict"].isVisible() and "Wilson" in user.text


def test_the_classes_of_an_examples_file_are_translated(start):
    user = start(language="bn")
    user.choose("example_threshold")
    assert "অসুস্থ" in user["heatmap"].accessibleDescription()
    user.choose("example_classes")
    assert "নাশপাতি" in user["classes"].accessibleDescription()


def _sizes(user):
    return user["reading"].font().pixelSize(), user["heatmap"].figure.dpi, user.window.menuBar().font().pixelSize()


def test_zoom_grows_text_and_charts_keeps_the_work_and_is_remembered(start):
    user = start()
    user.type_counts(5, 6, 7, 8)
    normal = _sizes(user)
    for keys in ("Ctrl++", "Ctrl+=", "Ctrl++"):
        user.press(keys)
    assert [large / small for large, small in zip(_sizes(user), normal, strict=True)] == pytest.approx([1.5] * 3, 0.04)
    assert user.counts == (5, 6, 7, 8)
    user.press("Ctrl+-")
    user.press("Ctrl+-")
    chosen = _sizes(user)
    user.window.close()
    user = start()
    assert normal < _sizes(user) == chosen
    user.press("Ctrl+0")
    assert _sizes(user) == normal


def test_zoom_stops_where_the_window_would_outgrow_the_screen(user):
    zoom_in(user, 8)
    assert "no room" in user.text
    assert user.window.size().toTuple() == (1024, 640)
    assert theme.em() > 19


def test_zoom_gives_way_to_a_file_that_would_not_fit_and_comes_back(user):
    zoom_in(user, 3)
    large = theme.em()
    user.choose("example_compare")
    assert 13 < theme.em() < large and is_in_sight(user["tab_area"])
    user.choose("example_recall")
    assert theme.em() == large
    assert user.window.size().toTuple() == (1024, 640)


@pytest.mark.parametrize("way_out", ["F11", "Escape"])
def test_full_screen(user, way_out):
    user.press("F11")
    assert user.window.isFullScreen() and user.window.findChild(QWidget, "count_tp").isVisible()
    user.press(way_out)
    assert not user.window.isFullScreen()

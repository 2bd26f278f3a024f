"""At the smallest supported size, in each language, nothing is cut off and every character has a glyph.

Set CONFUSION_SCREENSHOTS to a folder to keep a picture of each screen.
"""

import os
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QHeaderView,
    QLabel,
    QScrollArea,
    QTableView,
    QWidget,
)

from confusion_gui.ui.widgets.labels import ElidedLabel

SCREENS = {
    "f1": ("explanation", "measures", "picture"),
    "threshold": ("scores", "rows"),
    "classes": ("classes",),
    "compare": ("compare", "groups"),
}


def _visible(user, kind):
    return [widget for widget in user.window.findChildren(kind) if widget.isVisible()]


def _has_every_glyph(text, font):
    layout = QTextLayout(" ".join(text.split()), font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(0 not in run.glyphIndexes() for run in layout.glyphRuns())


def _is_nested(inner, outer):
    return inner is not outer and outer.isAncestorOf(inner) and not isinstance(inner, QHeaderView)


def _faults(user):
    areas = _visible(user, QAbstractScrollArea)
    yield from (f"{inner} lies in {outer}" for outer in areas for inner in areas if _is_nested(inner, outer))
    yield from (
        f"{area} scrolls sideways" for area in _visible(user, QScrollArea) if area.horizontalScrollBar().maximum()
    )
    for label in _visible(user, QLabel):
        if isinstance(label, ElidedLabel):
            is_cut = "…" in label.elided(label.text()) and "…" not in label.text()
        elif label.wordWrap():
            is_cut = label.heightForWidth(label.width()) > label.height()
        else:
            is_cut = label.sizeHint().width() > label.width()
        if is_cut or not _has_every_glyph(label.text(), label.font()):
            yield label.text()
    for button in _visible(user, QAbstractButton):
        if button.text() and button.sizeHint().width() > button.width():
            yield button.text()
    for canvas in (widget for widget in _visible(user, QWidget) if hasattr(widget, "figure")):
        room = canvas.figure.bbox.padded(2)
        for text in canvas.figure.texts:
            if text.get_visible() and text.get_text():
                box = text.get_window_extent(canvas.get_renderer())
                if box.x0 < room.x0 or box.x1 > room.x1:
                    yield text.get_text()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("language", ["en", "bn"])
def test_every_tab_fits(start, language, scheme):
    user, faults = start(language=language, size=(1024, 640)), set()
    user.choose(f"scheme_{scheme}")
    for example, tabs in SCREENS.items():
        user.choose(f"example_{example}")
        for tab in tabs:
            if tab == "groups":
                user.state.opener.replan(group="site")
                user.settle()
            user.open_tab(tab)
            faults |= {(tab, fault) for fault in _faults(user)}
            if folder := os.environ.get("CONFUSION_SCREENSHOTS"):
                user.screenshot(Path(folder) / f"{language}-{scheme}-{tab}.png")
    assert user.window.size().toTuple() == (1024, 640)
    assert not faults


def _demanding_files(folder):
    """Five models at 2% prevalence, and ten classes."""
    random = np.random.default_rng(0)
    ill, kind = random.random(3000) < 0.02, random.integers(0, 10, 3000)
    site = random.choice(["north", "south", "east"], 3000)
    models = ("forest", "logistic", "boosted", "neural_net", "baseline")
    risks = {f"prob_{name}": 1 / (1 + np.exp(5 - 2 * random.normal(ill * at / 2))) for at, name in enumerate(models, 2)}
    pd.DataFrame({"actual": np.where(ill, "ill", "healthy"), **risks, "site": site}).to_csv(
        folder / "a.csv", index=False
    )
    names = np.array(["plane", "car", "bird", "cat", "deer", "dog", "frog", "horse", "ship", "truck"])
    said = {f"pred_{name}": names[(kind + (random.random(3000) < 0.2)) % 10] for name in models}
    pd.DataFrame({"actual": names[kind], **said, "site": site}).to_csv(folder / "b.csv", index=False)
    return folder / "a.csv", folder / "b.csv"


@pytest.mark.parametrize(
    ("language", "size", "wording"),
    [
        ("en", (1024, 640), "ml"),
        ("en", (1024, 640), "clinical"),
        ("en", (1024, 640), "agreement"),
        ("bn", (1024, 640), "ml"),
        ("bn", (1440, 900), "clinical"),
    ],
)
def test_every_tab_fits_with_five_models_a_rare_class_and_ten_classes(start, tmp_path, language, size, wording):
    user, faults = start(language=language, size=size), set()
    user.choose(f"wording_{wording}")
    for path in _demanding_files(tmp_path):
        user.drop(path)
        user.pick("form_group", "site")
        for tab in user.tabs:
            user.open_tab(tab)
            faults |= {(tab, fault) for fault in _faults(user)}
            wide = (each for each in _visible(user, QTableView) if each.horizontalScrollBar().maximum())
            faults |= {(tab, each.objectName()) for each in wide if tab != "rows"}
            if folder := os.environ.get("CONFUSION_SCREENSHOTS"):
                user.screenshot(Path(folder) / f"{language}-{size[0]}-{wording}-{path.stem}-{tab}.png")
    assert user.window.size().toTuple() == size
    assert not faults


def test_the_largest_counts_show_every_digit(user):
    user.type_counts(*[10**12] * 4)
    field = user["count_tp"]
    assert field.cursorPositionAt(QPoint(0, field.height() // 2)) == 0
    assert field.fontMetrics().horizontalAdvance(field.text()) < field.width() - 16 - field.textMargins().left()
    assert not [fault for fault in _faults(user) if fault.replace(",", "").isdigit()]


def test_a_name_longer_than_a_line_is_wrapped_in_sentences_and_shortened_in_the_heatmap(user):
    user.fill("positive_name", "W" * 80)
    reading, canvas = user["reading"], user["heatmap"]
    lines = reading.fontMetrics().boundingRect(reading.rect(), Qt.TextFlag.TextWordWrap, reading.text())
    assert lines.width() <= reading.width()
    boxes = [
        text.get_window_extent(canvas.get_renderer()) for text in canvas.figure.texts if text not in canvas.chart.live
    ]
    assert len(boxes) == 4
    assert all(box.x0 >= 0 for box in boxes)
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("language", ["en", "bn"])
def test_counts_in_the_millions_fit(start, language):
    user = start(language=language, size=(1024, 640))
    user.type_counts(23_456_789, 6_543_210, 14_567_890, 55_432_111)
    assert not list(_faults(user))


def test_a_page_is_as_wide_with_its_scroll_bar_as_without(user):
    """Or a formula that is lower when narrower has Qt show and hide the bar until it crashes."""
    page, widths = user["tab_explanation"], {}
    for height in (480, 900):
        user.window.resize(1024, height)
        user.settle()
        widths[page.height() > page.parentWidget().height()] = page.width()
    assert widths[True] == widths[False]


def test_each_column_in_view_has_its_role_picker(user, tmp_path):
    path = tmp_path / "wide.csv"
    path.write_text("actual,predicted," + ",".join("abcdefghijkl") + "\n" + ("1,0" + ",x" * 12 + "\n") * 9)
    user.drop(path)
    user.click("all_columns")
    table = user["preview_0"]
    last = table.table.headings[table.columnAt(table.viewport().width() - 1)]
    assert user[f"role_0_{last}"].isVisible()

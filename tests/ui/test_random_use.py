"""Long random runs of real actions. After each, every view must agree with the counts in the grid.

Set CONFUSION_RANDOM_RUNS for more runs than CI makes.
"""

import gc
import os
import random
import unicodedata
from fractions import Fraction

import pytest
from matplotlib.figure import Figure
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPushButton

from confusion_gui.core.examples import EXAMPLES
from confusion_gui.ui.state import workspace
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.table import TableView
from tests.ui.user import CELLS

RUNS = int(os.environ.get("CONFUSION_RANDOM_RUNS", 2))
STEPS = 120
TYPED = ("0", "0", "1", "7", "250", "৪২", "1,000", "1000000000000", "", "-1", "x", "0.5", "95", "<b>", "=1+1")
ACTIONS = ("new", "swap", "transpose", "undo", "undo", "redo", "reload", "cancel", "pin", "next_tab", "f1", "recall")
ACTIONS += ("edit_counts", "follow", "continue", "copy_table", "copy_sentence")


@pytest.fixture
def files(tmp_path):
    chance = random.Random(0)
    contents = {
        "labels": "actual,predicted\n" + "1,1\n0,1\n1,\n0,0\n" * 20_000,
        "scores": "site,actual,predicted,score\n"
        + "".join(f"{chance.choice('ab')},{chance.randrange(2)},{chance.randrange(2)},0.{n}\n" for n in range(99)),
        "classes": "actual,predicted\n"
        + "".join(f"{chance.choice('xyz')},{chance.choice('xyz')}\n" for _ in range(60)),
        "splits": "split,actual,score_a,score_b,site\n"
        + "".join(
            f"{chance.choice(('train', 'test'))},{n % 2},{chance.random():.2f},{chance.random():.2f},s{n % 3}\n"
            for n in range(80)
        ),
        "models of classes": "actual,pred_a,pred_b,site\n"
        + "".join(",".join([*chance.choices("xyz", k=3), f"s{n % 2}\n"]) for n in range(60)),
        "matrix": ",0,1\n0,88,2\n1,9,1\n",
        "one class": "actual,score\n1,0.2\n1,0.9\n",
        "unclear": "a,b,c\n1,0,1\n0,1,1\n0,0,0\n",
        "empty": "",
    }
    for name, content in contents.items():
        (tmp_path / f"{name}.csv").write_text(content)
    return [tmp_path / f"{name}.csv" for name in (*contents, "missing")]


def _ascii(text):
    return "".join(str(unicodedata.decimal(character, character)) for character in text).replace(",", "")


def _check(user):
    assert "inside the program" not in str(user.state.notice and user.state.notice.text)
    if not (user["tab_area"].isVisible() and user.state.has_cells) or user.state.analysis.counts.is_weighted:
        return
    texts = [_ascii(user[f"count_{cell}"].text()) for cell in CELLS]
    if not user.state.is_current:
        assert not any(character.isdigit() for card in user.cards for character in card)
        assert not user["heatmap_cells"].accessibleDescription() or not user["heatmap_cells"].isVisible()
        return
    tp, fn, fp, tn = map(int, texts)
    ratios = ((tp + tn, tp + fn + fp + tn), (tp, tp + fp), (tp, tp + fn), (2 * tp, 2 * tp + fp + fn))
    for card, (part, whole) in zip(user.cards, ratios, strict=True):
        if whole:
            assert abs(Fraction(_ascii(card).strip("<>%")) - Fraction(100 * part, whole)) <= Fraction(1, 20)
        else:
            assert not any(character.isdigit() for character in card)
    if user["heatmap_cells"].isVisible():
        drawn = [text.get_text() for text in user["heatmap"].figure.texts if text.get_fontweight() == "bold"]
        assert [int(_ascii(text)) for text in drawn] == [tp, fn, fp, tn]


def _trigger(user, action_id):
    action = user.window.menuBar().findChild(QAction, f"action_{action_id}")
    action.trigger()


def _use_a_control(user, chance):
    kinds = (QPushButton, QComboBox, QLineEdit, ChartView, TableView)
    controls = [each for kind in kinds for each in user.window.centralWidget().findChildren(kind)]
    control = chance.choice([each for each in controls if each.isVisible() and each.isEnabled()])
    if isinstance(control, QLineEdit):
        control.setFocus()
        control.selectAll()
        user.type(chance.choice(TYPED))
        if chance.random() < 0.3:
            user.press("Return")
    elif isinstance(control, QComboBox) and control.count():
        control.setCurrentIndex(index := chance.randrange(control.count()))
        control.activated.emit(index)
    elif isinstance(control, ChartView | TableView):
        control.setFocus()
        user.press(chance.choice(("Left", "Right", "Down", "Home", "End", "PgUp", "Return", "S", "7", "Ctrl+C")))
    elif isinstance(control, QPushButton) and control.menu() is None:
        control.click()


def _interrupted_load(user, chance, files):
    user.drop(chance.choice(files), wait=False)
    QApplication.processEvents()
    _trigger(user, chance.choice(("cancel", "undo", "new", "swap", "scheme_dark", "scheme_light")))


def _change_a_file(chance, files):
    path = chance.choice(files)
    if path.exists() and chance.random() < 0.2:
        path.unlink()
    elif path.exists():
        path.write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))


@pytest.mark.parametrize("seed", range(RUNS))
def test_every_view_agrees_with_the_counts(user, files, seed, monkeypatch):
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getOpenFileNames", lambda *_: ([str(chance.choice(files))], ""))
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getSaveFileName", lambda *_: ("", ""))
    chance = random.Random(seed)
    if seed % 2:  # as if every file were large, so that the work is done in the background
        monkeypatch.setattr(workspace, "_QUICK", 0)
    for build in user.window.centralWidget().preparations():
        build()
    moves = (
        (8, lambda: _use_a_control(user, chance)),
        (6, lambda: _trigger(user, chance.choice(ACTIONS))),
        (3, lambda: user.drop(chance.choice(files))),
        (3, lambda: user.state.look(chance.choice(user.tabs))),
        (
            2,
            lambda: (
                user["heatmap_cells"].isVisible() and user.state.is_current and user.click_cell(chance.choice(CELLS))
            ),
        ),
        (1, lambda: _interrupted_load(user, chance, files)),
        (1, lambda: _trigger(user, f"example_{chance.choice(list(EXAMPLES))}")),
        (1, lambda: user.paste(chance.choice(("1\t2\n3\t4", "[[0 0]\n [0 5]]", "no\ntable")))),
        (0.5, lambda: user.window.set_language(chance.choice(("en", "bn")))),
        (0.5, lambda: _change_a_file(chance, files)),
    )
    for move in chance.choices([move for _, move in moves], [weight for weight, _ in moves], k=STEPS):
        move()
        user.settle()
        _check(user)
    user.drop(files[0], wait=False)  # the fixture closes the window during this load, and looks for leaks


def test_rebuilding_the_window_leaks_no_widget_timer_or_figure(user):
    def census():
        for language in ("bn", "en"):
            user.window.set_language(language)
            user.settle()
            for build in user.window.centralWidget().preparations():  # or an idle moment might, in one round only
                build()
            for tab in user.tabs:
                user.open_tab(tab)
        gc.collect()
        figures = sum(isinstance(each, Figure) for each in gc.get_objects())
        return len(QApplication.allWidgets()), len(user.window.findChildren(QTimer)), figures

    user.choose("example_compare")
    census()
    assert census() == census()

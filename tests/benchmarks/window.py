"""Times work in the real window: `python -m tests.benchmarks.window NAME ARGUMENT...` prints seconds as JSON."""

import json
import os
import statistics
import sys
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from confusion_gui.export import FORMATS
from confusion_gui.ui import app
from tests.ui.user import User

STEPS = 60


def _seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def _per_key(widget, key):
    """The median time from a key press until everything is painted."""

    def press():
        QTest.keyClick(widget, key)
        QApplication.processEvents()
        QApplication.processEvents()

    return statistics.median(_seconds(press) for _ in range(STEPS))


def _rebuilding_display():
    import numpy as np
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure
    from sklearn.metrics import ConfusionMatrixDisplay

    canvas = FigureCanvasAgg(Figure(figsize=(5, 4.5)))

    def rebuild():
        canvas.figure.clear()
        ConfusionMatrixDisplay(np.random.randint(1, 2000, (2, 2))).plot(ax=canvas.figure.subplots())
        canvas.draw()

    return statistics.median(_seconds(rebuild) for _ in range(STEPS // 3))


def keystrokes(language):
    user, times = User(language, size=(1280, 780)), {}
    user.type_counts(20, 10, 180, 1820)
    user.choose("pin")
    for tab in user.tabs:
        user.open_tab(tab)
        times[tab] = _per_key(user["count_tp"], Qt.Key.Key_Up)
    user.click("card_f1")
    times["F1's explanation"] = _per_key(user["count_tp"], Qt.Key.Key_Up)
    return times | {"peer": _rebuilding_display()}


def _opened(*paths):
    user = User(size=(1280, 780))
    seconds = _seconds(lambda: user.drop(*paths))
    assert user.state.document.source, user.text
    return user, seconds


def load(*paths):
    return {"load": _opened(*paths)[1]}


def explore(path):
    user, _ = _opened(path)
    times = {"Threshold tab opens": _seconds(lambda: user.open_tab("threshold"))}
    times["threshold step"] = _per_key(user["threshold_slider"], Qt.Key.Key_Right)
    times["first page of Rows"] = _seconds(lambda: user.click_cell("fn"))
    return times


def exports(path):
    user, _ = _opened(path)
    folder, times = Path(path).parent, {}
    for extension in (*(each.extensions[0] for each in FORMATS.values()), ".pdf"):
        target = folder / f"report{extension}"
        QFileDialog.getSaveFileName = lambda *_, target=target: (str(target), "")
        times[extension] = _seconds(lambda: user.choose("export"))
        target.unlink()
    return times


if __name__ == "__main__":
    application = app.start_qt(lambda: 1)
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])), flush=True)
    os._exit(0)

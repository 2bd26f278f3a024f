"""Times work in the real window: `python -m tests.benchmarks.window NAME ARGUMENT...` prints seconds as JSON."""

import json
import os
import resource
import statistics
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from confusion_gui import cli
from confusion_gui.export import FORMATS
from confusion_gui.ui import app
from tests.benchmarks.runs import mib_of
from tests.ui.user import LEFT, User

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


def huge_keystrokes():
    user, times = User(size=(1280, 780)), {}
    for digits in (3, 6, 9, 12):
        size = 10**digits
        user.type_counts(size // 3, size // 3 + 1, size // 4, size // 4)
        times[f"counts of {digits} digits"] = _per_key(user["count_tp"], Qt.Key.Key_Up)
    return times


class _FirstPaint(QObject):
    """Notes when a widget is first painted with a file open."""

    def __init__(self, user, widget):
        super().__init__()
        self.at, self._state = None, user.state
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and self._state.document.source and not self.at:
            self.at = time.perf_counter()
        return False


def _wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def after_idle(*paths):
    """From a drop on a window left alone for a second, until the cards are painted, and until all is."""
    user = User(size=(1280, 780))
    _wait(1)
    painted, start = _FirstPaint(user, user["value_accuracy"]), time.perf_counter()
    user.drop(*paths, wait=False)
    while not painted.at:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    result = time.perf_counter() - start
    user.settle()
    return {"the result": result, "every chart": time.perf_counter() - start}


def _per_drag(canvas):
    places = [QPoint(round(canvas.width() * (0.2 + 0.5 * step / STEPS)), canvas.height() // 2) for step in range(STEPS)]

    def move(place):
        QTest.mouseMove(canvas, place)
        QApplication.processEvents()
        QApplication.processEvents()

    QTest.mousePress(canvas, LEFT, pos=places[0])
    seconds = statistics.median(_seconds(partial(move, place)) for place in places)
    QTest.mouseRelease(canvas, LEFT, pos=places[-1])
    return seconds


def explore(path):
    user, _ = _opened(path)
    times = {"threshold step": _per_key(user["threshold_slider"], Qt.Key.Key_Right)}
    times["threshold drag"] = _per_drag(user["scores"])
    times["first page of Rows"] = _seconds(lambda: user.click_cell("fn"))
    return times


def switch(picker, path):
    user, _ = _opened(path)
    Path(path).unlink()
    before = user.counts
    seconds = _seconds(lambda: user.pick(picker, user[picker].itemText(1)))
    assert user.counts != before
    return seconds


def lessons():
    user = User(size=(1280, 780))
    _wait(1)
    zooms = [_seconds(partial(user.choose, way)) for way in ("zoom_in", "zoom_out") * 4]
    user.choose("practice")
    user.click("practise_measure")
    user.fill("answer_value", "0.0001")
    return {"checking an answer": _seconds(lambda: user.press("Return")), "zooming": statistics.median(zooms)}


def long_use():
    """The peak memory after so many of the tests' random actions."""
    import pytest

    from tests.ui.random_user import RandomUser

    with tempfile.TemporaryDirectory() as folder:
        user, peaks = RandomUser(User(), Path(folder), 1, pytest.MonkeyPatch()), {}
        for count in range(1, 1501):
            user.step()
            if count in (250, 1500):
                peaks[f"{count:,}"] = mib_of(resource.getrusage(resource.RUSAGE_SELF))
    return peaks


def _longest_stall(action):
    """The longest that the window's thread goes without returning to its events."""
    beats, timer = [time.perf_counter()], QTimer(interval=1)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    action()
    return max(later - earlier for earlier, later in pairwise([*beats, time.perf_counter()]))


def stalls(*paths):
    user = User(size=(1280, 780))
    _wait(1)
    times = {"opening": _longest_stall(lambda: user.drop(*paths))}
    for tab in user.tabs:
        times[f"the {tab} tab"] = _longest_stall(partial(user.open_tab, tab))
    times["another class"] = _longest_stall(lambda: user.pick("form_positive", user["form_positive"].itemText(1)))
    target = Path(paths[0]).with_name("report.pdf")
    QFileDialog.getSaveFileName = lambda *_: (str(target), "")
    return times | {"a PDF": _longest_stall(lambda: user.choose("export"))}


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
    cli.tune_process()
    application = app.start_qt(lambda: 1)
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])), flush=True)
    os._exit(0)

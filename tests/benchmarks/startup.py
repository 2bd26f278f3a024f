"""Times a window's start: `python -m tests.benchmarks.startup ours|eager|bare LAUNCH_TIME` prints seconds as JSON."""

import json
import os
import sys
import time


def _watch(window, launched):
    """Once the window has painted, type a digit; then wait for its chart to be painted."""
    from PySide6.QtCore import QEvent, QObject, Qt, QTimer
    from PySide6.QtGui import QKeyEvent
    from PySide6.QtWidgets import QApplication, QWidget

    field, result = window.findChild(QWidget, "count_tp"), window.findChild(QWidget, "value_recall")
    times = {}

    class FirstPaint(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                watched.removeEventFilter(self)
                QTimer.singleShot(0, type_a_digit)
            return False

    def type_a_digit():
        before = result.text()
        QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, "7"))
        result.repaint()
        assert result.text() != before
        times["typing"] = time.time() - launched
        await_chart()

    def await_chart():
        chart = window.findChild(QWidget, "heatmap")
        if chart is None or not hasattr(chart, "renderer"):
            QTimer.singleShot(5, await_chart)
        else:
            print(json.dumps(times | {"heatmap": time.time() - launched}), flush=True)
            os._exit(0)

    field.installEventFilter(FirstPaint(window))


def ours(launched):
    from confusion_gui.__main__ import main
    from confusion_gui.cli import tune_process
    from confusion_gui.ui.import_hook import remove_import_hook

    # As `main` does before it imports the window, which this has to import sooner.
    tune_process()
    remove_import_hook()
    from confusion_gui.ui import app

    run = app.run
    app.run = lambda application, window: _watch(window, launched) or run(application, window)
    main([])


def eager(launched):
    """This window, with the heavy imports first."""
    import matplotlib.backends.backend_qtagg  # noqa: F401
    import pandas  # noqa: F401

    ours(launched)


def bare(launched):
    """One field, one label and one chart."""
    import pandas as pd
    from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
    from matplotlib.figure import Figure
    from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QVBoxLayout, QWidget

    application, window = QApplication([]), QWidget()
    field, result = QLineEdit(objectName="count_tp"), QLabel(objectName="value_recall")
    field.textChanged.connect(result.setText)
    canvas = FigureCanvasQTAgg(Figure())
    canvas.setObjectName("heatmap")
    canvas.figure.subplots().imshow(pd.DataFrame([[1, 9], [2, 88]]))
    layout = QVBoxLayout(window)
    for widget in (field, result, canvas):
        layout.addWidget(widget)
    _watch(window, launched)
    window.show()
    application.exec()


if __name__ == "__main__":
    globals()[sys.argv[1]](float(sys.argv[2]))

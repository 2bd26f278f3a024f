"""Starts Qt and shows the window."""

import atexit
import os
import signal
import sys
from collections.abc import Callable
from importlib.resources import files

from PySide6.QtCore import QLoggingCategory, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from confusion_gui.ui.window import Window

# Each call into Qt gives up the interpreter. Beside a busy background job, the default 5 ms to get it back adds up.
_SWITCH_SECONDS = 0.0002


def start_qt(without_display: Callable[[], int]) -> QApplication:
    """Start Qt, or where there is no display, exit with the status of `without_display`.

    Qt aborts the process where it finds no display, so its last message is the only chance to do better.
    """

    def on_message(kind: QtMsgType, _: object, __: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            status = without_display()
            sys.stdout.flush()
            atexit._run_exitfuncs()  # removes any temporary copy of standard input
            os._exit(status)

    qInstallMessageHandler(on_message)
    application = QApplication([sys.argv[0], "-style", "fusion"])  # the one style that takes any palette
    qInstallMessageHandler(None)
    application.setApplicationName("confusion-gui")
    application.setDesktopFileName("confusion-gui")
    application.setWindowIcon(QIcon(str(files("confusion_gui.resources") / "icon.png")))
    # Qt reports each script that Noto Sans lacks before it turns to the next font.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    sys.setswitchinterval(_SWITCH_SECONDS)
    return application


def run(application: QApplication, window: Window) -> int:
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, lambda *_: application.quit())
    waker = QTimer(window, interval=300)  # Python handles a signal only when it next runs
    waker.timeout.connect(lambda: None)
    waker.start()
    sys.excepthook = lambda _, error, __: window.state.fail(error)
    window.show()
    return application.exec()

"""Starts Qt and shows the window."""

import os
import signal
import sys
from collections.abc import Callable
from importlib.resources import files

from PySide6.QtCore import QEvent, QLoggingCategory, QTimer, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from confusion_gui.ui.choosing import open_paths
from confusion_gui.ui.window import Window

# Each call into Qt gives up the interpreter. Beside a busy background job, the default 5 ms to get it back adds up.
_SWITCH_SECONDS = 0.0002
_GATHERING_MS = 50  # files that are opened together arrive one by one


class Application(QApplication):
    """Takes the files that macOS hands over from the Finder and the Dock."""

    files_arrived = Signal(list)

    def __init__(self) -> None:
        self._arriving: list[str] = []
        self._arguments = set(sys.argv)  # macOS hands these over too, once, though they are already being opened
        options = ["-style", "fusion"]  # the one style that takes any palette
        if sys.platform == "win32" and not os.environ.get("QT_QPA_PLATFORM"):
            # With DirectWrite, Qt cannot embed the bundled fonts, and a PDF's words become outlines.
            options += ["-platform", "windows:fontengine=freetype"]
        super().__init__([sys.argv[0], *options])

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QFileOpenEvent) and event.file()):
            return super().event(event)
        if event.file() in self._arguments:
            self._arguments.remove(event.file())
        else:
            self._arriving.append(event.file())
            QTimer.singleShot(_GATHERING_MS, self._hand_over)
        return True

    def _hand_over(self) -> None:
        paths, self._arriving = self._arriving, []
        if paths:
            self.files_arrived.emit(paths)


def start_qt(without_display: Callable[[], int]) -> Application:
    """Start Qt, or where there is no display, exit with the status of `without_display`.

    Qt aborts the process where it finds no display, so its last message is the only chance to do better.
    """

    def on_message(kind: QtMsgType, _: object, __: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            status = without_display()
            print(end="", flush=True)
            os._exit(status)

    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        import ctypes

        # Or the taskbar would show the window as Python, with Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("confusion-gui")
    qInstallMessageHandler(on_message)
    application = Application()
    qInstallMessageHandler(None)
    application.setApplicationName("confusion-gui")
    application.setDesktopFileName("confusion-gui")
    application.setWindowIcon(QIcon(str(files("confusion_gui.resources") / "icon.png")))
    # Qt reports each script that Noto Sans lacks before it turns to the next font.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    sys.setswitchinterval(_SWITCH_SECONDS)
    return application


def run(application: Application, window: Window) -> int:
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, lambda *_: application.quit())
    waker = QTimer(window, interval=300)  # Python handles a signal only when it next runs
    waker.timeout.connect(lambda: None)
    waker.start()
    sys.excepthook = lambda _, error, __: window.state.fail(error)
    application.files_arrived.connect(lambda paths: open_paths(window.state, paths))
    window.show()
    return application.exec()

"""The main window. It owns the state, and builds its menus and views anew when the words or the look change."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from confusion_gui.core.options import Wording
from confusion_gui.present import language, wording
from confusion_gui.present.provenance import file_names
from confusion_gui.present.translation import tr
from confusion_gui.ui import theme
from confusion_gui.ui.choosing import local_files, open_paths
from confusion_gui.ui.memory import Memory
from confusion_gui.ui.menus import MenuBar
from confusion_gui.ui.qt_words import QtWords
from confusion_gui.ui.screen import Screen
from confusion_gui.ui.settings import Scheme, Settings
from confusion_gui.ui.state import State
from confusion_gui.ui.warm_up import WarmUp
from confusion_gui.ui.watcher import Watcher
from confusion_gui.ui.widgets.tab_order import move_focus
from confusion_gui.ui.widgets.view import View
from confusion_gui.ui.zooming import FRAME, Zoom


def _accept_as_copy(event: QDropEvent) -> bool:
    """Accept a drag of files as a copy, and say whether it was accepted.

    Any other answer, such as the Move that Shift proposes, tells the source that it may delete the file.
    """
    is_taken = bool(local_files(event.mimeData()) and event.possibleActions() & Qt.DropAction.CopyAction)
    event.setDropAction(Qt.DropAction.CopyAction if is_taken else Qt.DropAction.IgnoreAction)
    event.setAccepted(is_taken)
    return is_taken


class Window(QMainWindow):
    _posted = Signal(object)  # carries a call from a job's thread to this one

    def __init__(self, language_code: str | None = None, digits: language.Digits | None = None) -> None:
        super().__init__()
        self.settings = Settings()
        self.state = State(self._posted.emit, self.settings.wording)
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        wording.set_wording(self.settings.wording)
        self.state.changed.connect(self._follow_wording)  # ahead of every view
        self.memory = Memory(self.state, self.settings, self)
        self._watcher = Watcher(self.state, self)
        self._qt_words = QtWords(self)
        self.digits = digits or self.settings.digits
        self._use_language(language_code or self.settings.language)
        self.zoom = Zoom(self, self.state, self.settings, self._build)
        self.setAcceptDrops(True)
        self._build()
        if not self.restoreGeometry(self.settings.geometry):
            self.resize(QSize(theme.em(98), theme.em(60)).boundedTo(self.screen().availableSize() - FRAME))
        self.state.changed.connect(self._retitle)
        self._is_waiting_to_close = False
        self.state.changed.connect(self._close_once_saved)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_scheme)

    def set_language(self, code: str) -> None:
        self.settings.language = code
        self._use_language(code)
        self._build()

    def set_digits(self, digits: language.Digits) -> None:
        self.settings.digits = self.digits = digits
        self._use_language(language.current().code)
        self._build()

    def set_wording(self, name: Wording) -> None:
        self.settings.wording = name
        self.state.revise(lambda document: document.with_wording(name))

    def set_scheme(self, scheme: Scheme) -> None:
        self.settings.scheme = scheme
        self._follow_scheme()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @property
    def page(self) -> View:
        return self._screen.tabs.page

    @property
    def is_in_tabs(self) -> bool:
        return self._screen.tabs.isAncestorOf(self.focusWidget() or self)

    def take_focus(self) -> None:
        self._screen.take_focus()

    def _call(self, callback: Callable[[], None]) -> None:
        callback()

    def _use_language(self, code: str) -> None:
        language.set_language(code, self.digits)
        if code == language.ENGLISH:
            QApplication.removeTranslator(self._qt_words)
        else:
            QApplication.installTranslator(self._qt_words)

    def _follow_wording(self) -> None:
        """The wording is the document's, so that Undo and a saved analysis bring their own."""
        if (wanted := self.state.document.options.wording) != wording.current():
            wording.set_wording(wanted)
            self._build()

    def _follow_scheme(self) -> None:
        if theme.wanted(self.settings.scheme) is not theme.palette():
            self._build()

    def _build(self) -> None:
        if old := self.takeCentralWidget():
            old.deleteLater()
            self.menuBar().setCornerWidget(None)  # type: ignore[arg-type]  # or Qt hands it to the next menu bar
        self.setStyleSheet(theme.apply(theme.wanted(self.settings.scheme), self.zoom.percent))
        self.setMenuBar(MenuBar(self))
        self._screen = Screen(self.state, self.settings)
        self.setCentralWidget(self._screen)
        WarmUp(self.state, self._screen)
        self._retitle()
        self.take_focus()

    def _retitle(self) -> None:
        source, product = self.state.document.source, tr("Confusion matrix calculator")
        title = f"{file_names(source)} — {product}" if source else product
        self.setWindowTitle(title.replace("[*]", "[*][*]"))

    def focusNextPrevChild(self, next: bool) -> bool:
        return move_focus(self.menuBar(), self._screen, forwards=next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():  # with nothing else for it to stop
            self.toggle_full_screen()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.state.document.source:
            self._watcher.look_soon()  # network drives report no changes
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        _accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if _accept_as_copy(event):
            open_paths(self.state, local_files(event.mimeData()))

    def _close_once_saved(self) -> None:
        """Close as was asked, unless the save failed, which the user has to see."""
        if self._is_waiting_to_close and self.state.may_close:
            self._is_waiting_to_close = False
            if not (self.state.notice and self.state.notice.is_error):
                self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.state.may_close:
            self._is_waiting_to_close = True
            event.ignore()
            return
        self.memory.flush()
        self.settings.geometry = self.saveGeometry()
        self.settings.save()
        self.state.jobs.shut_down()

"""Line edits that report each keystroke, and leave shortcuts and pasted tables to the window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from confusion_gui.core.refusal import Refusal
from confusion_gui.present.translation import show
from confusion_gui.ui import theme
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.looks import set_look

_Key = QKeySequence.StandardKey


class LineEdit(QLineEdit):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAcceptDrops(False)  # a dropped file is for the window

    def takes_paste(self, text: str) -> bool:
        return not any(separator in text.strip() for separator in "\t\n")

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._leaves(event):
            event.ignore()
            return False
        return super().event(event)

    def _leaves(self, event: QKeyEvent) -> bool:
        if event.matches(_Key.Paste):
            clipboard = QGuiApplication.clipboard()
            return clipboard.mimeData().hasUrls() or not self.takes_paste(clipboard.text())
        if event.matches(_Key.Copy):
            return not self.hasSelectedText()
        is_letter = Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
        is_command = is_letter and event.modifiers() == Qt.KeyboardModifier.ControlModifier  # some edit, on Linux
        is_ours = event.matches(_Key.SelectAll) or event.matches(_Key.Cut)
        return event.matches(_Key.Undo) or event.matches(_Key.Redo) or (is_command and not is_ours)


class Field(LineEdit):
    """A line edit that hands its text to `accept` at each keystroke. Put `problem`, its refusal, beside it."""

    def __init__(self, name: str, accept: Callable[[str], object], *, width: float | None = 5.5) -> None:
        super().__init__(name)
        self.problem = Label(tone="error", wrap=True)
        self.problem.hide()
        self._accept = accept
        self._shown: str | None = None
        self._is_typing = False
        if width:
            self.setFixedWidth(theme.em(width))
        self.textEdited.connect(self._edited)

    @property
    def is_refused(self) -> bool:
        return bool(self.problem.text())

    def show_value(self, text: str) -> None:
        """Follow the state, without disturbing what the user is typing."""
        if text != self._shown and not self._is_typing:
            self.setText(text)
            self.setCursorPosition(0)
            self._complain("")
        self._shown = text

    def drop_refused(self) -> None:
        """Go back to the value on show, once what was refused no longer concerns it."""
        if self.is_refused and not self._is_typing:
            self.setText(self._shown or "")
            self._complain("")

    def _edited(self, text: str) -> None:
        self._is_typing = True
        self._complain("")
        try:
            self._accept(text)
        except Refusal as refusal:
            self._complain(show(refusal.message))
        finally:
            self._is_typing = False

    def _complain(self, problem: str) -> None:
        if problem or self.is_refused:
            self.problem.say(problem)
            self.setAccessibleDescription(problem)
            set_look(self, "tone", "error" if problem else None)

"""The base of every view: it redraws itself from the state, and does no work while hidden."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from confusion_gui.ui.state import State


class View(QFrame):
    """A part of the window, made for one language and palette: the window builds its views anew when either changes."""

    def __init__(self, state: State, kind: str | None = None) -> None:
        super().__init__()
        self.state = state
        self._is_stale = True
        self.setProperty("kind", kind)
        self.destroyed.connect(state.changed.connect(self.on_change))

    def refresh(self) -> None:
        raise NotImplementedError

    def copy_shown(self) -> bool:
        """Copy the tables or rows on show, and say whether there were any."""
        return False

    def on_change(self) -> None:
        self._is_stale = not self.isVisible()
        if not self._is_stale:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self.on_change()


class Bar(View):
    """A view that is there only while it has something to say."""

    def __init__(self, state: State, kind: str | None = None) -> None:
        super().__init__(state, kind)
        if not self.is_wanted():
            self.hide()

    def is_wanted(self) -> bool:
        raise NotImplementedError

    def on_change(self) -> None:
        if not self.is_wanted():
            self._is_stale = True
            self.hide()
        elif self.isHidden():
            self._is_stale = True
            self.show()
        else:
            super().on_change()

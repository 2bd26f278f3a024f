"""The zoom in force: the one that was asked for, or as much of it as the screen has room for."""

from collections.abc import Callable

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QWidget

from confusion_gui.core.message import msg
from confusion_gui.ui import theme
from confusion_gui.ui.settings import Settings
from confusion_gui.ui.state import Notice, State
from confusion_gui.ui.zoom import ZOOMS, fitting, needed_size

FRAME = QSize(8, 36)  # room for the title bar and borders, whose size is unknown until the window shows


class Zoom:
    def __init__(self, window: QWidget, state: State, settings: Settings, rebuild: Callable[[], None]) -> None:
        self._window, self._state, self._settings, self._rebuild = window, state, settings, rebuild
        self._has_data = False
        self.percent = self._fitting(settings.zoom)
        state.changed.connect(self._watch_layout)

    def step(self, steps: int) -> None:
        self.choose(ZOOMS[min(max(ZOOMS.index(self.percent) + steps, 0), len(ZOOMS) - 1)])

    def choose(self, percent: int) -> None:
        if self._fitting(percent) != percent:
            self._state.notify(Notice(msg("This screen has no room for larger text.")))
            return
        self._settings.zoom = percent
        self._apply()
        self._state.notify(Notice(msg("Zoom {zoom}%", zoom=percent)))

    def _fitting(self, percent: int) -> int:
        room = (self._window.screen().availableSize() - FRAME).expandedTo(self._window.size())
        return fitting(percent, theme.system_text_size(), room, has_data=self._has_data)

    def _watch_layout(self) -> None:
        """A file needs more room than four counts, so the zoom gives way to it, and comes back afterwards."""
        state = self._state
        has_data = (state.has_data or state.opener.is_choosing_columns) and not state.is_practising
        if has_data != self._has_data:
            self._has_data = has_data
            QTimer.singleShot(0, self._window, self._apply)  # not while the views are being told of the change

    def _apply(self) -> None:
        if (percent := self._fitting(self._settings.zoom)) != self.percent:
            self.percent = percent
            self._rebuild()
        if percent > 100:
            self._window.resize(self._window.size().expandedTo(needed_size(theme.em(), has_data=self._has_data)))

"""Noticing that an open file has changed on disk."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer

from confusion_gui.ui.state import State
from confusion_gui.ui.state.disk import Stamps

_PAUSE_MS = 150


class Watcher(QObject):
    def __init__(self, state: State, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self._watched: Stamps | None = None
        self._system = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._look)
        self._system.fileChanged.connect(self.look_soon)
        self._system.directoryChanged.connect(self.look_soon)
        state.changed.connect(self._on_change)

    def look_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _on_change(self) -> None:
        disk, document = self._state.opener.disk, self._state.document
        stamps = disk.as_read(document)
        if (stamps or self._watched) and stamps is not self._watched:
            self._watched = stamps
            self.look_soon()
        elif disk.is_about_to_follow(disk.changes(document)):
            self.look_soon()

    def _watch(self, paths: set[Path]) -> None:
        """Watch the files and their folders, since a file that is replaced, as most are, drops out of the watch."""
        wanted = {str(each) for path in paths for each in (path, path.parent) if each.exists()}
        watched = {*self._system.files(), *self._system.directories()}
        if watched - wanted:
            self._system.removePaths(list(watched - wanted))
        if wanted - watched:
            self._system.addPaths(list(wanted - watched))

    def _look(self) -> None:
        state, opener = self._state, self._state.opener
        self._watch(set(opener.disk.as_read(state.document)))
        if opener.disk.look(state.document):
            state.changed.emit()
            self.look_soon()  # it is followed only once it has stood still, as it may be half written
            return
        changes = opener.disk.changes(state.document)
        if opener.disk.is_about_to_follow(changes) and not opener.loading:
            opener.disk.last_followed = changes
            opener.follow()

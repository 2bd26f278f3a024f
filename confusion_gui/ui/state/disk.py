"""Whether the files on disk are still as they were when they were read."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from confusion_gui.core.document import Document
from confusion_gui.core.plan import ImportPlan

Stamps = Mapping[Path, tuple[int, int] | None]  # each file's size and time of change; None where it is gone


def stamps_of(paths: Iterable[Path]) -> Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


class Disk:
    def __init__(self) -> None:
        self.is_followed = False  # whether a changed file is read again unasked
        self.last_followed: Stamps = {}  # so that a failed reading, or an Undo, does not set off another
        self._now: Stamps = {}
        # By the identity of each reading's plan, which is kept so that no other can take that identity.
        self._readings: dict[int, tuple[ImportPlan, Stamps]] = {}

    def record(self, document: Document, stamps: Stamps) -> None:
        """Note how a document's files stood as they were read."""
        for source in filter(None, (document.source, *(split.source for split in document.splits))):
            self._readings[id(source.plan)] = (source.plan, stamps)
        self._now = stamps

    def as_read(self, document: Document) -> Stamps:
        return self._readings.get(id(document.source and document.source.plan), (None, {}))[1]

    def look(self, document: Document) -> bool:
        """Look at a document's files, and say whether they differ from the last look."""
        earlier, self._now = self._now, stamps_of(self.as_read(document))
        return self._now != earlier

    def changes(self, document: Document) -> Stamps:
        """The files that, at the last look, were not as the document read them."""
        now = self._now
        return {path: now[path] for path, stamp in self.as_read(document).items() if now.get(path, stamp) != stamp}

    def is_about_to_follow(self, changes: Stamps) -> bool:
        return self.is_followed and bool(changes) and all(changes.values()) and changes != self.last_followed

"""Undo and Redo: a list of documents that share their data."""

from collections.abc import Hashable
from pathlib import Path

from confusion_gui.core.document import Document

_STEPS = 200
_SCORED_FILES = 3  # each keeps an array per score column alive


class History:
    def __init__(self, document: Document) -> None:
        self._past = [document]
        self._future: list[Document] = []
        self._open_step: Hashable = None

    @property
    def current(self) -> Document:
        return self._past[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._past) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def paths(self) -> set[Path]:
        """Every file that Undo or Redo can return to."""
        return {path for each in (*self._past, *self._future) if each.source for path in each.source.plan.paths}

    def record(self, document: Document, step: Hashable = None) -> None:
        """Add a step. Successive changes with the same `step`, such as a number's keystrokes, undo together."""
        if step is not None and step == self._open_step:
            self._past.pop()
        self._past.append(document)
        self._future.clear()
        self._open_step = step
        self._forget_oldest()

    def close_step(self) -> None:
        self._open_step = None

    def undo(self) -> None:
        if self.can_undo:
            self._future.append(self._past.pop())
        self.close_step()

    def redo(self) -> None:
        if self.can_redo:
            self._past.append(self._future.pop())
        self.close_step()

    def _forget_oldest(self) -> None:
        del self._past[:-_STEPS]
        newest_first = dict.fromkeys(id(past.cases.scored_rows) for past in self._past[::-1] if past.cases.scored_rows)
        if surplus := list(newest_first)[_SCORED_FILES:]:
            self._past = [past for past in self._past if id(past.cases.scored_rows) not in surplus]

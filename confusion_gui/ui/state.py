"""The one object that views read and call. It holds the document, and what is being looked at."""

from collections.abc import Hashable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.cases import NEGATIVE, POSITIVE, UNNAMED, ClassNames
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.document import Document
from confusion_gui.core.examples import SCREENING
from confusion_gui.core.message import Message, Text, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import parse_count
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import failure_message
from confusion_gui.present.translation import show
from confusion_gui.ui.history import History
from confusion_gui.ui.jobs import Jobs
from confusion_gui.ui.opener import Opener
from confusion_gui.ui.settings import Settings
from confusion_gui.ui.tabs import TABS


class BadCount(NamedTuple):
    """What stands in a count's field, and why it is no count."""

    text: str
    problem: Message


class Notice(NamedTuple):
    text: Message
    is_error: bool = False


class State(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self.jobs = Jobs(self)
        self.opener = Opener(self)
        self._history = History(SCREENING)
        self.analysis = Analysis(SCREENING)
        self.focus = Focus(measure="recall")
        self.tab = "explanation"
        self.bad_counts: dict[Cell, BadCount] = {}
        self.notice: Notice | None = None
        self.drafts: dict[str, str] = {}  # by object name, the text of fields that are no part of the document

    @property
    def document(self) -> Document:
        return self._history.current

    @property
    def is_current(self) -> bool:
        """False while a field holds no count, so that the analysis is of numbers no longer on the screen."""
        return not self.bad_counts

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo or not self.is_current or self.opener.question is not None

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def protected_paths(self) -> set[Path]:
        """The files that nothing may overwrite: those that Undo or Redo can reach, and any being opened."""
        plans = (self.opener.plan, self.opener.loading and self.opener.loading.plan)
        return self._history.paths.union(*(plan.paths for plan in plans if plan))

    def edit(self, document: Document, step: Hashable = None) -> None:
        """Make a changed document the current one. Successive edits with the same `step` undo together."""
        if document != self.document:
            self._history.record(document, step)
        self._settle()

    def close_step(self) -> None:
        self._history.close_step()

    def replace_document(self, document: Document, step: Hashable = None) -> None:
        """Like `edit`, for a change that rewrites the count fields, whatever they hold."""
        self.bad_counts = {}
        self.edit(document, step)

    def undo(self) -> None:
        """What has not reached the history goes first: a file in question, or a field that holds no count."""
        if self.opener.question:
            self.opener.cancel()
            return
        if self.is_current:
            self._history.undo()
        self.bad_counts = {}
        self._settle()

    def redo(self) -> None:
        self._history.redo()
        self.bad_counts = {}
        self._settle()

    def _settle(self) -> None:
        if self.analysis.document is not self.document:
            self.analysis = Analysis(self.document)
        self.notice = None
        self._announce()

    def _announce(self) -> None:
        if self.focus.measure not in self.analysis.scorecard:
            self.focus = replace(self.focus, measure=Focus.measure)
        if not TABS[self.tab].applies(self.analysis):
            self.tab = "explanation"
        self.changed.emit()

    def new(self) -> None:
        self.opener.cancel()
        self.replace_document(replace(self.document.with_counts(Counts(tp=0, fn=0, fp=0, tn=0), UNNAMED), example=None))

    def type_count(self, cell: Cell, text: str) -> None:
        document = self.document
        try:
            counts = replace(document.counts, **{cell.value: parse_count(text)})
        except Refusal as refusal:
            self.bad_counts[cell] = BadCount(text, refusal.message)
        else:
            self.bad_counts.pop(cell, None)
            document = document.with_counts(counts, self.own_names)
        self.edit(document, step=cell)

    @property
    def own_names(self) -> ClassNames:
        """The class names, less those of the opening example, which say nothing of the user's numbers."""
        names = self.document.names
        borrowed = () if self.document.example else SCREENING.cases.labels
        return ClassNames(
            POSITIVE if names.positive in borrowed else names.positive,
            NEGATIVE if names.negative in borrowed else names.negative,
        )

    def rename(self, text: str, *, positive: bool) -> None:
        document = self.document
        index = document.positive if positive else 1 - document.positive
        name: Text = text.strip() or (POSITIVE if positive else NEGATIVE)
        if any(show(label) == show(name) for other, label in enumerate(document.cases.labels) if other != index):
            raise Refusal(msg("Each class needs a name of its own."))
        self.edit(document.with_label(index, name), step=("name", index))

    def set_positive(self, index: int) -> None:
        """A class with a score column of its own has that sorted first, in the background."""
        before, document = self.document, self.document.with_positive(index)

        def switch(_: object) -> None:
            if self.document.cases is before.cases:
                self.replace_document(self.document.with_positive(index))

        if document.scores in (None, before.scores):
            self.jobs.cancel("positive")
            self.replace_document(document)
        else:
            self.jobs.run("positive", lambda _: Analysis(document).verdict, switch, self.fail)

    def swap(self) -> None:
        if self.document.cases.is_binary:
            self.set_positive(1 - self.document.positive)

    def transpose(self) -> None:
        document = self.document
        changes = document.source.transposing() if document.source and not document.threshold else {}
        if changes:
            self.opener.replan(**changes)
        else:
            self.replace_document(document.with_counts(document.counts.transposed(), document.names))

    @property
    def can_pin(self) -> bool:
        return self.is_current and len(self.document.cases.models) == 1 and self.document.cases.is_binary

    def pin(self) -> None:
        self.edit(self.document.pinned())
        self.look("compare")

    def set_options(self, **changes: Any) -> None:
        """Raises a Refusal, for the field to show, where a value is out of range."""
        document = self.document
        self.edit(replace(document, options=replace(document.options, **changes)), step=tuple(changes))

    def look(self, tab: str | None = None, **focus: Any) -> None:
        """Change the tab, or fields of the focus."""
        self.tab = tab or self.tab
        self.focus = replace(self.focus, **focus)
        self._announce()

    def select_measure(self, measure_id: str) -> None:
        self.look(self.tab if TABS[self.tab].follows_measure else "explanation", measure=measure_id, cell=None)

    def select_cell(self, cell: Cell) -> None:
        if TABS["rows"].applies(self.analysis):
            self.look("rows", cell=cell)
        else:
            self.look(self.tab if TABS[self.tab].follows_cell else "explanation", cell=cell)

    def notify(self, notice: Notice | None) -> None:
        self.notice = notice
        self.changed.emit()

    def fail(self, error: BaseException) -> None:
        self.notify(Notice(failure_message(error), is_error=True))

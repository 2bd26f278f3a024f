"""The document with its history, and what is being looked at."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.cases import NEGATIVE, POSITIVE, ClassNames
from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.examples import SCREENING
from confusion_gui.core.message import Message
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import failure_message
from confusion_gui.ui.state.history import History
from confusion_gui.ui.state.jobs import Jobs, Post
from confusion_gui.ui.state.listeners import Listeners
from confusion_gui.ui.state.tabs import TABS, TabId


class BadCount(NamedTuple):
    """What stands in a count's field, and why it is no count."""

    text: str
    problem: Message


class Notice(NamedTuple):
    text: Message
    is_error: bool = False


class Workspace:
    def __init__(self, post: Post) -> None:
        self.changed = Listeners()
        self.jobs = Jobs(post)
        self._history = History(SCREENING)
        self.analysis = Analysis(SCREENING)
        self.focus = Focus(measure="recall")
        self.tab: TabId = "explanation"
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
    def own_names(self) -> ClassNames:
        """The class names, less those of the opening example, which say nothing of the user's numbers."""
        names = self.document.names
        borrowed = () if self.document.example else SCREENING.cases.labels
        return ClassNames(
            POSITIVE if names.positive in borrowed else names.positive,
            NEGATIVE if names.negative in borrowed else names.negative,
        )

    def edit(self, document: Document, step: Hashable = None) -> None:
        """Make a changed document the current one. Successive edits with the same `step` undo together."""
        if document != self.document:
            self._history.record(document, step)
        self._settle()

    def close_step(self) -> None:
        self._history.close_step()

    def replace_document(self, document: Document, step: Hashable = None) -> None:
        """Make a document the current one, rewriting the count fields whatever they hold."""
        self.bad_counts = {}
        self.edit(document, step)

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

    def look(self, tab: TabId | None = None, **focus: Any) -> None:
        """Change the tab, or fields of the focus."""
        self.tab = tab or self.tab
        self.focus = replace(self.focus, **focus)
        self._announce()

    def notify(self, notice: Notice | None) -> None:
        self.notice = notice
        self.changed.emit()

    def fail(self, error: BaseException) -> None:
        self.notify(Notice(failure_message(error), is_error=True))

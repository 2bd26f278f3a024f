"""The document with its history, and what is being looked at."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import ref

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.cases import NEGATIVE, POSITIVE, ClassNames
from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.examples import EXAMPLES, SCREENING, WindowPart
from confusion_gui.core.message import Message, msg
from confusion_gui.core.options import Wording
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import failure_message
from confusion_gui.ui.state.history import History
from confusion_gui.ui.state.jobs import Jobs, Post, Progress, Result
from confusion_gui.ui.state.listeners import Listeners
from confusion_gui.ui.state.tabs import TABS, TabId, most_telling_tab

if TYPE_CHECKING:  # most starts do without it
    from confusion_gui.core.weak_spots import WeakSpots


def prepared(document: Document) -> Analysis:
    """An analysis with the slow parts of its first showing, such as sorting the scores, already done."""
    analysis = Analysis(document)
    _ = analysis.verdict, [analysis[measure_id].interval for measure_id in analysis.scorecard.headline]
    return analysis


class BadCount(NamedTuple):
    """What stands in a count's field, and why it is no count."""

    text: str
    problem: Message


class Offer(NamedTuple):
    """A way on from a problem, as a button beside it."""

    text: Message
    take: Callable[[], object]


class Notice(NamedTuple):
    text: Message
    is_error: bool = False
    offer: Offer | None = None


class Task(NamedTuple):
    """Work in the background that the user can watch and cancel."""

    key: str
    text: Message
    delays_closing: bool = False


_TABLES = ("matrix", "named_counts")
_QUICK = 100_000  # rows times models; under this, waiting is quicker than a flash of "Working…"
_QUICK_CLASSES = 30  # or groups


class Workspace:
    def __init__(self, post: Post, wording: Wording = "ml") -> None:
        self.changed, self.progressed = Listeners(), Listeners()
        self._tasks: list[Task] = []
        self.progress = 0.0  # of the latest task
        self.jobs = Jobs(post)
        self._history = History(SCREENING.with_wording(wording))
        self.analysis = Analysis(self.document)
        self.focus = Focus(measure="recall")
        self.tab: TabId = "explanation"
        self.views: dict[TabId, str] = {}  # within a tab that has several, the one that was chosen
        self.bad_counts: dict[Cell, BadCount] = {}
        self.notice: Notice | None = None
        self._searches: list[tuple[ref[Document], WeakSpots]] = []  # kept, so that Undo returns to the list
        self.is_practising = False  # the work then waits, untouched, behind the practice screen
        self.is_cramped = False  # whether the window is small for its text, as when zoomed for a projector
        self.drafts: dict[str, str] = {}  # by object name, the text of fields that are no part of the document

    @property
    def document(self) -> Document:
        return self._history.current

    @property
    def is_current(self) -> bool:
        """False while a field holds no count, so that the analysis is of numbers no longer on the screen."""
        return not self.bad_counts

    @property
    def has_data(self) -> bool:
        """Whether the result rests on more than four plain counts: on a file with choices in it, or on arrays."""
        cases, source = self.document.cases, self.document.source
        is_typed = cases.is_binary and len(cases.models) == 1 and not (cases.scored_rows or cases.groups)
        is_plain = source is None or (source.layout in _TABLES and not (source.assumptions or source.left_out))
        return not (is_typed and is_plain)

    @property
    def is_spare(self) -> bool:
        """Whether an example has to do without captions and totals, for its point to stay in sight."""
        return self.is_cramped and self.document.example is not None

    def shows(self, part: WindowPart) -> bool:
        """Whether a part of the window is wanted. An example shows only those that it teaches."""
        return self.document.example is None or part in EXAMPLES[self.document.example].shows

    @property
    def has_cells(self) -> bool:
        """Whether there is a positive class, and so four counts."""
        return self.document.scope != "all_classes"

    @property
    def has_whole_matrix(self) -> bool:
        """Whether the classes can be measured all together."""
        return self.document.with_positive(None).scope == "all_classes"

    @property
    def is_small(self) -> bool:
        """Whether whatever there is to work out takes less time than the user would notice."""
        source, cases = self.document.source, self.document.cases
        rows = source.rows_read if source else _QUICK * bool(cases.scored_rows)
        return rows * len(cases.models) < _QUICK and max(len(cases.labels), len(cases.groups)) <= _QUICK_CLASSES

    @property
    def task(self) -> Task | None:
        return next((task for task in self._tasks[::-1] if self.jobs.is_running(task.key)), None)

    @property
    def may_close(self) -> bool:
        return not any(task.delays_closing and self.jobs.is_running(task.key) for task in self._tasks)

    def run_task(
        self,
        task: Task,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Start a task, in place of any with the same key."""
        self._tasks, self.progress = [*(each for each in self._tasks if self.jobs.is_running(each.key)), task], 0.0
        self.jobs.run(task.key, work, done, failed or self.fail, self._advance)
        self.notify(None)

    def _advance(self, share: float) -> None:
        self.progress = share
        self.progressed.emit()

    def revise(self, change: Callable[[Document], Document]) -> None:
        """Make a change whose result may take a while to work out, which is then done in the background."""
        before = self.document

        def done(analysis: Analysis) -> None:
            if self.document is before:
                self.adopt(analysis)
            else:
                self.changed.emit()

        if self.is_small:
            self.replace_document(change(before))
        else:
            self.run_task(Task("revise", msg("Working…")), lambda _: prepared(change(before)), done)

    def adopt(self, analysis: Analysis, step: Hashable = None) -> None:
        """Make an analysis that was prepared in the background the current one."""
        self.analysis = analysis
        self.replace_document(analysis.document, step)

    def keep_search(self, document: Document, found: "WeakSpots") -> None:
        """Make a search for weak spots part of its document's analysis."""
        self._searches = [(ref(document), found), *(each for each in self._searches if each[0]())]
        if document is self.document:
            self.analysis = self.analysis.with_weak_spots(found)
        self.changed.emit()

    def _search_of(self, document: Document) -> "WeakSpots | None":
        return next((found for searched, found in self._searches if searched() is document), None)

    @property
    def own_names(self) -> ClassNames:
        """The class names, less those of the opening example, which say nothing of the user's numbers."""
        names = self.document.names if self.has_cells else ClassNames()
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
            self.analysis = Analysis(self.document, self._search_of(self.document))
        self.notice = None
        self._announce()

    def _announce(self) -> None:
        if self.focus.measure not in self.analysis.scorecard:
            self.focus = replace(self.focus, measure=self.analysis.scorecard.nearest(self.focus.measure))
        if self.focus.pair and (self.focus.cell or max(self.focus.pair) >= len(self.document.cases.labels)):
            self.focus = replace(self.focus, pair=None)
        if not self.has_cells:
            self.focus = replace(self.focus, cell=None)
        if not TABS[self.tab].applies(self.analysis):
            self.tab = most_telling_tab(self.analysis) if self.has_data else "explanation"
        self.changed.emit()

    def look(self, tab: TabId | None = None, **focus: Any) -> None:
        """Change the tab, or fields of the focus."""
        self.tab = tab or self.tab
        self.focus = replace(self.focus, **focus)
        self._announce()

    def switch(self, tab: TabId, view: str) -> None:
        self.views[tab] = view
        self.changed.emit()

    def notify(self, notice: Notice | None) -> None:
        self.notice = notice
        self.changed.emit()

    def fail(self, error: BaseException) -> None:
        self.notify(Notice(failure_message(error), is_error=True))

"""Opening files, the clipboard and examples in the background. Until one is ready, the window keeps what it has."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.cases import UNNAMED
from confusion_gui.core.document import Document
from confusion_gui.core.examples import EXAMPLES
from confusion_gui.core.message import msg
from confusion_gui.core.plan import Choices, ImportPlan, Input, Setting
from confusion_gui.core.refusal import Refusal
from confusion_gui.ui.state.jobs import Progress
from confusion_gui.ui.state.listeners import Listeners
from confusion_gui.ui.state.tabs import TabId, tab_named
from confusion_gui.ui.state.workspace import Workspace

Finish = Callable[[Document], Document]


@dataclass(frozen=True)
class Attempt:
    plan: ImportPlan
    finish: Finish  # runs in the background, on the loaded document
    then: Callable[[], object] = lambda: None
    step: Hashable = None
    may_reorder: bool = False  # until the user has said which file holds the truth


class PendingQuestion(NamedTuple):
    """A load that stopped at something which the user can settle."""

    attempt: Attempt
    refusal: Refusal


def _truth_first(files: Iterable[Input]) -> tuple[Input, ...]:
    from confusion_gui.ui.state.file_order import truth_first  # its vocabulary is no part of the start-up

    return truth_first(files)


class Opener:
    def __init__(self, state: Workspace) -> None:
        self.opened, self.progressed = Listeners(), Listeners()
        self.progress = 0.0
        self._state = state
        self.loading: Attempt | None = None
        self.question: PendingQuestion | None = None
        self.is_previewing = False  # whether the user asked to see the open file's columns
        self._set_aside: Choices | None = None  # of the file that was in question when another was opened

    @property
    def is_choosing_columns(self) -> bool:
        """Whether the pickers stand in place of the result."""
        return self.question is not None or (self.is_previewing and self._state.document.source is not None)

    def open(
        self,
        wanted: ImportPlan | Document,
        finish: Finish = lambda document: document,
        *,
        then: Callable[[], object] = lambda: None,
        step: Hashable = None,
    ) -> None:
        """Open a plan or a ready document. The user's level and other options carry over to what is opened."""
        self.is_previewing = False
        self._set_aside = self.question.refusal.choices if self.question else None
        options = self._state.document.options
        if isinstance(wanted, ImportPlan):

            def with_options(document: Document) -> Document:
                return finish(document.with_options(options))

            self._start(
                Attempt(wanted, with_options, then, step, may_reorder=wanted == ImportPlan(inputs=wanted.inputs))
            )
        else:
            self.cancel()
            self._state.replace_document(finish(wanted.with_options(options)), step)
            then()

    def open_paths(self, paths: Iterable[Path | str]) -> None:
        """Open files that come in any order."""
        self.open(ImportPlan(inputs=_truth_first(map(Input.file, paths))))

    @property
    def partners(self) -> tuple[Input, ...]:
        """The file in question before this one, or else the open files, if they have a column to match it by."""
        source, lone = self._state.document.source, self.question.refusal.choices if self.question else None
        other = self._set_aside or (source.choices if source and source.layout in ("rows", "joined") else None)
        if not (lone and other and lone.previews and other.previews) or lone.guessed.inputs[0] in other.guessed.inputs:
            return ()
        return other.guessed.inputs if set(lone.previews[0].columns) & set(other.previews[0].columns) else ()

    def join_partners(self) -> None:
        assert self.question is not None
        files = (*self.partners, *self.question.attempt.plan.inputs)
        if self._set_aside:
            self.open(ImportPlan(inputs=_truth_first(files)))
        else:
            self.cancel()
            self.replan(inputs=files)

    def paste(self, text: str) -> None:
        before, names = self._state.document, self._state.own_names

        def finish(document: Document) -> Document:
            if document.source is None or document.source.layout not in ("matrix", "named_counts"):
                return document
            if document.names == UNNAMED and before.source is None:
                document = document.with_label(document.positive, names.positive)
                document = document.with_label(1 - document.positive, names.negative)
            return document.with_pins(before.pins)

        self.open(ImportPlan(inputs=(Input(msg("Clipboard"), text.encode(errors="replace"), pasted=True),)), finish)

    def open_example(self, example_id: str) -> None:
        state, example = self._state, EXAMPLES[example_id]
        self.open(
            example.opened(),
            lambda document: document.with_example(example_id),
            then=lambda: state.look(tab_named(example.tab), measure=example.measure, cell=example.cell),
            step="example",  # one for a run of examples, so that a single Undo returns to the user's work
        )

    def replan(self, **changes: Any) -> None:
        """Read the file again with some settings changed: the one in question, or else the open one."""
        document = self._state.document
        attempt = self.loading or (self.question.attempt if self.question else None)
        if attempt is None:
            if document.source is None:
                return
            attempt = Attempt(document.source.plan, lambda reread: reread.continuing(document))
        if changes.get("positive"):  # it outranks the class that an earlier reading would hand down
            finish = attempt.finish
            attempt = replace(attempt, finish=lambda reread: finish(reread).with_positive(reread.positive))
        self._start(replace(attempt, plan=replace(attempt.plan, **changes), may_reorder=False))

    def change(self, setting: Setting, value: object) -> None:
        """Read the file again with one setting changed, less the classes chosen among another truth's labels."""
        forgotten = {"positive": None, "score_for": None} if setting == "actual" else {}
        self.replan(**forgotten, **{setting: value})

    def exchange_files(self) -> None:
        if self.plan is not None:
            self._reorder(self.plan.inputs[::-1])

    def add_truth(self, *paths: Path | str) -> None:
        """Put a file of the truth before the open ones. Of several, the rest are more predictions."""
        if self.plan is not None:
            self._reorder((*_truth_first(map(Input.file, paths)), *self.plan.inputs))

    def _reorder(self, inputs: tuple[Input, ...]) -> None:
        """What was chosen in the first file does not hold for another in its place."""
        self.replan(inputs=inputs, actual=None, predicted=None, score=None, count=None, sheet=None)

    def add_predictions(self, *paths: Path | str) -> None:
        if self.plan is not None:
            self.replan(inputs=(*self.plan.inputs, *map(Input.file, paths)))

    @property
    def plan(self) -> ImportPlan | None:
        """The plan in question, or else the open file's."""
        source = self._state.document.source
        return self.question.attempt.plan if self.question else source.plan if source else None

    @property
    def is_opening_another(self) -> bool:
        """Whether what is being read is not the file on show, whose controls would then change the wrong plan."""
        return bool(self.loading and self.plan and self.loading.plan.inputs != self.plan.inputs)

    def preview(self, is_previewing: bool) -> None:
        self.is_previewing = is_previewing
        self._state.changed.emit()

    def cancel(self) -> None:
        self._state.jobs.cancel("open")
        self.loading = self.question = None
        self.preview(False)

    def _start(self, attempt: Attempt) -> None:
        def work(progress: Progress) -> Document:
            from confusion_gui.data.load import load
            from confusion_gui.ui.state.file_order import read_in_any_order

            read = partial(load, progress=progress)
            document = attempt.finish(
                read_in_any_order(read, attempt.plan) if attempt.may_reorder else read(attempt.plan)
            )
            Analysis(document).verdict  # noqa: B018 (sorts the scores here rather than on the window's thread)
            return document

        self.loading, self.progress = attempt, 0.0
        self._state.jobs.run("open", work, self._loaded, self._failed, self._advance)
        self._state.notify(None)

    def _advance(self, share: float) -> None:
        self.progress = share
        self.progressed.emit()

    def _loaded(self, document: Document) -> None:
        attempt, self.loading, self.question = self.loading, None, None
        assert attempt is not None and document.source is not None
        earlier = self._state.document
        self._state.replace_document(document, attempt.step)
        self._state.look(self._tab_for(document, earlier))
        attempt.then()
        self.opened.emit()

    def _tab_for(self, document: Document, earlier: Document) -> TabId | None:
        """The tab that shows what the user has just brought in, where the four cards do not."""
        files, earlier_files = (each.source.plan.inputs if each.source else () for each in (document, earlier))
        if files == earlier_files:
            return None
        if earlier_files and files[: len(earlier_files)] == earlier_files and len(document.cases.models) > 1:
            return "compare"
        return "classes" if self._state.tab == "explanation" and self._state.analysis.classes is not None else None

    def _failed(self, error: Exception) -> None:
        attempt, self.loading = self.loading, None
        assert attempt is not None
        if isinstance(error, Refusal) and error.settings and error.choices:
            self.question = PendingQuestion(attempt, error)
            self._state.notify(None)
        else:
            self._state.fail(error)

"""Opening files, the clipboard and examples in the background. Until one is ready, the window keeps what it has."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.cases import UNNAMED
from confusion_gui.core.document import Document
from confusion_gui.core.examples import EXAMPLES
from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan, Input, Setting
from confusion_gui.core.refusal import Refusal
from confusion_gui.ui.jobs import Progress

if TYPE_CHECKING:
    from confusion_gui.ui.state import State

Finish = Callable[[Document], Document]


@dataclass(frozen=True)
class Attempt:
    plan: ImportPlan
    finish: Finish  # runs in the background, on the loaded document
    then: Callable[[], object] = lambda: None
    step: Hashable = None


@dataclass(frozen=True)
class Question:
    """A load that stopped at something which the user can settle."""

    attempt: Attempt
    refusal: Refusal


class Opener(QObject):
    progressed = Signal(float)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state = state
        self.loading: Attempt | None = None
        self.question: Question | None = None
        self.is_previewing = False  # whether the user asked to see the open file's columns

    def open(
        self,
        wanted: ImportPlan | Document,
        finish: Finish = lambda document: document,
        *,
        then: Callable[[], object] = lambda: None,
        step: Hashable = None,
    ) -> None:
        """The user's level and other options carry over to what is opened."""
        options = self._state.document.options
        self.is_previewing = False
        if isinstance(wanted, ImportPlan):
            self._start(Attempt(wanted, lambda document: finish(replace(document, options=options)), then, step))
        else:
            self.cancel()
            self._state.replace_document(finish(replace(wanted, options=options)), step)
            then()

    def open_paths(self, paths: Iterable[Path | str]) -> None:
        self.open(ImportPlan(inputs=tuple(map(Input.file, paths))))

    def paste(self, text: str) -> None:
        before, names = self._state.document, self._state.own_names

        def finish(document: Document) -> Document:
            if document.source is None or document.source.layout not in ("matrix", "named_counts"):
                return document
            if document.names == UNNAMED and before.source is None:
                document = document.with_label(document.positive, names.positive)
                document = document.with_label(1 - document.positive, names.negative)
            return replace(document, pins=before.pins)

        self.open(ImportPlan(inputs=(Input(msg("Clipboard"), text.encode(errors="replace"), pasted=True),)), finish)

    def open_example(self, example_id: str) -> None:
        state, example = self._state, EXAMPLES[example_id]
        self.open(
            example.opened(),
            lambda document: replace(document, example=example_id),
            then=lambda: state.look(example.tab, measure=example.measure, cell=example.cell),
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
        self._start(replace(attempt, plan=replace(attempt.plan, **changes)))

    def change(self, setting: Setting, value: object) -> None:
        """Like `replan`. Classes chosen among one column's labels say nothing of another's."""
        forgotten = {"positive": None, "score_for": None} if setting == "actual" else {}
        self.replan(**forgotten, **{setting: value})

    def exchange_files(self) -> None:
        if self.plan is not None:
            self._reorder(self.plan.inputs[::-1])

    def add_truth(self, path: Path | str) -> None:
        if self.plan is not None:
            self._reorder((Input.file(path), *self.plan.inputs))

    def _reorder(self, inputs: tuple[Input, ...]) -> None:
        """What was chosen in the first file does not hold for another in its place."""
        self.replan(inputs=inputs, actual=None, predicted=None, score=None, count=None, sheet=None)

    def add_predictions(self, path: Path | str) -> None:
        if self.plan is not None:
            self.replan(inputs=(*self.plan.inputs, Input.file(path)))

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

            document = attempt.finish(load(attempt.plan, progress))
            Analysis(document).verdict  # noqa: B018 (sorts the scores here rather than on the window's thread)
            return document

        self.loading = attempt
        self._state.jobs.run("open", work, self._loaded, self._failed, self.progressed.emit)
        self._state.notify(None)

    def _loaded(self, document: Document) -> None:
        attempt, self.loading, self.question = self.loading, None, None
        assert attempt is not None
        paths = attempt.plan.paths
        if len(paths) == len(attempt.plan.inputs):
            self._state.settings.remember(paths)
        self._state.replace_document(document, attempt.step)
        attempt.then()

    def _failed(self, error: Exception) -> None:
        attempt, self.loading = self.loading, None
        assert attempt is not None
        if isinstance(error, Refusal) and error.settings and error.choices:
            self.question = Question(attempt, error)
            self._state.notify(None)
        else:
            self._state.fail(error)

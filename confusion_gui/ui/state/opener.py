"""Opening files, the clipboard and examples in the background. Until one is ready, the window keeps what it has."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.cases import UNNAMED
from confusion_gui.core.document import Document
from confusion_gui.core.examples import EXAMPLES
from confusion_gui.core.findings import Mend
from confusion_gui.core.message import msg
from confusion_gui.core.plan import Choices, ImportPlan, Input, Setting
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.roles import ROLES
from confusion_gui.ui.state.disk import Disk, Stamps, stamps_of
from confusion_gui.ui.state.jobs import Progress
from confusion_gui.ui.state.listeners import Listeners
from confusion_gui.ui.state.narrowing import as_before, narrowed_plan
from confusion_gui.ui.state.tabs import most_telling_tab
from confusion_gui.ui.state.workspace import Task, Workspace, prepared

TYPED_SETTINGS = ("where", "bands", "order")  # a mistake in one of these is mended where it was given
OPENING = "open"  # the key of the task
Finish = Callable[[Document], Document]


@dataclass(frozen=True)
class Attempt:
    plan: ImportPlan
    finish: Finish  # runs in the background, on the loaded document
    then: Callable[[], object] = lambda: None
    step: Hashable = None


class PendingQuestion(NamedTuple):
    """A load that stopped at something which the user can settle."""

    attempt: Attempt
    refusal: Refusal


class Opener:
    def __init__(self, state: Workspace) -> None:
        self.opened = Listeners()
        self.disk = Disk()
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
        """Open a plan or a ready document. The options carry over, except a prevalence, which was of other cases."""
        self.is_previewing = self._state.is_practising = False
        self._set_aside = self.question.refusal.choices if self.question else None
        options = replace(self._state.document.options, prevalence=None)
        if isinstance(wanted, ImportPlan):

            def with_options(document: Document) -> Document:
                return finish(document.with_options(options))

            self._start(Attempt(wanted, with_options, then, step))
        else:
            self.cancel()
            self._state.replace_document(finish(wanted.with_options(options)), step)
            self._state.look(most_telling_tab(self._state.analysis) if self._state.has_data else None)
            then()

    def open_paths(self, paths: Iterable[Path | str]) -> None:
        """Open files that come in any order."""
        self.open(ImportPlan(inputs=tuple(map(Input.file, paths))))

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
            self.open(ImportPlan(inputs=files))
        else:
            self.cancel()
            self.replan(inputs=files)

    def paste(self, text: str) -> None:
        before, names = self._state.document, self._state.own_names

        def finish(document: Document) -> Document:
            if document.source is None or document.source.layout not in ("matrix", "named_counts"):
                return document
            if document.cases.is_binary and document.names == UNNAMED and before.source is None:
                document = document.with_label(document.positive, names.positive)
                document = document.with_label(1 - document.positive, names.negative)
            return document.with_pins(before.pins).with_options(before.options)

        self.open(ImportPlan(inputs=(Input(msg("Clipboard"), text.encode(errors="replace"), pasted=True),)), finish)

    def open_example(self, example_id: str) -> None:
        state, example = self._state, EXAMPLES[example_id]
        self.open(
            example.opened(),
            example.followed,
            then=lambda: state.look(example.tab, measure=example.measure, cell=example.cell, shading=example.shading),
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

    def follow(self) -> None:
        """Read the open file again because it has changed. A run of these is one step for Undo."""
        document = self._state.document
        if document.source and not (self.loading or self.question):
            self._start(Attempt(document.source.plan, lambda reread: reread.continuing(document), step="follow"))

    def change(self, **changes: Any) -> None:
        """Read the file again with settings changed, less those that went with what is replaced."""
        stale: dict[str, Any] = (
            dict.fromkeys(("positive", "score_for", "classes", "order")) if "actual" in changes else {}
        )
        if "where" in changes and not changes["where"]:
            stale["classes"] = None
        if "group" in changes and self.plan:  # a column that has bands would stay a group
            stale["bands"] = self.plan.bands_of(changes["group"] or ()) or None
        self.replan(**stale | changes)

    def narrow(self, filters: Sequence[str], then: Callable[[], object]) -> None:
        """Read the open file again for just the rows that also meet these filters."""
        whole = self._state.document
        self._start(Attempt(narrowed_plan(whole, filters), lambda narrowed: as_before(narrowed, whole), then))

    def change_score(self, setting: Setting, value: str) -> None:
        """Read the file again with the class or the kind of the score on show changed, and no other score's."""
        document, plan = self._state.document, self.plan
        assert plan is not None and document.source is not None and document.scores is not None
        name, columns = document.scores.name, document.source.choices.guessed.columns("score")
        if name not in columns or len(columns) == 1:
            self.replan(**{setting: value})
        else:
            others = (text for text in plan.columns(setting) if not text.startswith(f"{name}="))
            self.replan(**{setting: (*others, f"{name}={value}")})

    def mend(self, mend: Mend) -> None:
        self.replan(**mend.changes)

    def take_as_truth(self, index: int) -> None:
        """Make another of the files the one that holds the truth."""
        if self.plan is not None and index:
            inputs = self.plan.inputs
            self._reorder((inputs[index], *inputs[:index], *inputs[index + 1 :]))

    def add_truth(self, *paths: Path | str) -> None:
        """Put a file of the truth before the open ones. Of several, the rest are more predictions."""
        if self.plan is not None:
            self._reorder((*map(Input.file, paths), *self.plan.inputs))

    def _reorder(self, inputs: tuple[Input, ...]) -> None:
        """Read the files in another order, less what was chosen in the first, which may not hold for the next."""
        self.replan(inputs=inputs, keep_order=True, sheet=None, classes=None, bands=None, **dict.fromkeys(ROLES))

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

    def stop(self) -> None:
        """Stop reading, and leave any pickers open."""
        self._state.jobs.cancel(OPENING)
        self.loading = None
        self._state.changed.emit()

    def cancel(self) -> None:
        self._state.jobs.cancel(OPENING)
        self.loading = self.question = None
        self.preview(False)

    def _start(self, attempt: Attempt) -> None:
        def work(progress: Progress) -> tuple[Analysis, Stamps]:
            from confusion_gui.data.load import load

            stamps = stamps_of(attempt.plan.paths)
            document = load(attempt.plan, progress)
            return prepared(attempt.finish(document)), stamps

        self.loading = attempt
        text = msg("Reading “{name}”…", name=tuple(each.name for each in attempt.plan.inputs))
        self._state.run_task(Task(OPENING, text), work, self._loaded, self._failed)

    def _loaded(self, read: tuple[Analysis, Stamps]) -> None:
        analysis, stamps = read
        attempt, self.loading, self.question, state = self.loading, None, None, self._state
        assert attempt is not None
        before, after = state.document, analysis.document
        inputs, earlier_inputs = (each.source.plan.inputs if each.source else () for each in (after, before))
        if inputs != earlier_inputs:
            state.tab, state.focus = (
                most_telling_tab(analysis),
                replace(state.focus, cell=None, pair=None, left_out=False),
            )
        elif after.cases.groups and after.cases.groups != before.cases.groups:
            state.tab = "groups"
            if before.source and attempt.plan.group != before.source.plan.group:
                state.views["groups"] = "table" if state.views.get("groups") == "table" else "chart"
        elif len(after.cases.models) > len(before.cases.models):
            state.tab = "compare"
        self.disk.record(after, stamps)
        state.adopt(analysis, attempt.step)
        attempt.then()
        self.opened.emit()

    def _failed(self, error: Exception) -> None:
        attempt, self.loading = self.loading, None
        assert attempt is not None
        if isinstance(error, Refusal) and error.choices and set(error.settings) - set(TYPED_SETTINGS):
            self.question = PendingQuestion(attempt, error)
            self._state.notify(None)
        else:
            self._state.fail(error)

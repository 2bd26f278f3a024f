"""The one object that views read and call: the workspace, with each thing that the user can do to it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from confusion_gui.core.cases import NEGATIVE, POSITIVE, UNNAMED, ClassNames
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.message import Text, msg
from confusion_gui.core.options import Wording
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import parse_count
from confusion_gui.present.translation import show
from confusion_gui.ui.state.jobs import Post
from confusion_gui.ui.state.opener import OPENING, Opener
from confusion_gui.ui.state.tabs import TABS
from confusion_gui.ui.state.workspace import BadCount, Notice, Workspace

if TYPE_CHECKING:  # most starts do without it
    from confusion_gui.ui.state.practice import Practice

_UNWEIGHTED = Notice(
    msg("These are plain counts of rows, without the file’s weights or clusters. Undo returns to it."), is_error=True
)


class State(Workspace):
    def __init__(self, post: Post, wording: Wording = "ml") -> None:
        super().__init__(post, wording)
        self.opener = Opener(self)
        self.practice: Practice | None = None  # kept on leaving, so that coming back goes on from there

    @property
    def can_undo(self) -> bool:
        is_behind = self._history.can_undo or not self.is_current or self.opener.question is not None
        return is_behind and not self.is_practising

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def protected_paths(self) -> set[Path]:
        """The files that nothing may overwrite: those that Undo or Redo can reach, and any being opened."""
        plans = (self.opener.plan, self.opener.loading and self.opener.loading.plan)
        return self._history.paths.union(*(plan.paths for plan in plans if plan))

    def undo(self) -> None:
        """Go back one step. A file in question, or a field that holds no count, goes first."""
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

    def practise(self) -> None:
        from confusion_gui.ui.state.practice import Practice

        self.practice = self.practice or Practice(self.changed.emit)
        self.is_practising = True
        self.notify(None)

    def leave_practice(self) -> None:
        self.is_practising = False
        self.changed.emit()

    def stop(self) -> None:
        """Back out of what is in front: a task, practice, or the pickers."""
        if self.task:
            self.cancel_task()
        elif self.is_practising:
            self.leave_practice()
        else:
            self.opener.cancel()

    def new(self) -> None:
        self.is_practising = False
        self.opener.cancel()
        self.replace_document(self.document.with_counts(Counts(tp=0, fn=0, fp=0, tn=0), UNNAMED).with_example(None))

    def type_count(self, cell: Cell, text: str) -> None:
        document = self.document
        try:
            counts = replace(document.counts, **{cell.value: parse_count(text)})
        except Refusal as refusal:
            self.bad_counts[cell] = BadCount(text, refusal.message)
        else:
            self.bad_counts.pop(cell, None)
            document = document.with_counts(counts, self.own_names)
        was_sampled = self.document.cases.tally.sampling is not None or self.notice is _UNWEIGHTED
        self.edit(document, step=cell)
        self._say_if_unweighted(was_sampled)

    def _say_if_unweighted(self, was_sampled: bool) -> None:
        if was_sampled and self.document.cases.tally.sampling is None:
            self.notify(_UNWEIGHTED)

    def rename(self, text: str, *, positive: bool) -> None:
        document = self.document
        index = document.positive if positive else 1 - document.positive
        name: Text = text.strip() or (POSITIVE if positive else NEGATIVE)
        if any(show(label) == show(name) for other, label in enumerate(document.cases.labels) if other != index):
            raise Refusal(msg("Each class needs a name of its own."))
        self.edit(document.with_label(index, name), step=("name", index))

    def edit_counts(self) -> None:
        """Detach from the data and keep its four counts, to be typed over. Undo returns."""
        self._detach(self.document.counts, self.own_names, step=Cell.TP)

    def _detach(self, counts: Counts, names: ClassNames, step: Cell | None = None) -> None:
        was_sampled = self.document.cases.tally.sampling is not None
        self.replace_document(self.document.with_counts(counts, names), step)
        self._say_if_unweighted(was_sampled)

    def set_positive(self, index: int | None) -> None:
        """Choose the positive class, or with None, the whole matrix."""
        self.focus = replace(self.focus, pair=None)
        self.revise(lambda document: document.with_positive(index))

    def set_model(self, model: int) -> None:
        self.revise(lambda document: document.with_model(model))

    def toggle_following(self) -> None:
        self.opener.disk.is_followed = not self.opener.disk.is_followed
        self.changed.emit()

    def cancel_task(self) -> None:
        if self.task and self.task.key == OPENING:
            self.opener.stop()
        elif self.task:
            self.jobs.cancel(self.task.key)
            self.changed.emit()

    def show_only(self, name: Text, filters: Sequence[str]) -> None:
        """Show just the rows of a group or a weak spot, as one step for Undo."""
        source = self.document.source
        if source and not set(filters) <= set(source.plan.columns("where")):
            notice = Notice(msg("Showing just these rows: {name}. Undo returns.", name=name))
            self.opener.narrow(filters, lambda: self.notify(notice))

    def swap(self) -> None:
        if self.document.cases.is_binary:
            self.set_positive(1 - self.document.positive)

    def transpose(self) -> None:
        document = self.document
        changes = document.source.transposing() if document.source and not document.threshold else {}
        if changes:
            self.opener.replan(**changes)
        elif self.has_cells:
            self._detach(document.counts.transposed(), document.names)

    @property
    def can_pin(self) -> bool:
        cases = self.document.cases
        return self.is_current and len(cases.models) == 1 and cases.is_binary and cases.tally.sampling is None

    def pin(self) -> None:
        self.edit(self.document.pinned())
        self.look("compare")

    def set_options(self, **changes: Any) -> None:
        """Change some options, or raise a Refusal, for the field to show, where a value is out of range."""
        document = self.document
        self.edit(document.with_options(replace(document.options, **changes)), step=tuple(changes))

    def select_measure(self, measure_id: str) -> None:
        """Select a measure. Typed counts then have it explained; with data, the tab stays."""
        stays = self.has_data or self.tab in ("picture", "compare")
        self.look(self.tab if stays else "explanation", measure=measure_id, cell=None)

    def explain(self, measure_id: str) -> None:
        self.look("explanation", measure=measure_id, cell=None)

    def select_cell(self, cell: Cell) -> None:
        if TABS["rows"].applies(self.analysis) and self.tab != "picture":
            self.look("rows", cell=cell)
        else:
            self.look("picture" if self.tab == "picture" else "explanation", cell=cell)

    def select_pair(self, actual: int, predicted: int) -> None:
        """Select a cell of the whole matrix, and list its rows if there are any."""
        self.look(
            "rows" if TABS["rows"].applies(self.analysis) else None, cell=None, pair=(actual, predicted), left_out=False
        )

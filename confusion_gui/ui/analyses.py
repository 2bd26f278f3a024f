"""Opening a saved analysis, and the way on where its data has moved or changed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from confusion_gui.core.document import Document
from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.saved_analysis import DataChanged, DataMissing, SavedAnalysis, read_analysis
from confusion_gui.ui.state import Notice, State
from confusion_gui.ui.state.jobs import Progress
from confusion_gui.ui.state.opener import OPENING
from confusion_gui.ui.state.workspace import Offer, Task

FindFile = Callable[[Path], Path | None]  # asks the user where a file has gone


def open_analysis(state: State, path: Path, find: FindFile) -> None:
    _check(state, path, partial(read_analysis, path), find)


def _check(state: State, path: Path, read: Callable[[], SavedAnalysis], find: FindFile) -> None:
    def work(progress: Progress) -> tuple[SavedAnalysis, DataMissing | DataChanged | None]:
        saved = read()
        try:
            saved.check(progress)
        except (DataMissing, DataChanged) as problem:
            return saved, problem
        return saved, None

    def done(result: tuple[SavedAnalysis, DataMissing | DataChanged | None]) -> None:
        saved, problem = result
        if problem is None:
            show_analysis(state, saved)
        elif isinstance(problem, DataChanged):
            offer = Offer(msg("Open it as it is now"), partial(show_analysis, state, saved))
            state.notify(Notice(problem.message, is_error=True, offer=offer))
        else:
            offer = Offer(msg("Find it…"), partial(_relocate, state, path, saved, find))
            state.notify(Notice(problem.message, is_error=True, offer=offer))

    state.opener.stop()
    state.run_task(Task(OPENING, msg("Reading “{name}”…", name=path.name)), work, done)


def _relocate(state: State, path: Path, saved: SavedAnalysis, find: FindFile) -> None:
    """Ask for the first file that is missing, and check again: what is found may not be the same data."""
    assert isinstance(saved.content, ImportPlan)
    missing = next((each for each in saved.content.paths if not each.exists()), None)
    if missing and (found := find(missing)):
        inputs = tuple(Input.file(found) if each.origin == missing else each for each in saved.content.inputs)
        saved = replace(saved, content=replace(saved.content, inputs=inputs))
    elif missing:
        return
    _check(state, path, lambda: saved, find)


def show_analysis(state: State, saved: SavedAnalysis, remark: Notice | None = None) -> None:
    """Open an analysis on its data as that is now, and say so if the result is another than the one saved."""

    def announce() -> None:
        if saved.measure and saved.measure in state.analysis.scorecard:
            state.look(measure=saved.measure, cell=None)
        state.notify(remark or _differing(state.document))

    state.opener.open(saved.content, saved.applied_to, then=announce)


def _differing(document: Document) -> Notice | None:
    assumptions = document.source.assumptions if document.source else ()
    return next((Notice(each.text, is_error=True) for each in assumptions if each.id == "saved_analysis"), None)

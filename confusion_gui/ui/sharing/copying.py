"""Copying results, each with what it depends on. The writers are imported on first use, to keep start-up short."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import msg
from confusion_gui.present.estimates import sentence_for_paper, value_text
from confusion_gui.present.matrix import cell_title
from confusion_gui.present.provenance import context_texts
from confusion_gui.present.translation import show
from confusion_gui.ui.state import Notice, State
from confusion_gui.ui.state.workspace import Task

if TYPE_CHECKING:
    from confusion_gui.present.tables import Table

COPYING = Task("copy", msg("Copying…"))
_LONGEST_ECHO = 160  # characters


def _put(state: State, text: str, html: str = "") -> None:
    data = QMimeData()
    data.setText(text)
    if html:
        data.setHtml(html)
    QGuiApplication.clipboard().setMimeData(data)
    is_short = "\n" not in text and len(text) <= _LONGEST_ECHO
    state.notify(Notice(msg("Copied: {text}", text=text) if is_short else msg("Copied.")))


def _copy(state: State, make: Callable[[], tuple[str, str]]) -> None:
    if state.is_small:
        _put(state, *make())
    else:
        state.run_task(COPYING, lambda _: make(), lambda made: _put(state, *made))


def _rests_on_choices(analysis: Analysis) -> bool:
    """Whether a bare figure could be taken for another model's, class's, cut-off's or rows'."""
    document = analysis.document
    is_narrowed = document.split or (document.source and document.source.plan.where) or document.no_answers
    return bool(is_narrowed or document.threshold or len(document.cases.models) > 1 or not document.cases.is_binary)


def _context(analysis: Analysis) -> str:
    return "; ".join(text.rstrip(".।") for text in context_texts(analysis))


def copy_value(state: State) -> None:
    analysis, focus = state.analysis, state.focus
    estimate = analysis[focus.measure]
    name, value = show(estimate.measure.name), value_text(estimate)
    if focus.cell:
        name, value = cell_title(focus.cell), show(analysis.counts.weighted[focus.cell])
    needs_context = _rests_on_choices(analysis) or (not focus.cell and "prevalence" in estimate.measure.variables)
    _put(state, f"{value} ({name}; {_context(analysis)})" if needs_context else value)


def copy_sentence(state: State) -> None:
    sentence = sentence_for_paper(state.analysis[state.focus.measure])
    _put(state, f"{sentence}; {_context(state.analysis)}" if state.has_data else sentence)


def copy_tables(state: State, tables: Sequence[Table] = (), notes: Sequence[str] = ()) -> None:
    """Copy these tables with their notes, or without any, the matrix and all the measures."""
    from confusion_gui.export.clipboard import table_for_pasting

    analysis = state.analysis
    _copy(state, lambda: table_for_pasting(tables or analysis, (*notes, *context_texts(analysis))))


def copy_for_paper(state: State, part: Literal["paragraph", "table"]) -> None:
    from confusion_gui.export.clipboard import paragraph_for_pasting, results_for_pasting

    _copy(state, partial(paragraph_for_pasting if part == "paragraph" else results_for_pasting, state.analysis))


def copy_summary(state: State, markup: Literal["markdown", "latex"]) -> None:
    from confusion_gui.export.clipboard import summary_for_pasting

    analysis, focus = state.analysis, state.focus
    _copy(state, lambda: (summary_for_pasting(markup, analysis, focus), ""))


def copy_chart(state: State, figure_id: str) -> None:
    from PySide6.QtGui import QImage

    from confusion_gui.export import chart_bytes

    analysis, focus = state.analysis, state.focus

    def done(image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        state.notify(Notice(msg("Copied.")))

    state.run_task(COPYING, lambda _: QImage.fromData(chart_bytes(figure_id, analysis, focus, "png")), done)

"""Copying and saving the result. The writers are imported on first use, to keep start-up short."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from confusion_gui.core.estimate import Estimate
from confusion_gui.core.message import Text, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.present.estimates import sentence_for_paper, value_text
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import Notice, State

if TYPE_CHECKING:
    from confusion_gui.export.files import Content


def _selected(state: State) -> Estimate:
    return state.analysis[state.focus.measure]


def copy(state: State, text: str, html: str = "") -> None:
    data = QMimeData()
    data.setText(text)
    if html:
        data.setHtml(html)
    QGuiApplication.clipboard().setMimeData(data)
    state.notify(Notice(msg("Copied: {text}", text=text) if "\n" not in text else msg("Copied.")))


def copy_value(state: State) -> None:
    cell = state.focus.cell
    copy(state, show(state.analysis.counts[cell]) if cell else value_text(_selected(state)))


def copy_sentence(state: State) -> None:
    copy(state, sentence_for_paper(_selected(state)))


def copy_table(state: State) -> None:
    from confusion_gui.export import clipboard

    copy(state, *clipboard.table_for_pasting(state.analysis))


def copy_markdown(state: State) -> None:
    from confusion_gui.export import clipboard

    copy(state, clipboard.summary_for_pasting("markdown", state.analysis, state.focus))


def copy_latex(state: State) -> None:
    from confusion_gui.export import clipboard

    copy(state, clipboard.summary_for_pasting("latex", state.analysis, state.focus))


def copy_chart(state: State, figure_id: str) -> None:
    from confusion_gui.export import chart_bytes

    QGuiApplication.clipboard().setImage(QImage.fromData(chart_bytes(figure_id, state.analysis, state.focus, "png")))
    state.notify(Notice(msg("Copied.")))


def ask_where(window: QWidget, title: str, suggested_name: str, kinds: Mapping[str, Text]) -> Path | None:
    """Ask for a path to save to, or None if the user declines. `kinds` maps extensions to their names."""
    from confusion_gui.export.formats import format_for

    filters = {f"{show(name)} (*.{extension.lstrip('.')})": extension.lstrip(".") for extension, name in kinds.items()}
    chosen, chosen_filter = QFileDialog.getSaveFileName(window, title, suggested_name, ";;".join(filters))
    if not chosen:
        return None
    path = Path(chosen)
    suffix = path.suffix.lower()
    if suffix.lstrip(".") in filters.values() or format_for(suffix):
        return path
    path = path.with_name(f"{path.name}.{filters.get(chosen_filter, next(iter(filters.values())))}")
    # The dialog confirmed another name than this one, so it has not asked about replacing this file.
    return ask_where(window, title, str(path), kinds) if path.exists() else path


def suggested_name(state: State, ending: str) -> str:
    paths = state.document.source.plan.paths if state.document.source else ()
    return str(paths[0].with_name(f"{paths[0].stem}-{ending}")) if paths else f"confusion-{ending}"


def _save(
    window: QWidget, state: State, title: str, ending: str, kinds: Mapping[str, Text], content: Callable[[str], Content]
) -> None:
    from confusion_gui.export.files import protect, write_file

    path = ask_where(window, title, suggested_name(state, ending), kinds)
    if path is None:
        return
    window.setCursor(Qt.CursorShape.WaitCursor)
    try:
        protect(path, state.protected_paths)
        write_file(path, content(path.suffix.lower()), analysed=state.document)
    except Refusal as refusal:
        state.fail(refusal)
    else:
        state.notify(Notice(msg("Saved “{name}”.", name=str(path))))
    finally:
        window.unsetCursor()


def save_counts(window: QWidget, state: State) -> None:
    from confusion_gui.export.saved import counts_text

    def content(extension: str) -> Content:
        return counts_text(state.document, extension)

    _save(window, state, tr("Save counts"), "counts", {".csv": "CSV"}, content)


def export_report(window: QWidget, state: State) -> None:
    from confusion_gui.export import FORMATS, render
    from confusion_gui.export.formats import format_for

    def content(suffix: str) -> Content:
        if format_id := format_for(suffix):
            return render(format_id, state.analysis, state.focus)
        from confusion_gui.ui.pdf.pages import pdf_report

        return pdf_report(state.analysis, state.focus)

    kinds: dict[str, Text] = {".pdf": "PDF", **{each.extensions[0]: each.title for each in FORMATS.values()}}
    _save(window, state, tr("Export a report"), "report", kinds, content)


def export_chart(window: QWidget, state: State, figure_id: str) -> None:
    from confusion_gui.export import IMAGE_TYPES, chart_bytes

    def content(suffix: str) -> Content:
        if suffix[1:] not in IMAGE_TYPES:
            raise Refusal(msg("The name must end in one of: {choices}.", choices=tuple(kinds)))
        return chart_bytes(figure_id, state.analysis, state.focus, suffix[1:])

    kinds = {f".{image_type}": image_type.upper() for image_type in IMAGE_TYPES}
    _save(window, state, tr("Export chart"), figure_id, kinds, content)

"""Saving results to files, off the window's thread. The writers are imported on first use, to keep start-up short."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6 import QtWidgets
from PySide6.QtWidgets import QWidget

from confusion_gui.core.message import Text, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import Notice, State
from confusion_gui.ui.state.disk import stamps_of
from confusion_gui.ui.state.jobs import Progress
from confusion_gui.ui.state.workspace import Task

if TYPE_CHECKING:
    from confusion_gui.export.files import Content


def ask_where(window: QWidget, title: str, suggested_name: str, kinds: Mapping[str, Text]) -> Path | None:
    """Ask for a path to save to, or None if the user declines. `kinds` maps extensions to their names."""
    from confusion_gui.export.formats import format_for

    filters = {f"{show(name)} (*.{extension.lstrip('.')})": extension.lstrip(".") for extension, name in kinds.items()}
    chosen, chosen_filter = QtWidgets.QFileDialog.getSaveFileName(window, title, suggested_name, ";;".join(filters))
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


def save_file(
    parent: QWidget,
    state: State,
    title: str,
    ending: str,
    kinds: Mapping[str, Text],
    content: Callable[[Path, Progress], Content],
) -> None:
    """Ask where, then make the content and write it in the background. A cancelled save leaves any old file whole."""
    document = state.document
    path = ask_where(parent, title, suggested_name(state, ending), kinds)
    if path is None:
        return
    protected = state.protected_paths

    def work(progress: Progress) -> None:
        from confusion_gui.export.files import protect, write_file

        protect(path, protected)
        made = content(path, progress)
        progress(1 if isinstance(made, str | bytes) else 0)
        write_file(path, made, analysed=document)

    saved = Notice(msg("Saved “{name}”.", name=str(path)))
    task = Task(f"save {path}", msg("Saving “{name}”…", name=path.name), delays_closing=True)
    state.run_task(task, work, lambda _: state.notify(saved))


def save_work(parent: QWidget, state: State, *, only_counts: bool = False) -> None:
    """Save the whole analysis, or its counts. The analysis is offered first where the counts would lose something."""
    from confusion_gui.core.saved_analysis import EXTENSION, analysis_text, checksums
    from confusion_gui.export.saved import counts_text

    document = state.document
    as_read = state.opener.disk.as_read(document)

    def content(path: Path, progress: Progress) -> Content:
        if path.suffix.lower() != EXTENSION:
            return counts_text(document, path.suffix.lower())
        sums = checksums(document.source.plan, progress) if document.source else ()
        if stamps_of(as_read) != as_read:
            raise Refusal(msg("The data has changed on disk since it was read. Reload it, then save the analysis."))
        return analysis_text(document, path.parent, sums)

    counts, whole = {".csv": msg("Counts")}, {EXTENSION: msg("Analysis")}
    is_more = (state.has_data or bool(document.pins)) and not only_counts
    kinds = counts if only_counts else whole | counts if is_more else counts | whole
    title = tr("Save counts") if only_counts else tr("Save")
    save_file(parent, state, title, "analysis" if is_more else "counts", kinds, content)


def export_brief(parent: QWidget, state: State) -> None:
    """Ask for a title, then export the one-page report."""
    name = tr("One-page report")
    title, is_wanted = QtWidgets.QInputDialog.getText(
        parent, name, tr("Title (optional)"), text=state.drafts.get("title", "")
    )
    if is_wanted:
        state.drafts["title"] = title
        export_report(parent, state, title=title.strip(), is_brief=True)


def export_report(parent: QWidget, state: State, *, title: str = "", is_brief: bool = False) -> None:
    from confusion_gui.export import FORMATS, render
    from confusion_gui.export.formats import format_for

    analysis, focus = state.analysis, replace(state.focus, title=title, is_brief=is_brief)

    def content(path: Path, progress: Progress) -> Content:
        if format_id := format_for(path.suffix.lower()):
            return render(format_id, analysis, focus)
        from confusion_gui.ui.pdf.pages import pdf_report

        return pdf_report(analysis, focus, progress)

    kinds: dict[str, Text] = {".pdf": "PDF", **{each.extensions[0]: each.title for each in FORMATS.values()}}
    save_file(parent, state, tr("Export a report"), "summary" if is_brief else "report", kinds, content)


def export_chart(parent: QWidget, state: State, figure_id: str) -> None:
    from confusion_gui.export import IMAGE_TYPES, chart_bytes

    analysis, focus = state.analysis, state.focus

    def content(path: Path, _: Progress) -> Content:
        if path.suffix.lower() not in kinds:
            raise Refusal(msg("The name must end in one of: {choices}.", choices=tuple(kinds)))
        return chart_bytes(figure_id, analysis, focus, path.suffix.lower()[1:])

    kinds = {f".{image_type}": image_type.upper() for image_type in IMAGE_TYPES}
    save_file(parent, state, tr("Export chart"), figure_id, kinds, content)

"""Reading a selection of a file's rows, and copying or saving it, all in the background."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.message import Share, msg, msg_n
from confusion_gui.core.source import RowPage
from confusion_gui.export.files import protect, write_file
from confusion_gui.export.rows import rows_delimited, rows_json
from confusion_gui.present.translation import tr
from confusion_gui.ui.sharing import results
from confusion_gui.ui.state import Notice, State
from confusion_gui.ui.state.jobs import Progress

SAVING = "save rows"  # the job's key
_MOST_COPIED = 10_000


@dataclass(frozen=True)
class Selection:
    document: Document
    cell: Cell | None  # None for the rows that were left out

    def page(self, start: int, limit: int, progress: Progress) -> RowPage:
        from confusion_gui.data import rows

        if self.cell is None:
            return rows.left_out_rows(self.document, start=start, limit=limit, progress=progress)
        return rows.rows_behind(self.document, self.cell, start=start, limit=limit, progress=progress)

    def pages(self, progress: Progress) -> Iterable[RowPage]:
        from confusion_gui.data import rows

        if self.cell is None:
            return [self.page(0, self.document.source.rows_left_out if self.document.source else 0, progress)]
        return rows.all_rows_behind(self.document, self.cell, progress)


def copy_rows(state: State, selection: Selection) -> None:
    def work(progress: Progress) -> tuple[RowPage, str]:
        page = selection.page(0, _MOST_COPIED, progress)
        return page, "".join(rows_delimited([page], "\t"))

    def done(result: tuple[RowPage, str]) -> None:
        page, text = result
        QGuiApplication.clipboard().setText(text)
        if len(page.rows) == page.total:
            state.notify(Notice(msg_n("Copied {n} row.", "Copied {n} rows.", page.total)))
        else:
            cut = msg("Copied the first {copied} of {total} rows. Save them to get them all.")
            state.notify(Notice(cut.bind(copied=len(page.rows), total=page.total), is_error=True))

    state.jobs.run("copy rows", work, done, state.fail)


def save_rows(parent: QWidget, state: State, selection: Selection) -> None:
    name = results.suggested_name(state, selection.cell.value if selection.cell else "left-out")
    path = results.ask_where(parent, tr("Save rows"), name, {".csv": "CSV", ".tsv": "TSV", ".json": "JSON"})
    if path is None:
        return
    protected = state.protected_paths

    def work(progress: Progress) -> None:
        protect(path, protected)
        pages, suffix = selection.pages(progress), path.suffix.lower()
        content = rows_json(pages) if suffix == ".json" else rows_delimited(pages, "\t" if suffix == ".tsv" else ",")
        write_file(path, content, analysed=selection.document)

    def report(share: float) -> None:
        notice = Notice(msg("Saving “{name}”: {share}", name=path.name, share=Share(round(share, 2), in_full=True)))
        if notice != state.notice:
            state.notify(notice)

    saved = Notice(msg("Saved “{name}”.", name=str(path)))
    state.jobs.run(SAVING, work, lambda _: state.notify(saved), state.fail, report)
    report(0)


def cancel_saving(state: State) -> None:
    state.jobs.cancel(SAVING)
    state.notify(None)

"""Reading a selection of a file's rows, and copying or saving it, all in the background."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.message import msg, msg_n
from confusion_gui.core.source import RowPage
from confusion_gui.export.characters import one_line
from confusion_gui.export.files import Content
from confusion_gui.export.rows import rows_delimited, rows_json
from confusion_gui.export.spreadsheet import as_label, delimited
from confusion_gui.present.file_rows import Pair, selection_text
from confusion_gui.present.provenance import context_texts
from confusion_gui.present.translation import tr
from confusion_gui.ui.sharing import copying
from confusion_gui.ui.sharing.saving import save_file
from confusion_gui.ui.state import Notice, State
from confusion_gui.ui.state.jobs import Progress

_MOST_COPIED = 10_000


@dataclass(frozen=True)
class Selection:
    document: Document
    cell: Cell | Pair | None  # None for the rows that were left out
    order: tuple[int, bool] | None = None  # the place of a column, or -1 for the line; and whether it is descending

    def page(self, start: int, limit: int, progress: Progress) -> RowPage:
        from confusion_gui.data import rows

        if self.cell is None:
            return rows.left_out_rows(self.document, start=start, limit=limit, progress=progress, sort_by=self.order)
        return rows.rows_behind(
            self.document, self.cell, start=start, limit=limit, progress=progress, sort_by=self.order
        )

    def pages(self, progress: Progress) -> Iterable[RowPage]:
        from confusion_gui.data import rows

        if self.cell is None:
            return [self.page(0, self.document.source.rows_left_out if self.document.source else 0, progress)]
        return rows.all_rows_behind(self.document, self.cell, progress, sort_by=self.order)


def copy_rows(state: State, selection: Selection) -> None:
    context = (selection_text(state.analysis, selection.cell), *context_texts(state.analysis))

    def work(progress: Progress) -> tuple[RowPage, str]:
        page = selection.page(0, _MOST_COPIED, progress)
        under = delimited(([as_label(one_line(line))] for line in context), "\t")
        return page, "".join(rows_delimited([page], "\t")) + f"\n{under}"

    def done(result: tuple[RowPage, str]) -> None:
        page, text = result
        QGuiApplication.clipboard().setText(text)
        if len(page.rows) == page.total:
            state.notify(Notice(msg_n("Copied {n} row.", "Copied {n} rows.", page.total)))
        else:
            cut = msg("Copied the first {copied} of {total} rows. Save them to get them all.")
            state.notify(Notice(cut.bind(copied=len(page.rows), total=page.total), is_error=True))

    state.run_task(copying.COPYING, work, done)


def save_rows(parent: QWidget, state: State, selection: Selection) -> None:
    def content(path: Path, progress: Progress) -> Content:
        pages, suffix = selection.pages(progress), path.suffix.lower()
        return rows_json(pages) if suffix == ".json" else rows_delimited(pages, "\t" if suffix == ".tsv" else ",")

    ending = selection.cell.value if isinstance(selection.cell, Cell) else "rows" if selection.cell else "left-out"
    save_file(parent, state, tr("Save rows"), ending, {".csv": "CSV", ".tsv": "TSV", ".json": "JSON"}, content)

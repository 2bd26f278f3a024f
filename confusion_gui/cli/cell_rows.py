"""The rows behind a cell, or those left out, read again from the file a page at a time."""

from collections.abc import Iterable, Iterator
from itertools import chain

from confusion_gui.cli import console
from confusion_gui.cli.errors import blamed_on
from confusion_gui.cli.flags import LEFT_OUT, choose
from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import RowPage, Source
from confusion_gui.export.rows import ROW_FORMATS


def cell_rows(document: Document, cell: str, format_id: str) -> Iterable[str]:
    if document.source is None:
        with blamed_on("--cell"):
            raise Refusal(msg("It applies only to a file."))
    if cell != LEFT_OUT:
        with blamed_on("--cell"):
            document.require_positive()
    with blamed_on("--cell --format", format_id):
        write = ROW_FORMATS[choose(format_id, ROW_FORMATS)]
    pages = _pages(document, document.source, cell)
    return write(chain([next(pages)], pages))  # any refusal comes with the first page, before anything is written


def _pages(document: Document, source: Source, cell: str) -> Iterator[RowPage]:
    from confusion_gui.data.rows import all_rows_behind, left_out_rows

    with console.progress() as progress:
        if cell == LEFT_OUT:
            yield left_out_rows(document, limit=source.rows_left_out, progress=progress)
        else:
            yield from all_rows_behind(document, Cell(cell), progress)

"""Rows of typed values as CSV in memory, so that one path reads every container."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import islice

from confusion_gui.data.formats.arrow import cell_text
from confusion_gui.data.formats.dialect import Dialect, find_dialect
from confusion_gui.data.formats.encoding import Decoder
from confusion_gui.data.formats.stream import Progress, Stream
from confusion_gui.data.formats.text import TextTable

_ROWS_BETWEEN_REPORTS = 1000
_ENOUGH_TO_JUDGE = 2**17


def _as_csv(rows: Iterable[Sequence[object]], progress: Progress) -> bytes:
    """CSV with one line for each row, so that a line's number is its row's."""
    text = io.StringIO()
    write = csv.writer(text, lineterminator="\n").writerow
    for count, row in enumerate(rows):
        if not any(row) and row.count("") == len(row):
            text.write("\n")
        else:
            write([" ".join(cell.splitlines()) if type(cell) is str else cell_text(cell) for cell in row])
        if count % _ROWS_BETWEEN_REPORTS == 0:
            progress(0)
    return text.getvalue().encode(errors="replace")


def table_of_text(stream: Stream, text: bytes) -> TextTable:
    """A table of UTF-8 text that stands for a stream's content."""
    return TextTable(stream, Decoder(stream.member(stream.name, text), "utf-8"))


def table_of(stream: Stream, rows: Iterable[Sequence[object]], first_line: int, progress: Progress) -> TextTable:
    text = _as_csv(rows, progress)
    decoder = Decoder(stream.member(stream.name, text), "utf-8")
    start = text[:_ENOUGH_TO_JUDGE]
    is_one_column = all(len(row) <= 1 for row in islice(Dialect().split(start), 3))
    # It may be a CSV file that was opened but never split.
    unsplit = find_dialect(start) if is_one_column and start.strip() else Dialect()
    return TextTable(stream, decoder, Dialect() if unsplit.gaps or unsplit.cuts else unsplit, first_line)

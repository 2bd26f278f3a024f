"""A table whose columns are typed: Parquet, Feather, NumPy, SPSS and Stata."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import reduce

import numpy as np
import pyarrow as pa

from confusion_gui.data.formats.arrow import Arrow, joined, take
from confusion_gui.data.formats.arrow_types import cell_texts, leaves, plain
from confusion_gui.data.formats.stream import Stream
from confusion_gui.data.formats.table import Parsed, RecordBlock, Row, Table, Wanted
from confusion_gui.data.limits import check_width

# Given places in the schema and the size of a block, the arrays of those fields in runs of any length.
Runs = Callable[[Sequence[int], int], Generator[Sequence[Arrow], None, None]]
_BLOCK_CELLS = 2**19
_BLOCK_BYTES = 2**24
_FEWEST_BLOCK_ROWS = 256


@dataclass(frozen=True)
class ColumnarBlock:
    columns: Mapping[int, Sequence[Arrow]]  # each in pieces, as it was stored
    size: int
    line: int
    share: float

    def parse(self, wanted: Wanted) -> Parsed:
        return Parsed(self.size, {place: plain(_whole(self.columns[place])) for place in wanted.all})

    def rows(self, positions: Sequence[int]) -> list[Row]:
        if not (within := [position for position in positions if position < self.size]):
            return []
        first, last = min(within), max(within)
        spans = (plain(_whole(pieces)[first : last + 1]) for pieces in self.columns.values())
        columns = [cell_texts(take(span, np.array(within, np.int32) - first)) for span in spans]
        return [Row(self.line + at, cells) for at, *cells in zip(within, *columns, strict=True)]


def _whole(pieces: Sequence[Arrow]) -> Arrow:
    if len(pieces) == 1:
        return pieces[0]
    return (
        joined([plain(piece) for piece in pieces]) if pa.types.is_nested(pieces[0].type) else pa.concat_arrays(pieces)
    )


class ColumnarTable(Table):
    def __init__(self, stream: Stream, schema: Arrow, runs: Runs, rows: int, stored_bytes: int = 0) -> None:
        super().__init__(stream)
        self._runs = runs
        self._rows = rows
        found = [(name, at, path) for at, field in enumerate(schema) for name, path in leaves(field.name, field.type)]
        check_width(len(found))
        self._names = ["" if name.startswith("__index_level_") else name for name, _, _ in found]
        self._ways = [(field, path) for _, field, path in found]
        most_rows = min(_BLOCK_CELLS // max(len(found), 4), _BLOCK_BYTES * rows // max(stored_bytes, 1))
        self._block_rows = max(_FEWEST_BLOCK_ROWS, most_rows)

    @property
    def header(self) -> Sequence[str]:
        return self._names

    def blocks(self, columns: Sequence[int] | None = None) -> Generator[RecordBlock, None, None]:
        if not self._ways:
            return
        ways = {place: self._ways[place] for place in (range(len(self._ways)) if columns is None else columns or [0])}
        fields = sorted({field for field, _ in ways.values()})
        line = 1
        with closing(self._runs(fields, self._block_rows)) as runs:
            for size, pieces in _in_blocks(runs, self._block_rows):
                stored = dict(zip(fields, zip(*pieces, strict=True), strict=True))
                own = {
                    place: [reduce(lambda record, at: record.flatten()[at], path, piece) for piece in stored[field]]
                    for place, (field, path) in ways.items()
                }
                yield ColumnarBlock(own, size, line, (line - 1 + size) / max(self._rows, 1))
                line += size


def _in_blocks(runs: Iterator[Sequence[Arrow]], rows: int) -> Iterator[tuple[int, list[Sequence[Arrow]]]]:
    """Runs cut and gathered into blocks of so many rows, however the file was divided when it was written."""
    pieces: list[Sequence[Arrow]] = []
    size = 0
    for run in runs:
        start = 0
        while count := min(len(run[0]) - start, rows - size):
            pieces.append(run if count == len(run[0]) else [array[start : start + count] for array in run])
            start, size = start + count, size + count
            if size == rows:
                yield size, pieces
                pieces, size = [], 0
    if pieces:
        yield size, pieces


def table_of_arrays(stream: Stream, columns: Sequence[tuple[str, Arrow]]) -> ColumnarTable:
    """A table of named arrays of one length, held in memory."""

    def runs(fields: Sequence[int], _: int) -> Generator[Sequence[Arrow], None, None]:
        yield [columns[field][1] for field in fields]

    schema = [pa.field(name, array.type) for name, array in columns]
    return ColumnarTable(stream, schema, runs, len(columns[0][1]) if columns else 0)

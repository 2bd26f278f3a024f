"""One run of delimited records, which Arrow parses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv as arrow_csv

from confusion_gui.arrays.chunks import Integers, Mask
from confusion_gui.data.formats.arrow import Arrow, as_dictionary, is_empty
from confusion_gui.data.formats.dialect import FILLERS, Dialect
from confusion_gui.data.formats.records import Chunk, count_lines, line_ends
from confusion_gui.data.formats.table import Parsed, Row, Wanted
from confusion_gui.data.formats.text_faults import check_quotes, is_repeat, rows_like_headers

_FIRST_SUSPECTS = 20
_FEW_ROWS = 5
_FIRST_BYTES = 2**10
_Read = tuple[dict[int, Arrow], list[Any]]
_LABELS = pa.dictionary(pa.int32(), pa.string())


@dataclass(frozen=True)
class TextBlock:
    chunk: Chunk
    dialect: Dialect
    header: Sequence[str] = ("",)
    fields: int = 1  # in a usual row, with any empty ones at its end
    units_rows: Sequence[int] = ()

    @property
    def width(self) -> int:
        return len(self.header)

    @property
    def share(self) -> float:
        return self.chunk.share

    @cached_property
    def size(self) -> int:
        ends = np.flatnonzero(line_ends(self.data)) + 1
        return len(self._record_ends(ends, len(ends)))

    @cached_property
    def data(self) -> bytes:
        return self.dialect.normalise(self.chunk.data)

    def rows(self, positions: Sequence[int]) -> list[Row]:
        ends = np.flatnonzero(line_ends(self.data)) + 1
        bounds = np.concatenate([[0], self._record_ends(ends, max(positions, default=0) + 1)])
        places = np.array(positions, np.int64)
        places = places[places + 1 < len(bounds)]
        starts, stops = bounds[places], bounds[places + 1]
        lines = self.chunk.line + np.searchsorted(ends, starts, "right")
        records = [self.data[start:stop] for start, stop in zip(starts.tolist(), stops.tolist(), strict=True)]
        # Read together they are quicker, unless a stray quote or a lone \r runs two of them into one.
        cells = list(self.dialect.split(b"".join(records)))
        if len(cells) != len(records):
            cells = [next(self.dialect.split(record), []) for record in records]
        return list(map(Row, lines.tolist(), [tuple(map(str.strip, own)) for own in cells]))

    def _record_ends(self, ends: Integers, count: int) -> Integers:
        """Where the first `count` or more records end. With even quotes in each line, no record spans two."""
        if b'"' not in self.data:
            return ends
        quotes = np.flatnonzero(np.frombuffer(self.data, np.uint8) == ord('"'))
        if not (np.searchsorted(quotes, ends) % 2).any():
            return ends
        return np.array([record.end() for record in islice(self.dialect.record.finditer(self.data), count)], np.int64)

    def parse(self, wanted: Wanted) -> Parsed:
        short = self._start_as_characters(wanted.labels)
        types = dict.fromkeys(wanted.all, pa.string()) | dict.fromkeys(set(wanted.labels) - short, _LABELS)
        floats = dict.fromkeys(wanted.numbers.keys() - wanted.texts, pa.float64())
        decimal_point = "," if any(wanted.numbers.values()) else "."
        try:
            read = partial(self._read, types=types | floats, decimal_point=decimal_point)
            data, fields, columns, odd = self._read_forgivingly(read)
        except pa.ArrowInvalid:  # some cell is not a plain number
            data, fields, columns, odd = self._read_forgivingly(partial(self._read, types=types))
        columns |= {place: as_dictionary(columns[place]) for place in short}
        size = len(next(iter(columns.values()))) + len(odd)
        if b'"' in data and size != count_lines(data):
            check_quotes(self.chunk._replace(data=data), self.dialect, columns, fields)
        malformed = [row.number - 1 for row in odd]
        parsed = Parsed(size, columns, malformed, self._blank_rows(data, fields, columns), self.units_rows)
        self._check_headers(parsed)
        return parsed

    def _start_as_characters(self, places: Sequence[int]) -> set[int]:
        """Those of the columns whose first cells are one character each. Hashing them would double the parse."""
        lines = self.data[: self.data.rfind(b"\n", 0, _FIRST_BYTES) + 1]
        columns = enumerate(zip(*self.dialect.split(lines), strict=False))
        return {place for place, cells in columns if set(map(len, cells)) == {1}}.intersection(places)

    def _read_forgivingly(self, read: Callable[[bytes, int], _Read]) -> tuple[bytes, int, dict[int, Arrow], list[Any]]:
        """Reads again without spare separators where they alone make a row, or an empty line, malformed."""
        data, fields, separator = self.data, self.fields, self.dialect.separator
        columns, odd = read(data, fields)
        long_enough = (row for row in odd if row.actual_columns >= self.width)
        if any(row.actual_columns == self.width or row.text.rstrip(" ").endswith(separator) for row in long_enough):
            data, fields = self.dialect.without_spare_cells(data, self.width), self.width
            columns, odd = read(data, fields)
        if any(not row.text.strip(separator + FILLERS) for row in odd):
            data = self.dialect.with_full_blank_rows(data, fields)
            columns, odd = read(data, fields)
        return data, fields, columns, odd

    def _read(self, data: bytes, fields: int, types: dict[int, Arrow], decimal_point: str = ".") -> _Read:
        """The columns, and the rows that have another number of fields."""
        odd: list[Any] = []

        def set_aside(row: Any) -> str:
            odd.append(row)
            return "skip"

        table = arrow_csv.read_csv(
            pa.BufferReader(data),
            arrow_csv.ReadOptions(
                column_names=list(map(str, range(fields))), block_size=len(data) + 1, use_threads=False
            ),
            arrow_csv.ParseOptions(
                delimiter=self.dialect.separator,
                quote_char=self.dialect.has_quotes and '"',
                ignore_empty_lines=False,
                invalid_row_handler=set_aside,
            ),
            arrow_csv.ConvertOptions(
                column_types={str(place): kind for place, kind in types.items()},
                include_columns=list(map(str, types)),
                decimal_point=decimal_point,
                check_utf8=False,
            ),
        )
        return {place: _whole(column) for place, column in zip(types, table.columns, strict=True)}, odd

    def _blank_rows(self, data: bytes, fields: int, columns: dict[int, Arrow]) -> Mask | None:
        spellings = sorted((own.dictionary for own in columns.values() if pa.types.is_dictionary(own.type)), key=len)
        if any(all(map(str.strip, own.to_pylist())) for own in spellings):
            return None
        blank: Mask = np.logical_and.reduce([is_empty(column) for column in columns.values()])
        unread = {place: pa.string() for place in range(self.width) if not _is_text(columns.get(place))}
        if unread and blank.any():
            for column in self._read(data, fields, unread)[0].values():
                blank &= is_empty(column)
        return blank

    def _check_headers(self, parsed: Parsed) -> None:
        if len(parsed.malformed) > _FEW_ROWS:  # as under a header that has another number of columns
            for row in self.rows(parsed.malformed[:_FEW_ROWS]):
                is_repeat(row, self.header)
        suspects = rows_like_headers(parsed.columns, self.header)
        if len(suspects):
            records = np.delete(np.arange(parsed.size), parsed.malformed)[suspects]
            positions = [at for at in records.tolist() if at not in self.units_rows]
            for some in (positions[:_FIRST_SUSPECTS], positions[_FIRST_SUSPECTS:]):
                if not sum(is_repeat(row, self.header) for row in self.rows(some)):
                    return  # a class has a column's name


def _whole(column: Arrow) -> Arrow:
    return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()


def _is_text(column: Arrow | None) -> bool:
    return column is not None and not pa.types.is_floating(column.type)

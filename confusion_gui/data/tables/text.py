"""Delimited text, cut into blocks of whole records that Arrow parses one by one."""

import math
import re
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.csv as arrow_csv

from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.limits import MAX_LINE_BYTES, check_width
from confusion_gui.data.scores.arrays import Integers, Mask
from confusion_gui.data.tables.arrays import Arrow, is_empty
from confusion_gui.data.tables.dialect import ALIGNED, FILLERS, Dialect, find_dialect
from confusion_gui.data.tables.encoding import Decoder
from confusion_gui.data.tables.header import Header, find_header
from confusion_gui.data.tables.stream import PIECE_BYTES, Stream, marking_last
from confusion_gui.data.tables.table import Block, Grid, Parsed, Row, Table, Wanted

_Read = tuple[dict[int, Arrow], list[Any]]
_LABELS = pa.dictionary(pa.int32(), pa.string())
_HEADER_RECORDS = 120
_HEADER_CELLS = 200_000
_SHORT_TEXT = 2**16
_LONGEST_CELL = 2000  # that detection looks at
_NEAR_THE_END = 2**12


class Chunk(NamedTuple):
    data: bytes
    line: int
    share: float


def line_ends(data: bytes) -> Mask:
    characters = np.frombuffer(data, np.uint8)
    ends: Mask = characters == ord("\n")
    if b"\r" in data:
        lone = characters == ord("\r")
        lone[:-1] &= ~ends[1:]
        ends |= lone
    return ends


def chunks(decoder: Decoder, dialect: Dialect | None, line: int = 1) -> Generator[Chunk, None, None]:
    """Runs of whole records, as they are in the file. Without a dialect every line is a record."""
    pending, in_quotes = b"", False
    with closing(decoder.pieces()) as pieces:
        for (piece, share), is_last in marking_last(pieces):
            pending += piece
            if is_last and not pending.endswith(b"\n"):
                pending += b"\n"
            end = 0 if in_quotes and b'"' not in piece else _end_of_records(pending, dialect)
            in_quotes = not end and b"\n" in pending
            if is_last and end < len(pending):
                raise _unclosed_quote(line + _count_lines(pending[:end]))
            if len(pending) - end > MAX_LINE_BYTES:
                raise _unclosed_quote(line) if b"\n" in pending or b"\r" in pending[:-1] else _long_line(line)
            if end:
                data, pending = pending[:end], pending[end:]
                yield Chunk(data, line, share)
                line += _count_lines(data)


def _count_lines(data: bytes) -> int:
    return int(np.count_nonzero(line_ends(data)))


def _end_of_records(data: bytes, dialect: Dialect | None) -> int:
    stop = max(data.rfind(b"\n"), data.rfind(b"\r", 0, -1)) + 1  # a last \r may be half of \r\n
    if dialect is None or (last_quote := data.rfind(b'"', 0, stop)) < 0:
        return stop
    known = dialect.outside_quotes.search(data, max(0, last_quote - _NEAR_THE_END), stop)
    for start in (known.end(), 0) if known else (0,):
        end = start
        while end <= last_quote and (record := dialect.record.match(data, end, stop)):
            end = record.end()
        if end > last_quote:
            return stop
        if end > start:
            return end
    return 0


def _unclosed_quote(line: int) -> Refusal:
    return Refusal(msg("A quote on line {line} is never closed. Close it or remove it.", line=Numeral(line)))


def _long_line(line: int) -> Refusal:
    limit = MAX_LINE_BYTES // 2**20
    return Refusal(
        msg("Line {line} is longer than {limit} MB, the limit for one row.", line=Numeral(line), limit=limit)
    )


@dataclass(frozen=True)
class TextBlock:
    chunk: Chunk
    dialect: Dialect
    width: int = 1
    fields: int = 1  # in a usual row, with any empty ones at its end

    @property
    def share(self) -> float:
        return self.chunk.share

    @cached_property
    def data(self) -> bytes:
        return self.dialect.normalise(self.chunk.data)

    def rows(self, positions: Sequence[int]) -> list[Row]:
        ends = np.flatnonzero(line_ends(self.data)) + 1
        bounds = np.concatenate([[0], self._record_ends(ends, max(positions, default=0) + 1)])
        starts = [(int(bounds[at]), int(bounds[at + 1])) for at in positions if at + 1 < len(bounds)]
        return [
            Row(
                self.chunk.line + int(np.searchsorted(ends, start, "right")),
                [cell.strip() for cell in next(self.dialect.split(self.data[start:stop]), [])],
            )
            for start, stop in starts
        ]

    def _record_ends(self, ends: Integers, count: int) -> Integers:
        """The first `count` or more. With an even number of quotes in each line, no record spans two."""
        if b'"' not in self.data:
            return ends
        quotes = np.flatnonzero(np.frombuffer(self.data, np.uint8) == ord('"'))
        if not (np.searchsorted(quotes, ends) % 2).any():
            return ends
        return np.array([record.end() for record in islice(self.dialect.record.finditer(self.data), count)], np.int64)

    def parse(self, wanted: Wanted) -> Parsed:
        types = dict.fromkeys(wanted.all, pa.string()) | dict.fromkeys(wanted.labels, _LABELS)
        floats = {place: pa.float64() for place in wanted.numbers if place not in (*wanted.labels, wanted.key)}
        decimal_point = "," if any(wanted.numbers.values()) else "."
        try:
            read = partial(self._read, types=types | floats, decimal_point=decimal_point)
            data, fields, columns, odd = self._read_forgivingly(read)
        except pa.ArrowInvalid:  # some cell is not a plain number
            data, fields, columns, odd = self._read_forgivingly(partial(self._read, types=types))
        size = len(next(iter(columns.values()))) + len(odd)
        if b'"' in data and size != _count_lines(data):
            self._check_quotes(data)
        return Parsed(size, columns, [row.number - 1 for row in odd], self._blank_rows(data, fields, columns))

    def _read_forgivingly(self, read: Callable[[bytes, int], _Read]) -> tuple[bytes, int, dict[int, Arrow], list[Any]]:
        """Spare separators at the end of a row, or on an empty line, do not make it malformed."""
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
                delimiter=self.dialect.separator, ignore_empty_lines=False, invalid_row_handler=set_aside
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
        if any(pa.types.is_dictionary(own.type) and not is_empty(own.dictionary).any() for own in columns.values()):
            return None
        blank: Mask = np.logical_and.reduce([is_empty(column) for column in columns.values()])
        unread = {place: pa.string() for place in range(self.width) if not _is_text(columns.get(place))}
        if unread and blank.any():
            for column in self._read(data, fields, unread)[0].values():
                blank &= is_empty(column)
        return blank

    def _check_quotes(self, data: bytes) -> None:
        sound = self.dialect.well_quoted.match(data)
        if sound and sound.end() < len(data):
            raise _unclosed_quote(self.chunk.line + _count_lines(data[: sound.end()]))


def _whole(column: Arrow) -> Arrow:
    return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()


def _is_text(column: Arrow | None) -> bool:
    return column is not None and not pa.types.is_floating(column.type)


class TextTable(Table):
    """Also the form that sheets and JSON documents take once they are open, with their dialect known."""

    may_have_totals = True

    def __init__(self, stream: Stream, decoder: Decoder, dialect: Dialect | None = None, first_line: int = 1) -> None:
        super().__init__(stream)
        self._decoder = decoder
        self._first_line = first_line
        self._top: list[Row] = []
        self._top_asked: float = 0
        self._is_typed = dialect is None
        with closing(chunks(decoder, None)) as lines:
            start, _, share = next(lines, Chunk(b"", 1, 1.0))
        if not re.search(rb'[^\s,;"]', start):
            raise Refusal(msg("“{name}” is empty.", name=stream.name))
        self._short = start if len(start) < PIECE_BYTES and share == 1 else b""
        self._dialect = dialect or find_dialect(start)
        first = start[: max(start.find(b"\n"), 0)]
        check_width(0 if b'"' in first else first.count(self._dialect.separator.encode()) + 1)

    @cached_property
    def _header(self) -> Header:
        width = max(len(row.cells) for row in self.top(3))
        records = min(_HEADER_RECORDS, max(4, _HEADER_CELLS // max(width, 1)))
        header = find_header([list(row.cells) for row in self.top(records)])
        check_width(len(header.names))
        return header

    @property
    def header(self) -> Sequence[str]:
        return self._header.names

    @property
    def units_rows(self) -> Sequence[int]:
        return self._header.units_rows

    @property
    def text(self) -> str:
        return self._short.decode(errors="replace")

    @property
    def encoding(self) -> str | None:
        return (self._decoder.encoding or "utf-8") if self._is_typed else None

    @property
    def assumptions(self) -> tuple[Assumption, ...]:
        if self.encoding in (None, "utf-8"):
            return ()
        text = msg("The text of “{name}” is read as {encoding}.", name=self.stream.name, encoding=self.encoding or "")
        return (Assumption("encoding", text, "encoding"),)

    def check_label(self, label: str) -> None:
        self._decoder.check(label)

    def top(self, count: int) -> list[Row]:
        if count > self._top_asked:
            rows: list[Row] = []
            with closing(self._chunks()) as pieces:
                while len(rows) < count and (chunk := next(pieces, None)):
                    block = TextBlock(chunk, self._dialect).rows(range(count - len(rows)))
                    rows += [Row(line, [cell[:_LONGEST_CELL] for cell in cells]) for line, cells in block]
            self._top, self._top_asked = rows, count if len(rows) == count else math.inf
        return self._top[:count]

    def other_grids(self) -> list[Grid]:
        if not self._is_typed or len(self._short) > _SHORT_TEXT:
            return []
        unframed = Dialect(framed=True).normalise(self._short).replace(b"|", b"  ")
        return [list(dialect.split(dialect.normalise(unframed))) for dialect in ALIGNED]

    def blocks(self, columns: Sequence[int] | None = None) -> Generator[Block, None, None]:
        header = self._header
        with closing(self._chunks()) as pieces:
            for chunk in _after(header.skip, pieces, self._dialect):
                yield TextBlock(chunk, self._dialect, len(header.names), header.fields)

    def _chunks(self) -> Generator[Chunk, None, None]:
        return chunks(self._decoder, self._dialect, self._first_line)


def _after(skip: int, pieces: Iterator[Chunk], dialect: Dialect) -> Iterator[Chunk]:
    for data, line, share in pieces:
        start = 0
        while skip and (record := dialect.record.match(data, start)):
            start, skip = record.end(), skip - 1
        if start < len(data):
            yield Chunk(data[start:], line + _count_lines(data[:start]), share)

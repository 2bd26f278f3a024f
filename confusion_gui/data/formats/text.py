"""Delimited and space-aligned text."""

import re
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import cached_property

from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.formats.dialect import ALIGNED, Dialect, find_dialect
from confusion_gui.data.formats.encoding import Decoder
from confusion_gui.data.formats.header import Header, find_header
from confusion_gui.data.formats.records import Chunk, after, chunks
from confusion_gui.data.formats.spool import PIECE_BYTES
from confusion_gui.data.formats.stream import Stream
from confusion_gui.data.formats.table import Grid, RecordBlock, Row, Table
from confusion_gui.data.formats.text_block import TextBlock
from confusion_gui.data.labels.names import names_cases
from confusion_gui.data.limits import check_width

_HEADER_RECORDS = 120
_HEADER_CELLS = 200_000
_MOST_TITLES = 3
_SHORT_TEXT = 2**16
_LONGEST_CELL = 2000  # that detection looks at


class TextTable(Table):
    """A table in text. Sheets and JSON documents take this form too once they are open, with their dialect known."""

    may_have_totals = True

    def __init__(self, stream: Stream, decoder: Decoder, dialect: Dialect | None = None, first_line: int = 1) -> None:
        super().__init__(stream)
        self._decoder = decoder
        self._first_line = first_line
        self._is_typed = dialect is None
        with closing(chunks(decoder, None)) as lines:
            start, _, share = next(lines, Chunk(b"", 1, 1.0))
        if not re.search(rb'[^\s,;"]', start):
            raise Refusal(msg("“{name}” is empty.", name=stream.name))
        self._short = start if len(start) < PIECE_BYTES and share == 1 else b""
        self.may_have_lists = b"[" in start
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
    def text(self) -> str:
        return self._short.decode(errors="replace")

    @property
    def encoding(self) -> str | None:
        return (self._decoder.encoding or "utf-8") if self._is_typed else None

    @property
    def assumptions(self) -> tuple[Assumption, ...]:
        stated = [*super().assumptions]
        if self.encoding not in (None, "utf-8"):
            text = msg("The text of “{name}” is read as {encoding}.", encoding=self.encoding or "")
            stated.append(Assumption("encoding", text.bind(name=self.stream.name), "encoding"))
        if self._header.skip > _MOST_TITLES and names_cases(self.header):
            *above, header = self.top(self._header.skip)
            unread = sum(sum(map(bool, row.cells)) > 1 and not row.cells[0].startswith(("#", "@")) for row in above)
            text = msg("The {n} lines above the header on line {line} are not read.", line=Numeral(header.line))
            stated += [Assumption("above_header", text.bind(n=sum(any(row.cells) for row in above)))] * (
                unread >= _MOST_TITLES
            )
        return tuple(stated)

    def check_label(self, label: str) -> None:
        super().check_label(label)
        self._decoder.check(label)

    def _first_rows(self, count: int) -> list[Row]:
        rows: list[Row] = []
        with closing(self._chunks()) as pieces:
            while len(rows) < count and (chunk := next(pieces, None)):
                block = TextBlock(chunk, self._dialect).rows(range(count - len(rows)))
                rows += [Row(line, [cell[:_LONGEST_CELL] for cell in cells]) for line, cells in block]
        return rows

    def other_grids(self) -> list[Grid]:
        if not self._is_typed or len(self._short) > _SHORT_TEXT:
            return []
        unframed = Dialect(framed=True).normalise(self._short).replace(b"|", b"  ")
        return [list(dialect.split(dialect.normalise(unframed))) for dialect in ALIGNED]

    def blocks(self, columns: Sequence[int] | None = None) -> Generator[RecordBlock, None, None]:
        header = self._header
        with closing(self._chunks()) as pieces:
            for number, chunk in enumerate(after(header.skip, pieces, self._dialect)):
                yield TextBlock(chunk, self._dialect, header.names, header.fields, () if number else header.units_rows)

    def _chunks(self) -> Generator[Chunk, None, None]:
        return chunks(self._decoder, self._dialect, self._first_line)

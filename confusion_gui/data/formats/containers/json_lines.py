"""JSON Lines."""

import json
import re
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from typing import Any

import numpy as np
import pyarrow as pa

from confusion_gui.data.formats.arrow import Arrow, cell_text, from_texts
from confusion_gui.data.formats.container import Container, Opening, Turn
from confusion_gui.data.formats.json_keys import JSON_LINES, NO_DATA, Column, Keys, unfenced
from confusion_gui.data.formats.records import Chunk, chunks, count_lines
from confusion_gui.data.formats.table import Parsed, RecordBlock, Row, Table, Wanted

TURN = Turn.TEXT
_TRAILING_COMMAS = re.compile(rb"(?:,\s*)?\}[\s,]*$")
_LINES_FOR_TYPES = 1000
_TYPES = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}


def read(opening: Opening) -> Container | None:
    if not JSON_LINES.match(unfenced(opening.text_start)):
        return None
    return Container(lambda _: JsonLinesTable(opening))


def _record(line: bytes) -> dict[str, Any] | None:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        mended = _TRAILING_COMMAS.sub(b"}", line)
        return _record(mended) if mended != line else None
    return record if isinstance(record, dict) else None


def _is_blank(line: bytes) -> bool:
    return NO_DATA.fullmatch(line) is not None


@dataclass(frozen=True)
class JsonLinesBlock:
    chunk: Chunk
    columns: Sequence[Column]

    @property
    def share(self) -> float:
        return self.chunk.share

    @property
    def size(self) -> int:
        return count_lines(self.chunk.data)

    def _cells(self, line: bytes) -> list[str]:
        if (record := _record(line)) is not None:
            return [cell_text(column.value(record)) for column in self.columns]
        return [] if _is_blank(line) else [line.decode(), *[""] * len(self.columns), "…"]

    def rows(self, positions: Sequence[int]) -> list[Row]:
        lines = self.chunk.data.splitlines()
        return [Row(self.chunk.line + at, self._cells(lines[at])) for at in positions if at < len(lines)]

    def parse(self, wanted: Wanted) -> Parsed:
        with suppress(pa.ArrowException, UnicodeError):  # Arrow wants one type in each column, and every line sound
            if parsed := self._parse_by_arrow(wanted):
                return parsed
        lines = self.chunk.data.splitlines()
        records = [{} if (record := _record(line)) is None and _is_blank(line) else record for line in lines]
        sound = [record for record in records if record is not None]
        return Parsed(
            len(lines),
            {at: from_texts([cell_text(self.columns[at].value(record)) for record in sound]) for at in wanted.all},
            [at for at, record in enumerate(records) if record is None],
            np.array([not record for record in sound], bool),
        )

    def _parse_by_arrow(self, wanted: Wanted) -> Parsed | None:
        """The wanted columns alone, with their types given, so that no other key costs anything and no date is made."""
        import pyarrow.json as arrow_json

        paths = {place: self.columns[place].path for place in wanted.all}
        types = {path: _arrow_type(self.columns[place].types, place in wanted.texts) for place, path in paths.items()}
        if None in types.values() or any(path[:length] in types for path in types for length in range(1, len(path))):
            return None
        data = self.chunk.data
        table = arrow_json.read_json(
            pa.BufferReader(data),
            arrow_json.ReadOptions(block_size=len(data) + 1, use_threads=False),
            arrow_json.ParseOptions(explicit_schema=pa.schema(_fields(types)), unexpected_field_behavior="ignore"),
        )
        if len(table) != data.count(b"\n"):
            return None
        columns = {place: reduce(_field, path[1:], table[path[0]].chunk(0)) for place, path in paths.items()}
        return Parsed(len(table), columns)


def _arrow_type(types: set[type], is_text: bool) -> Arrow | None:
    if types == {int, float} or (types <= {int} and not is_text):
        return pa.float64()
    if types == {list} and not is_text:
        return pa.list_(pa.float64())
    return _TYPES.get(next(iter(types), str)) if len(types) <= 1 else None


def _fields(types: Mapping[tuple[str, ...], Arrow]) -> list[Arrow]:
    inner = {name: {path[1:]: types[path] for path in paths} for name, paths in groupby(sorted(types), lambda p: p[0])}
    return [pa.field(name, own[()] if () in own else pa.struct(_fields(own))) for name, own in inner.items()]


def _field(record: Arrow, name: str) -> Arrow:
    return record.flatten()[record.type.get_field_index(name)]


class JsonLinesTable(Table):
    """Its columns are the keys of the whole file, which is read once for them."""

    def __init__(self, opening: Opening) -> None:
        super().__init__(opening.stream)
        self._decoder = opening.decoder
        keys = Keys()
        with closing(chunks(self._decoder, None)) as pieces:
            for data, line, _ in pieces:
                if line == 1:
                    *first, data = data.split(b"\n", _LINES_FOR_TYPES)
                    _add(keys, b"\n".join(first))
                if not keys.cover(data):
                    _add(keys, data)
                opening.progress(0)
        columns, assumptions = keys.columns()
        self._columns = columns or [Column(("",), set())]
        self._names = [column.name for column in self._columns]
        self.stating(*assumptions)

    @property
    def header(self) -> Sequence[str]:
        return self._names

    def blocks(self, columns: Sequence[int] | None = None) -> Generator[RecordBlock, None, None]:
        with closing(chunks(self._decoder, None)) as pieces:
            for chunk in pieces:
                yield JsonLinesBlock(chunk, self._columns)


def _add(keys: Keys, lines: bytes) -> None:
    for record in filter(None, map(_record, filter(None, lines.splitlines()))):
        keys.add(record)

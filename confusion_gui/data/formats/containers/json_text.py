"""JSON documents and JSON Lines."""

import json
import re
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

import pyarrow as pa

from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.arrow import cell_text
from confusion_gui.data.formats.container import Container, Opening, Turn
from confusion_gui.data.formats.converted import as_csv, table_of
from confusion_gui.data.formats.dialect import Dialect
from confusion_gui.data.formats.encoding import Decoder
from confusion_gui.data.formats.records import Chunk, chunks
from confusion_gui.data.formats.stream import Progress, Stream
from confusion_gui.data.formats.table import Block, Parsed, Row, Table, Wanted
from confusion_gui.data.formats.text_block import TextBlock
from confusion_gui.data.labels.names import roles_named
from confusion_gui.data.limits import MAX_UNPACKED_BYTES, check_width, too_large

TURN = Turn.TEXT
_FENCE = re.compile(rb"```\w*(?=[\r\n]|$)")
_LINES = re.compile(rb"\s*\{.*\}[ \t]*[\r\n]\s*\{")
_DOCUMENT = re.compile(rb'\s*(?:\{\s*["}]|\[\s*(?:\{|\]\s*$|\[\s*"[^"\n]*"\s*,))')
_MATRIX = re.compile(rb'(?<!"data"):\s*\[\s*\[[-\d\s.,]+\]')
_NAMES_TO_JUDGE = 200
_LINES_FOR_NAMES = 2000
_DEEPEST = 3


def read(opening: Opening) -> Container | None:
    table = _open_json(opening.stream, opening.decoder, opening.progress)
    return Container(lambda _: table) if table else None


def _open_json(stream: Stream, decoder: Decoder, progress: Progress) -> Table | None:
    """None where it is to be read as plain text."""
    with closing(decoder.pieces()) as pieces:
        text = bytearray(_FENCE.sub(b"", next(pieces, (b"", 0))[0]))
        if _LINES.match(text):
            return JsonLinesTable(stream, decoder)
        if not _DOCUMENT.match(text):
            return None
        for piece, _ in pieces:
            text += piece
            if len(text) > MAX_UNPACKED_BYTES // 4:  # parsed, it takes several times its size
                raise too_large()
            progress(0)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = Numeral(getattr(error, "lineno", 1))
        raise Refusal(msg("The JSON is not valid at line {line}.", line=line)) from error
    rows = _rows(document)
    if _MATRIX.search(text) and roles_named(map(str, rows[0][:_NAMES_TO_JUDGE])) < 2:
        return None  # a matrix among other results is found in the text as it stands
    return table_of(stream, rows, 0, progress)


def _flat(record: dict[str, Any], depth: int = _DEEPEST) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in record.items():
        if isinstance(value, dict) and depth:
            flat |= {f"{name}.{inner}": cell for inner, cell in _flat(value, depth - 1).items()}
        else:
            flat[name] = value
    return flat


def _records(records: Iterable[dict[str, Any]]) -> list[list[Any]]:
    flat = list(map(_flat, records))
    names = list(dict.fromkeys(name for record in flat for name in record))
    check_width(len(names))
    return [names, *([record.get(name) for name in names] for record in flat)]


def _rows(document: Any) -> list[Any]:
    """A header and rows from any of the shapes that pandas writes, or from records kept under one key."""
    if isinstance(document, list):
        if all(isinstance(item, list) for item in document):
            return document
        return _records(item if isinstance(item, dict) else {} for item in document)
    if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
        return [document["columns"], *(row for row in document["data"] if isinstance(row, list))]
    lists = {name: value for name, value in document.items() if isinstance(value, list) and value}
    if tables := [value for value in lists.values() if isinstance(value[0], dict)]:
        return _rows(max(tables, key=len))
    if len(lists) > 1 and roles_named(lists):
        longest = max(map(len, lists.values()))
        columns = {name: value for name, value in lists.items() if len(value) == longest or roles_named([name])}
        return [list(columns), *zip_longest(*columns.values())]
    if document and all(isinstance(value, dict) for value in document.values()):
        rows = _records({"": name} | value for name, value in document.items())
        return list(zip(*rows, strict=True)) if roles_named(list(document)[:_NAMES_TO_JUDGE]) else rows
    return _records([document])


def _record(line: bytes) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        if isinstance(record := json.loads(line), dict):
            return _flat(record)
    return None


@dataclass(frozen=True)
class JsonLinesBlock:
    chunk: Chunk
    names: Sequence[str]

    @property
    def share(self) -> float:
        return self.chunk.share

    def _cells(self, line: bytes) -> list[str]:
        if (record := _record(line)) is not None:
            return [cell_text(record.get(name)) for name in self.names]
        return [line.decode(), *[""] * len(self.names), "…"] if _FENCE.sub(b"", line).strip() else []

    def rows(self, positions: Sequence[int]) -> list[Row]:
        lines = self.chunk.data.splitlines()
        return [Row(self.chunk.line + at, self._cells(lines[at])) for at in positions if at < len(lines)]

    def parse(self, wanted: Wanted) -> Parsed:
        import pyarrow.json as arrow_json

        data = self.chunk.data
        with suppress(pa.ArrowException, KeyError):  # Arrow wants one type in each column, and every line sound
            options = arrow_json.ReadOptions(block_size=len(data) + 1, use_threads=False)
            table = arrow_json.read_json(pa.BufferReader(data), options).flatten()
            if len(table) == data.count(b"\n"):
                return Parsed(len(table), {place: table[self.names[place]].chunk(0) for place in wanted.all})
        text = self.chunk._replace(data=as_csv(map(self._cells, data.splitlines())))
        return TextBlock(text, Dialect(), len(self.names), len(self.names)).parse(wanted)


class JsonLinesTable(Table):
    def __init__(self, stream: Stream, decoder: Decoder) -> None:
        super().__init__(stream)
        self._decoder = decoder
        with closing(chunks(decoder, None)) as pieces:
            lines = next(pieces).data.splitlines()[:_LINES_FOR_NAMES]
        self._names = list(dict.fromkeys(name for line in lines for name in _record(line) or ())) or [""]
        check_width(len(self._names))

    @property
    def header(self) -> Sequence[str]:
        return self._names

    def blocks(self, columns: Sequence[int] | None = None) -> Generator[Block, None, None]:
        with closing(chunks(self._decoder, None)) as pieces:
            for chunk in pieces:
                yield JsonLinesBlock(chunk, self._names)

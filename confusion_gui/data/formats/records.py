"""Text, cut into runs of whole records whose line numbers are known."""

import re
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Mask
from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.dialect import Dialect
from confusion_gui.data.formats.encoding import Decoder
from confusion_gui.data.formats.stream import marking_last
from confusion_gui.data.limits import MAX_EMPTY_LINES, MAX_LINE_BYTES

_FILLED = re.compile(rb'[^\s,;"]')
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
    pending, in_quotes, filled_until = b"", False, line
    with closing(decoder.pieces()) as pieces:
        for (piece, share), is_last in marking_last(pieces):
            pending += piece
            if is_last and not pending.endswith(b"\n"):
                pending += b"\n"
            end = 0 if in_quotes and b'"' not in piece else _end_of_records(pending, dialect)
            in_quotes = not end and b"\n" in pending
            if is_last and end < len(pending):
                raise unclosed_quote(line + count_lines(pending[:end]))
            if len(pending) - end > MAX_LINE_BYTES:
                raise unclosed_quote(line) if b"\n" in pending or b"\r" in pending[:-1] else _long_line(line)
            if end:
                data, pending = pending[:end], pending[end:]
                yield Chunk(data, line, share)
                line += count_lines(data)
                filled_until = line if _FILLED.search(data) else filled_until
                if line - filled_until > MAX_EMPTY_LINES:
                    message = msg("There are more than {limit} empty lines in a row. Remove them.")
                    raise Refusal(message.bind(limit=MAX_EMPTY_LINES))


def count_lines(data: bytes) -> int:
    return int(np.count_nonzero(line_ends(data)))


def _end_of_records(data: bytes, dialect: Dialect | None) -> int:
    stop = max(data.rfind(b"\n"), data.rfind(b"\r", 0, -1)) + 1  # a last \r may be half of \r\n
    if dialect is None or not dialect.has_quotes or (last_quote := data.rfind(b'"', 0, stop)) < 0:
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


def unclosed_quote(line: int) -> Refusal:
    return Refusal(msg("A quote on line {line} is never closed. Close it or remove it.", line=Numeral(line)))


def _long_line(line: int) -> Refusal:
    limit = MAX_LINE_BYTES // 2**20
    return Refusal(
        msg("Line {line} is longer than {limit} MB, the limit for one row.", line=Numeral(line), limit=limit)
    )


def after(skip: int, pieces: Iterator[Chunk], dialect: Dialect) -> Iterator[Chunk]:
    for data, line, share in pieces:
        start = 0
        while skip and (record := dialect.record.match(data, start)):
            start, skip = record.end(), skip - 1
        if start < len(data):
            yield Chunk(data[start:], line + count_lines(data[:start]), share)

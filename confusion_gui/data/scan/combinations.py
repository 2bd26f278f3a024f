"""One pass over the rows, counting each combination of spellings before any is known to be a class."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.arrays.codes import recoded
from confusion_gui.arrays.tally import count_combinations
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.classes import may_be_gap
from confusion_gui.data.labels.spelling import key_of
from confusion_gui.data.limits import MAX_SPELLINGS
from confusion_gui.data.row_status import FIRST_LINES, RowStatus
from confusion_gui.data.scan.codebook import Codebook, TooManySpellings
from confusion_gui.data.scan.reader import RowBlock, RowReader

_MERGE_AT = 2**17
_MOST_PATTERNS = 200


class Entries(NamedTuple):
    """Parallel columns, with an entry for each row or for each combination."""

    statuses: Integers
    labels: list[Integers]
    unscored: list[Integers]

    @property
    def columns(self) -> list[Integers]:
        return [self.statuses, *self.labels, *self.unscored]

    def like(self, columns: Sequence[Integers]) -> "Entries":
        end = 1 + len(self.labels)
        return Entries(columns[0], list(columns[1:end]), list(columns[end:]))


class Counted(NamedTuple):
    entries: Entries
    counts: Integers


def entries_of(block: RowBlock) -> Entries:
    return Entries(
        block.statuses, [column.codes for column in block.labels], [mask.view(np.int8) for mask in block.unscored]
    )


def combine(entries: Entries, weights: Integers | None) -> Counted:
    """The entries with equal ones made one, and counted."""
    varying = [place for place, column in enumerate(entries.columns) if column.any()] or [0]
    combinations, counts = count_combinations([entries.columns[place] for place in varying], weights)
    columns = [np.zeros(len(counts), np.int16) for _ in entries.columns]
    for place, values in zip(varying, combinations, strict=True):
        columns[place] = values.astype(np.int16, copy=False)
    return Counted(entries.like(columns), counts)


def _joined(parts: Sequence[Counted]) -> Counted:
    columns = [np.concatenate(pieces) for pieces in zip(*(part.entries.columns for part in parts), strict=True)]
    return Counted(parts[0].entries.like(columns), np.concatenate([part.counts for part in parts]))


class _Growing:
    """An array that grows in place, where a list of pieces would need twice the memory to be joined."""

    def __init__(self, dtype: type) -> None:
        self._dtype = np.dtype(dtype)
        self._bytes = bytearray()

    def add(self, values: NDArray[Any]) -> None:
        if values.dtype.kind == "f" and values.dtype.itemsize > self._dtype.itemsize:  # scores keep their precision
            self._bytes, self._dtype = bytearray(self.array.astype(values.dtype).data), values.dtype
        self._bytes += np.ascontiguousarray(values, self._dtype).data

    @property
    def array(self) -> NDArray[Any]:
        return np.frombuffer(self._bytes, self._dtype)


@dataclass(frozen=True)
class EveryRow:
    entries: Entries
    numbers: list[Floats]  # in the order of `Schema.numbers`
    counts: Integers | None


@dataclass(frozen=True)
class Scan:
    reader: RowReader
    spellings: list[list[str]]  # of each column of labels, by code
    rows: Counted  # how many rows have each combination
    cases: Counted  # the same, unless rows stand for several cases
    suspects: Counted  # the first few rows of each kind that may be left out; their `counts` are their places
    every_row: EveryRow | None  # kept only where combinations will not do, as with scores


def scan_rows(tables: Sequence[Table], schema: Schema, progress: Progress) -> Scan | None:
    """The scan, or None if a column turns out to hold too many values for labels."""
    try:
        return _scan(RowReader(tables, schema, progress), progress)
    except TooManySpellings:
        return None


def _scan(reader: RowReader, progress: Progress) -> Scan:
    schema = reader.schema
    books = [Codebook() for _ in schema.labels]
    has_counts = schema.column("count") is not None
    scored_models = sum(1 for model in schema.models if model.scores)
    nothing = np.empty(0, np.int16)
    none = Counted(Entries(nothing, [nothing] * len(books), [nothing] * scored_models), np.empty(0, np.int64))
    rows, cases, suspects = [none], [none], [none]
    keeps_rows = len(schema.numbers) > has_counts or bool(schema.columns("runs") or schema.columns("cluster"))
    kept = [_Growing(kind) for kind in (np.int8, *[np.int16] * len(books), *[np.int8] * scored_models)]
    numbers, counts = [_Growing(np.float16) for _ in schema.numbers], _Growing(np.int64)
    start = 0
    with closing(reader.blocks(progress, partial(_count_block, schema))) as blocks:
        for block, counted in blocks:
            codes = [book.codes_of(column.spellings) for book, column in zip(books, block.labels, strict=True)]
            own_rows, own_cases, own_suspects = (
                Counted(_recoded(part.entries, codes), part.counts) for part in counted
            )
            _add(rows, own_rows)
            if has_counts:
                _add(cases, own_cases)
            suspects.append(Counted(own_suspects.entries, own_suspects.counts + start))
            start += len(block.statuses)
            if keeps_rows:
                columns = (*_recoded(entries_of(block), codes).columns, *block.numbers)
                for array, values in zip((*kept, *numbers), columns, strict=True):
                    array.add(values)
                counts.add(nothing if block.counts is None else block.counts)
    entries = none.entries.like([array.array for array in kept])
    every_row = EveryRow(entries, [array.array for array in numbers], counts.array if has_counts else None)
    return Scan(
        reader,
        [book.spellings for book in books],
        _merge(rows),
        _merge(cases) if has_counts else rows[0],
        _joined(suspects),
        every_row if keeps_rows else None,
    )


def _count_block(schema: Schema, block: RowBlock) -> tuple[RowBlock, tuple[Counted, ...]]:
    if any(len(column.spellings) > MAX_SPELLINGS for column in block.labels):
        return block, ()  # its codebook will object
    entries = entries_of(block)
    rows = combine(entries, None)
    return block, (
        rows,
        rows if block.counts is None else combine(entries, block.counts),
        _suspects(block, entries, schema),
    )


def _suspects(block: RowBlock, entries: Entries, schema: Schema) -> Counted:
    is_of_note = (entries.statuses != RowStatus.BLANK) & (entries.statuses != RowStatus.FILTERED)
    marks = [entries.statuses * is_of_note, *entries.unscored]
    for codes, spellings in block.labels:
        has_zero = "0" in spellings or "0.0" in spellings
        doubtful = [code + 1 if _is_doubtful(text, has_zero) else 0 for code, text in enumerate(spellings)]
        if any(doubtful):
            marks.append(np.array(doubtful, np.int16)[codes])
    marks = [mark for mark in marks if mark.any()]
    places = np.flatnonzero(np.logical_or.reduce(marks) & is_of_note) if marks else np.empty(0, np.int64)
    marks += [entries.labels[slot] for slot in schema.slots("split")]  # each split has its own first lines
    first: list[int] = []
    for _ in range(_MOST_PATTERNS):
        if not len(places):
            break
        alike = np.logical_and.reduce([mark[places] == mark[places[0]] for mark in marks])
        first += places[alike][:FIRST_LINES].tolist()
        places = places[~alike]
    chosen = np.array(sorted(first), np.int64)
    return Counted(entries.like([column[chosen] for column in entries.columns]), chosen)


@lru_cache(maxsize=MAX_SPELLINGS)  # each block asks of the same labels
def _is_doubtful(text: str, has_zero: bool) -> bool:
    return may_be_gap(key_of(text), beside_zero=has_zero)


def _recoded(entries: Entries, codes: Sequence[Integers]) -> Entries:
    return entries._replace(labels=list(map(recoded, entries.labels, codes)))


def _add(parts: list[Counted], part: Counted) -> None:
    parts.append(part)
    if sum(len(own.counts) for own in parts[1:]) > max(_MERGE_AT, len(parts[0].counts)):
        _merge(parts)


def _merge(parts: list[Counted]) -> Counted:
    """Makes the parts one, in place, so that each copy is freed as soon as the next is made."""
    parts[:] = [_joined(parts)]
    parts[:] = [combine(*parts[0])]
    return parts[0]

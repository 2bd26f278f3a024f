"""Several files side by side, matched by id or by the order of their rows."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.cases.batches import Batch, read_batches
from confusion_gui.data.cases.codebook import Codebook
from confusion_gui.data.cases.fates import Fate
from confusion_gui.data.cases.ids import NO_ID, number_ids, plain_ids
from confusion_gui.data.cases.roles import Roles
from confusion_gui.data.formats.arrow import Arrow, Coded
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table

ABSENT = -1
_BATCH_ROWS = 2**18


@dataclass
class _Whole:
    """One file's wanted columns. Each has one entry more than the file has records, which ABSENT picks."""

    table: Table
    fates: Integers
    labels: dict[int, Coded]
    numbers: dict[int, Floats]


class Join:
    """Its rows are the first file's records, and then each later file's records that match none of them."""

    def __init__(self, tables: Sequence[Table], roles: Roles, progress: Progress) -> None:
        ids: list[list[tuple[Arrow, Integers]]] = [[] for _ in tables]
        self._files = [
            _read_whole(table, roles, ids[index], _part(progress, index, len(tables) + 0.5))
            for index, table in enumerate(tables)
        ]
        matches = self._by_id(ids, progress) if roles.keys else self._by_order()
        first = self._files[0].fates
        if all(column.table is not tables[0] for model in roles.models for column in model.columns):
            unmatched = np.logical_and.reduce([match == ABSENT for match in matches]) & (first == Fate.USED)
            first[unmatched] = Fate.NOT_PREDICTED if roles.keys else Fate.NO_PREDICTION
        extras = [_extra(file, match) for file, match in zip(self._files[1:], matches, strict=True)]
        self._fates = np.concatenate(
            [first, *(file.fates[extra] for file, extra in zip(self._files[1:], extras, strict=True))]
        )
        self._records = [np.full(len(self._fates), ABSENT, np.int32) for _ in tables]
        self._records[0][: len(first)] = np.arange(len(first))
        start = len(first)
        for records, match, extra in zip(self._records[1:], matches, extras, strict=True):
            records[: len(first)], records[start : start + len(extra)] = match, extra
            start += len(extra)

    def records(self, rows: Integers) -> list[Integers]:
        """For each file, its record in each of these rows, or ABSENT."""
        return [records[rows] for records in self._records]

    def batches(self) -> Iterator[list[Batch]]:
        for start in range(0, len(self._fates), _BATCH_ROWS):
            rows = slice(start, start + _BATCH_ROWS)
            fates = self._fates[rows]
            yield [
                Batch(
                    fates,
                    {place: Coded(codes[records[rows]], texts) for place, (codes, texts) in file.labels.items()},
                    {place: values[records[rows]] for place, values in file.numbers.items()},
                )
                for file, records in zip(self._files, self._records, strict=True)
            ]

    def _by_id(self, ids: list[list[tuple[Arrow, Integers]]], progress: Progress) -> list[Integers]:
        numbered, size = number_ids([[array for array, _ in own] for own in ids], progress)
        slots = []
        for file, own, numbers in zip(self._files, ids, numbered, strict=True):
            by_record = np.full(len(file.fates), NO_ID, numbers.dtype)
            by_record[np.concatenate([np.empty(0, np.int32), *(records for _, records in own)])] = numbers
            file.fates[(by_record == NO_ID) & (file.fates == Fate.USED)] = Fate.NO_ID
            by_record[file.fates != Fate.USED] = NO_ID
            slots.append(by_record)
            progress(0)
        record_of = [_record_of_id(file, own, size, progress) for file, own in zip(self._files, slots, strict=True)]
        matches = [records[slots[0]] for records in record_of[1:]]
        for file, match in zip(self._files[1:], matches, strict=True):
            if (match == ABSENT).all():
                message = msg("No id in “{name}” matches one in the first file.", name=file.table.stream.name)
                raise Refusal(message, settings=("id", "by_row_order"))
        return matches

    def _by_order(self) -> list[Integers]:
        rows = [_rows_in_order(file) for file in self._files]
        matches = []
        for file, own in zip(self._files[1:], rows[1:], strict=True):
            if len(own) != len(rows[0]):
                raise Refusal(
                    msg(
                        "The rows cannot be paired in order: the first file has {first} and “{name}” has {second}.",
                        first=len(rows[0]),
                        second=len(own),
                        name=file.table.stream.name,
                    ),
                    settings=("id",),
                )
            match = np.full(len(self._files[0].fates), ABSENT, np.int32)
            match[rows[0]] = own
            matches.append(match)
        return matches


def _part(progress: Progress, index: int, parts: float) -> Progress:
    return lambda share: progress((index + share) / parts)


def _read_whole(table: Table, roles: Roles, ids: list[tuple[Arrow, Integers]], progress: Progress) -> _Whole:
    wanted = roles.wanted_of(table)
    books = {column.place: Codebook(column) for column in roles.labels if column.table is table}
    fates: list[Integers] = [np.empty(0, np.int8)]
    codes: dict[int, list[Integers]] = {place: [] for place in books}
    numbers: dict[int, list[Floats]] = {place: [] for place in wanted.numbers}
    start = 0
    with closing(read_batches(table, wanted, progress, _with_plain_ids)) as batches:
        for batch in batches:
            fates.append(batch.fates)
            for place, column in batch.labels.items():
                codes[place].append(books[place].codes_of(column.spellings)[column.codes])
            for place, values in batch.numbers.items():
                numbers[place].append(values)
            if batch.key:
                ids.append((batch.key[0], (batch.key[1] + start).astype(np.int32)))
            start += len(batch.fates)
    labels = {
        place: Coded(np.concatenate([*codes[place], book.codes_of([""])]), book.spellings)
        for place, book in books.items()
    }
    return _Whole(
        table,
        np.concatenate(fates),
        labels,
        {place: np.concatenate([*own, [np.nan]]) for place, own in numbers.items()},
    )


def _with_plain_ids(batch: Batch) -> Batch:
    if batch.key:
        batch.key = plain_ids(batch.key[0]), batch.key[1]
    return batch


def _record_of_id(file: _Whole, ids: Integers, size: int, progress: Progress) -> Integers:
    records = np.arange(len(ids), dtype=np.int32)
    record_of = np.full(size + 1, ABSENT, np.int32)
    record_of[ids] = records
    record_of[NO_ID] = ABSENT
    progress(0)
    if np.count_nonzero(record_of != ABSENT) < np.count_nonzero(ids != NO_ID):
        repeated = np.flatnonzero((record_of[ids] != records) & (ids != NO_ID))[0]
        first, second = file.table.fetch(np.flatnonzero(ids == ids[repeated])[:2], progress)
        raise Refusal(
            msg(
                "“{name}” has a duplicate id, on lines {first} and {second}. Keep one row for each id.",
                name=file.table.stream.name,
                first=Numeral(first.line),
                second=Numeral(second.line),
            ),
            settings=("id", "by_row_order"),
        )
    return record_of


def _rows_in_order(file: _Whole) -> Integers:
    """In a file of one column, a blank line among the rows is a missing value, and holds its place."""
    rows = np.flatnonzero(np.isin(file.fates, (Fate.USED, Fate.MALFORMED)))
    if len(file.table.columns) == 1 and len(rows) and 2 * len(rows) > rows[-1] + 2:
        file.fates[rows[0] : rows[-1]][file.fates[rows[0] : rows[-1]] == Fate.BLANK] = Fate.USED
        return np.flatnonzero(file.fates == Fate.USED)
    return rows


def _extra(file: _Whole, match: Integers) -> Integers:
    """A later file's records that no row of the first took, each marked with its reason."""
    unused = np.ones(len(file.fates) + 1, bool)
    unused[match] = False
    extra = np.flatnonzero(unused[:-1] & (file.fates != Fate.BLANK))
    file.fates[extra[file.fates[extra] == Fate.USED]] = Fate.NOT_IN_TRUTH
    return extra

"""Several files side by side, matched by id or by the order of their rows."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.arrow import Coded
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.row_status import RowStatus
from confusion_gui.data.scan.batches import Batch, read_file
from confusion_gui.data.scan.codebook import Codebook
from confusion_gui.data.scan.ids import NO_ID, IdColumns, number_ids, with_plain_ids

ABSENT = -1
_BATCH_ROWS = 2**18


@dataclass
class _WholeFile:
    """One file's wanted columns. Each has one entry more than the file has records, which ABSENT picks."""

    table: Table
    statuses: Integers
    labels: dict[int, Coded]
    numbers: dict[int, Floats]


class Join:
    """Files side by side: the first one's records, and then each later one's that match none of them."""

    def __init__(self, tables: Sequence[Table], schema: Schema, progress: Progress) -> None:
        ids = [IdColumns() for _ in tables]
        self._files = [
            _read_whole(tables, index, schema, ids[index], _part(progress, index, len(tables) + 0.5))
            for index in range(len(tables))
        ]
        parts = len(schema.columns("id")) // len(tables)
        matches = self._by_id(ids, parts, progress) if parts else self._by_order()
        first = self._files[0].statuses
        for file, match in zip(self._files[1:], matches, strict=True) if schema.conditions else ():
            is_filtered = (match != ABSENT) & (file.statuses[match] == RowStatus.FILTERED)
            first[is_filtered & (first == RowStatus.USED)] = RowStatus.FILTERED
        if all(column.file for model in schema.models for column in model.columns):
            unmatched = np.logical_and.reduce([match == ABSENT for match in matches]) & (first == RowStatus.USED)
            first[unmatched] = RowStatus.NOT_PREDICTED if schema.columns("id") else RowStatus.NO_PREDICTION
        extras = [_extra(file, match) for file, match in zip(self._files[1:], matches, strict=True)]
        self._statuses = np.concatenate(
            [first, *(file.statuses[extra] for file, extra in zip(self._files[1:], extras, strict=True))]
        )
        self._records = [np.full(len(self._statuses), ABSENT, np.int32) for _ in tables]
        self._records[0][: len(first)] = np.arange(len(first))
        start = len(first)
        for records, match, extra in zip(self._records[1:], matches, extras, strict=True):
            records[: len(first)], records[start : start + len(extra)] = match, extra
            start += len(extra)

    def records(self, rows: Integers) -> list[Integers]:
        """For each file, its record in each of these rows, or ABSENT."""
        return [records[rows] for records in self._records]

    def batches(self) -> Iterator[list[Batch]]:
        for start in range(0, len(self._statuses), _BATCH_ROWS):
            rows = slice(start, start + _BATCH_ROWS)
            statuses = self._statuses[rows]
            yield [
                Batch(
                    statuses,
                    {place: Coded(codes[records[rows]], texts) for place, (codes, texts) in file.labels.items()},
                    {place: values[records[rows]] for place, values in file.numbers.items()},
                )
                for file, records in zip(self._files, self._records, strict=True)
            ]

    def _by_id(self, ids: Sequence[IdColumns], parts: int, progress: Progress) -> list[Integers]:
        numbered, size = number_ids(ids, parts, progress)
        for file, numbers in zip(self._files, numbered, strict=True):
            file.statuses[(numbers == NO_ID) & (file.statuses == RowStatus.USED)] = RowStatus.NO_ID
            numbers[(file.statuses != RowStatus.USED) & (file.statuses != RowStatus.FILTERED)] = NO_ID
        record_of = [_record_of_id(file, own, size, progress) for file, own in zip(self._files, numbered, strict=True)]
        matches = [records[numbered[0]] for records in record_of[1:]]
        for file, match in zip(self._files[1:], matches, strict=True):
            if (match == ABSENT).all():
                message = msg("No id in “{name}” matches one in the first file.", name=file.table.stream.name)
                raise Refusal(message, settings=("id", "by_row_order"))
        return matches

    def _by_order(self) -> list[Integers]:
        rows = [_rows_in_order(file) for file in self._files]
        fewest = min(map(len, rows))
        rows = [
            _under_header(file, own) if len(own) == fewest + 1 else own
            for file, own in zip(self._files, rows, strict=True)
        ]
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
            match = np.full(len(self._files[0].statuses), ABSENT, np.int32)
            match[rows[0]] = own
            matches.append(match)
        return matches


def _part(progress: Progress, index: int, parts: float) -> Progress:
    return lambda share: progress((index + share) / parts)


def _read_whole(tables: Sequence[Table], file: int, schema: Schema, ids: IdColumns, progress: Progress) -> _WholeFile:
    books = {column.place: Codebook() for column in schema.labels if column.file == file}
    statuses: list[Integers] = [np.empty(0, np.int8)]
    codes: dict[int, list[Integers]] = {place: [] for place in books}
    numbers: dict[int, list[Floats]] = {column.place: [] for column in schema.numbers if column.file == file}
    with closing(read_file(tables, file, schema, progress, with_plain_ids)) as batches:
        for batch in batches:
            statuses.append(batch.statuses)
            for place, book in books.items():
                codes[place].append(book.codes_of(batch.labels[place].spellings)[batch.labels[place].codes])
            for place, pieces in numbers.items():
                pieces.append(batch.numbers[place])
            ids.add(batch)
    labels = {
        place: Coded(np.concatenate([*codes[place], book.codes_of([""])]), book.spellings)
        for place, book in books.items()
    }
    return _WholeFile(
        tables[file],
        np.concatenate(statuses),
        labels,
        {place: np.concatenate([*own, np.full(1, np.nan, np.float16)]) for place, own in numbers.items()},
    )


def _record_of_id(file: _WholeFile, numbers: Integers, size: int, progress: Progress) -> Integers:
    """For each id, its record: the one that the filter keeps, if it keeps any."""
    is_filtered = file.statuses == RowStatus.FILTERED
    ids = np.where(is_filtered, NO_ID, numbers)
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
            settings=("id", "by_row_order", "where"),
        )
    spare = records[is_filtered & (numbers != NO_ID)]
    spare = spare[record_of[numbers[spare]] == ABSENT]
    record_of[numbers[spare]] = spare
    return record_of


def _rows_in_order(file: _WholeFile) -> Integers:
    """The records that are rows. In a file of one column, a blank line among them is a missing value."""
    rows = np.flatnonzero(np.isin(file.statuses, (RowStatus.USED, RowStatus.MALFORMED, RowStatus.FILTERED)))
    if len(file.table.columns) == 1 and len(rows) and 2 * len(rows) > rows[-1] + 2:
        file.statuses[rows[0] : rows[-1]][file.statuses[rows[0] : rows[-1]] == RowStatus.BLANK] = RowStatus.USED
        return np.flatnonzero(np.isin(file.statuses, (RowStatus.USED, RowStatus.FILTERED)))
    return rows


def starts_with_zero(table: Table) -> bool:
    return not table.has_header and [list(row) for row in table.preview.rows[:1]] == [["0"]]


def _under_header(file: _WholeFile, rows: Integers) -> Integers:
    """The rows less a first line of `0`, which is what pandas calls a column that has no name."""
    if not starts_with_zero(file.table):
        return rows
    file.statuses[rows[0]] = RowStatus.NUMBERED_HEADER
    return rows[1:]


def _extra(file: _WholeFile, match: Integers) -> Integers:
    """A later file's records that no row of the first took, each marked with its reason."""
    unused = np.ones(len(file.statuses) + 1, bool)
    unused[match] = False
    extra = np.flatnonzero(unused[:-1] & (file.statuses != RowStatus.BLANK))
    file.statuses[extra[file.statuses[extra] == RowStatus.USED]] = RowStatus.NOT_IN_TRUTH
    return extra

"""The rows of a plan's files in the terms of their schema. It can be run again to find particular rows."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, Mask
from confusion_gui.core.typed import MAX_COUNT
from confusion_gui.data.counts.cells import counts_in
from confusion_gui.data.formats.arrow import Coded
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Row, Table
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.row_status import RowStatus
from confusion_gui.data.scan.batches import Batch, read_file
from confusion_gui.data.scan.join import ABSENT, Join

Result = TypeVar("Result")


@dataclass(frozen=True)
class RowBlock:
    """Consecutive rows."""

    statuses: Integers
    labels: list[Coded]  # in the order of `Schema.labels`
    numbers: list[Floats]  # in the order of `Schema.numbers`
    unscored: list[Mask]  # for each model that has scores
    counts: Integers | None


class RowReader:
    def __init__(self, tables: Sequence[Table], schema: Schema, progress: Progress) -> None:
        self.tables = tables
        self.schema = schema
        self._join = Join(tables, schema, progress) if len(tables) > 1 else None

    def blocks(self, progress: Progress, then: Callable[[RowBlock], Result]) -> Generator[Result, None, None]:
        if self._join is None:
            yield from read_file(self.tables, 0, self.schema, progress, lambda batch: then(self._block([batch])))
            return
        for batches in self._join.batches():
            progress(0)
            yield then(self._block(batches))

    def records(self, rows: Integers) -> list[Integers]:
        """For each file, its record in each of these rows, or ABSENT."""
        return self._join.records(rows) if self._join else [rows]

    def fetch(self, rows: Integers, progress: Progress) -> list[Sequence[Row | None]]:
        """For each file, its record in each of these rows."""
        by_file: list[Sequence[Row | None]] = []
        for table, records in zip(self.tables, self.records(rows), strict=True):
            found = table.fetch(records[records != ABSENT], progress)
            rest = iter(found)
            is_whole = len(found) == len(rows)
            by_file.append(found if is_whole else [None if own == ABSENT else next(rest) for own in records.tolist()])
        return by_file

    def _block(self, batches: Sequence[Batch]) -> RowBlock:
        schema, statuses = self.schema, batches[0].statuses
        numbers = {column: batches[column.file].numbers[column.place] for column in schema.numbers}
        counts = None
        if count := schema.column("count"):
            lacks_count = (statuses == RowStatus.USED) & np.isnan(numbers[count])
            statuses = np.where(lacks_count, np.int8(RowStatus.NO_COUNT), statuses)
            counts = _whole_counts(np.where(statuses == RowStatus.USED, numbers[count], 0))
        return RowBlock(
            statuses,
            [batches[column.file].labels[column.place] for column in schema.labels],
            [numbers[column] for column in schema.numbers],
            [
                np.logical_or.reduce([np.isnan(numbers[column]) for column in model.scores.columns])
                for model in schema.models
                if model.scores
            ],
            counts,
        )


def _whole_counts(values: Floats) -> Integers:
    values = np.nan_to_num(values, nan=0, posinf=2 * MAX_COUNT, neginf=-1)
    if (wrong := values[(values < 0) | (values > MAX_COUNT) | (values % 1 > 0)]).size:
        counts_in([f"{wrong[0]:.4f}"])  # names the fault
    return values.astype(np.int64)


def lines_of(by_file: Sequence[Sequence[Row | None]]) -> list[int]:
    """Each fetched row's line in the first file that has it."""
    return [
        (row or next(filter(None, (records[place] for records in by_file)))).line
        for place, row in enumerate(by_file[0])
    ]

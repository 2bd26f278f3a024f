"""The rows of a plan's files in the terms of their roles. It can be run again to find particular rows."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, Mask
from confusion_gui.data.cases.batches import Batch, read_batches
from confusion_gui.data.cases.fates import Fate
from confusion_gui.data.cases.join import ABSENT, Join
from confusion_gui.data.cases.roles import Roles
from confusion_gui.data.cases.weights import whole_counts
from confusion_gui.data.formats.arrow import Coded
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Row, Table

Result = TypeVar("Result")


@dataclass(frozen=True)
class Run:
    """Consecutive rows."""

    fates: Integers
    labels: list[Coded]  # in the order of `Roles.labels`
    scores: list[Floats]  # in the order of `Roles.scores`
    unscored: list[Mask]  # for each model that has scores
    weights: Integers | None


class Feed:
    def __init__(self, tables: Sequence[Table], roles: Roles, progress: Progress) -> None:
        self.tables = tables
        self.roles = roles
        self._join = Join(tables, roles, progress) if len(tables) > 1 else None

    def runs(self, progress: Progress, then: Callable[[Run], Result]) -> Generator[Result, None, None]:
        if self._join is None:
            (table,) = self.tables
            wanted = self.roles.wanted_of(table)
            yield from read_batches(table, wanted, progress, lambda batch: then(self._run([batch])))
            return
        for batches in self._join.batches():
            progress(0)
            yield then(self._run(batches))

    def fetch(self, rows: Integers, progress: Progress) -> list[list[Row | None]]:
        """For each row, its record in each file."""
        by_file = []
        for table, records in zip(self.tables, self._join.records(rows) if self._join else [rows], strict=True):
            found = iter(table.fetch(records[records != ABSENT], progress))
            by_file.append([None if record == ABSENT else next(found) for record in records.tolist()])
        return [list(records) for records in zip(*by_file, strict=True)]

    def _run(self, batches: Sequence[Batch]) -> Run:
        roles, fates = self.roles, batches[0].fates
        of = dict(zip(self.tables, batches, strict=True))
        numbers = {column: of[column.table].numbers[column.place] for column in roles.numbers}
        weights = None
        if roles.count:
            fates = np.where((fates == Fate.USED) & np.isnan(numbers[roles.count]), np.int8(Fate.NO_COUNT), fates)
            weights = whole_counts(np.where(fates == Fate.USED, numbers[roles.count], 0))
        return Run(
            fates,
            [of[column.table].labels[column.place] for column in roles.labels],
            [numbers[column] for column in roles.scores],
            [
                np.logical_or.reduce([np.isnan(numbers[column]) for column in model.scores.columns])
                for model in roles.models
                if model.scores
            ],
            weights,
        )


def line_of(records: Sequence[Row | None]) -> int:
    """In the first file that has the row."""
    return next(record.line for record in records if record)

"""The joint tally of rows held as arrays."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np

from confusion_gui.arrays.chunks import Integers, chunks, run_starts
from confusion_gui.arrays.codes import crossed
from confusion_gui.core.tally import Tally

_TINY_TABLE = 9  # up to here, a pass for each slot is quicker than one that scatters
_LARGEST_TABLE = 1 << 21


def tally_rows(
    actual: Integers,
    predicted: tuple[Integers, ...],
    dimensions: Mapping[str, Integers] | None = None,
    weights: Integers | None = None,
) -> Tally:
    """The combinations that have any cases, in ascending order. Indices may be negative, as MISSING is."""
    dimensions = dimensions or {}
    columns = [actual, *predicted, *dimensions.values()]
    table = _Table(columns)
    combinations, counts = _by_table(table, weights) if table.is_small else _by_sorting(columns, weights)
    lists = [column[counts > 0].tolist() for column in combinations]
    return Tally(
        actual=lists[0],
        predicted=tuple(lists[1 : 1 + len(predicted)]),
        dimensions=dict(zip(dimensions, lists[1 + len(predicted) :], strict=True)),
        count=counts[counts > 0].tolist(),
    )


def combination_codes(columns: list[Integers]) -> Integers:
    """A small number for each row's combination, rising in the order of a tally's entries."""
    table = _Table(columns)
    if not table.is_small:
        return crossed(columns)
    codes = np.empty(len(columns[0]), table.kind)
    for chunk in chunks(len(codes)):
        codes[chunk] = table.slots(chunk)
    return codes


class _Table:
    """A slot for each combination that could occur."""

    def __init__(self, columns: list[Integers]) -> None:
        self.columns = columns
        self.lowest = [int(column.min(initial=0)) for column in columns]
        self.shape = [int(column.max(initial=0)) - low + 1 for column, low in zip(columns, self.lowest, strict=True)]
        self.size = math.prod(self.shape)
        self.is_small = self.size <= _LARGEST_TABLE
        self.kind: type[np.signedinteger[Any]] = np.int8 if self.size <= np.iinfo(np.int8).max else np.int32

    @cached_property
    def strides(self) -> list[int]:
        return [math.prod(self.shape[axis + 1 :]) for axis in range(len(self.shape))]

    def slots(self, chunk: slice) -> Integers:
        origin = -sum(low * stride for low, stride in zip(self.lowest, self.strides, strict=True))
        slots = np.full(chunk.stop - chunk.start, origin, dtype=self.kind)
        for column, stride in zip(self.columns, self.strides, strict=True):
            slots += column[chunk].astype(self.kind, copy=False) * self.kind(stride)
        return slots


def _by_table(table: _Table, weights: Integers | None) -> tuple[list[Integers], Integers]:
    """The combinations and their counts, by counting the rows in each slot."""
    counts = np.zeros(table.size, dtype=np.int64)
    for chunk in chunks(len(table.columns[0])):
        slots = table.slots(chunk)
        if weights is None and table.size <= _TINY_TABLE:
            counts += [np.count_nonzero(slots == slot) for slot in range(table.size)]
        else:  # `bincount` would add the weights as floats
            np.add.at(counts, slots.astype(np.intp), 1 if weights is None else weights[chunk])
    used = np.flatnonzero(counts)
    axes = zip(table.strides, table.shape, table.lowest, strict=True)
    return [used // stride % size + low for stride, size, low in axes], counts[used]


def _by_sorting(columns: list[Integers], weights: Integers | None) -> tuple[list[Integers], Integers]:
    """The combinations and their counts, in memory that grows only with those that do occur."""
    if weights is None:
        weights = np.broadcast_to(np.int64(1), len(columns[0]))
    parts = [
        _merge_equal([column[chunk] for column in columns], weights[chunk])
        for chunk in chunks(len(weights), sorting=True)
    ]
    combinations, counts = zip(*parts, strict=True)
    return _merge_equal([np.concatenate(pieces) for pieces in zip(*combinations, strict=True)], np.concatenate(counts))


def _merge_equal(columns: list[Integers], weights: Integers) -> tuple[list[Integers], Integers]:
    order = np.lexsort(columns[::-1])
    ordered = [column[order] for column in columns]
    starts = run_starts(*ordered)
    return [column[starts] for column in ordered], np.add.reduceat(weights[order], starts)

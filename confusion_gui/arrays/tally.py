"""The joint tally of rows held as arrays."""

import math
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from typing import Any

import numpy as np

from confusion_gui.arrays.chunks import CHUNK, Integers, chunks, run_starts
from confusion_gui.arrays.codes import crossed
from confusion_gui.core.tally import MISSING, NO_ANSWER, Tally

_TINY_TABLE = 9  # up to here, a pass for each slot is quicker than one that scatters
_LARGEST_TABLE = 1 << 21
_LARGE, _FEW_COLUMNS = 10_000, 2  # a tally with more entries and columns than these is worth keeping in arrays


def tally_rows(
    actual: Integers,
    predicted: tuple[Integers, ...],
    dimensions: Mapping[str, Integers] | None = None,
    weights: Integers | None = None,
) -> Tally:
    """The combinations that have any cases, in ascending order. Indices may be negative, as MISSING is."""
    dimensions = dimensions or {}
    combinations, counts = count_combinations([actual, *predicted, *dimensions.values()], weights)
    is_large = len(counts) > _LARGE and len(combinations) > _FEW_COLUMNS
    *columns, count = (_compact(column) if is_large else column.tolist() for column in (*combinations, counts))
    return (LargeTally if is_large else Tally)(
        actual=columns[0],
        predicted=tuple(columns[1 : 1 + len(predicted)]),
        dimensions=dict(zip(dimensions, columns[1 + len(predicted) :], strict=True)),
        count=count,
    )


def count_combinations(columns: list[Integers], weights: Integers | None = None) -> tuple[list[Integers], Integers]:
    """The columns with equal rows made one, in ascending order, and how many cases each of those has."""
    table = _Table(columns)
    combinations, counts = _by_table(table, weights) if table.is_small else _by_sorting(table, weights)
    return (
        (combinations, counts)
        if counts.all()
        else ([column[counts > 0] for column in combinations], counts[counts > 0])
    )


def _compact(column: Integers) -> Sequence[int]:
    """The numbers in as few bytes as they need, where a list would take eight for each."""
    kind = np.min_scalar_type(-1 - max(-int(column.min(initial=0)), int(column.max(initial=0))))
    return array(kind.char, column.astype(kind).tobytes())


class LargeTally(Tally):
    """A tally of many models, whose combinations can be nearly as many as the rows. NumPy does its sums."""

    def _summed(self, *columns: Sequence[int]) -> Sequence[Sequence[int]]:
        combinations, counts = count_combinations(list(map(np.asarray, columns)), np.asarray(self.count, np.int64))
        return [column.tolist() for column in (*combinations, counts)]

    def answered(self, stand_ins: tuple[int, int]) -> Tally:
        instead = np.array(stand_ins, np.int8)[self.actual]
        predicted = (np.where(np.equal(column, NO_ANSWER), instead, column) for column in self.predicted)
        return replace(self, predicted=tuple(map(_compact, predicted)))

    @cached_property
    def _shared(self) -> Tally | None:
        is_shared = reduce(np.logical_and, (np.not_equal(column, MISSING) for column in self.predicted))
        if is_shared.all():
            return None
        actual, count, *predicted = (
            _compact(np.asarray(column)[is_shared]) for column in (self.actual, self.count, *self.predicted)
        )
        sampling = self.sampling.part(_compact(np.flatnonzero(is_shared))) if self.sampling else None
        return LargeTally(actual=actual, predicted=tuple(predicted), count=count, sampling=sampling)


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
        self.is_small = self.size <= min(_LARGEST_TABLE, max(CHUNK, len(columns[0])))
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

    def keys(self, rows: slice | Integers) -> list[Integers]:
        """The columns packed into as few 64-bit numbers as will hold them. They sort as the columns do."""
        keys: list[Integers] = []
        room = 0
        for column, low, size in zip(self.columns, self.lowest, self.shape, strict=True):
            if size > room:
                keys.append(np.zeros(len(column[rows]), np.int64))
                room = np.iinfo(np.int64).max
            keys[-1] *= size
            keys[-1] += column[rows]
            keys[-1] -= low
            room //= size
        return keys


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
    axes = zip(table.columns, table.strides, table.shape, table.lowest, strict=True)
    return [(used // stride % size + low).astype(own.dtype) for own, stride, size, low in axes], counts[used]


def _by_sorting(table: _Table, weights: Integers | None) -> tuple[list[Integers], Integers]:
    """The combinations and their counts, in memory that grows only with those that do occur."""
    if weights is None:
        weights = np.broadcast_to(np.int64(1), len(table.columns[0]))
    rows, counts = [], []
    for chunk in chunks(len(weights), sorting=True):
        firsts, sums = _merge_equal(table.keys(chunk), weights[chunk])
        rows.append(firsts + chunk.start)
        counts.append(sums)
    if len(rows) > 1:
        kept = np.concatenate(rows)
        firsts, sums = _merge_equal(table.keys(kept), np.concatenate(counts))
        firsts = kept[firsts]
    return [column[firsts] for column in table.columns], sums


def _merge_equal(keys: list[Integers], weights: Integers) -> tuple[Integers, Integers]:
    """One row for each different key, in their order, and the weight of all the rows that have it."""
    order = np.lexsort(keys[::-1]) if len(keys) > 1 else np.argsort(keys[0])
    starts = run_starts(*(key[order] for key in keys))
    return order[starts], np.add.reduceat(weights[order], starts, dtype=np.int64)

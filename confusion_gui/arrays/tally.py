"""The joint tally of rows held as arrays."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from confusion_gui.arrays.chunks import Integers, chunks, run_starts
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
    lowest = [int(column.min(initial=0)) for column in columns]
    shape = [int(column.max(initial=0)) - low + 1 for column, low in zip(columns, lowest, strict=True)]
    if math.prod(shape) <= _LARGEST_TABLE:
        combinations, counts = _by_table(columns, weights, lowest, shape)
    else:
        combinations, counts = _by_sorting(columns, weights)
    lists = [column[counts > 0].tolist() for column in combinations]
    return Tally(
        actual=lists[0],
        predicted=tuple(lists[1 : 1 + len(predicted)]),
        dimensions=dict(zip(dimensions, lists[1 + len(predicted) :], strict=True)),
        count=counts[counts > 0].tolist(),
    )


def _by_table(
    columns: list[Integers], weights: Integers | None, lowest: list[int], shape: list[int]
) -> tuple[list[Integers], Integers]:
    """The combinations and their counts, from a table with a slot for each that could occur."""
    table = np.zeros(math.prod(shape), dtype=np.int64)
    strides = [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]
    origin = -sum(low * stride for low, stride in zip(lowest, strides, strict=True))
    is_tiny = weights is None and len(table) <= _TINY_TABLE
    kind: type[np.signedinteger[Any]] = np.int8 if is_tiny else np.int32
    for chunk in chunks(len(columns[0])):
        slots = np.full(chunk.stop - chunk.start, origin, dtype=kind)
        for column, stride in zip(columns, strides, strict=True):
            slots += column[chunk].astype(kind, copy=False) * kind(stride)
        if is_tiny:
            table += [np.count_nonzero(slots == slot) for slot in range(len(table))]
        else:  # `bincount` would add the weights as floats
            np.add.at(table, slots.astype(np.intp), 1 if weights is None else weights[chunk])
    used = np.flatnonzero(table)
    return [used // stride % size + low for stride, size, low in zip(strides, shape, lowest, strict=True)], table[used]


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

"""The column that says how many cases a row stands for."""

import math
from collections.abc import Sequence

import numpy as np

from confusion_gui.core.typed import MAX_COUNT
from confusion_gui.data import vocabulary as known
from confusion_gui.data.cases.column import Column
from confusion_gui.data.layouts.cells import counts_in
from confusion_gui.data.names import name_of
from confusion_gui.data.scores.arrays import Floats, Integers
from confusion_gui.data.spelling import number


def named_as_count(columns: Sequence[Column]) -> list[Column]:
    named = (column for column in columns if column.name.has(known.COUNT))
    return [column for column in named if column.name.is_only(known.COUNT | known.COUNTED) and column.is_numeric]


def is_count(count: Column, labels: Sequence[Column], others: Sequence[Column]) -> bool:
    """A table of counts has each combination once in each stratum, and several to a stratum. A feature does not."""
    rows = len(count.sample.codes)
    strata = [column for column in others if not (_is_derived(column) or _is_row_number(column))]
    if _combinations([*labels, *strata]) < rows:
        return False
    scores = [column for column in labels if column.has_fractions]
    if scores and _combinations(scores) > 0.9 * rows and not count.name.has(frozenset({"freq"})):
        return False
    return not strata or rows >= 1.5 * _combinations(strata)


def _is_derived(column: Column) -> bool:
    """A share, or whether the combination is right."""
    if column.name.has(known.RATE) or column.name.is_verdict or column.has_fractions:
        return True
    return all(name_of(key).is_verdict for key in column.keys) and bool(column.keys)


def _is_row_number(column: Column) -> bool:
    return column.is_unique and (column.name.words in ((), ("x",)) or column.name.has(known.ROW_NUMBER))


def _combinations(columns: Sequence[Column]) -> int:
    return len(set(zip(*(column.sample.codes.tolist() for column in columns), strict=True)))


def check_counts(column: Column) -> None:
    """By their spelling: as a number, `3.000` would pass for 3."""
    counts_in([text for text in column.spellings if not math.isnan(number(text))])


def whole_counts(values: Floats) -> Integers:
    """0 where there is none."""
    values = np.nan_to_num(values, nan=0, posinf=2 * MAX_COUNT, neginf=-1)
    if (wrong := values[(values < 0) | (values > MAX_COUNT) | (values % 1 > 0)]).size:
        counts_in([f"{wrong[0]:.4f}"])  # names the fault
    return values.astype(np.int64)

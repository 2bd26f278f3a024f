"""A matrix's counts, without its totals and rates."""

import re

import numpy as np

from confusion_gui.arrays.chunks import Integers
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.counts import axes
from confusion_gui.data.counts.cells import bare, counts_in, is_share, shares_refusal
from confusion_gui.data.counts.found import Found
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import name_of
from confusion_gui.data.labels.spelling import key_of, number
from confusion_gui.data.limits import MAX_CLASSES, too_many_classes

_IN_PERCENT = re.compile(r"(?i)\(%\)|\bin (?:%|percent)|(?<![\w-])normali[sz]ed")


def counts_of(found: Found) -> tuple[Integers, list[str], list[str]]:
    """The counts and their names, without margins and rates."""
    row_names, column_names = found.rows or [""] * len(found.cells), found.columns or [""] * len(found.cells[0])
    rows, columns = _in_order(row_names, column_names), _in_order(column_names, row_names)
    is_shared_rate = row_names[rows[-1]] == column_names[columns[-1]] and axes.is_derived(row_names[rows[-1]])
    if (
        is_shared_rate
        and min(len(rows), len(columns)) > 2
        and any(is_share(found.cells[rows[-1]][at]) for at in columns)
    ):
        rows, columns = rows[:-1], columns[:-1]
    cells = [[found.cells[row][column] for column in columns] for row in rows]
    counts = np.array([counts_in(row) for row in cells], np.int64)
    if not any(bare(cell).isdecimal() for row in cells for cell in row) and (counts.sum(1) == 1).all():
        raise shares_refusal(max(cells[0], key=number))
    row_names, column_names = [row_names[row] for row in rows], [column_names[column] for column in columns]

    # A name that the other side lacks is no class, so its sums need not all have been filled in.
    total_row = _is_margin(counts, row_names[-1], may_have_gaps=row_names[-1] not in column_names)
    total_column = _is_margin(counts.T, column_names[-1], may_have_gaps=column_names[-1] not in row_names)
    if found.rows is None and len(row_names) == len(column_names):
        total_row = total_column = total_row and total_column and not found.bracketed
    elif _share_a_total(row_names, column_names) and not (total_row and total_column):
        may_be_class = name_of(row_names[-1]).has(known.TOTAL_OR_CLASS)
        if not may_be_class and _holds_the_others(counts) and _holds_the_others(counts.T):
            raise _wrong_totals()
        total_row = total_column = False
    counts = counts[: len(counts) - total_row, : len(counts.T) - total_column]
    if max(counts.shape) > MAX_CLASSES:
        raise Refusal(too_many_classes())
    if found.rows is None:
        counts = counts[: min(counts.shape), : min(counts.shape)]
        numbers = [str(index) for index in range(len(counts))]
        return counts, numbers, numbers
    row_names, column_names = row_names[: len(counts)], column_names[: len(counts.T)]
    for names, others in ((row_names, column_names), (column_names, row_names)):
        if "" in names or (
            axes.is_total(names[-1]) and len(names) > 2 and key_of(names[-1]) not in map(key_of, others)
        ):
            raise _wrong_totals()
    return counts, row_names, column_names


def _in_order(names: list[str], others: list[str]) -> list[int]:
    """The places of one side's classes, and then of its margin even where that comes first."""
    places = axes.without_rates(names, others)
    comes_first = (
        len(places) > 2 and bool(names[0]) and axes.is_total(names[0]) and not axes.is_total(names[places[-1]])
    )
    return [*places[1:], 0] if comes_first else places


def _share_a_total(rows: list[str], columns: list[str]) -> bool:
    return bool(rows[-1]) and rows[-1] == columns[-1] and axes.is_total(rows[-1])


def _holds_the_others(counts: Integers) -> bool:
    """Whether the last row is as large as a margin would be."""
    return len(counts) > 2 and bool((counts[-1] >= counts[:-1].max(0)).all())


def _wrong_totals() -> Refusal:
    return Refusal(msg("The totals of this matrix do not add up. Correct them or remove them."))


def check_percentages(counts: Integers, title: str) -> None:
    """Refuses whole percentages, which only their title tells from counts."""
    if _IN_PERCENT.search(title) and any((abs(counts.sum(axis) - 100) <= 1).all() for axis in (0, 1, None)):
        raise shares_refusal(str(counts.max()))


def _is_margin(counts: Integers, name: str, *, may_have_gaps: bool) -> bool:
    agrees = (counts[:-1].sum(0) == counts[-1]) | (may_have_gaps & (counts[-1] == 0))
    return len(counts) > 2 and axes.is_total(name) and bool(agrees.all() and counts[-1].any())

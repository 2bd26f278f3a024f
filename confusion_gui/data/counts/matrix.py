"""A matrix of counts."""

import re
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from confusion_gui.arrays import tally_rows
from confusion_gui.arrays.chunks import Integers
from confusion_gui.core.cases import Cases, Model
from confusion_gui.core.message import Message, msg
from confusion_gui.core.plan import Axis, Guess, ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.counts import axes
from confusion_gui.data.counts.bare_sides import half_named
from confusion_gui.data.counts.cells import UNNAMED_CLASSES, bare, counts_in, several_matrices, shares_refusal
from confusion_gui.data.counts.found import Found
from confusion_gui.data.counts.named_sides import named
from confusion_gui.data.counts.printed import printed_array, printed_series, with_indices, with_legend
from confusion_gui.data.formats.header import extent
from confusion_gui.data.formats.table import Grid, Table
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.classes import ClassIndex, find_classes
from confusion_gui.data.labels.names import name_of, names_cases
from confusion_gui.data.labels.spelling import key_of, number, tidy
from confusion_gui.data.limits import MAX_CLASSES, too_many_classes
from confusion_gui.data.loaded import Loaded, choices_of, loaded_counts, offering

_GLANCE = 4
_WIDE = 100
_SPARE_ROWS = 120  # titles, margins, and statistics printed underneath
_IN_PERCENT = re.compile(r"(?i)\(%\)|\bin (?:%|percent)|(?<![\w-])normali[sz]ed")


def read_matrix(table: Table, plan: ImportPlan) -> Loaded | None:
    found = _find(table)
    if found is None:
        return None
    counts, row_names, column_names = _counts(found)
    _check_percentages(counts, " ".join(table.top(1)[0].cells))
    rows_are = plan.rows_are or found.rows_are or "actual"
    reason = msg("the file says so") if found.rows_are else msg("the file does not say, and this is the usual way")
    guesses = [Guess("rows_are", rows_are, reason)]
    rows_used = len(counts)
    if rows_are == "predicted":
        counts, row_names, column_names = counts.T, column_names, row_names

    if found.rows is None and counts.shape == (2, 2) and plan.inputs[0].pasted and not found.bracketed:
        classes = ClassIndex(UNNAMED_CLASSES.labels, ({"0": 0, "1": 1},) * 2)
        positive = UNNAMED_CLASSES.find(plan.positive, "positive") if plan.positive else 0
        assumed: tuple[Assumption, ...] = ()
        actual, predicted = _indices(classes, row_names, column_names)
    else:
        for name in (*row_names, *column_names):
            table.check_label(name)
        sides = [dict.fromkeys(row_names, 1), dict.fromkeys(column_names, 1)]
        classes = find_classes(sides, keep_spellings=plan.keep_spellings or _spelled_apart(row_names, column_names))
        actual, predicted = _indices(classes, row_names, column_names)
        with offering(choices_of(plan, guesses, classes.labels)):
            totals = dict(zip(actual.tolist(), counts.sum(1).tolist(), strict=True))
            positive, assumed = classes.positive(plan.positive, totals)

    corner = None if found.rows or len(counts) != 2 else positive == 0
    orientation = Assumption(
        "orientation", _orientation(rows_are, corner, bool(found.rows_are or plan.rows_are)), "rows_are"
    )
    assumptions = [orientation, *assumed, *classes.assumptions]
    if found.had_gaps:
        assumptions.append(Assumption("empty_cells", msg("Cells that hold no number are taken as 0.")))
    tally = tally_rows(np.repeat(actual, len(predicted)), (np.tile(predicted, len(actual)),), weights=counts.ravel())
    cases = Cases(labels=classes.labels, models=(Model(table.stream.name),), tally=tally)
    return loaded_counts(plan, cases, positive, "matrix", rows_used, guesses=guesses, assumptions=assumptions)


def _find(table: Table) -> Found | None:
    first_line = table.top(1)[0].cells
    text = "" if _heads_cases(first_line, table) else table.text
    if found := printed_array(text) or with_indices(text) or with_legend(text) or printed_series(table.text):
        return found
    width = len(table.columns)
    if width > _WIDE and not _starts_like_a_matrix(table):
        return None
    if width > MAX_CLASSES + _GLANCE:
        raise Refusal(too_many_classes())
    most = 3 * width + _SPARE_ROWS
    top = [list(row.cells) for row in table.top(most)]
    if len(top) == most:  # far longer than it is wide
        return None
    candidates = [_filled(top)]
    has_header_of_cases = any(_heads_cases(row, table) for row in candidates[0][:_SPARE_ROWS])
    if not has_header_of_cases or len(candidates[0]) <= 2 * width + _GLANCE:
        candidates += map(_filled, table.other_grids())
    if (found := next(filter(None, map(named, candidates)), None)) or has_header_of_cases:
        return found
    paragraphs = [list(rows) for is_filled, rows in groupby(top, any) if is_filled]
    if sum(half_named(rows) is not None for rows in paragraphs) > 1:
        raise several_matrices()
    return next(filter(None, map(half_named, candidates)), None)


def _heads_cases(row: Sequence[str], table: Table) -> bool:
    """`rows: actual, columns: predicted` names both roles too, but is a matrix's title."""
    cells = row[:_WIDE]
    return len(row) == len(table.columns) and names_cases(cells) and not any(map(axes.caption_says, cells))


def _filled(grid: Grid) -> Grid:
    """Without empty rows, or empty columns at the end."""
    rows = [[cell if cell.isdecimal() else tidy(cell) for cell in row] for row in grid if any(row)]
    width = max(map(extent, rows), default=0)
    return [row[:width] for row in rows if any(row)]


def _starts_like_a_matrix(table: Table) -> bool:
    """Spares a wide table of features from being read whole."""
    header, *rows = [row.cells for row in table.top(_GLANCE)]
    figures = all(not cell or cell.removesuffix(".0").isdecimal() for cell in rows[-1][2:]) if rows else False
    roles = sum(name_of(cell).is_plain for cell in (*header[:_WIDE], *header[-_WIDE:]))
    return figures and roles < 2 and not (roles and names_cases(header))


def _counts(found: Found) -> tuple[Integers, list[str], list[str]]:
    """The counts and their names, without margins and rates."""
    row_names, column_names = found.rows or [""] * len(found.cells), found.columns or [""] * len(found.cells[0])
    rows, columns = _in_order(row_names, column_names), _in_order(column_names, row_names)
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


def _check_percentages(counts: Integers, title: str) -> None:
    """Whole percentages look like counts, so only their title gives them away."""
    if _IN_PERCENT.search(title) and any((abs(counts.sum(axis) - 100) <= 1).all() for axis in (0, 1, None)):
        raise shares_refusal(str(counts.max()))


def _is_margin(counts: Integers, name: str, *, may_have_gaps: bool) -> bool:
    agrees = (counts[:-1].sum(0) == counts[-1]) | (may_have_gaps & (counts[-1] == 0))
    return len(counts) > 2 and axes.is_total(name) and bool(agrees.all() and counts[-1].any())


def _spelled_apart(rows: list[str], columns: list[str]) -> bool:
    """A matrix that gives `yes` and `Yes` a row each, and has no other class, means two classes."""
    return len(rows) > 1 and set(rows) == set(columns) and len(set(map(key_of, rows))) == 1


def _indices(classes: ClassIndex, rows: list[str], columns: list[str]) -> tuple[Integers, Integers]:
    actual, predicted = classes.index
    return np.array([actual[name] for name in rows]), np.array([predicted[name] for name in columns])


def _orientation(rows_are: Axis, tp_comes_first: bool | None, is_known: bool) -> Message:
    if tp_comes_first is not None:
        order = ("TP", "FN", "FP", "TN") if rows_are == "actual" else ("TP", "FP", "FN", "TN")
        cells = "{} {} / {} {}".format(*(order if tp_comes_first else reversed(order)))
        if tp_comes_first:
            return msg("The matrix has no names, so it is read as {cells}: TP is the top left corner.", cells=cells)
        return msg(
            "The matrix has no names, so it is read in scikit-learn's order, {cells}: TP is the bottom right corner.",
            cells=cells,
        )
    if rows_are == "predicted":
        return msg("The matrix has predicted classes in its rows and actual classes in its columns.")
    if is_known:
        return msg("The matrix has actual classes in its rows and predicted classes in its columns.")
    return msg(
        "The matrix does not say which side is which, so its rows are taken as actual. R usually has it the other way."
    )

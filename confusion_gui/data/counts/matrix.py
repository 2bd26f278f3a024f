"""A matrix of counts, or one for each model."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from confusion_gui.arrays import tally_rows
from confusion_gui.arrays.chunks import Integers
from confusion_gui.core.message import Message, msg
from confusion_gui.core.plan import Axis, Guess, ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.core.tally import Tally
from confusion_gui.data.counts.cells import UNNAMED_CLASSES, several_matrices
from confusion_gui.data.counts.found import Found
from confusion_gui.data.counts.margins import check_percentages, counts_of
from confusion_gui.data.counts.models import model_titles, unpaired_cases
from confusion_gui.data.counts.search import find_matrices
from confusion_gui.data.formats.table import Table
from confusion_gui.data.labels.classes import ClassIndex, find_classes
from confusion_gui.data.labels.spelling import key_of
from confusion_gui.data.loaded import Loaded, choices_of, loaded_counts, offering

_MOST_STACKED_CELLS = 10**7  # each model has a place beside every model's cells


class _Matrix(NamedTuple):
    """Counts with the actual classes in their rows."""

    counts: Integers
    actual: list[str]
    predicted: list[str]


def read_matrix(table: Table, plan: ImportPlan) -> Loaded | None:
    if not (found := find_matrices(table)):
        return None
    first = found[0]
    rows_are = plan.rows_are or first.rows_are or "actual"
    reason = msg("the file says so") if first.rows_are else msg("the file does not say, and this is the usual way")
    guesses = [Guess("rows_are", rows_are, reason)]
    matrices = [_oriented(own, plan.rows_are or own.rows_are or rows_are, table) for own in found]
    _check_same_cases(matrices)
    counts, row_names, column_names = matrices[0]

    if first.rows is None and counts.shape == (2, 2) and plan.inputs[0].pasted and not first.bracketed:
        classes = ClassIndex(UNNAMED_CLASSES.labels, ({"0": 0, "1": 1},) * 2)
        positive: int | None = UNNAMED_CLASSES.find(plan.positive, "positive") if plan.positive else 0
        assumed: tuple[Assumption, ...] = ()
    else:
        sides = [
            {name: 1 for own in matrices for name in own.actual},
            {name: 1 for own in matrices for name in own.predicted},
        ]
        for name in (*sides[0], *sides[1]):
            table.check_label(name)
        classes = find_classes(sides, keep_spellings=plan.keep_spellings or _spelled_apart(row_names, column_names))
        classes = classes.in_order(plan.class_order)
        with offering(choices_of(plan, guesses, classes.labels)):
            totals = dict(zip((classes.index[0][name] for name in row_names), counts.sum(1).tolist(), strict=True))
            positive, assumed = classes.positive(plan.positive, totals)

    corner = None if first.rows or len(counts) != 2 else positive == 0
    orientation = _orientation(rows_are, corner, bool(first.rows_are or plan.rows_are))
    assumptions = [Assumption("orientation", orientation, "rows_are"), *assumed, *classes.assumptions]
    if any(own.had_gaps for own in found):
        assumptions.append(Assumption("empty_cells", msg("Cells that hold no number are taken as 0.")))
    names = model_titles([own.titles for own in found]) if len(found) > 1 else [table.stream.name]
    cases = unpaired_cases(classes.labels, names, [_tally(own, classes) for own in matrices])
    rows_used = sum(len(own.actual if rows_are == "actual" else own.predicted) for own in matrices)
    return loaded_counts(plan, cases, positive, "matrix", rows_used, guesses=guesses, assumptions=assumptions)


def _oriented(found: Found, rows_are: Axis, table: Table) -> _Matrix:
    counts, rows, columns = counts_of(found)
    check_percentages(counts, " ".join(table.top(1)[0].cells))
    return _Matrix(counts, rows, columns) if rows_are == "actual" else _Matrix(counts.T, columns, rows)


def _check_same_cases(matrices: list[_Matrix]) -> None:
    """Refuses several matrices unless they can be models tried on one set of cases."""
    totals = [Counter(dict(zip(own.actual, own.counts.sum(1).tolist(), strict=True))) for own in matrices]
    if len(matrices) > 1 and len(matrices) * sum(own.counts.size for own in matrices) > _MOST_STACKED_CELLS:
        raise several_matrices()
    if any(own != totals[0] for own in totals):
        message = msg(
            "There are several matrices here, and their actual totals differ. Keep one, or paste the one you want."
        )
        is_one_size = len({own.total() for own in totals}) == 1
        raise Refusal(message, settings=("rows_are",) * is_one_size)


def _tally(matrix: _Matrix, classes: ClassIndex) -> Tally:
    actual, predicted = (
        np.array([index[name] for name in names])
        for index, names in zip(classes.index, (matrix.actual, matrix.predicted), strict=True)
    )
    return tally_rows(
        np.repeat(actual, len(predicted)), (np.tile(predicted, len(actual)),), weights=matrix.counts.ravel()
    )


def _spelled_apart(rows: list[str], columns: list[str]) -> bool:
    """Whether a matrix gives `yes` and `Yes` a row each and has no other class, and so means two classes."""
    return len(rows) > 1 and set(rows) == set(columns) and len(set(map(key_of, rows))) == 1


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

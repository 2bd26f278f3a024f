"""The variance of the difference between two AUCs on the same rows (DeLong, DeLong and Clarke-Pearson, 1988)."""

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, run_starts
from confusion_gui.arrays.score_column import ScoreColumn
from confusion_gui.arrays.sorted_scores import SortedScores
from confusion_gui.arrays.variance import RunningVariance, auc_variance


def difference_variance(first: ScoreColumn, second: ScoreColumn) -> float | None:
    """The variance of the first AUC minus the second. With two classes, the columns may speak for different ones."""
    rows, agree = first.rows, first.speaks_for == second.speaks_for
    differences = {True: RunningVariance(), False: RunningVariance()}
    for chunk in first.chunks(sorting=True):
        for (is_own, spread), mask in zip(differences.items(), first.sides(chunk), strict=True):
            one = _placements(first, first.values[chunk].compress(mask), is_own=is_own)
            other = _placements(second, second.values[chunk].compress(mask), is_own=is_own == agree)
            spread.add(one - other, np.ones_like(one) if rows.counts is None else rows.counts[chunk].compress(mask))
    return auc_variance(differences.values())


def _placements(column: ScoreColumn, scores: Floats, *, is_own: bool) -> Integers:
    own, others = column.by_class(mirrored=False).classes
    return _half_cases_under(others, scores) if is_own else 2 * own.total - _half_cases_under(own, scores)


def _half_cases_under(side: SortedScores, scores: Floats) -> Integers:
    order = np.argsort(scores)  # searching in order is several times quicker, the sort included
    ascending = scores[order]
    starts = run_starts(ascending)
    under, up_to = side.under_and_up_to(ascending[starts])
    result = np.empty_like(order)
    result[order] = np.repeat(under + up_to, np.diff(starts, append=len(scores)))
    return result

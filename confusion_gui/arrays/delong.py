"""DeLong's variances (DeLong, DeLong and Clarke-Pearson, 1988).

A case's placement is the share of the other class that it outranks, a tie counting a half. Here it is kept as a whole
number of half cases, the sum of those under it and those up to it, until the last division.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, run_starts
from confusion_gui.arrays.ordered import Ordered
from confusion_gui.arrays.spread import Spread

if TYPE_CHECKING:
    from confusion_gui.arrays.score_column import ScoreColumn


def auc_variance(placements: Iterable[Spread]) -> float | None:
    """From the placements of each of the two classes."""
    one, other = placements
    if min(one.cases, other.cases) < 2:
        return None
    return one.variance_of_mean / (2 * other.cases) ** 2 + other.variance_of_mean / (2 * one.cases) ** 2


def difference_variance(first: "ScoreColumn", second: "ScoreColumn") -> float | None:
    """For columns over the same rows. They may speak for different classes where there are only two."""
    rows, agree = first.rows, first.speaks_for == second.speaks_for
    differences = {True: Spread(), False: Spread()}
    for chunk in first.chunks(sorting=True):
        for (is_own, spread), mask in zip(differences.items(), first.sides(chunk), strict=True):
            one = _placements(first, first.values[chunk].compress(mask), is_own=is_own)
            other = _placements(second, second.values[chunk].compress(mask), is_own=is_own == agree)
            spread.add(one - other, np.ones_like(one) if rows.weights is None else rows.weights[chunk].compress(mask))
    return auc_variance(differences.values())


def _placements(column: "ScoreColumn", scores: Floats, *, is_own: bool) -> Integers:
    own, others = column.contrast(mirrored=False).classes
    return _half_cases_under(others, scores) if is_own else 2 * own.total - _half_cases_under(own, scores)


def _half_cases_under(side: Ordered, scores: Floats) -> Integers:
    order = np.argsort(scores)  # searching in order is several times quicker, the sort included
    ascending = scores[order]
    starts = run_starts(ascending)
    under, up_to = side.under_and_up_to(ascending[starts])
    result = np.empty_like(order)
    result[order] = np.repeat(under + up_to, np.diff(starts, append=len(scores)))
    return result

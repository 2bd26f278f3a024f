"""The isotonic regression of the outcome on the score, with ties pooled, read off the ROC curve's convex hull."""

from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.arrays.sorted_scores import SortedScores

_STRIDES = (256, 32, 8, 1)


class IsotonicSteps(NamedTuple):
    """For each step, in ascending order, its lowest and highest score and its cases of each class."""

    lowest: Floats
    highest: Floats
    own: Integers
    others: Integers


def isotonic_steps(own: SortedScores, others: SortedScores) -> IsotonicSteps:
    cuts = own.scores[_step_starts(own, others)]
    lowest, highest = (np.full(len(cuts) + 1, end, own.scores.dtype) for end in (np.inf, -np.inf))
    cases = []
    for side in (own, others):
        edges = np.concatenate([[0], side.scores.searchsorted(cuts), [len(side.scores)]])
        cases.append(np.diff(side.cases_at(edges)))
        has_any = cases[-1] > 0
        lowest[has_any] = np.minimum(lowest[has_any], side.scores[edges[:-1][has_any]])
        highest[has_any] = np.maximum(highest[has_any], side.scores[edges[1:][has_any] - 1])
    has_any = cases[0] + cases[1] > 0
    return IsotonicSteps(lowest[has_any], highest[has_any], cases[0][has_any], cases[1][has_any])


def _step_starts(own: SortedScores, others: SortedScores) -> Integers:
    """The places in `own` where a step begins: the corners of the lower hull of the cases under each score.

    The hull of every so manyth score rules out most of those between, which then need no search among the others.
    """
    count = len(own.scores)
    if not count or not others.total:
        return np.empty(0, np.int64)
    corners, starts, width = np.array([-1, count]), np.array([0]), count
    for stride in _STRIDES:
        grid = (starts[:, None] + np.arange(0, width + stride, stride)).clip(max=count)
        places = np.sort(np.append(corners, grid), kind="stable")
        x = others.cases_at(others.scores.searchsorted(own.scores.take(places, mode="clip"))).astype(np.float64)
        x[0], x[places == count] = 0, others.total
        y = own.cases_at(places.clip(0)).astype(np.float64)
        hull = _lower_hull(x, y)
        corners, rising = places[hull], hull[:-1] if x[hull[-1]] == x[hull[-2]] else hull
        if stride > 1:  # no point between two places lies lower than the first, or further right than the second
            at = places.searchsorted(grid)
            starts, width = grid[:, :-1][y[at[:, :-1]] < np.interp(x[at[:, 1:]], x[rising], y[rising])], stride
    return corners[1:-1]


def _lower_hull(x: Floats, y: Floats) -> Integers:
    """The places of the corners, and of the two ends, among points that ascend in both coordinates."""
    kept = np.flatnonzero(np.append(True, (x[1:] != x[:-1]) | (y[1:] != y[:-1])))
    while True:  # drop every point that is not below the chord of its neighbours, while that gains much
        across, up = np.diff(x[kept]), np.diff(y[kept])
        before, kept = len(kept), kept[np.concatenate([[True], across[:-1] * up[1:] > up[:-1] * across[1:], [True]])]
        if len(kept) > 0.9 * before:
            break
    hull: list[tuple[int, float, float]] = []
    for place, right, top in zip(kept.tolist(), x[kept].tolist(), y[kept].tolist(), strict=True):
        while len(hull) > 1:
            (_, left, bottom), (_, middle, height) = hull[-2:]
            if (middle - left) * (top - height) > (height - bottom) * (right - middle):
                break
            hull.pop()
        hull.append((place, right, top))
    return np.array([place for place, *_ in hull])

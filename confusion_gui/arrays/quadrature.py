"""A few thousand weighted points that stand for millions of sorted scores in any smooth sum over them.

Each narrow run of scores gives way to the two points with the same first three moments (Gauss's rule), which changes a
sum by about one part in 10^11. Logarithms and the steps of a fit are then spent on the points, not on the rows.
"""

from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, chunks
from confusion_gui.arrays.scales import Scale
from confusion_gui.arrays.sorted_scores import SortedScores

_FEWEST_POOLED = 8192  # rows
_RUNS_PER_LOG_ODDS = 128
_FEWEST_RUNS = 2048  # in all, so that scores which barely differ are still told apart
_SAMPLED = 16  # only every so manyth row is looked at to find the runs


class Points(NamedTuple):
    log_odds: Floats
    weights: Floats


def dot(weights: Floats, values: Floats) -> float:
    """The weighted sum. `@` would wake BLAS's threads, which on a busy machine takes a hundred times as long."""
    total: float = np.einsum("i,i", weights, values)
    return total


def points_for(side: SortedScores, scale: Scale) -> Points:
    """The points for scores that all lie strictly between the ends of the scale."""
    rows, before = len(side.scores), side.cases_before
    pieces: list[tuple[Floats, Floats]] = [(np.empty(0), np.empty(0))]
    for chunk in chunks(rows):
        scores = side.scores[chunk].astype(np.float64, copy=False)
        weights = None if before is None else np.diff(before[chunk.start : chunk.stop + 1]).astype(np.float64)
        if rows < _FEWEST_POOLED:
            pieces.append((scores, np.ones(len(scores)) if weights is None else weights))
        else:
            pieces.append(_pooled(scores, weights, _run_starts(scores, scale, len(scores) / rows)))
    scores, weights = map(np.concatenate, zip(*pieces, strict=True))
    return Points(scale.log_odds(scores[weights > 0]), weights[weights > 0])


def _run_starts(scores: Floats, scale: Scale, share_of_rows: float) -> Integers:
    """Where each run begins. Its scores differ little in log odds, and in sparse stretches it is a single row."""
    sampled = np.append(np.arange(0, len(scores), _SAMPLED), len(scores) - 1)
    log_odds = scale.log_odds(scores[sampled])
    width = min(1 / _RUNS_PER_LOG_ODDS, (log_odds[-1] - log_odds[0]) / (_FEWEST_RUNS * share_of_rows)) or 1
    steps = np.diff(np.floor((log_odds - log_odds[0]) / width))
    is_sparse = np.diff(log_odds) > 2 * width
    singles = (sampled[:-1][is_sparse, None] + np.arange(_SAMPLED + 1)).ravel().clip(max=len(scores) - 1)
    return np.unique(np.concatenate([[0], sampled[1:][steps > 0], singles]))


def _pooled(scores: Floats, weights: Floats | None, starts: Integers) -> tuple[Floats, Floats]:
    sizes = np.diff(starts, append=len(scores))
    first, last = scores[starts], scores[starts + sizes - 1]
    totals = sizes.astype(np.float64) if weights is None else np.add.reduceat(weights, starts)
    offsets = np.repeat(first, sizes)
    np.subtract(scores, offsets, out=offsets)
    with np.errstate(all="ignore"):  # a run of one value, or of no weight, has no spread to divide by
        powers = offsets.copy() if weights is None else offsets * weights
        mean = np.add.reduceat(powers, starts) / totals
        squares, cubes = (np.add.reduceat(np.multiply(powers, offsets, out=powers), starts) / totals for _ in range(2))
        variance = squares - mean * mean
        tilt = (cubes - mean * (3 * variance + mean * mean)) / (2 * variance)
        reach = np.sqrt(variance + tilt * tilt)
        is_pair = (variance > 0) & np.isfinite(reach)
        tilt, reach = np.where(is_pair, tilt, 0), np.where(is_pair, reach, 0)
        upper_share = np.where(is_pair, (1 - tilt / reach) / 2, 0)
    pair = ((first + (mean + tilt + sign * reach)).clip(first, last) for sign in (-1, 1))
    return np.concatenate([*pair]), np.concatenate([totals * (1 - upper_share), totals * upper_share])

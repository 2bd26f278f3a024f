"""The two classes' scores in bins of one round width."""

import math
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Any

import numpy as np

from confusion_gui.arrays.class_scores import LARGEST
from confusion_gui.arrays.precision import as_written
from confusion_gui.arrays.sorted_scores import SortedScores
from confusion_gui.core.scores import Histogram

_BINS = 20  # at least; rounding the width down makes up to two and a half times as many
_FEWEST_BINS = 5
_FENCE = 5  # how many widths of the bulk a score may lie from it before it is an outlier


def bin_scores(own: SortedScores, others: SortedScores) -> Histogram:
    edges = np.array(_edges([finite for side in (own, others) if (finite := side.finite).total]))
    own_counts, other_counts = (
        np.diff(side.under(edges[1:-1]), prepend=0, append=side.total).tolist() for side in (own, others)
    )
    return Histogram(edges=edges.tolist(), own=own_counts, others=other_counts)


def _edges(sides: list[SortedScores]) -> list[float]:
    if not sides:
        return [0.0, 1.0]
    low, high = map(_as_written, _range_without_outliers(sides))
    levels = _levels(sides)
    if levels is None:
        width = _round_down((high - low) / _BINS or Fraction(1))
        last = max(math.ceil(high / width), math.floor(low / width) + 1)
    else:
        gap = min((upper - lower for lower, upper in pairwise(levels)), default=abs(high) / 10 or Fraction(1))
        width = _round_down(max(gap, (high - low) / max(len(levels), _FEWEST_BINS)))
        last = math.floor(high / width) + 1  # the top rating gets a bin of its own
    limit = Fraction(LARGEST)
    return sorted({float(min(max(index * width, -limit), limit)) for index in range(math.floor(low / width), last + 1)})


def _levels(sides: list[SortedScores]) -> list[Fraction] | None:
    """The distinct scores, where they are few."""
    levels: set[np.floating[Any]] = set()
    for side in sides:
        distinct = side.few_distinct(_BINS)
        if distinct is None:
            return None
        levels.update(distinct)
    return sorted(map(_as_written, levels)) if len(levels) <= _BINS else None


def _range_without_outliers(sides: list[SortedScores]) -> tuple[np.floating[Any], np.floating[Any]]:
    # The bulk spans the quartiles of each class, so that a rare class is not mistaken for outliers.
    quartiles = [side.at_ranks(np.array([(side.total + 2) // 4, 3 * (side.total - 1) // 4])).tolist() for side in sides]
    bulk_low, bulk_high = min(lower for lower, _ in quartiles), max(upper for _, upper in quartiles)
    reach = _FENCE * (bulk_high - bulk_low) if bulk_high > bulk_low else math.inf
    low, high = bulk_low - reach, bulk_high + reach
    if bulk_low >= 0 and bulk_high <= 1:  # a probability is never an outlier
        low, high = min(low, 0), max(high, 1)
    inside = [side.within(low, high).scores for side in sides]
    ends = [scores[end] for scores in inside if len(scores) for end in (0, -1)]
    return min(ends), max(ends)


def _as_written(score: np.floating[Any]) -> Fraction:
    return Fraction(repr(as_written(score)))


def _round_down(width: Fraction) -> Fraction:
    """The largest of 1, 2 or 5 times a power of ten that is within the width."""
    power = Fraction(10) ** (Decimal(width.numerator) / width.denominator).adjusted()
    return next((digit * power for digit in (5, 2) if digit * power <= width), power)

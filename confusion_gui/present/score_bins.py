"""The bins in which scores are drawn: even ones, or ever finer ones towards an end where the scores pile up."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from confusion_gui.core.scores import Scores

_PILED = 0.4  # of a class, in one end bin
_TAIL = 0.04  # of a class, that the finest bin may hold
_DECADES = 6
_STEPS = ("7", "5", "3", "2", "1.5", "1")


class Bins(NamedTuple):
    edges: Sequence[float]
    own: Sequence[int]
    others: Sequence[int]
    scale: Literal["even", "log", "log odds"] = "even"


def bins_of(scores: Scores) -> Bins:
    even = Bins(scores.histogram.edges, scores.histogram.own, scores.histogram.others)
    edges = even.edges
    if edges[0] != 0 or _share(scores, -math.inf, 0):
        return even
    is_probability = not _share(scores, math.nextafter(1, 2), math.inf)
    at_zero = _spread_share(scores, 0, edges[1]) > _PILED
    at_one = is_probability and edges[-1] >= 1 and _spread_share(scores, edges[-2], 1) > _PILED
    if not (at_zero or at_one):
        return even
    if not is_probability:
        top = min(each for each in _ladder(Decimal(repr(edges[-1])).adjusted() + 2) if each >= edges[-1])
        return _counted(scores, [0.0, *_towards_zero(scores, top)[::-1]], "log")
    half = Decimal("0.5")
    gaps = takewhile(lambda gap: gap >= 0.1 or _spread_share(scores, float(1 - 2 * gap), 1) > _TAIL, _ladder(0))
    upper = [float(1 - gap) for gap in gaps if gap < half]
    return _counted(scores, sorted([0.0, *_towards_zero(scores, half), 0.4, 0.6, *upper, 1.0]), "log odds")


def _ladder(decade: int) -> Iterator[Decimal]:
    """Round numbers that fall by about equal ratios, from just under ten to this power."""
    return (Decimal(step).scaleb(decade - 1 - lower) for lower in range(_DECADES) for step in _STEPS)


def _towards_zero(scores: Scores, top: Decimal) -> list[float]:
    ladder = (float(each) for each in _ladder(top.adjusted() + 1) if each <= top)
    return list(takewhile(lambda edge: edge >= top / 5 or _spread_share(scores, 0, 2 * edge) > _TAIL, ladder))


def _between(scores: Scores, low: float, high: float) -> tuple[int, int]:
    """The cases of the score's own class, and of the others, from `low` to under `high`."""
    lower, upper = scores.counts_at(low), scores.counts_at(high)
    return lower.tp - upper.tp, lower.fp - upper.fp


def _share(scores: Scores, low: float, high: float) -> float:
    """The larger of the two classes' shares from `low` to under `high`."""
    counts, (own, others) = scores.counts_at(0), _between(scores, low, high)
    return max(own / (counts.positives or 1), others / (counts.negatives or 1))


def _spread_share(scores: Scores, low: float, high: float) -> float:
    """The share within the ends, less the scores that stand on them, which no finer bin would part."""
    return _share(scores, low + 1e-30, high)


def _counted(scores: Scores, edges: list[float], scale: Literal["log", "log odds"]) -> Bins:
    counts = (_between(scores, *ends) for ends in pairwise([-math.inf, *edges[1:-1], math.inf]))
    own, others = zip(*counts, strict=True)
    return Bins(edges, own, others, scale)

"""The scores of the positive cases beside those of the negative ones, and what a threshold makes of them."""

import math
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.arrays.precision import as_written, in_precision_of, just_over
from confusion_gui.arrays.sorted_scores import SortedScores
from confusion_gui.core.counts import Counts

LARGEST = sys.float_info.max  # thresholds stay finite, so that they can be typed and written as JSON


class Step(NamedTuple):
    """Distinct scores of the positives, and how many cases of each class lie under and up to each."""

    scores: Floats
    positives_under: Integers
    positives_up_to: Integers
    negatives_under: Integers
    negatives_up_to: Integers


@dataclass(frozen=True, eq=False)
class Matrices:
    """The confusion matrix at each of several thresholds."""

    thresholds: Floats
    tp: Integers
    fp: Integers
    positives: int
    negatives: int

    @cached_property
    def cells(self) -> dict[str, Floats]:
        """The four counts as floats, since a formula's products would overflow integers."""
        counts = {"tp": self.tp, "fn": self.positives - self.tp, "fp": self.fp, "tn": self.negatives - self.fp}
        return {cell: count.astype(np.float64) for cell, count in counts.items()}

    def counts(self, index: int) -> Counts:
        tp, fp = int(self.tp[index]), int(self.fp[index])
        return Counts(tp=tp, fn=self.positives - tp, fp=fp, tn=self.negatives - fp)


@dataclass(frozen=True, eq=False)
class ClassScores:
    """The sorted scores of the positive cases, and of the negative ones.

    Mirrored, the score speaks for the negative class, so the cases under a threshold are the flagged ones.
    """

    positives: SortedScores
    negatives: SortedScores
    mirrored: bool = False

    @property
    def classes(self) -> tuple[SortedScores, SortedScores]:
        return self.positives, self.negatives

    def mirror(self) -> "ClassScores":
        return ClassScores(self.negatives, self.positives, not self.mirrored)

    def at(self, thresholds: Floats) -> Matrices:
        return self._matrices(thresholds, self.positives.under(thresholds), self.negatives.under(thresholds))

    def counts_at(self, threshold: float) -> Counts:
        return self.at(np.array([threshold], dtype=np.float64)).counts(0)

    def steps(self) -> Iterator[Step]:
        """The positives' distinct scores with their ranks in each class, in ascending chunks."""
        for scores, under, up_to in self.positives.runs():
            yield Step(scores, under, up_to, *self.negatives.under_and_up_to(scores))

    def flagging(self, step: Step) -> Matrices:
        """The matrices with the threshold just far enough to flag each of the step's scores."""
        if self.mirrored:
            return self._matrices(just_over(step.scores), step.positives_up_to, step.negatives_up_to)
        return self._matrices(step.scores, step.positives_under, step.negatives_under)

    def simplified(self, thresholds: Floats) -> list[float]:
        """For each threshold, a short decimal that cuts the rows in the same place."""
        thresholds = in_precision_of(self.positives.scores, thresholds)
        under, over = np.full_like(thresholds, -np.inf), np.full_like(thresholds, np.inf)
        for scores in (side.scores for side in self.classes if side.total):
            after = scores.searchsorted(thresholds)
            np.maximum(under, scores.take(after - 1, mode="clip"), out=under, where=after > 0)
            np.minimum(over, scores.take(after, mode="clip"), out=over, where=after < len(scores))
        # A threshold between `under` and the next number of its type would be rounded down to it.
        floors = under.astype(np.float64)
        if under.dtype != floors.dtype:
            floors = floors / 2 + just_over(under).astype(np.float64) / 2
        return list(map(_shortest_decimal, floors.tolist(), map(as_written, over)))

    def _matrices(self, thresholds: Floats, positives_under: Integers, negatives_under: Integers) -> Matrices:
        positives, negatives = self.positives.total, self.negatives.total
        if self.mirrored:
            return Matrices(thresholds, positives_under, negatives_under, positives, negatives)
        return Matrices(thresholds, positives - positives_under, negatives - negatives_under, positives, negatives)


def _shortest_decimal(under: float, over: float) -> float:
    """A number in (under, over] with the fewest digits: `over` itself if it has as few, else the most central."""
    if math.isinf(over):
        over = 0.0 if math.isinf(under) else min(under + _margin(under), LARGEST)
    if math.isinf(under):
        under = max(over - _margin(over), -LARGEST)
    if under < 0 <= over:
        return 0.0
    middle = under / 2 + over / 2
    for digits in range(1, sys.float_info.dig + 2):
        for near in (over, middle):
            rounded = float(f"{near:.{digits}g}")
            if under < rounded <= over and (near == middle or rounded == over):
                return rounded
    return over


def _margin(last_score: float) -> float:
    """How far past the last score a threshold may stray."""
    return abs(last_score) / 10 or 0.1

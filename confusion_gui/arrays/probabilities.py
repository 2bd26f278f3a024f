"""Sorted scores read as probabilities of the positive class. It implements the core's `Probabilities`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from confusion_gui.arrays.chunks import Floats
from confusion_gui.arrays.class_scores import ClassScores
from confusion_gui.arrays.isotonic import isotonic_steps
from confusion_gui.arrays.logistic import recalibrate
from confusion_gui.arrays.precision import as_written, in_precision_of, just_over
from confusion_gui.arrays.quadrature import Points, dot, points_for
from confusion_gui.arrays.scales import Scale, expit, softplus
from confusion_gui.arrays.sorted_scores import SortedScores
from confusion_gui.core.probabilities import Flagged, Recalibration, Stretch, Sums


@dataclass(frozen=True, eq=False)
class ScaledScores:
    by_class: ClassScores
    scale: Scale
    shift: int  # the cases count in units of 2 ** -shift

    @cached_property
    def sums(self) -> Sums:
        (positives, negatives), (hits, misses) = self.by_class.classes, self._points
        # Of each class, the cases with a probability of 0 and those with a probability of 1.
        (missed, found), (cleared, flagged) = map(self._sure, self.by_class.classes)
        errors = expit(-hits.log_odds), expit(misses.log_odds)
        sums = Sums(
            positives=positives.total,
            negatives=negatives.total,
            expected=dot(hits.weights, expit(hits.log_odds)) + dot(misses.weights, errors[1]) + found + flagged,
            squared_errors=dot(hits.weights, errors[0] ** 2) + dot(misses.weights, errors[1] ** 2) + missed + flagged,
            log_losses=dot(hits.weights, softplus(-hits.log_odds)) + dot(misses.weights, softplus(misses.log_odds)),
            sure=missed + found + cleared + flagged,
            sure_mistakes=missed + flagged,
            unsure_positives=self._unsure[0].total,
            unsure_negatives=self._unsure[1].total,
        )
        return Sums(*self._amounts(sums))

    @property
    def varies(self) -> bool:
        return len({side.scores[end] for side in self._unsure if len(side.scores) for end in (0, -1)}) > 1

    @property
    def overlaps(self) -> bool:
        first, second = (side.scores for side in self._unsure)
        return bool(len(first) and len(second) and first[0] < second[-1] and second[0] < first[-1])

    @cached_property
    def recalibration(self) -> Recalibration | None:
        return recalibrate(*self._points) if self.overlaps else None

    @cached_property
    def curve(self) -> list[Stretch]:
        mirrored = self.by_class.mirrored
        steps = isotonic_steps(*(self.by_class.mirror() if mirrored else self.by_class).classes)
        ends = [[self.probability_of(as_written(score)) for score in end] for end in (steps.lowest, steps.highest)]
        cases, positives = steps.own + steps.others, steps.others if mirrored else steps.own
        curve = list(map(Stretch, ends[mirrored], ends[not mirrored], self._amounts(cases), self._amounts(positives)))
        return curve[::-1] if mirrored else curve

    @cached_property
    def tenths(self) -> list[tuple[Stretch, float]]:
        log_odds, weights = map(np.concatenate, zip(*self._points, strict=True))
        (missed, found), (cleared, flagged) = map(self._sure, self.by_class.classes)
        given, weights = np.append(expit(log_odds), [0, 1]), np.append(weights, [missed + cleared, found + flagged])
        places = np.minimum(10 * given + 1e-9, 9).astype(np.intp)  # by way of log odds, 0.3 may come back as 0.2999...
        sizes, sums = (np.bincount(places, each, 10).tolist() for each in (weights, weights * given))
        ends = [self.everyone, *self.flagged(range(10, 100, 10)), (0, 0)]
        tenths = []
        for tenth, (tp, fp) in enumerate((-np.diff(ends, axis=0)).tolist()):
            if tp + fp > 0 and sizes[tenth]:
                tenths.append((Stretch(tenth / 10, (tenth + 1) / 10, tp + fp, tp), sums[tenth] / sizes[tenth]))
        return tenths

    @property
    def everyone(self) -> Flagged:
        return Flagged(*self._amounts([side.total for side in self.by_class.classes]))

    def flagged(self, percents: Sequence[float]) -> list[Flagged]:
        thresholds = self._scores_of(percents)
        if self.by_class.mirrored:  # a case on the threshold is flagged, whichever class the score is for
            thresholds = just_over(in_precision_of(self.by_class.positives.scores, thresholds))
        matrices = self.by_class.at(thresholds)
        return list(map(Flagged, self._amounts(matrices.tp), self._amounts(matrices.fp)))

    def probability_of(self, score: float) -> float:
        if self.scale.never < score < self.scale.always:
            log_odds = self.scale.log_odds(np.array([score]))
            return float(f"{expit(-log_odds if self.by_class.mirrored else log_odds)[0]:.14g}")
        return float((score >= self.scale.always) != self.by_class.mirrored)

    def score_of(self, percent: int) -> float:
        return float(self._scores_of([percent])[0])

    def _amounts(self, units: ArrayLike) -> list[float]:
        amounts: list[float] = np.ldexp(np.asarray(units, np.float64), -self.shift).tolist()
        return amounts

    def _scores_of(self, percents: Sequence[float]) -> Floats:
        own = np.array(percents, np.float64)
        return self.scale.from_percent(100 - own if self.by_class.mirrored else own)

    def _between_the_ends(self, side: SortedScores) -> slice:
        never, always = in_precision_of(side.scores, [self.scale.never, self.scale.always])
        return slice(int(side.scores.searchsorted(never, "right")), int(side.scores.searchsorted(always)))

    def _sure(self, side: SortedScores) -> tuple[float, float]:
        """The cases with a probability of 0, and of 1."""
        between = self._between_the_ends(side)
        lowest, up_to = side.cases_at(np.array([between.start, between.stop])).tolist()
        return (side.total - up_to, lowest) if self.by_class.mirrored else (lowest, side.total - up_to)

    @cached_property
    def _unsure(self) -> list[SortedScores]:
        return [side.part(self._between_the_ends(side)) for side in self.by_class.classes]

    @cached_property
    def _points(self) -> list[Points]:
        points = [points_for(side, self.scale) for side in self._unsure]
        return [Points(-log_odds, weights) for log_odds, weights in points] if self.by_class.mirrored else points

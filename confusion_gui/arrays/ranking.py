"""Everything behind the AUC, its variance and the average precision, in one pass over the positives' scores."""

from fractions import Fraction

import numpy as np

from confusion_gui.arrays.chunks import Integers
from confusion_gui.arrays.class_scores import ClassScores
from confusion_gui.arrays.exact import exact_dots
from confusion_gui.arrays.sweep import sweep
from confusion_gui.arrays.variance import RunningVariance, auc_variance
from confusion_gui.arrays.weights import as_amount
from confusion_gui.core.scores import Ranking


def rank(by_class: ClassScores, *, with_variance: bool) -> Ranking:
    positives, negatives = by_class.positives.total, by_class.negatives.total
    pairs = positives * negatives
    positive_higher = tied = negatives_passed = 0
    precision_sum = 0.0
    positive_placements, negative_placements = RunningVariance(), RunningVariance()
    for step in by_class.steps():
        positives_here = step.positives_up_to - step.positives_under
        negatives_here = step.negatives_up_to - step.negatives_under
        positive_higher += _exact_dot(positives_here, step.negatives_under, at_most=pairs)
        precision_sum += float((positives_here * sweep("precision", by_class.flagging(step))).sum())
        if has_ties := negatives_here.any():
            tied += _exact_dot(positives_here, negatives_here, at_most=pairs)
        if not with_variance:
            continue
        positive_placements.add(step.negatives_under + step.negatives_up_to, positives_here)
        # The negatives between two neighbouring positives all have one placement, so they need no pass of their own.
        negatives_between = step.negatives_under - np.append(negatives_passed, step.negatives_up_to[:-1])
        negative_placements.add(2 * step.positives_under, negatives_between)
        negatives_passed = int(step.negatives_up_to[-1])
        if has_ties:
            negative_placements.add(step.positives_under + step.positives_up_to, negatives_here)
    negative_placements.add(np.array([2 * positives]), np.array([negatives - negatives_passed]))
    return Ranking(
        positives=positives,
        negatives=negatives,
        ordered_pairs=pairs - positive_higher - tied if by_class.mirrored else positive_higher,
        tied_pairs=tied,
        auc_variance=auc_variance((positive_placements, negative_placements)) if with_variance else None,
        precision_sum=precision_sum,
    )


def _exact_dot(left: Integers, right: Integers, *, at_most: int) -> int:
    """The dot product of one chunk of numbers that are not negative, however large it is."""
    return int(left @ right if at_most <= np.iinfo(np.int64).max else exact_dots(left[None], right[None]).item())


def in_weights(ranking: Ranking, shift: int) -> Ranking:
    """A ranking of fixed-point units, on the scale that the weights were given in."""
    return ranking._replace(
        positives=as_amount(ranking.positives, shift),
        negatives=as_amount(ranking.negatives, shift),
        ordered_pairs=as_amount(ranking.ordered_pairs, 2 * shift),
        tied_pairs=as_amount(ranking.tied_pairs, 2 * shift),
        precision_sum=as_amount(Fraction(ranking.precision_sum), shift),
    )

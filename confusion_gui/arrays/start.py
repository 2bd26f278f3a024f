"""The threshold to begin with, from what the scores look like."""

import numpy as np

from confusion_gui.arrays.class_scores import ClassScores
from confusion_gui.arrays.search import find_threshold
from confusion_gui.arrays.sorted_scores import SortedScores
from confusion_gui.core.message import msg
from confusion_gui.core.scores import Target, Threshold

_NEARLY_ALL = 0.9  # a linear model's probabilities stray outside 0 to 1 for several rows in a hundred
_MANY = 0.1


def starting_threshold(by_class: ClassScores) -> Threshold:
    sides = [side.finite for side in by_class.classes]
    total = sum(side.total for side in sides)
    negative = sum(side.count_under(0) for side in sides)

    def up_to(limit: float) -> int:
        return sum(side.count_up_to(limit) for side in sides)

    if up_to(1) - negative >= _NEARLY_ALL * total:
        return Threshold(0.5, msg("the usual cut for probabilities"))
    if _are_percentages(sides):
        return Threshold(50.0, msg("the usual cut for percentages"))
    # A model gives a rare class's sign to about as few cases as that class has.
    many = min(_MANY * total, *(side.total / 2 for side in sides if side.total))
    if min(negative, total - up_to(0)) >= many:
        return Threshold(0.0, msg("the usual cut for scores of both signs"))
    if all(side.total for side in by_class.classes):
        return find_threshold(by_class, Target("youden"))
    only = max(sides, key=lambda side: side.total)
    [median] = by_class.simplified(only.at_ranks(np.array([only.total // 2])))
    return Threshold(median, msg("the middle score"))


def _are_percentages(sides: list[SortedScores]) -> bool:
    """Ratings stay under 50, and a measurement that passes 100 is no percentage however seldom it does."""
    ends = [float(side.scores[end]) for side in sides if side.total for end in (0, -1)]
    return 0 <= min(ends) < 50 < max(ends) <= 100

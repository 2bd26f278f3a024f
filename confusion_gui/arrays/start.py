"""The threshold to begin with, which depends on the kind of score."""

import math

import numpy as np

from confusion_gui.arrays.class_scores import ClassScores
from confusion_gui.arrays.threshold_search import find_threshold
from confusion_gui.core.message import msg
from confusion_gui.core.scores import Kind, Target, Threshold

_MANY = 0.1
_USUAL: dict[Kind, Threshold] = {
    "probability": Threshold(0.5, msg("the usual cut for probabilities")),
    "percent": Threshold(50.0, msg("the usual cut for percentages")),
    "logit": Threshold(0.0, msg("the usual cut for logits, a probability of one half")),
    "log-probability": Threshold(math.log(0.5), msg("the logarithm of one half")),
}


def starting_threshold(by_class: ClassScores, kind: Kind) -> Threshold:
    if kind in _USUAL:
        return _USUAL[kind]
    sides = [side.finite for side in by_class.classes]
    total = sum(side.total for side in sides)

    def over(limit: float) -> int:
        return total - sum(side.count_up_to(limit) for side in sides)

    if kind == "confidence" or not total:
        return _USUAL["percent" if over(1) else "probability"]
    # A model gives a rare class's sign to about as few cases as that class has.
    many = min(_MANY * total, *(side.total / 2 for side in sides if side.total))
    if min(sum(side.count_under(0) for side in sides), over(0)) >= many:
        return Threshold(0.0, msg("the usual cut for scores of both signs"))
    if all(side.total for side in by_class.classes):
        return find_threshold(by_class, Target("youden"))
    only = max(sides, key=lambda side: side.total)
    [median] = by_class.simplified(only.at_ranks(np.array([only.total // 2])))
    return Threshold(median, msg("the middle score"))

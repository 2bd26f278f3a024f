"""The threshold that best meets a target."""

import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Floats
from confusion_gui.arrays.class_scores import LARGEST, ClassScores, Matrices
from confusion_gui.arrays.sweep import exactly, sweep
from confusion_gui.core.message import Message, Share, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Target, Threshold

_ROUNDING = 4 * sys.float_info.epsilon  # merits this close are equal ones, rounded differently

_AT_LEAST = {
    "recall": msg("the best cut with a recall of at least {share}"),
    "precision": msg("the best cut with a precision of at least {share}"),
    "specificity": msg("the best cut with a specificity of at least {share}"),
}
_BEST = {"f1": msg("the cut with the best F1"), "youden": msg("the cut with the best Youden index")}
_CHEAPEST = msg("the cheapest cut when a miss costs {miss} and a false alarm {false_alarm}")


class _Choice(NamedTuple):
    merit: float
    fp: int
    tp: int
    threshold: float


def find_threshold(by_class: ClassScores, target: Target) -> Threshold:
    """The threshold that best meets the target; of equals, that with the fewest false alarms, then misses."""
    merit, origin = _aim(by_class, target)
    best = _best(by_class, merit)
    if best is None:
        raise Refusal(_why_unreachable(by_class, target))
    [value] = by_class.simplified(np.array([best.threshold]))
    return Threshold(value, origin, tuned=True)


def _aim(by_class: ClassScores, target: Target) -> tuple[Callable[[Matrices], Floats], Message]:
    """What to make as high as possible, with NaN for a threshold that will not do, and how to say so."""
    cases = by_class.positives.total + by_class.negatives.total
    if not cases:
        raise Refusal(msg("No threshold can be chosen, because no row has a readable score."))
    if target.goal in _BEST:
        return partial(sweep, target.goal), _BEST[target.goal]
    if target.goal in _AT_LEAST:
        if not 0 <= target.at_least <= 1:
            raise Refusal(msg("A target must lie between 0% and 100%."))
        return partial(_merit_on_reaching, target), _AT_LEAST[target.goal].bind(share=Share(target.at_least))
    miss, false_alarm = target.miss_cost, target.false_alarm_cost
    if min(miss, false_alarm) < 0 or miss == false_alarm == 0:
        raise Refusal(msg("A cost cannot be negative, and one of the two must be above 0."))
    # In units of the smaller cost. One that outweighs all the cases gains nothing from being larger still.
    unit = min(cost for cost in (miss, false_alarm) if cost)
    per_miss, per_false_alarm = (float(min(cost / unit, Fraction(cases + 1))) for cost in (miss, false_alarm))
    return partial(_saving, per_miss, per_false_alarm), _CHEAPEST.bind(miss=miss, false_alarm=false_alarm)


def _saving(miss_cost: float, false_alarm_cost: float, matrices: Matrices) -> Floats:
    return -miss_cost * matrices.cells["fn"] - false_alarm_cost * matrices.cells["fp"]


def _merit_on_reaching(target: Target, matrices: Matrices) -> Floats:
    """True negatives for a recall target, else true positives; NaN where the target is not reached."""
    values, limit = sweep(target.goal, matrices), float(target.at_least)
    merits = np.where(values >= limit - _ROUNDING, matrices.cells["tn" if target.goal == "recall" else "tp"], np.nan)
    # Floats cannot settle the boundary. Only the best that reaches it matters, so the rest need no exact check.
    doubtful = np.flatnonzero(abs(values - limit) <= _ROUNDING)
    for index in doubtful[np.lexsort((-matrices.tp[doubtful], matrices.fp[doubtful], -merits[doubtful]))]:
        if exactly(target.goal, matrices.counts(index)) >= target.at_least:
            break
        merits[index] = np.nan
    return merits


def _candidates(by_class: ClassScores) -> Iterator[Matrices]:
    """The cuts worth trying: that which flags nothing, and those which just reach each positive."""
    yield by_class.at(np.array([-LARGEST if by_class.mirrored else LARGEST]))
    yield from map(by_class.flagging, by_class.steps())


def _best(by_class: ClassScores, merit: Callable[[Matrices], Floats]) -> _Choice | None:
    choices = []
    for matrices in _candidates(by_class):
        merits = merit(matrices)
        merits[np.isinf(matrices.thresholds)] = np.nan
        tied = np.flatnonzero(merits >= _equal_from(float(np.fmax.reduce(merits))))
        if len(tied):
            tied = tied[matrices.fp[tied] == matrices.fp[tied].min()]
            index = tied[matrices.tp[tied].argmax()]
            choices.append(_Choice(merits[index], matrices.fp[index], matrices.tp[index], matrices.thresholds[index]))
    floor = _equal_from(max((choice.merit for choice in choices), default=0))
    tied_choices = (choice for choice in choices if choice.merit >= floor)
    return min(tied_choices, key=lambda choice: (choice.fp, -choice.tp), default=None)


def _equal_from(merit: float) -> float:
    return merit - _ROUNDING * max(abs(merit), 1)


def _why_unreachable(by_class: ClassScores, target: Target) -> Message:
    best = _best(by_class, partial(sweep, target.goal))
    if best is not None:
        most = exactly(target.goal, by_class.counts_at(best.threshold))
        return msg(
            "No threshold reaches {wanted} on these rows; the best that can be had is {best}.",
            wanted=Share(target.at_least),
            best=Share(most),
        )
    return msg("No threshold can be chosen for this target, because it needs scored cases of both classes.")

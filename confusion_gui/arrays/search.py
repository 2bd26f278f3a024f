"""The threshold that best meets a target."""

import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Floats
from confusion_gui.arrays.contrast import LARGEST, Contrast, Outcomes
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


def find_threshold(contrast: Contrast, target: Target) -> Threshold:
    """Among equally good thresholds, the one with the fewest false alarms, and then the fewest misses."""
    merit, origin = _aim(contrast, target)
    best = _best(contrast, merit)
    if best is None:
        raise Refusal(_why_unreachable(contrast, target))
    [value] = contrast.plainest(np.array([best.threshold]))
    return Threshold(value, origin, tuned=True)


def _aim(contrast: Contrast, target: Target) -> tuple[Callable[[Outcomes], Floats], Message]:
    """What to make as high as possible, with NaN for a threshold that will not do, and how to say so."""
    cases = contrast.positives.total + contrast.negatives.total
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


def _saving(miss_cost: float, false_alarm_cost: float, outcomes: Outcomes) -> Floats:
    return -miss_cost * outcomes.cells["fn"] - false_alarm_cost * outcomes.cells["fp"]


def _merit_on_reaching(target: Target, outcomes: Outcomes) -> Floats:
    """A recall is bought with false alarms, and a precision or specificity with misses."""
    values, limit = sweep(target.goal, outcomes), float(target.at_least)
    merits = np.where(values >= limit - _ROUNDING, outcomes.cells["tn" if target.goal == "recall" else "tp"], np.nan)
    # Floats cannot settle the boundary. Only the best that reaches it matters, so the rest need no exact check.
    doubtful = np.flatnonzero(abs(values - limit) <= _ROUNDING)
    for index in doubtful[np.lexsort((-outcomes.tp[doubtful], outcomes.fp[doubtful], -merits[doubtful]))]:
        if exactly(target.goal, outcomes.counts(index)) >= target.at_least:
            break
        merits[index] = np.nan
    return merits


def _candidates(contrast: Contrast) -> Iterator[Outcomes]:
    """Flagging nothing, and just reaching each positive. Any other cut only adds false alarms to one of these."""
    yield contrast.at(np.array([-LARGEST if contrast.mirrored else LARGEST]))
    yield from map(contrast.flagging, contrast.steps())


def _best(contrast: Contrast, merit: Callable[[Outcomes], Floats]) -> _Choice | None:
    choices = []
    for outcomes in _candidates(contrast):
        merits = merit(outcomes)
        merits[np.isinf(outcomes.thresholds)] = np.nan
        tied = np.flatnonzero(merits >= _equal_from(float(np.fmax.reduce(merits))))
        if len(tied):
            tied = tied[outcomes.fp[tied] == outcomes.fp[tied].min()]
            index = tied[outcomes.tp[tied].argmax()]
            choices.append(_Choice(merits[index], outcomes.fp[index], outcomes.tp[index], outcomes.thresholds[index]))
    floor = _equal_from(max((choice.merit for choice in choices), default=0))
    tied_choices = (choice for choice in choices if choice.merit >= floor)
    return min(tied_choices, key=lambda choice: (choice.fp, -choice.tp), default=None)


def _equal_from(merit: float) -> float:
    return merit - _ROUNDING * max(abs(merit), 1)


def _why_unreachable(contrast: Contrast, target: Target) -> Message:
    best = _best(contrast, partial(sweep, target.goal))
    if best is not None:
        most = exactly(target.goal, contrast.at(np.array([best.threshold])).counts(0))
        return msg(
            "No threshold reaches {wanted} on these rows; the best that can be had is {best}.",
            wanted=Share(target.at_least),
            best=Share(most),
        )
    return msg("No threshold can be chosen for this target, because it needs scored cases of both classes.")

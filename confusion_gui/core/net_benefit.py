"""The decision curve: the net benefit of acting on a model, beside that of treating all and of treating none."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from confusion_gui.core.message import Message, Share, msg
from confusion_gui.core.probabilities import Flagged, Probabilities
from confusion_gui.core.scorecard import Scorecard

PERCENTS = range(1, 100)
_MOST_RANGES = 3

MEANING = msg(
    "Net benefit is TP / n − FP / n × t / (1 − t), where the cases with a probability of at least t are treated. "
    "Choosing t = 20% says that finding one “{positive}” case is worth 4 false alarms. Treating none scores 0."
)


class NetBenefit(NamedTuple):
    threshold: float  # a probability of the positive class
    model: float
    treat_all: float


def net_benefit(treated: Flagged, everyone: Flagged, percent: float) -> NetBenefit:
    """The net benefit of treating some of the cases, at a threshold probability in percent."""
    rest = 100 - percent
    model, treat_all = ((tp * rest - fp * percent) / (sum(everyone) * rest) for tp, fp in (treated, everyone))
    return NetBenefit(percent / 100, model, treat_all)


def decision_curve(probabilities: Probabilities, percents: Sequence[int] = PERCENTS) -> list[NetBenefit]:
    """The net benefit at each percentage; empty where no case has a score."""
    everyone = probabilities.everyone
    treated = zip(probabilities.flagged(percents), percents, strict=True)
    return [net_benefit(flagged, everyone, percent) for flagged, percent in treated] if any(everyone) else []


def where_model_leads(card: Scorecard) -> Message:
    """The thresholds at which the model's net benefit is the highest of the three, as a fact about these cases."""
    assert card.probabilities is not None
    curve = decision_curve(card.probabilities)
    runs = [list(run) for leads, run in groupby(curve, lambda at: at.model > max(at.treat_all, 0)) if leads]
    if not runs:
        text = msg("On these cases, the model beats both treating all and treating none at no threshold.")
    else:
        ends = [[Share(run[end].threshold, in_full=True) for end in (0, -1)] for run in runs]
        ranges = tuple(low if low == high else msg("{low} to {high}", low=low, high=high) for low, high in ends)
        scattered = msg("{count} of the 99 thresholds", count=sum(map(len, runs)))
        text = msg(
            "On these cases, the model’s net benefit is above that of treating all or none at {thresholds}. "
            "A small lead may be chance.",
            thresholds=ranges if len(runs) <= _MOST_RANGES else scattered,
        )
    return card.phrase.about_subject(text)

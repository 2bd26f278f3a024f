"""The decision curve: the net benefit of acting on a model, beside that of treating all and of treating none."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from confusion_gui.core.chance import ranks_rightly
from confusion_gui.core.message import Message, Share, msg, msg_n
from confusion_gui.core.probabilities import Flagged, Probabilities
from confusion_gui.core.scorecard import Scorecard

PERCENTS = range(1, 100)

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
        text = msg("On these cases, at no threshold is the net benefit above those of treating all and treating none.")
    elif not ranks_rightly(card):
        text = msg(
            "These cases do not show that the scores rank them rightly, so any lead in net benefit may be chance."
        )
    else:
        longest = max(runs, key=len)
        low, high = (Share(longest[end].threshold, in_full=True) for end in (0, -1))
        where = msg("from {low} to {high}", low=low, high=high) if low != high else msg("at {threshold}", threshold=low)
        if others := sum(map(len, runs)) - len(longest):
            where = msg_n(
                "{where}, and at {n} other threshold", "{where}, and at {n} other thresholds", others, where=where
            )
        text = msg(
            "On these cases, the net benefit is above those of treating all and treating none {where}. "
            "A small lead may be chance.",
            where=where,
        )
    return card.phrase.about_subject(text)

"""The points of the calibration and decision curves, for our charts and for a caller's axes alike."""

from typing import NamedTuple

from confusion_gui.core.net_benefit import PERCENTS, decision_curve
from confusion_gui.core.probabilities import Probabilities
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.present.translation import show, tr

_TOPS = (5, 10, 20, 50)  # in percent
_BEYOND = 0.05  # of the positives, that a chart may leave out to show the rest larger


class Line(NamedTuple):
    x: list[float]
    y: list[float]


def axis_subject(card: Scorecard) -> str:
    """What the probabilities are of, and whether their cases are weighted."""
    return show(card.subject or card.names.positive) + f" ({tr('weighted')})" * card.counts.is_weighted


def calibration_line(probabilities: Probabilities) -> Line:
    """Level across each step, and straight from one to the next."""
    steps = probabilities.curve
    return Line([end for step in steps for end in step[:2]], [step.observed for step in steps for _ in range(2)])


def benefit_lines(probabilities: Probabilities) -> tuple[Line, Line]:
    """The model's net benefit, and that of treating all."""
    curve = decision_curve(probabilities, PERCENTS)
    thresholds = [each.threshold for each in curve]
    return Line(thresholds, [each.model for each in curve]), Line(thresholds, [each.treat_all for each in curve])


def benefit_range(probabilities: Probabilities) -> tuple[float, float]:
    """The stretch of net benefit worth showing. It is at most the prevalence, and falls without limit."""
    prevalence = probabilities.everyone.tp / (sum(probabilities.everyone) or 1) or 0.1
    return -0.25 * prevalence, 1.25 * prevalence


def top_percent(probabilities: Probabilities) -> int:
    """Where the axes end: short of 100% where nearly all of the probabilities and outcomes are small."""
    steps = probabilities.curve
    positives, cases = probabilities.everyone.tp, sum(probabilities.everyone)
    for top, beyond in zip(_TOPS, probabilities.flagged(_TOPS), strict=True):
        above = sum(step.positives for step in steps if 100 * step.observed > top)
        if max(beyond.tp, above) <= _BEYOND * positives and sum(beyond) <= _BEYOND * cases / 10:
            return top
    return 100

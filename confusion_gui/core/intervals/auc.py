"""Intervals for the area under the ROC curve."""

import math

from confusion_gui.core.evidence import Evidence
from confusion_gui.core.formula import Operation
from confusion_gui.core.intervals.interval import Interval, Limits, Method, bisect
from confusion_gui.core.message import msg

DELONG_LOGIT = Method("delong_logit", msg("DeLong, logit scale"))
DELONG = Method("delong", msg("DeLong, Wald"))
NEWCOMBE_SCORE = Method("newcombe_auc", msg("Newcombe score"))


def _newcombe(auc: float, positives: int, negatives: int, z: float) -> Limits:
    """Newcombe (2006), method 5, whose variance depends on the hypothesised area and not on the sample's spread."""
    others = (positives + negatives) / 2 - 1

    def is_plausible(area: float) -> bool:
        variance = area * (1 - area) * (1 + others * ((1 - area) / (2 - area) + area / (1 + area)))
        return (auc - area) ** 2 <= z * z * variance / (positives * negatives)

    return bisect(is_plausible, auc, 0), bisect(is_plausible, auc, 1)


def roc_auc(formula: Operation, evidence: Evidence) -> Interval:
    ranking, z = evidence.ranking, evidence.options.z
    assert ranking is not None
    auc = float(formula.exact(evidence.inputs))
    reach = z * math.sqrt(ranking.auc_variance or 0)
    if evidence.is_classic:
        return Interval(DELONG, (auc - reach, auc + reach) if reach else None)
    if reach == 0 or auc in (0, 1):
        return Interval(NEWCOMBE_SCORE, _newcombe(auc, ranking.positives, ranking.negatives, z))
    factor = math.exp(reach / (auc * (1 - auc)))
    return Interval(DELONG_LOGIT, (auc / (auc + (1 - auc) * factor), auc / (auc + (1 - auc) / factor)))

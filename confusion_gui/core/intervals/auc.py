"""Intervals for the area under the ROC curve."""

import math

from confusion_gui.core.evidence import Evidence
from confusion_gui.core.formula import Operation
from confusion_gui.core.intervals.interval import Interval, Limits, Method, bisect, wald
from confusion_gui.core.message import msg

DELONG_LOGIT = Method("delong_logit", msg("DeLong, logit scale"))
DELONG = Method("delong", msg("DeLong, Wald"))
NEWCOMBE_SCORE = Method("newcombe_auc", msg("Newcombe score"))
DELONG_NEWCOMBE = Method("delong_newcombe", msg("DeLong, widened by Newcombe score"))

# Cases' worth of the smaller class that are out of order. Newcombe's limits fade out between the two.
_FEW, _ENOUGH = 2, 5


def _newcombe(auc: float, positives: float, negatives: float, z: float) -> Limits:
    """The limits of Newcombe (2006), method 5, whose variance depends on the hypothesised area alone."""
    others = (positives + negatives) / 2 - 1

    def is_plausible(area: float) -> bool:
        variance = area * (1 - area) * (1 + others * ((1 - area) / (2 - area) + area / (1 + area)))
        return (auc - area) ** 2 <= z * z * variance / (positives * negatives)

    return bisect(is_plausible, auc, 0), bisect(is_plausible, auc, 1)


def _on_logit(auc: float, reach: float) -> Limits:
    factor = math.exp(reach / (auc * (1 - auc)))
    return auc / (auc + (1 - auc) * factor), auc / (auc + (1 - auc) / factor)


def auc_interval(auc: float, variance: float | None, positives: float, negatives: float, z: float) -> Interval:
    """DeLong's limits on the logit scale, each moved out to Newcombe's where few cases are out of order.

    DeLong's variance is estimated from those very cases, so a sample that happens to lack them looks far too certain.
    """
    if not variance or auc in (0, 1):
        return Interval(NEWCOMBE_SCORE, _newcombe(auc, positives, negatives, z))
    delong = low, high = _on_logit(auc, z * math.sqrt(variance))
    out_of_order = min(positives, negatives) * min(auc, 1 - auc)
    if out_of_order < _ENOUGH:
        share = min((_ENOUGH - out_of_order) / (_ENOUGH - _FEW), 1)
        lowest, highest = _newcombe(auc, positives, negatives, z)
        low, high = low - share * max(low - lowest, 0), high + share * max(highest - high, 0)
    return Interval(DELONG_LOGIT if (low, high) == delong else DELONG_NEWCOMBE, (low, high))


def roc_auc(formula: Operation, evidence: Evidence) -> Interval:
    ranking, z = evidence.ranking, evidence.options.z
    assert ranking is not None
    auc = float(formula.exact(evidence.inputs))
    if not evidence.is_classic:
        return auc_interval(auc, ranking.auc_variance, float(ranking.positives), float(ranking.negatives), z)
    return wald(DELONG, auc, ranking.auc_variance, z)

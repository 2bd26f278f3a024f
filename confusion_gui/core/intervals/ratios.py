"""Intervals for likelihood ratios and the odds ratio, and for the predictive values that follow from them.

The score intervals search over the number of cases by which the constrained fit moves from the observed table,
not over the ratio itself. That needs no quadratic, whose discriminant loses its digits at large counts.
"""

import math

from confusion_gui.core.counts import Counts
from confusion_gui.core.evidence import Evidence
from confusion_gui.core.formula import Operation
from confusion_gui.core.intervals.interval import Interval, Limits, Method, bisect
from confusion_gui.core.intervals.proportions import wilson_lower
from confusion_gui.core.message import msg

KOOPMAN = Method("koopman", msg("Koopman score"))
LOG = Method("log", msg("log method"))
MIETTINEN_NURMINEN = Method("miettinen_nurminen", msg("Miettinen-Nurminen score"))
WOOLF = Method("woolf", msg("Woolf"))
KOOPMAN_BAYES = Method("koopman_bayes", msg("Koopman score, through Bayes’ rule"))
MERCALDO = Method("mercaldo", msg("Mercaldo logit"))


def _reciprocal(value: float) -> float:
    return 1 / value if value else math.inf


def _around_log(ratio: float, variance: float, z: float) -> Limits:
    factor = math.exp(z * math.sqrt(variance))
    return ratio / factor, ratio * factor


def _koopman_lower(x1: int, n1: int, x2: int, n2: int, z: float) -> float:
    if x1 == 0:
        return 0.0

    def second_part(shift: float) -> float:
        return shift * shift * (n2 - x2) / (n2 * (x2 + shift))

    shift = bisect(lambda s: s * s * (n1 - x1) / (n1 * (x1 - s)) + second_part(s) <= z * z, 0, x1)
    # The first share takes what is left of chi-square, which also covers x1 = n1, where the shift stops at x1.
    first = wilson_lower(x1, n1, math.sqrt(max(z * z - second_part(shift), 0)))
    return first * (n2 + shift) / (x2 + shift)


def _ratio_of_shares(x1: int, x2: int, evidence: Evidence) -> Interval:
    n1, n2, z = evidence.counts.positives, evidence.counts.negatives, evidence.options.z
    if not evidence.is_classic:
        return Interval(KOOPMAN, (_koopman_lower(x1, n1, x2, n2, z), _reciprocal(_koopman_lower(x2, n2, x1, n1, z))))
    if x1 == 0 or x2 == 0 or (x1 == n1 and x2 == n2):
        return Interval(LOG, None)
    return Interval(LOG, _around_log(x1 * n2 / (x2 * n1), (n1 - x1) / (x1 * n1) + (n2 - x2) / (x2 * n2), z))


def lr_pos(_: Operation, evidence: Evidence) -> Interval:
    return _ratio_of_shares(evidence.counts.tp, evidence.counts.fp, evidence)


def lr_neg(_: Operation, evidence: Evidence) -> Interval:
    return _ratio_of_shares(evidence.counts.fn, evidence.counts.tn, evidence)


def _odds_ratio_lower(counts: Counts, z: float) -> float:
    a, b, c, d = counts.tp, counts.fn, counts.fp, counts.tn
    if a == 0 or d == 0:
        return 0.0
    limit = z * z * counts.total / (counts.total - 1)
    s = bisect(lambda s: s * s * (1 / (a - s) + 1 / (b + s) + 1 / (c + s) + 1 / (d - s)) <= limit, 0, min(a, d))
    return (a - s) * (d - s) / ((b + s) * (c + s))


def dor(_: Operation, evidence: Evidence) -> Interval:
    counts, z = evidence.counts, evidence.options.z
    if not evidence.is_classic:
        contrary = counts.contrary()
        return Interval(MIETTINEN_NURMINEN, (_odds_ratio_lower(counts, z), _reciprocal(_odds_ratio_lower(contrary, z))))
    cells = counts.as_dict().values()
    if 0 in cells:
        return Interval(WOOLF, None)
    return Interval(WOOLF, _around_log(counts.tp * counts.tn / (counts.fp * counts.fn), sum(1 / n for n in cells), z))


def _prior_odds(evidence: Evidence) -> float:
    prevalence = evidence.inputs["prevalence"]
    return float(prevalence / (1 - prevalence))


def _bayes_method(evidence: Evidence) -> Method:
    return MERCALDO if evidence.is_classic else KOOPMAN_BAYES


def adjusted_ppv(formula: Operation, evidence: Evidence) -> Interval:
    odds = _prior_odds(evidence)
    return lr_pos(formula, evidence).mapped(lambda lr: 1 / (1 + _reciprocal(lr * odds)), _bayes_method(evidence))


def adjusted_npv(formula: Operation, evidence: Evidence) -> Interval:
    odds = _prior_odds(evidence)
    return lr_neg(formula, evidence).mapped(lambda lr: 1 / (1 + lr * odds), _bayes_method(evidence))

"""Intervals for a proportion, and for the measures that are built from proportions."""

import math

from confusion_gui.core.evidence import Evidence
from confusion_gui.core.formula import Operation
from confusion_gui.core.intervals.binomial import clopper_pearson
from confusion_gui.core.intervals.interval import Interval, Limits, Method
from confusion_gui.core.message import msg

WILSON = Method("wilson", msg("Wilson"))
CLOPPER_PEARSON = Method("clopper_pearson", msg("Clopper-Pearson"))
WILSON_JACCARD = Method("wilson_jaccard", msg("Wilson, through Jaccard"))
CLOPPER_PEARSON_JACCARD = Method("clopper_pearson_jaccard", msg("Clopper-Pearson, through Jaccard"))
WILSON_EFFECTIVE = Method("wilson_effective", msg("Wilson on effective counts"))
NEWCOMBE = Method("newcombe", msg("Newcombe hybrid score"))


def wilson_lower(hits: float, trials: float, z: float) -> float:
    if hits == 0:
        return 0.0
    # The usual form with its subtraction rationalised away, which keeps tiny limits accurate.
    return hits * hits / trials / (hits + z * z / 2 + z * math.sqrt(hits * (trials - hits) / trials + z * z / 4))


def wilson(hits: float, trials: float, z: float) -> Limits:
    if hits > trials / 2:
        low, high = wilson(trials - hits, trials, z)
        return 1 - high, 1 - low
    high = (hits + z * z / 2 + z * math.sqrt(hits * (trials - hits) / trials + z * z / 4)) / (trials + z * z)
    return wilson_lower(hits, trials, z), high


def _binomial(hits: int, trials: int, evidence: Evidence) -> Interval:
    if evidence.is_classic:
        return Interval(CLOPPER_PEARSON, clopper_pearson(hits, trials, evidence.options.tail))
    return Interval(WILSON, wilson(hits, trials, evidence.options.z))


def proportion(formula: Operation, evidence: Evidence) -> Interval:
    hits, trials = (operand.sweep(evidence.inputs) for operand in formula.operands)
    return _binomial(hits, trials, evidence)


def jaccard_to_f1(jaccard: float) -> float:
    return 2 * jaccard / (1 + jaccard)


def f1(_: Operation, evidence: Evidence) -> Interval:
    counts = evidence.counts
    jaccard = _binomial(counts.tp, counts.total - counts.tn, evidence)
    return jaccard.mapped(jaccard_to_f1, CLOPPER_PEARSON_JACCARD if evidence.is_classic else WILSON_JACCARD)


def f_beta(_: Operation, evidence: Evidence) -> Interval:
    """F-beta is TP / (TP + weighted errors), so treat the weighted errors as a scaled count of equal variance.

    This is F1's interval at beta 1, and tends to recall's and precision's at the extremes. Half a case of each
    error keeps the scale honest where the heavier one happens not to occur.
    """
    counts, beta = evidence.counts, float(evidence.options.beta)
    miss, alarm = beta**2 / (1 + beta**2), 1 / (1 + beta**2)
    fn, fp = counts.fn + 0.5, counts.fp + 0.5
    scale = (miss**2 * fn + alarm**2 * fp) / (miss * fn + alarm * fp)
    errors = (miss * counts.fn + alarm * counts.fp) / scale
    share = Interval(WILSON_EFFECTIVE, wilson(counts.tp, counts.tp + errors, evidence.options.z))
    return share.mapped(lambda j: j / (j + scale * (1 - j)))


def difference_limits(first: float, first_limits: Limits, second: float, second_limits: Limits) -> Limits:
    """The limits of one share minus another, from the limits of each: Newcombe (1998), method 10."""
    below = math.hypot(first - first_limits[0], second_limits[1] - second)
    above = math.hypot(first_limits[1] - first, second - second_limits[0])
    return first - second - below, first - second + above


def youden(_: Operation, evidence: Evidence) -> Interval:
    counts, z = evidence.counts, evidence.options.z
    recall = counts.tp / counts.positives, wilson(counts.tp, counts.positives, z)
    fpr = counts.fp / counts.negatives, wilson(counts.fp, counts.negatives, z)
    return Interval(NEWCOMBE, difference_limits(*recall, *fpr))


def balanced_accuracy(formula: Operation, evidence: Evidence) -> Interval:
    return youden(formula, evidence).mapped(lambda index: (index + 1) / 2)

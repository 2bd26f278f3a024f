"""Intervals that allow for weights and clusters: Wilson's, at the size of a plain sample that would be as precise."""

from collections.abc import Callable, Collection

from confusion_gui.core.counts import Cell, Counts, Design
from confusion_gui.core.evidence import Evidence
from confusion_gui.core.formula import Operation
from confusion_gui.core.intervals import auc, proportions
from confusion_gui.core.intervals.interval import Interval, Limits, Method, wald
from confusion_gui.core.intervals.student import student_quantile
from confusion_gui.core.message import Message, msg

WILSON = Method("wilson_design", msg("Wilson at the effective size"))
WILSON_JACCARD = Method("wilson_design_jaccard", msg("Wilson at the effective size, through Jaccard"))
NEWCOMBE = Method("newcombe_design", msg("Newcombe hybrid at the effective sizes"))
OBUCHOWSKI = Method("obuchowski", msg("Obuchowski, Wald"))
OBUCHOWSKI_LOGIT = Method("obuchowski_logit", msg("Obuchowski, logit scale"))

POSITIVES, NEGATIVES = (Cell.TP, Cell.FN), (Cell.FP, Cell.TN)
_ROUNDING = 1e-12

IntervalRule = Callable[[Operation, Evidence], Interval]


def _design(counts: Counts) -> Design:
    assert counts.design is not None
    return counts.design


def _share_of_all(counts: Counts, cells: Collection[Cell]) -> float:
    weighted = counts.weighted
    return float(sum(weighted[cell] for cell in cells) / weighted.total)


def kish_size(counts: Counts, cells: Collection[Cell]) -> float:
    """How many equally heavy units the cases of these cells are worth."""
    return _share_of_all(counts, cells) ** 2 / _design(counts).sum_of_squares(dict.fromkeys(cells, 1))


def _share(part: Collection[Cell], whole: Collection[Cell], evidence: Evidence) -> tuple[float, Limits]:
    """A weighted share and its limits, from the variance of a ratio over the units."""
    counts, design, z = evidence.counts, _design(evidence.counts), evidence.options.z
    share = float(sum(counts.weighted[cell] for cell in part) / sum(counts.weighted[cell] for cell in whole))
    residuals = {cell: (cell in part) - share for cell in whole}
    squares = design.sum_of_squares(residuals)
    if squares <= _ROUNDING * design.sum_of_squares({cell: abs(each) for cell, each in residuals.items()}):
        size = kish_size(counts, whole)
    else:
        variance = design.units / (design.units - 1) * squares / _share_of_all(counts, whole) ** 2
        size = min(sum(counts[cell] for cell in whole), share * (1 - share) / variance)
    size *= (z / student_quantile(z, design.units - 1)) ** 2
    return share, proportions.wilson(share * size, size, z) if size else (0, 1)


def _proportion(formula: Operation, evidence: Evidence) -> Interval:
    part, whole = (operand.cells for operand in formula.operands)
    # A whole matrix's accuracy names no cells: its right answers are TP, and its wrong ones FN.
    return Interval(WILSON, _share(part or [Cell.TP], whole or POSITIVES, evidence)[1])


def _f1(_: Operation, evidence: Evidence) -> Interval:
    limits = _share([Cell.TP], [Cell.TP, Cell.FN, Cell.FP], evidence)[1]
    return Interval(WILSON_JACCARD, limits).mapped(proportions.jaccard_to_f1)


def _youden(_: Operation, evidence: Evidence) -> Interval:
    recall, fpr = _share([Cell.TP], POSITIVES, evidence), _share([Cell.FP], NEGATIVES, evidence)
    return Interval(NEWCOMBE, proportions.difference_limits(*recall, *fpr))


def _balanced_accuracy(formula: Operation, evidence: Evidence) -> Interval:
    return _youden(formula, evidence).mapped(lambda index: (index + 1) / 2)


def _clustered_auc(formula: Operation, evidence: Evidence) -> Interval:
    ranking, z = evidence.ranking, evidence.options.z
    assert ranking is not None and ranking.clusters is not None
    area, clusters = float(formula.exact(evidence.inputs)), ranking.clusters
    if evidence.is_classic:
        return wald(OBUCHOWSKI, area, clusters.auc_variance, z)
    if clusters.total < 2:
        return Interval(OBUCHOWSKI_LOGIT, None)
    inflation = clusters.auc_variance / ranking.auc_variance if clusters.auc_variance and ranking.auc_variance else 0
    positives, negatives = (
        max(float(cases) / max(inflation, 1), holding) if inflation else holding
        for cases, holding in (
            (ranking.positives, clusters.with_positives),
            (ranking.negatives, clusters.with_negatives),
        )
    )
    t = student_quantile(z, clusters.total - 1)
    interval = auc.auc_interval(area, clusters.auc_variance, positives, negatives, t)
    return interval if interval.method is auc.NEWCOMBE_SCORE else interval._replace(method=OBUCHOWSKI_LOGIT)


_IN_PLACE_OF: dict[IntervalRule, IntervalRule] = {
    proportions.proportion: _proportion,
    proportions.f1: _f1,
    proportions.youden: _youden,
    proportions.balanced_accuracy: _balanced_accuracy,
}


def allowing_for(design: Design, plain: IntervalRule) -> IntervalRule | Message:
    """The method that takes the place of a plain one, or why there is none."""
    if design.units < 2:
        return msg("it needs two or more independent cases")
    if plain is auc.roc_auc and design.weights is None:
        return _clustered_auc
    return _IN_PLACE_OF.get(plain) or why_none(design)


def why_none(design: Design) -> Message:
    """Why an interval or a test is left out."""
    if design.weights is None:
        return msg("no method here allows for clusters")
    return msg("no method here allows for weights")

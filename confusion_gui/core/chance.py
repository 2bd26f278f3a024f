"""Whether the cases show that a model does better, or worse, than guessing. No sentence may claim more."""

import math
from dataclasses import replace

from confusion_gui.core.estimate import Estimate
from confusion_gui.core.intervals.association import agreement_p, fisher_p
from confusion_gui.core.intervals.interval import Limits
from confusion_gui.core.scorecard import MatrixScorecard, Scorecard


def _auc_limits(card: Scorecard) -> Limits:
    """The AUC's limits by the default method, since a classic interval is lacking just where the evidence is plain."""
    if "roc_auc" not in card:
        return 0, 1
    estimate = card["roc_auc"]
    evidence, ranking = estimate.evidence, estimate.evidence.ranking
    assert ranking is not None
    if evidence.counts.is_weighted:
        return _weighted_auc_limits(estimate)
    cases, fewer = int(ranking.positives + ranking.negatives), int(min(ranking.positives, ranking.negatives))
    if math.comb(cases, min(fewer, 30)) * card.options.tail <= 1:  # even a perfect order would be no surprise
        return 0, 1
    if evidence.is_classic:
        estimate = replace(estimate, evidence=replace(evidence, options=replace(card.options, intervals="score")))
    return (estimate.interval and estimate.interval.limits) or (0, 1)


def _weighted_auc_limits(estimate: Estimate) -> Limits:
    """Limits that are sound only as a test of 0.5, where the AUC's variance follows from Kish's sizes."""
    from confusion_gui.core.intervals.survey import NEGATIVES, POSITIVES, kish_size

    counts, z = estimate.evidence.counts, estimate.evidence.options.z
    if estimate.value is None or not (counts.weighted.positives and counts.weighted.negatives):
        return 0, 1
    reach = z * math.sqrt(sum(1 / kish_size(counts, cells) for cells in (POSITIVES, NEGATIVES)) / 12)
    return estimate.value - reach, estimate.value + reach


def _skill_limits(card: Scorecard) -> Limits:
    """With weights or clusters, the limits of Youden's index, or of accuracy less the chance agreement."""
    if not isinstance(card, MatrixScorecard):
        interval = card["youden"].interval
        return (interval and interval.limits) or (-1, 1)
    interval, inputs = card["accuracy"].interval, card.evidence.inputs
    if not (interval and interval.limits):
        return -1, 1
    by_chance = float(inputs["margin_products"] / inputs["cases"] ** 2)
    return interval.limits[0] - by_chance, interval.limits[1] - by_chance


def ranks_rightly(card: Scorecard) -> bool:
    """Whether the AUC's lower limit is over 0.5."""
    return _auc_limits(card)[0] > 0.5


def ranks_wrongly(card: Scorecard) -> bool:
    """Whether the AUC's upper limit is under 0.5."""
    return _auc_limits(card)[1] < 0.5


def beats_guessing(card: Scorecard, *, tuned: bool) -> bool:
    """Whether the answers tell the classes apart. A cut that was `tuned` on these rows would pass a test of its own."""
    if card.evidence.counts.design and not tuned:
        return _skill_limits(card)[0] > 0
    if isinstance(card, MatrixScorecard):
        kappa = card["kappa"]
        return agreement_p(card.matrix) < card.options.tail and (kappa.low is None or kappa.low > 0)
    if tuned:
        return (card["youden"].value or 0) > 0 and ranks_rightly(card)
    return fisher_p(card.counts) < card.options.tail


def loses_to_guessing(card: Scorecard) -> bool:
    """Whether the answers are wrong more often than guesses would be."""
    if card.evidence.counts.design:
        return _skill_limits(card)[1] < 0
    if isinstance(card, MatrixScorecard):
        return agreement_p(card.matrix, fewer=True) < card.options.tail
    return fisher_p(card.counts.contrary()) < card.options.tail

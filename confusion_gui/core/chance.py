"""Whether the cases show that a model does better, or worse, than guessing. No sentence may claim more."""

from dataclasses import replace

from confusion_gui.core.counts import Counts
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.intervals.association import agreement_p, fisher_p
from confusion_gui.core.scorecard import MatrixScorecard, Scorecard


def _by_default_method(estimate: Estimate) -> Estimate:
    """The estimate with the default family's interval, as a classic one is lacking just where the evidence is plain."""
    evidence = estimate.evidence
    if not evidence.is_classic:
        return estimate
    return replace(estimate, evidence=replace(evidence, options=replace(evidence.options, intervals="score")))


def ranks_rightly(card: Scorecard) -> bool:
    """Whether the AUC's lower limit is over 0.5."""
    return "roc_auc" in card and (_by_default_method(card["roc_auc"]).low or 0) > 0.5


def ranks_wrongly(card: Scorecard) -> bool:
    """Whether the AUC's upper limit is under 0.5."""
    high = _by_default_method(card["roc_auc"]).high if "roc_auc" in card else None
    return high is not None and high < 0.5


def beats_guessing(card: Scorecard, *, tuned: bool) -> bool:
    """Whether the answers tell the classes apart. A cut that was `tuned` on these rows would pass a test of its own."""
    if isinstance(card, MatrixScorecard):
        kappa = card["kappa"]
        return agreement_p(card.matrix) < card.options.tail and (kappa.low is None or kappa.low > 0)
    if tuned:
        return (card["youden"].value or 0) > 0 and ranks_rightly(card)
    return fisher_p(card.counts) < card.options.tail


def loses_to_guessing(card: Scorecard) -> bool:
    """Whether the answers are wrong more often than guesses would be."""
    if isinstance(card, MatrixScorecard):
        return agreement_p(card.matrix, fewer=True) < card.options.tail
    counts = card.counts
    return fisher_p(Counts(tp=counts.fn, fn=counts.tp, fp=counts.tn, tn=counts.fp)) < card.options.tail

"""What a careful reader would point out about a matrix, in plain sentences."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from confusion_gui.core.measures import HEADLINE
from confusion_gui.core.message import Message, Share, msg, msg_n
from confusion_gui.core.scorecard import Scorecard

FEW_CASES = 10


class Finding(NamedTuple):
    id: str
    headline: Message
    detail: Message
    is_warning: bool = True


def _exact(card: Scorecard, measure_id: str) -> Fraction:
    exact = card[measure_id].exact
    assert exact is not None
    return exact


def _one_class(card: Scorecard) -> Finding | None:
    if card.counts.positives and card.counts.negatives:
        return None
    return Finding(
        "one_class",
        msg("Every case is actually “{commoner}”"),
        msg("With one class only, these counts cannot show whether the model tells the two apart."),
    )


def _one_answer(card: Scorecard) -> Finding | None:
    if card.counts.predicted_positives and card.counts.predicted_negatives:
        return None
    answer = card.names.positive if card.counts.predicted_positives else card.names.negative
    return Finding(
        "one_answer",
        msg("The model always answers “{answer}”", answer=answer),
        msg("Its {accuracy} accuracy is only the share of cases that are “{answer}”.", answer=answer),
    )


def _inverted(card: Scorecard) -> Finding | None:
    if "roc_auc" in card and _is_wholly_under(card, "roc_auc", 0.5):
        detail = msg(
            "The AUC is {auc}, and guessing scores 0.5. The labels may be swapped, "
            "or a high score may speak for the other class.",
            auc=_exact(card, "roc_auc"),
        )
    elif _is_wholly_under(card, "youden", 0):
        detail = msg(
            "It flags {fpr} of “{negative}” but only {recall} of “{positive}”. The labels may be swapped.",
            fpr=Share(_exact(card, "fpr")),
            recall=Share(_exact(card, "recall")),
        )
    else:
        return None
    return Finding("inverted", msg("The model does worse than guessing"), detail)


def _is_wholly_under(card: Scorecard, measure_id: str, bound: float) -> bool:
    """By the default interval in either family: a classic one does not exist for an AUC of 0, or with a lone case."""
    estimate = card[measure_id]
    evidence = replace(estimate.evidence, options=replace(card.options, intervals="score"))
    high = replace(estimate, evidence=evidence).high
    return high is not None and high < bound


def _no_better_than_baseline(card: Scorecard) -> Finding | None:
    if _exact(card, "accuracy") > _exact(card, "baseline_accuracy"):
        return None
    if (card["youden"].low or 0) > 0:
        return Finding(
            "no_better_than_baseline",
            msg("Accuracy is the wrong measure here"),
            msg(
                "Always answering “{commoner}” would score {baseline}, against this model’s {accuracy}. Yet the model "
                "does tell the classes apart: it finds {recall} of “{positive}” and clears {cleared} of “{negative}”.",
                recall=Share(_exact(card, "recall")),
                cleared=Share(_exact(card, "specificity")),
            ),
            is_warning=False,
        )
    return Finding(
        "no_better_than_baseline",
        msg("Accuracy is no better than always answering “{commoner}”"),
        msg("That would score {baseline}. This model scores {accuracy}. {errors}", errors=_errors(card)),
    )


def _few_cases(card: Scorecard) -> Finding | None:
    denominators = {measure_id: parts[1] for measure_id in HEADLINE if (parts := card[measure_id].parts) and parts[1]}
    thinnest = min(denominators, key=denominators.__getitem__)
    if denominators[thinnest] >= FEW_CASES:
        return None
    return Finding(
        "few_cases",
        msg_n(
            "{measure} rests on only {n} case",
            "{measure} rests on only {n} cases",
            denominators[thinnest],
            measure=card[thinnest].measure.name,
        ),
        msg("One case more or fewer would move it a long way. Read the interval, not just the figure."),
    )


def _errors(card: Scorecard) -> Message:
    counts = card.counts
    if counts.fn > counts.fp:
        return card.phrase(msg("Most errors are misses: of {positives} actually “{positive}”, the model misses {fn}."))
    if counts.fp > counts.fn:
        return card.phrase(
            msg("Most errors are false alarms: of {negatives} actually “{negative}”, the model flags {fp}.")
        )
    if counts.fn:
        return card.phrase(msg("Misses and false alarms are equally many: {fn} each."))
    return msg("The model makes no errors on these cases.")


_CHECKS: tuple[Callable[[Scorecard], Finding | None], ...] = (
    _one_class,
    _one_answer,
    _inverted,
    _no_better_than_baseline,
    _few_cases,
)


def _phrased(finding: Finding, card: Scorecard) -> Finding:
    shares = {"accuracy": Share(_exact(card, "accuracy")), "baseline": Share(_exact(card, "baseline_accuracy"))}
    headline, detail = (card.phrase(part).bind(**shares) for part in (finding.headline, finding.detail))
    return Finding(finding.id, headline, detail, finding.is_warning)


def findings(card: Scorecard) -> tuple[Finding, ...]:
    """Those that apply, the gravest first."""
    if card.counts.total == 0:
        return (Finding("no_cases", msg("There are no cases yet"), msg("All four counts are 0."), is_warning=False),)
    return tuple(_phrased(finding, card) for check in _CHECKS if (finding := check(card)))


def above_baseline(card: Scorecard) -> Finding:
    """The verdict where there is no finding."""
    points = 100 * (_exact(card, "accuracy") - _exact(card, "baseline_accuracy"))
    headline = msg("Accuracy is {points} percentage points above the baseline", points=points)
    detail = msg("Always answering “{commoner}” would score {baseline}. {errors}", errors=_errors(card))
    return _phrased(Finding("above_baseline", headline, detail, is_warning=False), card)

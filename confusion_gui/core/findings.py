"""What a careful reader would point out about a result, in plain sentences."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from confusion_gui.core import chance
from confusion_gui.core.message import Message, Share, msg, msg_n
from confusion_gui.core.plan import Setting
from confusion_gui.core.scorecard import MatrixScorecard, Scorecard

FEW_CASES = 10
MANY_LEFT_OUT = Fraction(1, 20)
_RARE = Fraction(1, 5)


class Mend(NamedTuple):
    """One click that puts a finding right, by reading the file again."""

    text: Message
    changes: Mapping[Setting, str | tuple[str, ...]]  # to the import plan


class Finding(NamedTuple):
    id: str
    headline: Message
    detail: Message
    is_warning: bool = True
    mend: Mend | None = None


class Gaps(NamedTuple):
    """Cases that a result leaves out because they have no prediction, or no match."""

    positives: int = 0
    others: int = 0  # the negatives; in a whole matrix, the cases of every class
    unmatched: int = 0  # predictions whose truth is unknown


@dataclass(frozen=True)
class Review:
    """A scorecard, with what its counts alone cannot tell."""

    card: Scorecard
    tuned: bool = False  # the threshold was chosen on these rows
    gaps: Gaps = field(default_factory=Gaps)
    reversal: Mend | None = None  # reads the scores the other way round
    answered: Scorecard | None = None  # without the cases that have no answer, where the card counts those

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """Those findings that apply, the gravest first."""
        if not self.card.evidence.counts.weighted.total:
            return (_no_cases(self),)
        return tuple(self._phrased(finding) for check in _CHECKS if (finding := check(self)))

    @property
    def verdict(self) -> Finding:
        return self.findings[0] if self.findings else self._phrased(_above_baseline(self))

    @cached_property
    def tells_apart(self) -> bool:
        return chance.beats_guessing(self.card, tuned=self.tuned)

    @cached_property
    def inversion(self) -> Finding | None:
        return _inverted_scores(self) or _inverted_answers(self.card if self.answered is None else self.answered)

    def _phrased(self, finding: Finding) -> Finding:
        card = self.card
        shares = {"accuracy": _share(card, "accuracy"), "baseline": _share(card, "baseline_accuracy")}
        headline, detail = (card.phrase(part).bind(**shares) for part in (finding.headline, finding.detail))
        return finding._replace(headline=card.phrase.about_subject(headline), detail=detail)


def _exact(card: Scorecard, measure_id: str) -> Fraction:
    exact = card[measure_id].exact
    assert exact is not None
    return exact


def _share(card: Scorecard, measure_id: str) -> Share:
    return Share(_exact(card, measure_id))


def _then(first: Message, second: Message | None) -> Message:
    return msg("{first} {second}", first=first, second=second) if second else first


def _no_cases(review: Review) -> Finding:
    if review.card.total:
        return Finding("no_cases", msg("There are no cases to count"), msg("Every weight is 0."))
    if any(review.gaps):
        return Finding("no_cases", msg("There are no cases to count"), msg("This model predicts none of them."))
    return Finding("no_cases", msg("There are no cases yet"), msg("Every count is 0."), is_warning=False)


def _one_class(review: Review) -> Finding | None:
    if sum(size.actual > 0 for size in review.card.sizes) > 1:
        return None
    return Finding(
        "one_class",
        msg("Every case that is counted is actually “{commoner}”")
        if any(review.gaps)
        else msg("Every case is actually “{commoner}”"),
        msg("With one class only, these counts cannot show whether the model tells classes apart."),
    )


def most_left_out(card: Scorecard, gaps: Gaps) -> tuple[Fraction, Message]:
    """The largest share that is left out, of all the cases or of either class, and the same in words."""
    lost = sum(gaps)
    shares = [
        (lost, card.total + lost, msg("{lost} of {cases} cases have no prediction or no match, and are left out"))
    ]
    if not isinstance(card, MatrixScorecard):
        counts, names = card.counts, card.names
        of_class = msg("{lost} of {cases} “{name}” cases have no prediction, and are left out")
        shares.append((gaps.positives, counts.positives + gaps.positives, of_class.bind(name=names.positive)))
        if not card.subject:
            shares.append((gaps.others, counts.negatives + gaps.others, of_class.bind(name=names.negative)))
    lost, cases, text = max(shares, key=lambda share: Fraction(share[0], share[1] or 1))
    return Fraction(lost, cases or 1), text.bind(lost=lost, cases=cases)


def _rows_left_out(review: Review) -> Finding | None:
    card, gaps = review.card, review.gaps
    share, headline = most_left_out(card, gaps)
    if share <= MANY_LEFT_OUT:
        return None
    accuracy = Share(_exact(card, "accuracy") * Fraction(card.total, card.total + sum(gaps)))
    detail = msg("If they were all wrong, accuracy would be {worst}, not {accuracy}.", worst=accuracy)
    if not isinstance(card, MatrixScorecard):
        counts = card.counts
        if counts.positives and counts.negatives:
            detail = msg(
                "If all that are left out were wrong, recall would be {recall}, specificity {specificity} "
                "and accuracy {worst}.",
                recall=Share(Fraction(counts.tp, counts.positives + gaps.positives)),
                specificity=Share(Fraction(counts.tn, counts.negatives + gaps.others)),
                worst=accuracy,
            )
    if card.evidence.counts.is_weighted:
        detail = msg("Their weights are left out too, so the result may not stand for the whole population.")
    return Finding("rows_left_out", headline, detail)


def _inverted_scores(review: Review) -> Finding | None:
    card = review.card
    if card.scores is None or not chance.ranks_wrongly(card):
        return None
    detail = msg(
        "The AUC is {auc}, and guessing scores 0.5. It may be a low “{score}” that means “{name}”, "
        "or the labels may be swapped.",
        auc=_exact(card, "roc_auc"),
        score=card.scores.name,
        name=card.names[card.mirrored],
    )
    return Finding("inverted", msg("The scores run the wrong way"), detail, mend=review.reversal)


def _inverted_answers(card: Scorecard) -> Finding | None:
    if not chance.loses_to_guessing(card):
        return None
    if isinstance(card, MatrixScorecard):
        detail = msg(
            "Kappa is {kappa}, and guessing scores 0. The labels may be mixed up.", kappa=_exact(card, "kappa")
        )
    else:
        detail = msg(
            "It flags {fpr} of “{negative}” but only {recall} of “{positive}”. The labels may be swapped.",
            fpr=_share(card, "fpr"),
            recall=_share(card, "recall"),
        )
    return Finding("inverted", msg("The model does worse than guessing"), detail)


def _better_threshold(card: Scorecard) -> Message | None:
    if not chance.ranks_rightly(card):
        return None
    return msg("The scores do rank the cases (AUC {auc}): try another threshold.", auc=_exact(card, "roc_auc"))


def _one_answer(review: Review) -> Finding | None:
    card = review.card
    answers = [size.name for size in card.sizes if size.predicted]
    if len(answers) > 1:
        return None
    detail = msg(
        "Its {accuracy} accuracy is only the share of cases that are “{answer}”.",
        accuracy=_share(card, "accuracy"),
        answer=answers[0],
    )
    headline = msg("The model always answers “{answer}”", answer=answers[0])
    return Finding("one_answer", headline, _then(detail, _better_threshold(card)))


def _no_better_than_baseline(review: Review) -> Finding | None:
    card = review.card
    if _exact(card, "accuracy") > _exact(card, "baseline_accuracy"):
        return None
    if not review.tells_apart:
        return Finding(
            "no_better_than_baseline",
            msg("Accuracy is no better than always answering “{commoner}”"),
            msg("That would score {baseline}. This model scores {accuracy}. {errors}", errors=_errors(review)),
        )
    if isinstance(card, MatrixScorecard):
        skill = msg("its balanced accuracy is {value}", value=_share(card, "balanced_accuracy"))
    else:
        skill = msg(
            "it finds {recall} of “{positive}” and clears {cleared} of “{negative}”",
            recall=_share(card, "recall"),
            cleared=_share(card, "specificity"),
        )
    detail = msg(
        "Always answering “{commoner}” would score {baseline}, against this model’s {accuracy}. "
        "Yet the model does tell the classes apart: {skill}.",
        skill=card.phrase(skill),
    )
    return Finding("no_better_than_baseline", msg("Accuracy is the wrong measure here"), detail, is_warning=False)


def _within_chance(review: Review) -> Finding | None:
    card = review.card
    if review.tells_apart or _one_class(review) or _one_answer(review) or review.inversion:
        return None
    if isinstance(card, MatrixScorecard):
        headline = msg("Over all classes, these cases do not show more right answers than guessing gives")
        detail = msg("Kappa is {kappa}, and guessing scores about 0. A single class may still do well.")
        return Finding("within_chance", headline, detail.bind(kappa=_exact(card, "kappa")))
    if review.tuned and not chance.ranks_rightly(card):
        detail = msg(
            "A threshold chosen on these rows flatters even noise. The AUC of {auc} could be chance.",
            auc=_exact(card, "roc_auc"),
        )
    else:
        flagged = msg(
            "It flags {recall} of “{positive}” and {fpr} of “{negative}”.",
            recall=_share(card, "recall"),
            fpr=_share(card, "fpr"),
        )
        detail = _then(card.phrase(flagged), _better_threshold(card))
    return Finding("within_chance", msg("These cases do not show that the answers are better than guesses"), detail)


def _few_cases(review: Review) -> Finding | None:
    card = review.card
    if isinstance(card, MatrixScorecard):
        sizes = ((each.actual, card.labels[each.label]) for each in card.matrix.margins if each.actual)
        cases, name = min(sizes, key=lambda size: size[0])
        headline = msg_n("The class “{name}” has only {n} case", "The class “{name}” has only {n} cases", cases)
        detail = msg("One case more or fewer would move its figures a long way, and the macro averages with them.")
    else:
        estimates = (card[each].unweighted for each in ("accuracy", "precision", "recall", "specificity"))
        totals = ((each.parts[1], each.measure.name) for each in estimates if each.parts and each.parts[1])
        cases, name = min(totals, key=lambda total: total[0])
        headline = msg_n("{name} rests on only {n} case", "{name} rests on only {n} cases", cases)
        detail = msg("One case more or fewer could move it a long way. Read the interval, not just the figure.")
    return Finding("few_cases", headline.bind(name=name), detail) if cases < FEW_CASES else None


def _errors(review: Review) -> Message:
    card = review.card
    if review.answered is not None:  # a case with no answer is neither flagged nor cleared
        return msg_n(
            "This counts {n} case with no answer.",
            "This counts {n} cases with no answer.",
            card.total - review.answered.total,
        )
    if _exact(card, "accuracy") == 1:
        return card.phrase(
            msg("No error here involves “{positive}”. Errors among the other classes are not counted.")
            if card.subject
            else msg("The model makes no errors on these cases.")
        )
    if card.evidence.counts.is_weighted:
        return _weighted_errors(card)
    if isinstance(card, MatrixScorecard):
        actual, predicted, count = card.matrix.commonest_errors(1)[0]
        return msg_n(
            "No error is commoner than “{actual}” taken for “{predicted}”: {n} case.",
            "No error is commoner than “{actual}” taken for “{predicted}”: {n} cases.",
            count,
            actual=card.labels[actual],
            predicted=card.labels[predicted],
        )
    counts = card.counts
    if counts.fn > counts.fp:
        return card.phrase(msg("Most errors are misses: of {positives} actually “{positive}”, the model misses {fn}."))
    if counts.fp > counts.fn:
        return card.phrase(
            msg("Most errors are false alarms: of {negatives} actually “{negative}”, the model flags {fp}.")
        )
    return card.phrase(msg("Misses and false alarms are equally many: {fn} each."))


def _weighted_errors(card: Scorecard) -> Message:
    if isinstance(card, MatrixScorecard):
        actual, predicted = (card.labels[each] for each in card.matrix.weighted.commonest_errors(1)[0][:2])
        return msg("No error weighs more than “{actual}” taken for “{predicted}”.", actual=actual, predicted=predicted)
    weights = card.counts.weighted
    return msg(
        "By weight, misses are {share} of the errors.", share=Share(Fraction(weights.fn, weights.fn + weights.fp))
    )


def _above_baseline(review: Review) -> Finding:
    """The verdict where there is no finding."""
    card = review.card
    sizes = [size.actual for size in card.sizes]
    if not isinstance(card, MatrixScorecard) and min(sizes) < _RARE * sum(sizes):
        return _found_and_price(card)
    points = 100 * (_exact(card, "accuracy") - _exact(card, "baseline_accuracy"))
    headline = msg("Accuracy is {accuracy}, {points} percentage points above the baseline", points=points)
    detail = msg("Always answering “{commoner}” would score {baseline}. {errors}", errors=_errors(review))
    return Finding("above_baseline", headline, detail, is_warning=False)


def _found_and_price(card: Scorecard) -> Finding:
    """The verdict where one class is rare, and accuracy would say little."""
    is_positive = card.counts.weighted.positives < card.counts.weighted.negatives
    counts, rare = (card.counts, card.names.positive) if is_positive else (card.counts.swapped(), card.names.negative)
    headline = msg_n(
        "It finds {found} of {cases} “{rare}”, at the price of {n} false alarm",
        "It finds {found} of {cases} “{rare}”, at the price of {n} false alarms",
        counts.fp,
    )
    if not is_positive:  # "false alarm" would name the other cell
        headline = msg_n(
            "It finds {found} of {cases} “{rare}”, and wrongly gives that answer {n} time",
            "It finds {found} of {cases} “{rare}”, and wrongly gives that answer {n} times",
            counts.fp,
        )
    if counts.is_weighted:
        found, wrongly = (_share(card, each) for each in (("recall", "fpr") if is_positive else ("specificity", "fnr")))
        headline = msg("By weight, it finds {found} of “{rare}”, and gives that answer for {wrongly} of the rest")
        headline = headline.bind(found=found, wrongly=wrongly)
    detail = msg("Accuracy is {accuracy}, but always answering “{commoner}” would already score {baseline}.")
    headline = headline.bind(found=counts.tp, cases=counts.positives, rare=rare)
    return Finding("above_baseline", headline, detail, is_warning=False)


_CHECKS: tuple[Callable[[Review], Finding | None], ...] = (
    _one_class,
    _rows_left_out,
    lambda review: review.inversion,
    _one_answer,
    _no_better_than_baseline,
    _within_chance,
    _few_cases,
)

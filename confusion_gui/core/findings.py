"""What a careful reader would point out about a result, in plain sentences."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from confusion_gui.core import chance
from confusion_gui.core.gaps import MANY_LEFT_OUT, Gaps, most_left_out, worst_case
from confusion_gui.core.message import Message, joined, msg, msg_n
from confusion_gui.core.plain_verdict import against_baseline, counting, errors, plain_verdict
from confusion_gui.core.plan import Setting
from confusion_gui.core.scorecard import MatrixScorecard, Scorecard

FEW_CASES = 10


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
        if self.findings:
            return self.findings[0]
        return self._phrased(Finding("above_baseline", *plain_verdict(self.card, self.no_answers), is_warning=False))

    @property
    def no_answers(self) -> int:
        """How many of the cases that are counted have no answer."""
        return 0 if self.answered is None else self.card.total - self.answered.total

    @cached_property
    def tells_apart(self) -> bool:
        return chance.beats_guessing(self.card, tuned=self.tuned)

    @cached_property
    def inversion(self) -> Finding | None:
        return _inverted_scores(self) or _inverted_answers(self.card if self.answered is None else self.answered)

    def _phrased(self, finding: Finding) -> Finding:
        card = self.card
        headline, detail = (against_baseline(card, part) for part in (finding.headline, finding.detail))
        return finding._replace(headline=card.phrase.about_subject(headline), detail=detail)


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


def _rows_left_out(review: Review) -> Finding | None:
    share, headline = most_left_out(review.card, review.gaps)
    return Finding("rows_left_out", headline, worst_case(review.card, review.gaps)) if share > MANY_LEFT_OUT else None


def _inverted_scores(review: Review) -> Finding | None:
    card = review.card
    if card.scores is None or not chance.ranks_wrongly(card):
        return None
    detail = msg(
        "The AUC is {auc}, and guessing scores 0.5. It may be a low “{score}” that means “{name}”, "
        "or the labels may be swapped.",
        auc=card.exact("roc_auc"),
        score=card.scores.name,
        name=card.names[card.mirrored],
    )
    return Finding("inverted", msg("The scores run the wrong way"), detail, mend=review.reversal)


def _inverted_answers(card: Scorecard) -> Finding | None:
    if not chance.loses_to_guessing(card):
        return None
    if isinstance(card, MatrixScorecard):
        detail = msg("Kappa is {kappa}, and guessing scores 0. The labels may be mixed up.", kappa=card.exact("kappa"))
    else:
        detail = msg(
            "It flags {fpr} of “{negative}” but only {recall} of “{positive}”. The labels may be swapped.",
            fpr=card.share("fpr"),
            recall=card.share("recall"),
        )
    return Finding("inverted", msg("The model does worse than guessing"), detail)


def _better_threshold(card: Scorecard) -> Message | None:
    if not chance.ranks_rightly(card):
        return None
    return msg("The scores do rank the cases (AUC {auc}): try another threshold.", auc=card.exact("roc_auc"))


def _one_answer(review: Review) -> Finding | None:
    card = review.card
    answers = [size.name for size in card.sizes if size.predicted]
    if len(answers) > 1:
        return None
    detail = msg(
        "Its {accuracy} accuracy is only the share of cases that are “{answer}”.",
        accuracy=card.share("accuracy"),
        answer=answers[0],
    )
    headline = (
        msg("Every case counts as the answer “{answer}”")
        if review.no_answers
        else msg("The model always answers “{answer}”")
    )
    detail = joined(detail, _better_threshold(card))
    return Finding("one_answer", headline.bind(answer=answers[0]), detail)


def _no_better_than_baseline(review: Review) -> Finding | None:
    card = review.card
    if card.exact("accuracy") > card.exact("baseline_accuracy"):
        return None
    if not review.tells_apart:
        return Finding(
            "no_better_than_baseline",
            msg("Accuracy is no better than always answering “{commoner}”"),
            msg(
                "That would score {baseline}. This model scores {accuracy}. {errors}",
                errors=errors(card, review.no_answers),
            ),
        )
    if isinstance(card, MatrixScorecard):
        skill = msg("its balanced accuracy is {value}", value=card.share("balanced_accuracy"))
    else:
        skill = msg(
            "it finds {recall} of “{positive}” and clears {cleared} of “{negative}”",
            recall=card.share("recall"),
            cleared=card.share("specificity"),
        )
    detail = msg(
        "Always answering “{commoner}” would score {baseline}, against this model’s {accuracy}. "
        "Yet the model does tell the classes apart: {skill}.",
        skill=card.phrase(skill),
    )
    detail = joined(against_baseline(card, detail), counting(review.no_answers))
    return Finding("no_better_than_baseline", msg("Accuracy is the wrong measure here"), detail, is_warning=False)


def _within_chance(review: Review) -> Finding | None:
    card = review.card
    if review.tells_apart or _one_class(review) or _one_answer(review) or review.inversion:
        return None
    if isinstance(card, MatrixScorecard):
        headline = msg("Over all classes, these cases do not show more right answers than guessing gives")
        detail = msg("Kappa is {kappa}, and guessing scores about 0. A single class may still do well.")
        return Finding("within_chance", headline, joined(detail.bind(kappa=card.exact("kappa")), _clusters(card)))
    if review.answered is not None:
        headline = msg("With the cases that have no answer, the result is not shown to be better than guessing")
        if chance.beats_guessing(review.answered, tuned=False):
            return Finding("within_chance", headline, msg("Where the model does answer, it tells the classes apart."))
        return Finding("within_chance", headline, msg("Nor is it without them."))
    if review.tuned and not chance.ranks_rightly(card):
        detail = msg(
            "A threshold chosen on these rows flatters even noise. The AUC of {auc} could be chance.",
            auc=card.exact("roc_auc"),
        )
    else:
        flagged = msg(
            "It flags {recall} of “{positive}” and {fpr} of “{negative}”.",
            recall=card.share("recall"),
            fpr=card.share("fpr"),
        )
        detail = joined(card.phrase(flagged), _clusters(card), _better_threshold(card))
    return Finding("within_chance", msg("These cases do not show that the answers are better than guesses"), detail)


def _clusters(card: Scorecard) -> Message | None:
    """Why many rows may yet be little evidence."""
    design = card.evidence.counts.design
    if design is None or not design.is_clustered:
        return None
    return msg_n("The cases come from {n} cluster.", "The cases come from {n} clusters.", design.units)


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


_CHECKS: tuple[Callable[[Review], Finding | None], ...] = (
    _one_class,
    _rows_left_out,
    lambda review: review.inversion,
    _one_answer,
    _no_better_than_baseline,
    _within_chance,
    _few_cases,
)

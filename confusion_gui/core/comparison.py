"""Models side by side on the rows that all of them scored, and the paired tests between two of them."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from confusion_gui.core.document import Document
from confusion_gui.core.intervals.auc import DELONG
from confusion_gui.core.intervals.interval import Interval
from confusion_gui.core.intervals.paired import mcnemar_mid_p, tango, two_sided_p
from confusion_gui.core.message import Argument, Message, PValue, Share, msg, msg_n
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.core.scores import Scores
from confusion_gui.core.tally import Tally


class Difference(NamedTuple):
    """The first model's value minus the second's."""

    value: Fraction
    interval: Interval
    p: float | None  # None where the difference has no variance to be tested against
    cases: int


class Disagreement(NamedTuple):
    only_first_right: int
    only_second_right: int


@dataclass(frozen=True, eq=False)
class Comparison:
    document: Document

    @property
    def is_paired(self) -> bool:
        return self.document.cases.paired and len(self.document.cases.models) > 1

    @cached_property
    def _tally(self) -> Tally:
        return self.document.tally.shared if self.is_paired else self.document.tally

    @cached_property
    def _scores(self) -> dict[int, Scores]:
        document = self.document
        own = {model: scores for model in range(len(document.cases.models)) if (scores := document.scores_of(model))}
        if document.cases.scored_rows is None or not own:
            return {}
        return dict(zip(own, document.cases.scored_rows.shared(tuple(own.values())), strict=True))

    @cached_property
    def scorecards(self) -> tuple[Scorecard, ...]:
        """The models in their order, then the pinned counts."""
        document = self.document
        models = (
            document.scorecard(model.name, matrix.against_rest(document.positive), self._scores.get(index))
            for index, (model, matrix) in enumerate(zip(document.cases.models, self._tally.matrices, strict=True))
        )
        return (*models, *(document.scorecard(pin.name, pin.counts) for pin in document.pins))

    def sorted_by(self, measure_id: str) -> list[int]:
        """Indices into `scorecards`, from the highest value down; those without one come last."""
        values = [card[measure_id].value if measure_id in card else None for card in self.scorecards]
        return sorted(range(len(values)), key=lambda index: (values[index] is None, -(values[index] or 0)))

    @property
    def first(self) -> Scorecard:
        return self.scorecards[self.document.model]

    @property
    def second(self) -> Scorecard:
        return self.scorecards[self.document.rival]

    @property
    def shared_cases(self) -> int | None:
        return self.first.counts.total if self.is_paired else None

    @property
    def is_over_all_classes(self) -> bool:
        """Whether being right means naming the very class, rather than telling the positive one from the rest."""
        document = self.document
        return not (document.cases.is_binary or document.cut_of(document.model) or document.cut_of(document.rival))

    @cached_property
    def disagreement(self) -> Disagreement | None:
        if not self.shared_cases:
            return None
        document, tally = self.document, self._tally
        positive, exactly = document.positive, self.is_over_all_classes
        only = [0, 0]
        for actual, count, *predictions in zip(
            tally.actual, tally.count, tally.predicted[document.model], tally.predicted[document.rival], strict=True
        ):
            right = [said == actual if exactly else (said == positive) == (actual == positive) for said in predictions]
            if right[0] != right[1]:
                only[right[1]] += count
        return Disagreement(*only)

    @cached_property
    def accuracy_difference(self) -> Difference | None:
        if self.disagreement is None:
            return None
        first, second = self.disagreement.only_first_right, self.disagreement.only_second_right
        cases = self.first.counts.total
        interval = tango(first, second, cases, self.document.options.z)
        return Difference(Fraction(first - second, cases), interval, mcnemar_mid_p(first, second), cases)

    @cached_property
    def auc_difference(self) -> Difference | None:
        rows = self.document.cases.scored_rows
        if not self.is_paired or rows is None or self.first.scores is None or self.second.scores is None:
            return None
        first, second = self.first["roc_auc"], self.second["roc_auc"]
        if first.exact is None or second.exact is None or first.evidence.ranking is None:
            return None
        value, cases = first.exact - second.exact, first.evidence.ranking.positives + first.evidence.ranking.negatives
        error = math.sqrt(rows.auc_difference_variance(self.first.scores, self.second.scores) or 0)
        if error == 0:
            return Difference(value, Interval(DELONG, None), None, cases)
        reach = self.document.options.z * error
        limits = (max(float(value) - reach, -1.0), min(float(value) + reach, 1.0))
        return Difference(value, Interval(DELONG, limits), two_sided_p(value / error), cases)

    @property
    def sentences(self) -> tuple[Message, ...]:
        """The paired tests in words, or why there are none."""
        if not self.is_paired:
            return (msg("There is no paired test: bare counts do not say which cases each model got right."),)
        if self.accuracy_difference is None or self.disagreement is None:
            return (msg("No row was scored by every model, so they cannot be compared."),)
        names: dict[str, Argument] = {"first": self.first.name, "second": self.second.name}
        shared = msg_n(
            "On the {n} case that every model scored, only “{first}” is right on {only_first}, "
            "and only “{second}” on {only_second}.",
            "On the {n} cases that every model scored, only “{first}” is right on {only_first}, "
            "and only “{second}” on {only_second}.",
            self.accuracy_difference.cases,
            only_first=self.disagreement.only_first_right,
            only_second=self.disagreement.only_second_right,
        )
        sentences = [shared, *self._accuracy_sentences(self.accuracy_difference)]
        if self.auc_difference:
            sentences += self._auc_sentences(self.auc_difference)
        return tuple(sentence.bind(**names) for sentence in sentences)

    def _accuracy_sentences(self, difference: Difference) -> list[Message]:
        measure = msg("Accuracy over all classes") if self.is_over_all_classes else msg("Accuracy")
        sentence = msg(
            "{measure}, “{first}” minus “{second}”: {value} percentage points "
            "({level} CI {low} to {high}, Tango score; mid-p McNemar {p}).",
            measure=measure,
        )
        return self._tested(sentence, difference, scale=100)

    def _auc_sentences(self, difference: Difference) -> list[Message]:
        if difference.p is None:
            return [msg("The AUCs differ by {value}; DeLong’s test does not exist here.", value=difference.value)]
        sentence = msg(
            "AUC over {cases} scored cases, “{first}” minus “{second}”: {value} "
            "({level} CI {low} to {high}; paired DeLong {p}).",
            cases=difference.cases,
        )
        return self._tested(sentence, difference, scale=1)

    def _tested(self, sentence: Message, difference: Difference, *, scale: int) -> list[Message]:
        assert difference.interval.limits is not None and difference.p is not None
        options = self.document.options
        low, high = (scale * Fraction(limit) for limit in difference.interval.limits)
        figures = sentence.bind(
            value=scale * difference.value,
            low=low,
            high=high,
            level=Share(options.level, in_full=True),
            p=PValue(difference.p),
        )
        is_significant = difference.p < 2 * options.tail
        if is_significant == (low <= 0 <= high):
            return [figures, msg("This is borderline: only one of the interval and the test points to a difference.")]
        if not is_significant:
            return [figures, msg("Chance alone could explain a difference of this size.")]
        better = self.first if difference.value > 0 else self.second
        return [figures, msg("“{better}” is ahead by more than chance would explain.", better=better.name)]

"""Models side by side on the rows that all of them scored, and the paired tests between two of them."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from confusion_gui.core.chance import ranks_rightly
from confusion_gui.core.document import Document
from confusion_gui.core.findings import FEW_CASES
from confusion_gui.core.intervals.auc import DELONG
from confusion_gui.core.intervals.interval import Interval
from confusion_gui.core.intervals.paired import mcnemar_mid_p, tango, two_sided_p
from confusion_gui.core.intervals.student import student_quantile
from confusion_gui.core.intervals.survey import why_none
from confusion_gui.core.message import Message, Text, msg
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.core.scores import Scores
from confusion_gui.core.tally import Disagreement, Tally

Side = Literal["first", "second"]
Winner = Literal["first", "second", "trade_off", "undecided"]


class PairedTest(NamedTuple):
    """One measure's difference, the first model's value minus the second's, and whether it is beyond chance."""

    name: Text  # the measure's
    value: Fraction
    interval: Interval
    p: float | None  # None where the difference has no variance to be tested against
    cases: int
    alpha: float  # what p must be under
    is_share: bool = True
    withheld: Message | None = None  # why it names no winner, whatever its figures

    @property
    def ahead(self) -> Side | None:
        """The model that both the test and the interval put ahead."""
        if self.withheld or self.p is None or self.p >= self.alpha or not self.leaves_out_zero:
            return None
        return "first" if self.value > 0 else "second"

    @property
    def leaves_out_zero(self) -> bool:
        limits = self.interval.limits
        return limits is not None and not limits[0] <= 0 <= limits[1]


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
    def _columns(self) -> list[tuple[Scores, ...]]:
        """Each model's scores, over the rows that all of them scored."""
        document, rows = self.document, self.document.cases.scored_rows
        own = [document.columns_of(model) for model in range(len(document.cases.models))]
        if rows is None or not any(own) or not self.is_paired:
            return own
        shared = iter(rows.shared(tuple(column for columns in own for column in columns)))
        return [tuple(next(shared) for _ in columns) for columns in own]

    @cached_property
    def scorecards(self) -> tuple[Scorecard, ...]:
        """The models in their order, then the pinned counts."""
        document = self.document
        models = map(
            document.scorecard, (model.name for model in document.cases.models), self._tally.matrices, self._columns
        )
        return (*models, *(document.scorecard(pin.name, pin.counts) for pin in document.pins))

    @property
    def first(self) -> Scorecard:
        return self.scorecards[self.document.model]

    @property
    def second(self) -> Scorecard:
        return self.scorecards[self.document.rival]

    def name_of(self, side: Side) -> Text:
        return (self.first if side == "first" else self.second).name

    @property
    def shared_cases(self) -> int | None:
        return self.first.total if self.is_paired else None

    @property
    def why_untested(self) -> Message | None:
        """Why weights or clusters leave the paired tests out, as a phrase."""
        design = self.first.evidence.counts.design
        return why_none(design) if design else None

    @property
    def is_over_all_classes(self) -> bool:
        """Whether being right means naming the very class, rather than telling the positive one from the rest."""
        document = self.document
        return not (document.cases.is_binary or document.cut_of(document.model) or document.cut_of(document.rival))

    @cached_property
    def _by_side(self) -> tuple[Disagreement, Disagreement]:
        document = self.document
        return self._tally.disagreement_about(document.positive, document.model, document.rival)

    @cached_property
    def disagreement(self) -> Disagreement | None:
        """The cases that only one of the two gets right; None where there is no paired test."""
        if not self.shared_cases or self.why_untested:
            return None
        if self.is_over_all_classes:
            return self._tally.disagreement(self.document.model, self.document.rival)
        return Disagreement(*map(sum, zip(*self._by_side, strict=True)))

    @cached_property
    def tests(self) -> dict[str, PairedTest]:
        """The paired tests by measure id, with those that decide the outcome first."""
        if self.disagreement is None:
            return {}
        tests, tail = {}, self.document.options.tail
        if self.document.scope != "all_classes":
            # Either of the two could name a winner, so each has half the error rate.
            for measure_id, disagreement in zip(("recall", "specificity"), self._by_side, strict=True):
                if disagreement.cases:
                    tests[measure_id] = self._mcnemar(self.first.measures[measure_id].name, disagreement, tail)
        is_wider = self.is_over_all_classes and self.document.scope == "one_against_rest"
        name = msg("Accuracy over all classes") if is_wider else self.first.measures["accuracy"].name
        tests["accuracy"] = self._mcnemar(name, self.disagreement, 2 * tail)
        auc = self._delong()
        if self.is_tuned and not ((auc and auc.ahead) or (ranks_rightly(self.first) and ranks_rightly(self.second))):
            why = msg("a threshold was tuned on what may be noise")
            tests = {measure_id: test._replace(withheld=why) for measure_id, test in tests.items()}
        return tests | ({"roc_auc": auc} if auc else {})

    def _mcnemar(self, name: Text, disagreement: Disagreement, alpha: float) -> PairedTest:
        first, second, cases = disagreement
        interval = tango(first, second, cases, self.document.options.z)
        return PairedTest(name, Fraction(first - second, cases), interval, mcnemar_mid_p(first, second), cases, alpha)

    def _delong(self) -> PairedTest | None:
        rows, options = self.document.cases.scored_rows, self.document.options
        if rows is None or self.first.scores is None or self.second.scores is None:
            return None
        first, second = self.first["roc_auc"], self.second["roc_auc"]
        ranking = first.evidence.ranking
        if first.exact is None or second.exact is None or ranking is None:
            return None
        value, cases = first.exact - second.exact, int(ranking.positives + ranking.negatives)
        test = PairedTest(first.measure.name, value, Interval(DELONG, None), None, cases, 2 * options.tail, False)
        error = math.sqrt(rows.auc_difference_variance(self.first.scores, self.second.scores) or 0)
        if error == 0:
            return test._replace(withheld=msg("DeLong’s test does not exist here"))
        if (smaller := int(min(ranking.positives, ranking.negatives))) < FEW_CASES:
            test = test._replace(withheld=msg("a class has under {few} cases", few=FEW_CASES))
        else:  # the variance is itself an estimate, for which DeLong's p makes no allowance
            test = test._replace(alpha=two_sided_p(student_quantile(options.z, smaller - 1)))
        limits = (max(float(value) - options.z * error, -1.0), min(float(value) + options.z * error, 1.0))
        return test._replace(interval=Interval(DELONG, limits), p=two_sided_p(value / error))

    @property
    def deciding(self) -> tuple[str, ...]:
        """The measures whose tests settle the outcome."""
        return ("accuracy",) if self.document.scope == "all_classes" else ("recall", "specificity")

    @property
    def is_tuned(self) -> bool:
        """Whether either model's threshold was chosen on these rows."""
        document = self.document
        return any(each and each.tuned for each in map(document.threshold_of, (document.model, document.rival)))

    @cached_property
    def outcome(self) -> Winner:
        """Which model is better: one that is ahead on a deciding measure, and behind on none."""
        tests = self.tests
        leaders = {side for each in self.deciding if each in tests and (side := tests[each].ahead)}
        if len(leaders) > 1:
            return "trade_off"
        if not leaders or any(each not in tests for each in self.deciding):
            return "undecided"
        [leader] = leaders
        # Tuned cuts land anywhere on two equal curves, which would then seem to differ.
        is_confirmed = not self.is_tuned or ("roc_auc" in tests and tests["roc_auc"].ahead == leader)
        return leader if is_confirmed else "undecided"

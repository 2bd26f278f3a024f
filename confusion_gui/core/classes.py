"""A matrix of more than two classes: each class against the rest, and the averages over them."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import mul
from typing import Literal

from confusion_gui.core.cases import Cases
from confusion_gui.core.counts import Amount
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.message import Text, msg
from confusion_gui.core.options import Options
from confusion_gui.core.scorecard import BinaryScorecard, MatrixScorecard, Scorecard
from confusion_gui.core.tally import Matrix

Averaging = Literal["macro", "weighted", "micro"]
AVERAGED = ("precision", "recall", "f1")
AVERAGINGS: dict[Averaging, Text] = {
    "macro": msg("Macro average (each class counts the same)"),
    "weighted": msg("Weighted average (by each class’s size)"),
    "micro": msg("Micro average (all cases pooled)"),
}


@dataclass(frozen=True)
class Confusion:
    actual: int
    predicted: int
    count: Amount
    share_of_actual: Fraction


@dataclass(frozen=True, eq=False)
class Classes:
    cases: Cases
    matrix: Matrix
    options: Options

    @property
    def labels(self) -> tuple[Text, ...]:
        return self.cases.labels

    def rows(self) -> list[list[int]]:
        """The whole matrix, with actual classes in rows."""
        return self.matrix.rows(len(self.labels))

    @cached_property
    def scorecards(self) -> tuple[Scorecard, ...]:
        return tuple(
            BinaryScorecard(label, self.matrix.against_rest(index), self.cases.names(index), self.options)
            for index, label in enumerate(self.labels)
        )

    @cached_property
    def whole(self) -> MatrixScorecard:
        return MatrixScorecard("", self.matrix, self.labels, self.options)

    @property
    def accuracy(self) -> Estimate:
        """The share of cases whose very class is named."""
        return self.whole["accuracy"]

    def average(self, averaging: Averaging, measure_id: str) -> float | None:
        """An average over the classes that occur or are predicted, in which an undefined value counts as 0."""
        if averaging != "weighted":
            return self.whole["accuracy" if averaging == "micro" else f"macro_{measure_id}"].value
        weighted = (self.scorecards[each.label][measure_id].value or 0 for each in self.matrix.weighted.margins)
        sizes = [each.actual for each in self.matrix.weighted.margins]
        return math.fsum(map(mul, weighted, sizes)) / sum(sizes) if sizes else None

    def counted_as_zero(self, measure_id: str) -> int:
        """How many of the averaged classes have no value of their own."""
        return len(self.matrix.weighted.margins) - len(self.whole.evidence.quotients[f"{measure_id}_sum"])

    @cached_property
    def most_confused(self) -> tuple[Confusion, ...]:
        matrix = self.matrix.weighted
        return tuple(
            Confusion(actual, predicted, count, Fraction(count, matrix.actual_totals[actual]))
            for actual, predicted, count in matrix.commonest_errors(10)
        )

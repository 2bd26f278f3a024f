"""A matrix of more than two classes: each class against the rest, and the averages over them."""

import heapq
import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from confusion_gui.core.cases import UNNAMED, Cases
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.message import Text, msg
from confusion_gui.core.options import Options
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.core.tally import Matrix

Averaging = Literal["macro", "weighted", "micro"]
AVERAGED = ("precision", "recall", "f1")
AVERAGINGS: dict[Averaging, Text] = {
    "macro": msg("Macro average (each class counts the same)"),
    "weighted": msg("Weighted average (by each class’s size)"),
    "micro": msg("Micro average (all cases pooled)"),
}


class Average(NamedTuple):
    value: float | None  # None where no class has a value
    left_out: int = 0  # classes whose own value is undefined, which are not counted as 0


@dataclass(frozen=True)
class Confusion:
    actual: int
    predicted: int
    count: int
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
        rows = [[0] * len(self.labels) for _ in self.labels]
        for (actual, predicted), count in self.matrix.pairs.items():
            rows[actual][predicted] = count
        return rows

    @cached_property
    def scorecards(self) -> tuple[Scorecard, ...]:
        return tuple(
            Scorecard(label, self.matrix.against_rest(index), self.cases.names(index), self.options)
            for index, label in enumerate(self.labels)
        )

    @cached_property
    def _pooled(self) -> Scorecard:
        counts = Counts(**{cell.value: sum(card.counts[cell] for card in self.scorecards) for cell in Cell})
        return Scorecard("", counts, UNNAMED, self.options)

    @cached_property
    def accuracy(self) -> Estimate:
        """Over all the classes."""
        pooled = self._pooled.counts
        return Scorecard("", Counts(tp=pooled.tp, fn=pooled.fn, fp=0, tn=0), UNNAMED, self.options)["accuracy"]

    def average(self, averaging: Averaging, measure_id: str) -> Average:
        if averaging == "micro":
            return Average(self._pooled[measure_id].value)
        defined = [
            (value, card.counts.positives if averaging == "weighted" else 1)
            for card in self.scorecards
            if (value := card[measure_id].value) is not None
        ]
        total = sum(weight for _, weight in defined)
        mean = math.fsum(value * weight for value, weight in defined) / total if total else None
        return Average(mean, left_out=len(self.labels) - len(defined))

    @cached_property
    def most_confused(self) -> tuple[Confusion, ...]:
        errors = ((-count, *pair) for pair, count in self.matrix.pairs.items() if count and pair[0] != pair[1])
        return tuple(
            Confusion(actual, predicted, -negated, Fraction(-negated, self.matrix.actual_totals[actual]))
            for negated, actual, predicted in heapq.nsmallest(10, errors)
        )

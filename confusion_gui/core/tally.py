"""How many cases had each combination of actual class, predictions and dimensions such as the group."""

import heapq
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import Literal, NamedTuple

from confusion_gui.core.counts import Counts

GROUP = "group"  # the dimension that results are broken down by

MISSING = -1  # the row lacks this prediction or group
REST = -2  # a score under its threshold: any class but the score's own
NO_ANSWER = -3  # a prediction such as "indeterminate", where there are two actual classes

NoAnswerRule = Literal["wrong", "exclude", "positive", "negative"]


def counted_as(rule: NoAnswerRule, positive: int) -> tuple[int, int]:
    """The prediction that NO_ANSWER stands for, for a case of class 0 and for one of class 1."""
    negative = 1 - positive
    same = {"exclude": MISSING, "positive": positive, "negative": negative}
    return (1, 0) if rule == "wrong" else (same[rule], same[rule])


class Margin(NamedTuple):
    """One class's row and column totals, and the cell where they cross."""

    label: int
    right: int
    actual: int
    predicted: int


class Disagreement(NamedTuple):
    """Of so many cases, those that only one of two models gets right."""

    only_first_right: int
    only_second_right: int
    cases: int


@dataclass(frozen=True, eq=False)
class Matrix:
    """One model's cases by (actual, predicted) class. Pairs that never occur are absent."""

    pairs: Mapping[tuple[int, int], int]

    @cached_property
    def actual_totals(self) -> Counter[int]:
        return self._totals(0)

    @cached_property
    def predicted_totals(self) -> Counter[int]:
        return self._totals(1)

    @cached_property
    def total(self) -> int:
        return self.actual_totals.total()

    def _totals(self, axis: int) -> Counter[int]:
        totals: Counter[int] = Counter()
        for pair, count in self.pairs.items():
            totals[pair[axis]] += count
        return totals

    @cached_property
    def margins(self) -> list[Margin]:
        """The classes that occur or are predicted, in order."""
        actual, predicted = self.actual_totals, self.predicted_totals
        labels = sorted(actual + predicted)
        return [Margin(each, self.pairs.get((each, each), 0), actual[each], predicted[each]) for each in labels]

    @cached_property
    def right_and_wrong(self) -> Counts:
        """The right answers as TP, and the wrong ones as FN."""
        right = sum(margin.right for margin in self.margins)
        return Counts(tp=right, fn=self.total - right, fp=0, tn=0)

    def rows(self, classes: int) -> list[list[int]]:
        """Every cell, with actual classes in rows."""
        rows = [[0] * classes for _ in range(classes)]
        for (actual, predicted), count in self.pairs.items():
            rows[actual][predicted] = count
        return rows

    def commonest_errors(self, most: int) -> list[tuple[int, int, int]]:
        """The actual class, predicted class and count of the largest cells off the diagonal."""
        errors = ((-count, pair) for pair, count in self.pairs.items() if count and pair[0] != pair[1])
        return [(*pair, -negated) for negated, pair in heapq.nsmallest(most, errors)]

    def against_rest(self, positive: int) -> Counts:
        tp = self.pairs.get((positive, positive), 0)
        fn = self.actual_totals[positive] - tp
        fp = self.predicted_totals[positive] - tp
        return Counts(tp=tp, fn=fn, fp=fp, tn=self.total - tp - fn - fp)


@dataclass(frozen=True, eq=False, kw_only=True)
class Tally:
    """Parallel columns of Python ints, one entry per combination. Classes and dimensions' values are indices."""

    actual: Sequence[int]
    predicted: tuple[Sequence[int], ...]  # one column per model
    count: Sequence[int]
    dimensions: Mapping[str, Sequence[int]] = field(default_factory=dict)

    @cached_property
    def actual_totals(self) -> Counter[int]:
        """The cases of each class, whether or not a model predicts them."""
        if len(self.predicted) == 1 and MISSING not in self.predicted[0]:
            return self.matrices[0].actual_totals
        return self._matrix(self.actual).actual_totals

    @cached_property
    def no_answers(self) -> tuple[int, ...]:
        """How many cases each model gave no answer."""
        return tuple(
            sum(compress(self.count, map(NO_ANSWER.__eq__, column))) if NO_ANSWER in column else 0
            for column in self.predicted
        )

    def answered(self, stand_ins: tuple[int, int]) -> "Tally":
        """The tally with each NO_ANSWER replaced by the stand-in for its actual class."""
        predicted = tuple(
            [stand_ins[actual] if said == NO_ANSWER else said for actual, said in zip(self.actual, column, strict=True)]
            for column in self.predicted
        )
        return replace(self, predicted=predicted)

    def disagreement(self, first: int, second: int) -> Disagreement:
        """Two models' disagreement, where being right means naming the very class."""
        only = [0, 0]
        for actual, one, other, count in self._entries(first, second):
            if (one == actual) != (other == actual):
                only[other == actual] += count
        return Disagreement(only[0], only[1], sum(self.count))

    def disagreement_about(self, positive: int, first: int, second: int) -> tuple[Disagreement, Disagreement]:
        """Two models' disagreement on the cases of one class, and on all the others."""
        sides = [[0, 0, 0], [0, 0, 0]]
        for actual, one, other, count in self._entries(first, second):
            side = sides[actual != positive]
            side[2] += count
            if (one == positive) != (other == positive):
                side[(other == positive) == (actual == positive)] += count
        return Disagreement(*sides[0]), Disagreement(*sides[1])

    def _entries(self, first: int, second: int) -> Iterator[tuple[int, int, int, int]]:
        return zip(self.actual, self.predicted[first], self.predicted[second], self.count, strict=True)

    @cached_property
    def matrices(self) -> tuple[Matrix, ...]:
        return tuple(map(self._matrix, self.predicted))

    def _matrix(self, predictions: Sequence[int]) -> Matrix:
        pairs: dict[tuple[int, int], int] = {}
        for pair, count in zip(zip(self.actual, predictions, strict=True), self.count, strict=True):
            if pair[1] != MISSING:
                pairs[pair] = pairs.get(pair, 0) + count
        return Matrix(pairs)

    def matrices_by(self, dimension: str, model: int) -> dict[int, Matrix]:
        groups: dict[int, Counter[tuple[int, int]]] = {}
        columns = zip(self.dimensions[dimension], self.actual, self.predicted[model], self.count, strict=True)
        for group, actual, predicted, count in columns:
            if MISSING not in (group, predicted):
                if group not in groups:
                    groups[group] = Counter()
                groups[group][actual, predicted] += count
        return {group: Matrix(pairs) for group, pairs in groups.items()}

    @cached_property
    def shared(self) -> "Tally":
        """The cases for which every model has a prediction."""
        keep = [MISSING not in predictions for predictions in zip(*self.predicted, strict=True)]
        if all(keep):
            return self
        return Tally(
            actual=list(compress(self.actual, keep)),
            predicted=tuple(list(compress(column, keep)) for column in self.predicted),
            count=list(compress(self.count, keep)),
        )

"""How many cases had each combination of actual class, predictions and dimensions such as the group."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import Literal, NamedTuple, Protocol, cast

from confusion_gui.core.counts import Amount, Counts, Design
from confusion_gui.core.message import Message, msg

GROUP = "group"  # the dimension that results are broken down by

MISSING = -1  # the row lacks this prediction or group
REST = -2  # a score under its threshold: any class but the score's own
NO_ANSWER = -3  # a prediction such as "indeterminate", where there are two actual classes

NoAnswerRule = Literal["wrong", "exclude", "positive", "negative"]
NO_ANSWER_RULES: dict[NoAnswerRule, Message] = {
    "wrong": msg("counted as wrong"),
    "exclude": msg("left out"),
    "positive": msg("counted as positive"),
    "negative": msg("counted as negative"),
}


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


class MatrixSampling(Protocol):
    """The weights and clusters behind a matrix. They live in `arrays`."""

    def weights(self) -> Mapping[tuple[int, int], Amount] | None:
        """The weight of each (actual, predicted) pair; None where there are only clusters."""

    def design(self, positive: int | None) -> Design:
        """The design of one class against the rest; with None, of the right answers as TP and the wrong as FN."""


class TallySampling(Protocol):
    """The weights and clusters behind each of a tally's entries."""

    @property
    def is_weighted(self) -> bool: ...

    @property
    def is_clustered(self) -> bool: ...

    def part(self, entries: Sequence[int]) -> "TallySampling": ...

    def of_model(self, predicted: Sequence[int]) -> MatrixSampling: ...


@dataclass(frozen=True, eq=False)
class Matrix:
    """One model's cases by (actual, predicted) class. Pairs that never occur are absent."""

    pairs: Mapping[tuple[int, int], int]
    sampling: MatrixSampling | None = None

    @property
    def weighted(self) -> "Matrix":
        """What the measures are worked from: with weights, a matrix of their sums, which may be Fractions."""
        return self._weights or self

    @cached_property
    def _weights(self) -> "Matrix | None":
        weights = self.sampling.weights() if self.sampling else None
        return None if weights is None else Matrix(cast(Mapping[tuple[int, int], int], weights))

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
        totals: defaultdict[int, int] = defaultdict(int)  # twice as quick as a Counter
        for pair, count in self.pairs.items():
            totals[pair[axis]] += count
        return Counter(totals)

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
        return Counts(tp=right, fn=self.total - right, fp=0, tn=0).with_design(self._design(None))

    def rows(self, classes: int) -> list[list[int]]:
        """Every cell, with actual classes in rows."""
        rows = [[0] * classes for _ in range(classes)]
        for (actual, predicted), count in self.pairs.items():
            rows[actual][predicted] = count
        return rows

    def commonest_errors(self, most: int) -> list[tuple[int, int, int]]:
        """The actual class, predicted class and count of the largest cells off the diagonal."""
        least = min(heapq.nlargest(most + len(self.margins), self.pairs.values()), default=0)
        errors = (
            (-count, pair) for pair, count in self.pairs.items() if count >= least and count and pair[0] != pair[1]
        )
        return [(*pair, -negated) for negated, pair in heapq.nsmallest(most, errors)]

    def against_rest(self, positive: int) -> Counts:
        tp = self.pairs.get((positive, positive), 0)
        fn = self.actual_totals[positive] - tp
        fp = self.predicted_totals[positive] - tp
        return Counts(tp=tp, fn=fn, fp=fp, tn=self.total - tp - fn - fp).with_design(self._design(positive))

    def _design(self, positive: int | None) -> Design | None:
        return self.sampling.design(positive) if self.sampling else None


@dataclass(frozen=True, eq=False, kw_only=True)
class Tally:
    """Parallel columns of Python ints, one entry per combination. Classes and dimensions' values are indices."""

    actual: Sequence[int]
    predicted: tuple[Sequence[int], ...]  # one column per model
    count: Sequence[int]
    dimensions: Mapping[str, Sequence[int]] = field(default_factory=dict)
    sampling: TallySampling | None = None  # where the cases have weights or clusters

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
            sum(compress(counts, map(NO_ANSWER.__eq__, column))) if NO_ANSWER in column else 0
            for column, counts in map(self._summed, self.predicted)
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
        return zip(*self._summed(self.actual, self.predicted[first], self.predicted[second]), strict=True)

    def _summed(self, *columns: Sequence[int]) -> Sequence[Sequence[int]]:
        """Some of the columns, and then the counts. Entries that are alike in those may have been made one."""
        return *columns, self.count

    @cached_property
    def matrices(self) -> tuple[Matrix, ...]:
        return tuple(map(self._matrix, self.predicted))

    def _matrix(self, predictions: Sequence[int]) -> Matrix:
        sampling = self.sampling.of_model(predictions) if self.sampling else None
        actual, predictions, counts = self._summed(self.actual, predictions)
        pairs = dict(zip(zip(actual, predictions, strict=True), counts, strict=True))
        if len(pairs) == len(counts) and MISSING not in predictions:  # as with one model and no groups
            return Matrix(pairs, sampling)
        pairs = {}
        for pair, count in zip(zip(actual, predictions, strict=True), counts, strict=True):
            if pair[1] != MISSING:
                pairs[pair] = pairs.get(pair, 0) + count
        return Matrix(pairs, sampling)

    def matrices_by(self, dimension: str, model: int) -> dict[int, Matrix]:
        members: defaultdict[int, list[int]] = defaultdict(list)
        for entry, pair in enumerate(zip(self.dimensions[dimension], self.predicted[model], strict=True)):
            if MISSING not in pair:
                members[pair[0]].append(entry)
        alone = replace(self, predicted=(self.predicted[model],))
        return {group: alone._part(entries).matrices[0] for group, entries in members.items()}

    @property
    def shared(self) -> "Tally":
        """The cases for which every model has a prediction."""
        return self._shared or self

    @cached_property
    def _shared(self) -> "Tally | None":
        entries = [entry for entry, said in enumerate(zip(*self.predicted, strict=True)) if MISSING not in said]
        return None if len(entries) == len(self.count) else self._part(entries)

    def _part(self, entries: Sequence[int]) -> "Tally":
        def kept(column: Sequence[int]) -> list[int]:
            return list(map(column.__getitem__, entries))

        return Tally(
            actual=kept(self.actual),
            predicted=tuple(map(kept, self.predicted)),
            count=kept(self.count),
            sampling=self.sampling.part(entries) if self.sampling else None,
        )

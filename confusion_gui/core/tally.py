"""How many cases had each combination of actual class, predictions and dimensions such as the group."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

from confusion_gui.core.counts import Counts

GROUP = "group"  # the dimension that results are broken down by

MISSING = -1  # the row lacks this prediction or group
REST = -2  # a score under its threshold: any class but the score's own
NO_ANSWER = -3  # a prediction such as "indeterminate", where there are two actual classes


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

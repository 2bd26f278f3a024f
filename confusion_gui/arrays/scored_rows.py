"""The answers that need several columns of the same rows: joint tallies, groups and paired AUCs."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Generic, TypeVar, cast
from weakref import ref

import numpy as np

from confusion_gui.arrays.chunks import Integers, chunks
from confusion_gui.arrays.delong import difference_variance
from confusion_gui.arrays.precision import in_precision_of
from confusion_gui.arrays.sample import Sample
from confusion_gui.arrays.sampling import tally_sample
from confusion_gui.arrays.score_column import ScoreColumn
from confusion_gui.core.scores import Cut, Scores
from confusion_gui.core.tally import MISSING, Tally

Result = TypeVar("Result")


class _Recent(Generic[Result]):
    """A cache of the last few results. Keys name columns by weak reference, so that closing a file frees it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._results: dict[Hashable, Result] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._size,)  # weak references cannot be pickled

    def get(self, key: Hashable, compute: Callable[[], Result]) -> Result:
        known = self._results  # replaced and never altered, as several threads may be asking
        result = known[key] if key in known else compute()
        others = [entry for entry in self._results.items() if entry[0] != key]
        self._results = dict([*others, (key, result)][-self._size :])
        return result


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class RowArrays(Sample):
    """A sample with each model's saved predictions. It implements the core's `ScoredRows`."""

    predicted: tuple[Integers | None, ...]  # None for a model without saved predictions
    _tallies: _Recent[Tally] = field(default_factory=lambda: _Recent(1), init=False)
    _shared: _Recent[tuple[ScoreColumn | None, ...]] = field(default_factory=lambda: _Recent(2), init=False)
    _variances: _Recent[float | None] = field(default_factory=lambda: _Recent(64), init=False)

    def tally_at(self, cuts: tuple[Cut | None, ...]) -> Tally:
        def tally() -> Tally:
            predicted = tuple(self.predictions(model, cut) for model, cut in enumerate(cuts))
            return tally_sample(self._bare, predicted)

        return self._tallies.get(tuple(cut and (ref(cut.scores), cut.threshold, cut.below) for cut in cuts), tally)

    def by_group(self, scores: Scores) -> Mapping[int, ScoreColumn]:
        return _column(scores).groups

    def shared(self, columns: tuple[Scores, ...]) -> tuple[ScoreColumn, ...]:
        whole = tuple(map(_column, columns))
        narrowed = self._shared.get(tuple(map(ref, whole)), lambda: self._narrow(whole))
        return tuple(part or column for part, column in zip(narrowed, whole, strict=True))

    def auc_difference_variance(self, first: Scores, second: Scores) -> float | None:
        key = frozenset((ref(first), ref(second)))
        return self._variances.get(key, lambda: difference_variance(_column(first), _column(second)))

    def predictions(self, model: int, cut: Cut | None, rows: slice = slice(None)) -> Integers:
        """Each row's predicted class: by the cut if there is one, else as saved; MISSING where there is none."""
        if cut is None:
            saved = self.predicted[model]
            return (np.broadcast_to(np.int16(MISSING), len(self.actual)) if saved is None else saved)[rows]
        values = _column(cut.scores).values[rows]
        threshold = in_precision_of(values, cut.threshold)
        predictions = np.full(len(values), MISSING, dtype=np.int16)
        for chunk in chunks(len(predictions)):
            scores = values[chunk]  # NaN is on neither side, and stays MISSING
            predictions[chunk] += (scores >= threshold) * np.int16(cut.scores.speaks_for - MISSING)
            predictions[chunk] += (scores < threshold) * np.int16(cut.below - MISSING)
        return predictions

    @cached_property
    def _bare(self) -> Sample:
        """The same arrays without the caches. A cached result that held on to `self` would keep it alive in a cycle."""
        return Sample(**{each.name: getattr(self, each.name) for each in fields(Sample)})

    def _narrow(self, columns: tuple[ScoreColumn, ...]) -> tuple[ScoreColumn | None, ...]:
        """Each column over the rows that all scored, or None where it has no other rows to lose."""
        unscored = np.zeros(len(self.actual), dtype=np.bool_)
        gaps = []
        for column in columns:
            is_missing = np.isnan(column.values)
            unscored |= is_missing
            gaps.append(np.count_nonzero(is_missing))
        all_gaps = np.count_nonzero(unscored)
        if all(count == all_gaps for count in gaps):
            return (None,) * len(columns)
        kept = [self.row_numbers(np.flatnonzero(~unscored[chunk]), chunk) for chunk in chunks(len(unscored))]
        only = np.concatenate(kept)
        return tuple(
            None if count == all_gaps else replace(column, rows=self._bare, only=only)
            for column, count in zip(columns, gaps, strict=True)
        )


def _column(scores: Scores) -> ScoreColumn:
    return cast(ScoreColumn, scores)

"""The labels of every row, for the questions that need several columns of the same rows."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, TypeVar, cast
from weakref import ref

import numpy as np

from confusion_gui.arrays.chunks import Integers, chunks, run_starts
from confusion_gui.arrays.delong import difference_variance
from confusion_gui.arrays.score_column import ScoreColumn
from confusion_gui.arrays.tally import tally_rows
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Cut, Scores
from confusion_gui.core.tally import GROUP, MISSING, Tally

MAX_CASES = 4 * 10**18  # twice this still fits 64 bits, as a count of half cases must

Result = TypeVar("Result")


class _Recent(Generic[Result]):
    """The last few results. Keys name columns by weak reference, so that a closed file's arrays are freed at once."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._results: dict[Hashable, Result] = {}

    def get(self, key: Hashable, compute: Callable[[], Result]) -> Result:
        known = self._results  # replaced and never altered, as several threads may be asking
        result = known[key] if key in known else compute()
        others = [entry for entry in self._results.items() if entry[0] != key]
        self._results = dict([*others, (key, result)][-self._size :])
        return result


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class RowArrays:
    """The core's `ScoredRows`. Classes and groups are given by index."""

    actual: Integers
    predicted: tuple[Integers | None, ...]  # None for a model without saved predictions
    dimensions: Mapping[str, Integers] = field(default_factory=dict)
    weights: Integers | None = None  # how many cases each row stands for
    _tallies: _Recent[Tally] = field(default_factory=lambda: _Recent(1), init=False)
    _shared: _Recent[tuple[ScoreColumn | None, ...]] = field(default_factory=lambda: _Recent(2), init=False)
    _variances: _Recent[float | None] = field(default_factory=lambda: _Recent(64), init=False)

    def __post_init__(self) -> None:
        if self.weights is not None and self.weights.sum(dtype=np.float64) > MAX_CASES:
            raise Refusal(msg("The counts add up to more than {limit} cases.", limit=MAX_CASES))

    def tally_at(self, cuts: tuple[Cut | None, ...]) -> Tally:
        def tally() -> Tally:
            predicted = tuple(self._predictions(cut, saved) for cut, saved in zip(cuts, self.predicted, strict=True))
            return tally_rows(self.actual, predicted, self.dimensions, self.weights)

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

    @cached_property
    def group_members(self) -> dict[int, Integers]:
        """The row numbers of each group that has any."""
        codes = self.dimensions.get(GROUP)
        if codes is None:
            return {}
        pieces: defaultdict[int, list[Integers]] = defaultdict(list)
        for chunk in chunks(len(codes), sorting=True):
            order = np.argsort(codes[chunk], kind="stable")
            groups = codes[chunk][order]
            starts = run_starts(groups)
            numbers = np.split(self._row_numbers(order, chunk), starts[1:])
            for group, piece in zip(groups[starts].tolist(), numbers, strict=True):
                pieces[group].append(piece)
        return {group: np.concatenate(pieces[group]) for group in sorted(pieces) if group != MISSING}

    def _predictions(self, cut: Cut | None, saved: Integers | None) -> Integers:
        if cut is None:
            return np.broadcast_to(np.int16(MISSING), len(self.actual)) if saved is None else saved
        column = _column(cut.scores)
        predictions = np.full(len(self.actual), MISSING, dtype=np.int16)
        for chunk in chunks(len(predictions)):
            scores = column.values[chunk]  # NaN is on neither side, and stays MISSING
            predictions[chunk] += (scores >= cut.threshold) * np.int16(column.speaks_for - MISSING)
            predictions[chunk] += (scores < cut.threshold) * np.int16(cut.below - MISSING)
        return predictions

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
        kept = [self._row_numbers(np.flatnonzero(~unscored[chunk]), chunk) for chunk in chunks(len(unscored))]
        only = np.concatenate(kept)
        twin = replace(self)  # the same arrays; results that held on to `self` would keep it alive in a cycle
        return tuple(
            None if count == all_gaps else replace(column, rows=twin, only=only)
            for column, count in zip(columns, gaps, strict=True)
        )

    def _row_numbers(self, positions: Integers, chunk: slice) -> Integers:
        """In half the memory of numpy's own indices, where they fit."""
        numbers: Integers = positions + chunk.start
        return numbers.astype(np.int32) if len(self.actual) <= np.iinfo(np.int32).max else numbers


def _column(scores: Scores) -> ScoreColumn:
    return cast(ScoreColumn, scores)

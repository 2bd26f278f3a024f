"""One column of scores, which works out each thing once and only when asked."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, fields, replace
from functools import cached_property

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, Mask, chunks, gathered
from confusion_gui.arrays.class_scores import ClassScores
from confusion_gui.arrays.curves import curve_points
from confusion_gui.arrays.cut_products import ClusterCells, SquaredWeights
from confusion_gui.arrays.histogram import bin_scores
from confusion_gui.arrays.obuchowski import Placements, clusters_of
from confusion_gui.arrays.ordering import rows_in_order
from confusion_gui.arrays.probabilities import ScaledScores
from confusion_gui.arrays.ranking import in_weights, rank
from confusion_gui.arrays.sample import Sample
from confusion_gui.arrays.sampling import design_of
from confusion_gui.arrays.scales import Scale, scale_of
from confusion_gui.arrays.sorted_scores import SortedScores
from confusion_gui.arrays.start import starting_threshold
from confusion_gui.arrays.threshold_search import find_threshold
from confusion_gui.arrays.weights import as_amount
from confusion_gui.core.counts import Amount, Cell, Cells, Counts, Design
from confusion_gui.core.scores import Curves, Histogram, Kind, Ranking, Target, Threshold


@dataclass(frozen=True, eq=False)
class ScoreColumn:
    """A model's scores for one class. It implements the core's `Scores`."""

    name: str
    speaks_for: int
    values: Floats = field(repr=False)  # one for each of the rows; NaN where unreadable
    rows: Sample = field(repr=False)
    only: Integers | None = field(default=None, repr=False)  # the rows that count, where not all do
    kind: Kind = "probability"
    _scales: dict[Kind, Scale | None] = field(default_factory=dict, repr=False)  # shared with each part of the column
    _probabilities: dict[bool, ScaledScores] = field(default_factory=dict, init=False, repr=False)
    _rankings: dict[bool, Ranking] = field(default_factory=dict, init=False, repr=False)
    _curves: dict[bool, Curves] = field(default_factory=dict, init=False, repr=False)

    def __reduce__(self) -> tuple[object, ...]:
        """Without what has been worked out, which is large."""
        return type(self), tuple(getattr(self, each.name) for each in fields(self) if each.init)

    @cached_property
    def start(self) -> Threshold:
        return starting_threshold(self._weighted, self.kind)

    @cached_property
    def histogram(self) -> Histogram:
        return bin_scores(*self._by_class.classes)

    def counts_at(self, threshold: float) -> Counts:
        return self._by_class.counts_at(threshold)

    def design_at(self, threshold: float) -> Design | None:
        fixed, is_clustered = self.rows.fixed_weights, self.rows.cluster is not None
        if is_clustered:
            places = [SortedScores(side).place_of(threshold) for side in self._sorted]
            products, units = self._cluster_cells.products(places), self._cluster_cells.clusters
        elif fixed:
            products = np.diag([own for side in self._squared_weights for own in side.over_and_under(threshold)])
            units = sum(side.total for side in self._by_class.classes)
        else:
            return None
        totals = self._weighted.counts_at(threshold)
        shift = fixed.shift if fixed else None
        return design_of([totals[cell] for cell in Cell], products, units, shift, is_clustered=is_clustered)

    def cells_at(self, threshold: float, *, mirrored: bool) -> Cells[Amount]:
        units = self.by_class(mirrored=mirrored).counts_at(threshold).as_dict()
        return Cells(**{cell: as_amount(amount, self._shift) for cell, amount in units.items()})

    def ranking(self, *, mirrored: bool) -> Ranking:
        if mirrored not in self._rankings:
            self._rankings[mirrored] = self._rank(mirrored=mirrored)
        return self._rankings[mirrored]

    def curves(self, *, mirrored: bool) -> Curves:
        if mirrored not in self._curves:
            self._curves[mirrored] = curve_points(self.by_class(mirrored=mirrored))
        return self._curves[mirrored]

    def probabilities(self, *, mirrored: bool) -> ScaledScores | None:
        if self.kind not in self._scales:
            self._scales[self.kind] = scale_of(self.kind, self.values)
        if (scale := self._scales[self.kind]) and mirrored not in self._probabilities:
            self._probabilities[mirrored] = ScaledScores(self.by_class(mirrored=mirrored), scale, self._shift)
        return self._probabilities.get(mirrored)

    def find(self, target: Target, *, mirrored: bool) -> Threshold:
        return find_threshold(self.by_class(mirrored=mirrored), target)

    def by_class(self, *, mirrored: bool) -> ClassScores:
        """The sorted scores of each class. With weights, they count in the units of the sample's `fixed_weights`."""
        return self._weighted.mirror() if mirrored else self._weighted

    @cached_property
    def groups(self) -> dict[int, ScoreColumn]:
        members = self.rows.group_members
        if self.only is not None:
            counts = np.zeros(len(self.values), dtype=np.bool_)
            counts[self.only] = True
            members = {group: numbers[counts[numbers]] for group, numbers in members.items()}
        return {group: replace(self, only=numbers) for group, numbers in members.items()}

    def placements(self, rows: Integers, *, is_own: bool) -> Integers:
        """For each of these rows of one class, twice its pairs that are in order, plus those that are tied."""
        own, others = self._by_class.classes
        scores = self.values.take(rows)
        ascending = np.sort(scores)
        order = rows_in_order(scores, (np.arange(chunk.start, chunk.stop) for chunk in chunks(len(rows))), ascending)
        placements = np.empty_like(order)
        for chunk in chunks(len(rows)):  # searching in order is several times quicker, the sorts included
            half_cases = (others if is_own else own).half_cases_under(ascending[chunk])
            placements[order[chunk]] = half_cases if is_own else 2 * own.total - half_cases
        return placements

    def scored_rows(self, *, is_own: bool) -> Iterator[Integers]:
        """The numbers of the rows that hold scored cases of the score's own class, or of any other, in chunks."""
        for chunk in self._chunks():
            found = np.flatnonzero(self._sides(chunk)[not is_own])
            yield found + chunk.start if isinstance(chunk, slice) else chunk[found]

    @property
    def _shift(self) -> int:
        return self.rows.fixed_weights.shift if self.rows.fixed_weights else 0

    def _rank(self, *, mirrored: bool) -> Ranking:
        fixed = self.rows.fixed_weights
        ranking = rank(self.by_class(mirrored=mirrored), with_variance=fixed is None)
        if fixed is not None:
            return in_weights(ranking, fixed.shift)
        if self.rows.cluster is None:
            return ranking

        def placed(*, is_own: bool) -> Placements:
            return ((rows, self.placements(rows, is_own=is_own)) for rows in gathered(self.scored_rows(is_own=is_own)))

        return ranking._replace(clusters=clusters_of(self.rows, placed(is_own=not mirrored), placed(is_own=mirrored)))

    @cached_property
    def _by_class(self) -> ClassScores:
        """Counting cases, whatever their weights."""
        counts, (own, others) = self.rows.counts, self._sorted
        return ClassScores(SortedScores(own), SortedScores(others)) if counts is None else self._counting(counts.take)

    @cached_property
    def _weighted(self) -> ClassScores:
        return self._by_class if self.rows.weights is None else self._counting(self.rows.amounts)

    @cached_property
    def _squared_weights(self) -> list[SquaredWeights]:
        counts, weights = self.rows.counts, self._weighted.classes
        if counts is None:
            return [SquaredWeights(side, None) for side in weights]
        cases = self._counting(lambda rows: counts[rows] * (self.rows.amounts(rows) > 0))
        return list(map(SquaredWeights, weights, cases.classes))

    @cached_property
    def _cluster_cells(self) -> ClusterCells:
        sides = zip((True, False), self._sorted, strict=True)
        orders = [rows_in_order(self.values, self.scored_rows(is_own=is_own), own) for is_own, own in sides]
        places = [SortedScores(side).place_of(self.start.value) for side in self._sorted]
        return ClusterCells(self.rows, [self.rows.row_numbers(order, slice(0, None)) for order in orders], places)

    def _counting(self, amounts: Callable[[Integers], Integers]) -> ClassScores:
        def side(ascending: Floats, *, is_own: bool) -> SortedScores:
            return SortedScores.counting(ascending, self.values, self.scored_rows(is_own=is_own), amounts)

        own, others = self._sorted
        with ThreadPoolExecutor(1) as helper:
            own_side = helper.submit(side, own, is_own=True)
            other_side = side(others, is_own=False)
            return ClassScores(own_side.result(), other_side)

    @cached_property
    def _sorted(self) -> tuple[Floats, Floats]:
        """The scores of the column's own class, and those of the others, as the two ends of one new array."""
        both = np.empty(len(self.values if self.only is None else self.only), dtype=self.values.dtype)
        own_end, others_start = 0, len(both)
        for chunk in self._chunks():
            scores = self.values[chunk]
            own, others = (scores.compress(mask) for mask in self._sides(chunk))
            both[own_end : own_end + len(own)] = own
            both[others_start - len(others) : others_start] = others
            own_end, others_start = own_end + len(own), others_start - len(others)
        both[:own_end].sort()
        both[others_start:].sort()
        return both[:own_end], both[others_start:]

    def _chunks(self) -> Iterator[slice | Integers]:
        """Indices that together take in every row that counts."""
        for chunk in chunks(len(self.values if self.only is None else self.only)):
            yield chunk if self.only is None else self.only[chunk].astype(np.intp)

    def _sides(self, chunk: slice | Integers) -> tuple[Mask, Mask]:
        """Which of these rows hold scored cases of the score's own class, and which of any other."""
        scored = ~np.isnan(self.values[chunk])
        if self.rows.counts is not None:
            scored &= self.rows.counts[chunk] > 0
        is_own = self.rows.actual[chunk] == self.speaks_for
        return scored & is_own, scored & ~is_own

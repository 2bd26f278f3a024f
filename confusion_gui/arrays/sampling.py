"""The weights and clusters behind a tally, and what each of its matrices needs of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, chunks, ranges
from confusion_gui.arrays.codes import dense
from confusion_gui.arrays.sample import Sample
from confusion_gui.arrays.tally import combination_codes, tally_rows
from confusion_gui.arrays.weights import as_amount
from confusion_gui.core.counts import Amount, Cell, Cells, Design
from confusion_gui.core.tally import MISSING, Tally


def tally_sample(sample: Sample, predicted: tuple[Integers, ...]) -> Tally:
    """The joint tally, which carries the sample's weights and clusters if it has any."""
    tally = tally_rows(sample.actual, predicted, sample.dimensions, sample.counts)
    if sample.weights is None and sample.cluster is None:
        return tally
    actual = np.array(tally.actual, np.intp)
    if all(set(column) <= {MISSING} for column in tally.predicted):  # scores alone: no matrix will ask for a sum
        return replace(tally, sampling=TallyEntries(_Sums.of(sample, actual[:0]), np.zeros_like(actual), actual))
    sums = _Sums.of(sample, combination_codes([sample.actual, *predicted, *sample.dimensions.values()]))
    return replace(tally, sampling=TallyEntries(sums, np.flatnonzero(sums.cases), actual))


def design_of(totals: Sequence[int], products: Floats, units: int, shift: int | None, *, is_clustered: bool) -> Design:
    """The design, from each cell's total and the sums of products. With a shift, those are weights in fixed point."""
    weights = None
    if shift is not None:
        weights = Cells(**{str(cell): as_amount(total, shift) for cell, total in zip(Cell, totals, strict=True)})
    shares = products / float(sum(totals) or 1) ** 2
    return Design(weights, units, is_clustered, tuple(map(tuple, shares.tolist())))


@dataclass(frozen=True, eq=False)
class _Sums:
    """By the code of each combination: its cases, their weight, and the sum of their squared weights."""

    cases: Integers
    weights: Integers  # in the sample's fixed point; without weights, the cases again
    squares: Floats
    shift: int | None  # of that fixed point
    clustered: tuple[Sample, Integers] | None  # only clusters need the rows again, and each one's code

    @classmethod
    def of(cls, sample: Sample, codes: Integers) -> "_Sums":
        size, fixed, counts = int(codes.max(initial=0)) + 1, sample.fixed_weights, sample.counts
        cases, weights, squares = np.zeros(size, np.int64), np.zeros(size, np.int64), np.zeros(size)
        for chunk in chunks(len(codes)):
            places = codes[chunk].astype(np.intp)
            np.add.at(cases, places, 1 if counts is None else counts[chunk])
            if fixed:
                np.add.at(weights, places, amounts := fixed[chunk])
                squared = np.square(amounts, dtype=np.float64)
                np.add.at(squares, places, squared if counts is None else squared / counts[chunk].clip(1))
        clustered = None if sample.cluster is None else (sample, codes)
        return cls(cases, weights if fixed else cases, squares, fixed.shift if fixed else None, clustered)

    def rows_of(self, codes: Integers) -> tuple[Integers, Integers]:
        """The rows that have these codes, code by code, and how many each has."""
        order, starts = self._by_code
        sizes = starts[codes + 1] - starts[codes]
        return order[ranges(starts[codes], sizes)], sizes

    @cached_property
    def _by_code(self) -> tuple[Integers, Integers]:
        assert self.clustered is not None
        codes = self.clustered[1]
        order = np.argsort(codes.astype(np.min_scalar_type(len(self.cases))), kind="stable")
        return order, np.append(0, np.bincount(codes, minlength=len(self.cases)).cumsum())


@dataclass(frozen=True, eq=False)
class TallyEntries:
    """Some of a tally's entries. It implements the core's `TallySampling`."""

    sums: _Sums
    codes: Integers
    actual: Integers

    @property
    def is_weighted(self) -> bool:
        return self.sums.shift is not None

    @property
    def is_clustered(self) -> bool:
        return self.sums.clustered is not None

    def part(self, entries: Sequence[int]) -> "TallyEntries":
        places = np.array(entries, np.intp)
        return TallyEntries(self.sums, self.codes[places], self.actual[places])

    def of_model(self, predicted: Sequence[int]) -> "ModelEntries":
        said = np.array(predicted, np.intp)
        kept = said != MISSING
        return ModelEntries(self.sums, self.codes[kept], self.actual[kept], said[kept])


@dataclass(frozen=True, eq=False)
class ModelEntries:
    """The entries that one model predicts. It implements the core's `MatrixSampling`."""

    sums: _Sums
    codes: Integers
    actual: Integers
    predicted: Integers

    def weights(self) -> dict[tuple[int, int], Amount] | None:
        if (shift := self.sums.shift) is None:
            return None
        tally = tally_rows(self.actual, (self.predicted,), weights=self.sums.weights[self.codes])
        return {pair: as_amount(units, shift) for pair, units in tally.matrices[0].pairs.items()}

    def design(self, positive: int | None) -> Design:
        if positive is None:
            cells = (self.actual != self.predicted).astype(np.intp)
        else:
            cells = 2 * (self.actual != positive) + (self.predicted != positive)
        sums, totals = self.sums, np.zeros(len(Cell), np.int64)
        np.add.at(totals, cells, sums.weights[self.codes])
        if sums.clustered:
            by_cluster = self._by_cluster(cells).astype(np.float64)
            units, products = by_cluster.shape[1], np.einsum("ik,jk", by_cluster, by_cluster)
        else:
            units = int(sums.cases[self.codes].sum())
            products = np.diag(np.bincount(cells, sums.squares[self.codes], len(Cell)))
        return design_of(totals.tolist(), products, units, sums.shift, is_clustered=sums.clustered is not None)

    def _by_cluster(self, cells: Integers) -> Integers:
        """Each cluster's weight in each cell. The last, which holds most rows of a large matrix, is what is left."""
        clusters, amounts, sizes, totals = self._rows
        table, starts = np.zeros((len(Cell), len(totals)), np.int64), sizes.cumsum() - sizes
        for cell, weights in enumerate(table[:-1]):
            rows = ranges(starts[cells == cell], sizes[cells == cell])
            np.add.at(weights, clusters[rows], amounts[rows])
        table[-1] = totals - table.sum(axis=0)
        return table

    @cached_property
    def _rows(self) -> tuple[Integers, Integers, Integers, Integers]:
        """Each row's cluster and weight, entry by entry; each entry's number of rows; and each cluster's weight."""
        assert self.sums.clustered is not None
        sample, (rows, sizes) = self.sums.clustered[0], self.sums.rows_of(self.codes)
        assert sample.cluster is not None
        clusters, amounts = dense(sample.cluster[rows]), sample.amounts(rows)
        totals = np.zeros(int(clusters.max(initial=-1)) + 1, np.int64)
        np.add.at(totals, clusters, amounts)
        return clusters, amounts, sizes, totals

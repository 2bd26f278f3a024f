"""The sums of products behind a `Design`, at any threshold, without a pass over all the rows."""

from collections.abc import Sequence
from threading import Lock

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, chunks, run_starts
from confusion_gui.arrays.exact import exact_dots
from confusion_gui.arrays.sample import Sample
from confusion_gui.arrays.sorted_scores import SortedScores

_CELLS = 4  # TP, FN, FP and TN: of each class, those over the threshold and then those under it


class SquaredWeights:
    """One class's squared weights in the order of its scores, summed ahead chunk by chunk."""

    def __init__(self, weights: SortedScores, cases: SortedScores | None) -> None:
        """`cases` counts the same rows, where they stand for several cases each."""
        self._weights, self._cases = weights, cases
        self._sums = [(chunk, self._sum(chunk.start, chunk.stop)) for chunk in chunks(len(weights.scores))]

    def over_and_under(self, threshold: float) -> tuple[float, float]:
        place, over, under = self._weights.place_of(threshold), 0.0, 0.0
        for chunk, whole in self._sums:
            if chunk.start < place < chunk.stop:
                over, under = over + self._sum(place, chunk.stop), under + self._sum(chunk.start, place)
            elif place <= chunk.start:
                over += whole
            else:
                under += whole
        return over, under

    def _sum(self, start: int, stop: int) -> float:
        squares = np.square(self._weights.sizes(start, stop), dtype=np.float64)
        return float((squares if self._cases is None else squares / self._cases.sizes(start, stop)).sum())


class ClusterCells:
    """Each cluster's weight in each cell. A new threshold moves only the rows that it passes.

    The sums are exact, so that they do not depend on where the threshold has been.
    """

    def __init__(self, sample: Sample, classes: Sequence[Integers], places: Sequence[int]) -> None:
        """`classes` are each class's rows in the order of their scores, and `places` how many start out under."""
        assert sample.cluster is not None
        self._sample, self._cluster, self._classes, self._places = sample, sample.cluster, classes, [*places]
        self._table = np.zeros((sample.cluster_count, _CELLS), np.int64)
        is_present = np.zeros(sample.cluster_count, np.bool_)
        for side, (rows, place) in enumerate(zip(classes, places, strict=True)):
            for cell, own in enumerate((rows[place:], rows[:place]), 2 * side):
                for chunk in chunks(len(own)):
                    clusters = self._cluster.take(own[chunk]).astype(np.intp)
                    np.add.at(self._table.ravel(), _CELLS * clusters + cell, sample.amounts(own[chunk]))
                    is_present[clusters] = True
        self.clusters = int(np.count_nonzero(is_present))
        self._products = np.zeros((_CELLS, _CELLS), object)
        for chunk in chunks(len(self._table)):
            cells = np.ascontiguousarray(self._table[chunk].T)
            self._products += exact_dots(cells, cells)
        self._lock = Lock()

    def products(self, places: Sequence[int]) -> Floats:
        """For each two cells, the sum of the clusters' products, with so many rows of each class under."""
        with self._lock:
            for side, place in enumerate(places):
                start, stop = sorted((place, self._places[side]))
                passed = self._classes[side][start:stop]
                for chunk in chunks(len(passed)):
                    self._move(passed[chunk], to_cell=2 * side + (place > self._places[side]))
                self._places[side] = place
            return self._products.astype(np.float64)

    def _move(self, rows: Integers, to_cell: int) -> None:
        keys = np.sort(self._cluster.take(rows).astype(np.int64) << 32 | rows)  # far quicker than `argsort`
        starts = run_starts(clusters := keys >> 32)
        touched, amounts = clusters[starts], np.add.reduceat(self._sample.amounts(keys & (2**32 - 1)), starts)
        [crossed] = exact_dots(amounts[None], self._table.take(touched, axis=0).T)
        squared = exact_dots(amounts[None], amounts[None]).item()
        step = np.zeros(_CELLS, object)
        step[to_cell], step[to_cell ^ 1] = 1, -1
        self._products += np.outer(step, crossed + squared * step) + np.outer(crossed, step)
        self._table.ravel()[_CELLS * touched + to_cell] += amounts
        self._table.ravel()[_CELLS * touched + (to_cell ^ 1)] -= amounts

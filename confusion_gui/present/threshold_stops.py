"""The thresholds that a drag or a key can reach, whatever the range of the scores."""

from bisect import bisect_left
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from confusion_gui.core.scores import Scores
from confusion_gui.present.score_bins import bins_of

STOPS_PER_BIN = 10
_FEW = 21


class ThresholdStops:
    """Round thresholds, evenly spaced in each bin, or where the scores allow only a few matrices, one for each."""

    def __init__(self, scores: Scores, *, mirrored: bool) -> None:
        self._scores = scores
        self._mirrored = mirrored

    @cached_property
    def _cuts(self) -> list[float]:
        return sorted(self._scores.curves(mirrored=self._mirrored).thresholds)

    @property
    def is_stepped(self) -> bool:
        return len(self._cuts) <= _FEW

    @cached_property
    def stops(self) -> list[float]:
        return self._cuts if self.is_stepped else self._even_stops()

    def _even_stops(self) -> list[float]:
        edges = bins_of(self._scores).edges
        stops = [
            float(low + (high - low) * step / STOPS_PER_BIN)
            for low, high in pairwise(Fraction(repr(edge)) for edge in edges)
            for step in range(STOPS_PER_BIN)
        ]
        # The two ends reach past any outliers.
        return [min(edges[0], self._cuts[0]), *stops[1:], max(edges[-1], self._cuts[-1])]

    def _under(self, threshold: float) -> int:
        return self._scores.counts_at(threshold).predicted_negatives

    def position(self, threshold: float) -> int:
        """The index of the stop that best stands for a threshold."""
        if self.is_stepped:
            return min(bisect_left(self.stops, self._under(threshold), key=self._under), len(self.stops) - 1)
        return self.stops.index(self.nearest(threshold))

    def nearest(self, score: float) -> float:
        after = bisect_left(self.stops, score)
        return min(self.stops[max(after - 1, 0) : after + 1], key=lambda stop: abs(stop - score))

    def beside(self, threshold: float, *, upwards: bool) -> float:
        """The next threshold that gives another matrix; at either end, the same one."""
        under = self._under(threshold)
        index = bisect_left(self._cuts, under + upwards, key=self._under) - (not upwards)
        return self._cuts[index] if 0 <= index < len(self._cuts) else threshold

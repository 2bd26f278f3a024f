"""One class's scores in ascending order, where counting cases is a binary search."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from confusion_gui.arrays import chunks as chunking
from confusion_gui.arrays.chunks import Floats, Integers, chunks, run_starts
from confusion_gui.arrays.ordering import rows_in_order
from confusion_gui.arrays.precision import in_precision_of

_SEARCH_BATCH = 2048


@dataclass(frozen=True, eq=False)
class SortedScores:
    scores: Floats  # ascending, without NaN
    cases_before: Integers | None = None  # each position and the end; None where every score is one case

    @classmethod
    def counting(
        cls, ascending: Floats, values: Floats, rows: Iterable[Integers], amounts: Callable[[Integers], Integers]
    ) -> "SortedScores":
        """These rows' values, each counting for its row's amount. Those that count for nothing are left out."""
        cases_before, has_zero = np.zeros(len(ascending) + 1, dtype=np.int64), False
        entries = rows_in_order(values, rows, ascending, out=cases_before[1:])
        for chunk in chunks(len(entries)):
            entries[chunk] = amounts(entries[chunk])
            has_zero |= not entries[chunk].all()
        if has_zero:
            kept = cases_before[1:] > 0
            ascending, cases_before = ascending[kept], cases_before[np.append(True, kept)]
        return cls(ascending, np.cumsum(cases_before, out=cases_before))

    @property
    def total(self) -> int:
        return len(self.scores) if self.cases_before is None else int(self.cases_before[-1])

    @property
    def finite(self) -> "SortedScores":
        return self.within(-np.inf, np.inf)

    def within(self, low: float, high: float) -> "SortedScores":
        """The finite scores from `low` to `high`, both included."""
        first, last = in_precision_of(self.scores, np.nan_to_num([low, high]))
        start, stop = self.scores.searchsorted(first), self.scores.searchsorted(last, "right")
        return self.part(slice(start, stop))

    def part(self, places: slice) -> "SortedScores":
        start, stop, cases = places.start, places.stop, self.cases_before
        if stop - start == len(self.scores):
            return self
        return SortedScores(self.scores[places], None if cases is None else cases[start : stop + 1] - cases[start])

    def under(self, limits: Floats) -> Integers:
        """The cases with a score under each limit."""
        return self.cases_at(self.scores.searchsorted(in_precision_of(self.scores, limits)))

    def place_of(self, limit: float) -> int:
        """How many of the scores are under the limit, whatever each counts for."""
        return int(self.scores.searchsorted(in_precision_of(self.scores, limit)))

    def sizes(self, start: int, stop: int) -> Integers:
        """How much each of these scores counts for."""
        return np.diff(np.arange(start, stop + 1) if self.cases_before is None else self.cases_before[start : stop + 1])

    def count_under(self, limit: float) -> int:
        return int(self.under(np.array([limit]))[0])

    def count_up_to(self, limit: float) -> int:
        return int(self.cases_at(self.scores.searchsorted(in_precision_of(self.scores, [limit]), "right"))[0])

    def under_and_up_to(self, ascending: Floats) -> tuple[Integers, Integers]:
        """The cases under each score, and under or tied with it."""
        starts = np.zeros(len(ascending), dtype=np.int64)
        if not len(self.scores):
            return starts, starts
        stops = np.empty_like(starts)
        for first in range(0, len(ascending), _SEARCH_BATCH):
            batch = slice(first, first + _SEARCH_BATCH)
            keys = ascending[batch]
            # Neighbouring keys land close together, so only that stretch needs searching.
            offset = self.scores.searchsorted(keys[0])
            stretch = self.scores[offset : self.scores.searchsorted(keys[-1], "right")]
            starts[batch] = stops[batch] = stretch.searchsorted(keys) + offset
            if (is_tied := self.scores.take(starts[batch], mode="clip") == keys).any():
                stops[batch] += is_tied  # only a tie with several scores needs a second search
                several = np.flatnonzero(self.scores.take(stops[batch], mode="clip") == keys)
                stops[several + first] = stretch.searchsorted(keys[several], "right") + offset
        return self.cases_at(starts), self.cases_at(stops)

    def half_cases_under(self, ascending: Floats) -> Integers:
        """Twice the cases under each score, plus those tied with it."""
        starts = run_starts(ascending)
        under, up_to = self.under_and_up_to(ascending[starts])
        return np.repeat(under + up_to, np.diff(starts, append=len(ascending)))

    def runs(self) -> Iterator[tuple[Floats, Integers, Integers]]:
        """The distinct scores, the cases under each, and the cases under or tied with each, in chunks."""
        position = 0
        while position < len(self.scores):
            starts = run_starts(self.scores[position : position + chunking.CHUNK]) + position
            distinct = self.scores[starts]
            position = int(self.scores.searchsorted(distinct[-1], "right"))
            yield distinct, self.cases_at(starts), self.cases_at(np.append(starts[1:], position))

    def few_distinct(self, limit: int) -> Floats | None:
        """The distinct scores, unless there are more than `limit`."""
        found = self.scores[:0]
        for chunk in chunks(len(self.scores)):
            scores = self.scores[chunk]
            found = np.append(found, scores[run_starts(scores)])
            found = found[run_starts(found)]
            if len(found) > limit:
                return None
        return found

    def at_ranks(self, ranks: Integers) -> Floats:
        """The score of each case, counting from 0 at the lowest."""
        return self.scores[ranks if self.cases_before is None else self.cases_before.searchsorted(ranks, "right") - 1]

    def cases_at(self, positions: Integers) -> Integers:
        """The cases before each position."""
        return positions if self.cases_before is None else self.cases_before[positions]

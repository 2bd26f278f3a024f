"""Whether some rows have more errors than others, allowing for weights and for rows of one patient."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, Mask
from confusion_gui.core.counts import Counts
from confusion_gui.core.intervals.association import fisher_p

_ROUNDING = 1e-6


@dataclass(frozen=True, kw_only=True)
class Errors:
    """Parallel arrays over the rows that a measure is taken over."""

    is_error: Mask
    counts: Integers | None
    weights: Floats | None
    cluster: Integers | None

    def totals(self, rows: Mask) -> tuple[int, int]:
        """How many cases these rows have, and how many errors."""
        wrong = rows & self.is_error
        if self.counts is None:
            return int(np.count_nonzero(rows)), int(np.count_nonzero(wrong))
        return int(self.counts[rows].sum()), int(self.counts[wrong].sum())

    def share(self, rows: Mask) -> float:
        """The share of errors among these rows, weighted where they are."""
        amounts = self._cases[rows] * (1 if self.weights is None else self.weights[rows])
        return float(amounts[self.is_error[rows]].sum() / amounts.sum())

    def p(self, rows: Mask, among: Mask) -> float:
        """Fisher's one-sided p for these rows against the others. With weights, the larger of with and without."""
        weighings = [None] if self.weights is None else [None, self.weights]
        return max(self._p(rows & among, among & ~rows, weights) for weights in weighings)

    def _p(self, inside: Mask, outside: Mask, weights: Floats | None) -> float:
        (cases, errors), (other_cases, other_errors) = (self._effective(rows, weights) for rows in (inside, outside))
        table = Counts(
            tp=math.floor(errors + _ROUNDING),
            fn=round(cases - errors),
            fp=round(other_errors),
            tn=round(other_cases - other_errors),
        )
        return fisher_p(table)

    def _effective(self, rows: Mask, weights: Floats | None) -> tuple[float, float]:
        """The cases and errors of as many independent, equal rows as would be worth as much as these."""
        if weights is None and self.cluster is None:
            return self.totals(rows)
        each = 1 if weights is None else weights[rows]
        amounts, is_error = self._cases[rows] * each, self.is_error[rows]
        total = float(amounts.sum())
        if not total:
            return 0, 0
        share, squares = float(amounts[is_error].sum()) / total, float((amounts * each).sum())
        if self.cluster is not None:
            together = np.square(np.bincount(self.cluster[rows], amounts)).sum()
            squares += self.correlation * float(together - squares)
            # What is seen among these very rows counts where it is more, as when one patient has all their errors.
            spread = np.square(np.bincount(self.cluster[rows], amounts * (is_error - share))).sum()
            squares = max(squares, float(spread) / (share * (1 - share)) if 0 < share < 1 else 0)
        cases = total * total / squares
        return cases, share * cases

    def fellows(self, rows: Mask) -> float:
        """How many others of these cases share a case's cluster, on average."""
        if self.cluster is None or not rows.any():
            return 0.0
        sizes = np.bincount(self.cluster[rows], self._cases[rows])
        return float(np.square(sizes).sum() / sizes.sum()) - 1

    @cached_property
    def correlation(self) -> float:
        """How alike two cases of one cluster are in being errors, from 0 to 1."""
        if self.cluster is None:
            return 0.0
        sizes, errors = (np.bincount(self.cluster, own) for own in (self._cases, self._cases * self.is_error))
        share = errors.sum() / sizes.sum()
        sizes, errors = sizes[sizes > 1], errors[sizes > 1]
        if not len(sizes) or not 0 < share < 1:
            return 0.0
        products = (errors - share * sizes) ** 2 - errors * (1 - share) ** 2 - (sizes - errors) * share**2
        return float(np.clip((products / sizes).sum() / (share * (1 - share) * (sizes - 1).sum()), 0, 1))

    @cached_property
    def _cases(self) -> Floats:
        return np.ones(len(self.is_error)) if self.counts is None else self.counts.astype(np.float64)

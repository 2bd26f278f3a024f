"""Weights as whole numbers of a tiny unit, so that they add up exactly, as counts do."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, chunks
from confusion_gui.core.counts import Amount

_BITS = 61  # of the total, so that twice it still fits


@dataclass(frozen=True, eq=False)
class FixedPoint:
    """Each weight in units of 2 ** -shift. With ten million rows, that keeps eleven digits of an average one."""

    weights: Floats
    counts: Integers | None
    shift: int

    @classmethod
    def of(cls, weights: Floats, counts: Integers | None) -> "FixedPoint":
        largest = math.frexp(weights.max(initial=0))[1]
        total = sum(float(cls(weights, counts, -largest)._scaled(chunk).sum()) for chunk in chunks(len(weights)))
        return cls(weights, counts, _BITS - largest - math.frexp(total)[1])

    def __getitem__(self, rows: slice | Integers) -> Integers:
        """The whole weight of each of these rows. Rounding up keeps the tiniest from vanishing."""
        scaled = self._scaled(rows)
        return np.ceil(scaled, out=scaled).astype(np.int64)

    def _scaled(self, rows: slice | Integers) -> Floats:
        given = self.weights[rows] if isinstance(rows, slice) else self.weights.take(rows)
        weights = given.astype(np.float64, copy=False)
        scaled = weights * 2.0**self.shift if abs(self.shift) < 1000 else np.ldexp(weights, self.shift)
        if self.counts is not None:
            scaled *= self.counts[rows]
        return scaled


def as_amount(units: Amount, shift: int) -> Amount:
    """A number of fixed-point units on the scale that the weights were given in."""
    amount = units * Fraction(2) ** -shift
    return amount.numerator if amount.denominator == 1 else amount

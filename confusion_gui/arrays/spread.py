"""A weighted variance gathered chunk by chunk."""

from dataclasses import dataclass

import numpy as np

from confusion_gui.arrays.chunks import Integers


@dataclass
class Spread:
    """Merges the chunks by the update of Chan, Golub and LeVeque, which does not cancel as a sum of squares does."""

    cases: int = 0
    mean: float = 0.0
    squares: float = 0.0  # of the deviations from the mean

    def add(self, values: Integers, weights: Integers) -> None:
        cases = int(weights.sum())
        if not cases:
            return
        pivot = float(values[weights.argmax()])  # so that equal values have a variance of exactly 0
        deviations, shares = values - pivot, weights.astype(np.float64)
        offset = float(np.einsum("i,i", shares, deviations)) / cases  # unlike `dot`, wakes no BLAS threads
        deviations -= offset
        shift, share = pivot + offset - self.mean, cases / (self.cases + cases)
        self.squares += float(np.einsum("i,i,i", shares, deviations, deviations)) + shift**2 * self.cases * share
        self.mean += shift * share
        self.cases += cases

    @property
    def variance_of_mean(self) -> float:
        return self.squares / (self.cases - 1) / self.cases

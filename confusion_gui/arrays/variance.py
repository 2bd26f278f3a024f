"""Variances gathered chunk by chunk, and DeLong's variance of an AUC from them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from confusion_gui.arrays.chunks import Integers


@dataclass
class RunningVariance:
    """The mean and variance of values that arrive in chunks.

    It merges them by the update of Chan, Golub and LeVeque, which does not cancel as a sum of squares does.
    """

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


def auc_variance(placements: Iterable[RunningVariance]) -> float | None:
    """The variance of an AUC, from the placements of each of the two classes (DeLong et al., 1988).

    A case's placement is the share of the other class that it outranks, a tie counting a half. Here it is kept as a
    whole number of half cases, the sum of those under it and those up to it, until the last division.
    """
    one, other = placements
    if min(one.cases, other.cases) < 2:
        return None
    return one.variance_of_mean / (2 * other.cases) ** 2 + other.variance_of_mean / (2 * one.cases) ** 2

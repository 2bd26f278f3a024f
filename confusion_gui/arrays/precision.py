"""Thresholds in the precision of the scores, so that a score stored as a 32-bit 0.7 meets a threshold of 0.7."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from confusion_gui.arrays.chunks import Floats


def in_precision_of(scores: Floats, thresholds: ArrayLike) -> Floats:
    """Each threshold as the nearest number of the scores' type. A finite one stays finite."""
    wanted, largest = np.asarray(thresholds, np.float64), float(np.finfo(scores.dtype).max)
    return np.where(np.isinf(wanted), wanted, wanted.clip(-largest, largest)).astype(scores.dtype)


def as_written(score: np.floating[Any]) -> float:
    """The shortest decimal that would be stored as this score."""
    return float(np.format_float_scientific(score))


def just_over(scores: Floats) -> Floats:
    with np.errstate(over="ignore"):
        return np.nextafter(scores, np.inf)

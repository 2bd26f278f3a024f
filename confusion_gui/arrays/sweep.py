"""A measure at many thresholds at once, from the measure's own formula."""

from fractions import Fraction

import numpy as np

from confusion_gui.arrays.chunks import Floats
from confusion_gui.arrays.class_scores import Matrices
from confusion_gui.core.counts import Counts
from confusion_gui.core.measures import MEASURES


def sweep(measure: str, matrices: Matrices) -> Floats:
    """The measure's value in each matrix, or NaN where it is undefined."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.asarray(MEASURES[measure].formula.sweep(matrices.cells))


def exactly(measure: str, counts: Counts) -> Fraction:
    return MEASURES[measure].formula.exact(counts.as_dict())

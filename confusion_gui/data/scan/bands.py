"""A column of numbers as bands, each from one cut to under the next."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from confusion_gui.arrays.chunks import Floats
from confusion_gui.core.message import Text, msg
from confusion_gui.data.formats.arrow import Coded

_FEWEST_DIGITS = 3


def banded(values: Floats, cuts: Sequence[float]) -> Coded:
    """Each value's band, spelled as its number from 0."""
    codes = np.where(np.isnan(values), len(cuts) + 1, np.searchsorted(np.array(cuts, values.dtype), values, "right"))
    return Coded(codes.astype(np.int32), [*map(str, range(len(cuts) + 1)), ""])


def quartiles(values: Floats) -> tuple[float, ...]:
    """The quartiles, to as few digits as keep them apart."""
    finite = values[np.isfinite(values)]
    exact = np.unique(np.quantile(finite, [0.25, 0.5, 0.75])).tolist() if len(finite) else [0.0]
    rounded = ({float(f"{cut:.{digits}g}") for cut in exact} for digits in range(_FEWEST_DIGITS, 18))
    return tuple(sorted(next(cuts for cuts in rounded if len(cuts) == len(exact))))


def band_names(title: str, cuts: Sequence[float]) -> list[Text]:
    return [
        msg("{name} under {high}", name=title, high=cuts[0]),
        *(msg("{name} {low} to under {high}", name=title, low=low, high=high) for low, high in pairwise(cuts)),
        msg("{name} {low} and over", name=title, low=cuts[-1]),
    ]


def band_filters(title: str, cuts: Sequence[float]) -> list[tuple[str, ...]]:
    """For each band, the conditions that keep its rows."""
    lower, upper = ([(f"{title}{sign}{cut:.15g}",) for cut in cuts] for sign in (">=", "<"))
    return [(*low, *high) for low, high in zip([(), *lower], [*upper, ()], strict=True)]

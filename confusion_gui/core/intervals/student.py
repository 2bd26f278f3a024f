"""Quantiles of Student's t."""

import math
from functools import lru_cache

from confusion_gui.core.intervals.interval import bisect

_EXPANSION_FROM = 100  # degrees of freedom; from here on the expansion is good to about seven digits


def _within(angle: float, degrees: int) -> float:
    """P(|T| <= t), where tan(angle) is t / sqrt(degrees)."""
    is_odd, cosine = degrees % 2, math.cos(angle)
    term, total = cosine if is_odd else 1.0, 0.0
    for step in range(2 + is_odd, degrees + 1, 2):
        total += term
        term *= cosine * cosine * (step - 1) / step
    total *= math.sin(angle)
    return 2 * (angle + total) / math.pi if is_odd else total


@lru_cache(maxsize=256)
def student_quantile(z: float, degrees: int) -> float:
    """Student's t with the tail that the normal curve has at z."""
    if degrees < _EXPANSION_FROM:
        level = math.erf(z / math.sqrt(2))
        return math.sqrt(degrees) * math.tan(bisect(lambda angle: _within(angle, degrees) <= level, 0, math.pi / 2))
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / float(degrees) ** power for power, term in enumerate(terms, 1))

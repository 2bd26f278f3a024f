"""Two models on the same cases, from the cases that only one of them gets right."""

import math

from confusion_gui.core.intervals.binomial import log_choose, tail_ratio
from confusion_gui.core.intervals.interval import Interval, Method, bisect
from confusion_gui.core.message import msg

TANGO = Method("tango", msg("Tango score"))

# From here on the normal curve is within a millionth of the mid-p value, and summing terms grows slow.
_NORMAL_FROM = 10**7


def two_sided_p(z: float) -> float:
    return math.erfc(abs(z) / math.sqrt(2))


def mcnemar_mid_p(only_first: int, only_second: int) -> float:
    """Fagerland, Lydersen and Laake (2013)."""
    discordant, fewer = only_first + only_second, min(only_first, only_second)
    if discordant == 0:
        return 1.0
    if discordant >= _NORMAL_FROM:
        # At a tie, half a case stands for the half of the central term that the mid-p value leaves out.
        return two_sided_p(max(abs(only_first - only_second), 0.5) / math.sqrt(discordant))
    mass = math.exp(log_choose(discordant, fewer) - discordant * math.log(2))
    if only_first == only_second:
        return 1 - mass / 2
    return mass * (2 * tail_ratio(discordant - fewer, discordant, 1) - 1)


def _tango_variance(b: int, c: int, n: int, difference: float) -> float:
    """Of b - c under this difference, arranged so that no digits cancel near a difference of 1 or -1."""
    if difference < 0:
        b, c, difference = c, b, -difference
    linear, spread = (2 * n - b + c) * difference - b - c, difference * (1 - difference)
    root = math.sqrt(linear * linear + 8 * n * c * spread)
    only_second = 2 * c * spread / (root + linear) if linear > 0 else (root - linear) / (4 * n)
    return n * (2 * only_second + spread)


def _tango_upper(b: int, c: int, n: int, z: float) -> float:
    return bisect(lambda d: (b - c - n * d) ** 2 <= z * z * _tango_variance(b, c, n, d), (b - c) / n, 1)


def tango(only_first: int, only_second: int, cases: int, z: float) -> Interval:
    """Tango (1998), for the first model's accuracy minus the second's."""
    low = -_tango_upper(only_second, only_first, cases, z)
    return Interval(TANGO, (low, _tango_upper(only_first, only_second, cases, z)))

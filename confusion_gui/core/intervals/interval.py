"""An interval and the method that gave it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from confusion_gui.core.message import Message

Limits = tuple[float, float]


class Method(NamedTuple):
    id: str
    name: Message


class Interval(NamedTuple):
    method: Method
    limits: Limits | None  # None where the method has no answer for these counts; a limit may be math.inf

    def mapped(self, monotone: Callable[[float], float], method: Method | None = None) -> "Interval":
        if self.limits is None:
            return Interval(method or self.method, None)
        low, high = sorted(map(monotone, self.limits))
        return Interval(method or self.method, (low, high))


def wald(method: Method, estimate: float, variance: float | None, z: float) -> Interval:
    """The estimate ± z standard errors. There are no limits where the variance is 0 or unknown."""
    reach = z * math.sqrt(variance or 0)
    return Interval(method, (estimate - reach, estimate + reach) if reach else None)


def bisect(is_inside: Callable[[float], bool], inside: float, outside: float) -> float:
    """The last point that is inside, going from `inside` towards `outside`, to the precision of a float."""
    for _ in range(120):
        middle = (inside + outside) / 2
        if middle in (inside, outside):
            break
        if is_inside(middle):
            inside = middle
        else:
            outside = middle
    return inside

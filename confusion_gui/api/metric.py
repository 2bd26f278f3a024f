"""A measure's result as a number that carries its interval, or as an undefined value that refuses to be one."""

from fractions import Fraction
from typing import Any, NoReturn

from confusion_gui.core.estimate import Estimate
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.present.translation import show


class Metric(float):
    """A measure's value, which is a float, with its interval. It holds none of the data."""

    id: str
    value: float | None  # None where undefined
    exact: Fraction | None
    state: str  # "finite", "infinite" or "undefined"
    low: float | None
    high: float | None
    method: str | None
    reason: str | None  # why the value is not finite, or has no interval
    _text: str

    def __repr__(self) -> str:
        return self._text

    def __str__(self) -> str:
        return str(float(self))


class Undefined:
    """A value such as 0/0. It has a metric's attributes, but any comparison or arithmetic raises a Refusal."""

    id: str
    reason: str
    _text: str

    def __repr__(self) -> str:
        return self._text

    def __format__(self, _: str) -> str:
        return "undefined"

    def __str__(self) -> str:
        return "undefined"

    def _refuse(self, *_: object) -> NoReturn:
        raise Refusal(msg("{measure} is undefined: {reason}.", measure=self.id, reason=self.reason))

    __lt__ = __le__ = __gt__ = __ge__ = __eq__ = __ne__ = _refuse
    __float__ = __int__ = __bool__ = __round__ = __abs__ = __neg__ = __pow__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _refuse


def metric_of(estimate: Estimate) -> Metric:
    """The estimate as a number. An undefined one is typed as a Metric too, so that callers can compare it."""
    metric: Any = Undefined() if estimate.value is None else Metric(estimate.value)
    vars(metric).update(
        id=estimate.measure.id,
        value=estimate.value,
        exact=estimate.exact,
        state=estimate.state,
        low=estimate.low,
        high=estimate.high,
        method=estimate.interval and estimate.interval.method.id,
        reason=show(estimate.reason or estimate.why_no_interval or "") or None,
        _text=repr(estimate),
    )
    result: Metric = metric
    return result

"""Numbers as text. This is the only place that rounds, and it never rounds to "all" or to "none"."""

import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from confusion_gui.present import language

Real = Fraction | float


def local(text: str) -> str:
    """A number written in ASCII, in the current language's digits."""
    return text.replace("-", "−").translate(language.current().symbols)


def _grouped(whole: int) -> str:
    if whole < 1000:
        return str(whole)
    return re.sub(rf"(?<=\d)(?=(\d{{{language.current().group_size}}})*\d{{3}}$)", ",", str(whole))


def count(number: int | Fraction) -> str:
    """A number of cases, or a sum of weights."""
    return local(_grouped(int(number))) if number.denominator == 1 else decimal(number)


def _rounded(magnitude: Real, places: int) -> int:
    """Half up, as people round by hand, in units of the last place."""
    numerator, denominator = magnitude.as_integer_ratio()
    return (2 * numerator * int(10**places) + denominator) // (2 * denominator)


def _fixed(units: int, places: int) -> str:
    whole, fraction = divmod(units, 10**places)
    return f"{_grouped(whole)}.{fraction:0{places}d}" if places else _grouped(whole)


def percent(share: Real, least_places: int = 1) -> str:
    """One decimal; up to three, and then a bound, where fewer would read as 0% or 100%."""
    for places in range(least_places, 4):
        units = _rounded(share, places + 2)
        if 0 < units < 10 ** (places + 2) or share in (0, 1):
            return local(f"{_fixed(units, places)}%")
    return local("<0.001%" if share < 0.5 else ">99.999%")


def _significant(magnitude: Fraction, digits: int) -> Decimal:
    return Context(digits, ROUND_HALF_UP).divide(magnitude.numerator, magnitude.denominator)


def _places(magnitude: Fraction, digits: int) -> int:
    places = max(digits - 1 - _significant(magnitude, digits).adjusted(), 0) if magnitude else digits
    while magnitude != 1 and _rounded(magnitude, places) == 10**places:
        places += 1
    return places


def as_shown(magnitude: Fraction, digits: int) -> Fraction:
    """The number that a reader takes from `decimal`."""
    places = _places(magnitude, digits)
    return Fraction(_rounded(magnitude, places), 10**places)


def decimal(number: Real, digits: int = 3) -> str:
    """About `digits` significant figures; more where fewer would read as exactly 0 or 1."""
    if number == math.inf:
        return "∞"
    sign, magnitude = "-" if number < 0 else "", abs(Fraction(number))
    if magnitude >= 10**9 or 0 < magnitude < 1e-6:
        return local(sign + f"{_significant(magnitude, digits):.{digits - 1}e}".replace("+", ""))
    places = _places(magnitude, digits)
    return local(sign + _fixed(_rounded(magnitude, places), places))


def in_full(number: Real) -> str:
    """The shortest text that reads back as the same number, as a threshold must."""
    text = repr(float(number)).removesuffix(".0")
    return local(text).replace("inf", "∞")


def percent_figure(share: Real) -> str:
    """A share that the user gave, in percent with no sign and no rounding."""
    return local(f"{(Decimal(repr(float(share))) * 100).normalize():f}")


def p_value(p: float) -> str:
    return f"p < {local('0.0001')}" if p < 0.0001 else f"p = {decimal(p)}"

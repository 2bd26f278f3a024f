"""Numbers as people type them, in any script's digits."""

import math
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from typing import get_args

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Goal, Target

MAX_COUNT = 10**12
TARGET_FORMS = ("recall=0.9", "precision=0.9", "specificity=0.9", "f1", "youden", "cost=MISS:ALARM")

_SIGNS = str.maketrans("−٫．٬，٪％", "-..,,%%")
_THOUSANDS = r"[1-9]\d{0,2}(?P<mark>[,.'’ _])\d{3}(?:(?P=mark)\d{3})*"
_LAKHS = r"[1-9]\d?(?:,\d\d)+,\d{3}"
_DECIMAL = r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d{1,3})?"
_ONE_GROUP = r"[+-]?[1-9]\d{0,2}%s\d{3}"


def _ascii(text: str) -> str:
    # Text copied from a page or a spreadsheet brings direction marks and other invisible characters along.
    visible = "".join(character for character in text if unicodedata.category(character) != "Cf")
    spaced = " ".join(visible.translate(_SIGNS).split())
    return "".join(str(unicodedata.decimal(character, character)) for character in spaced)


def parse_count(text: str) -> int:
    plain = _ascii(text).removeprefix("+")
    if not plain:
        raise Refusal(msg("Type a count; 0 if there are none."))
    number = Decimal(plain if plain.isdecimal() else _without_separators(plain))
    if number > MAX_COUNT:
        raise Refusal(msg("A count can be at most {limit}.", limit=MAX_COUNT))
    if number != int(number):
        raise Refusal(msg("A count is a whole number, not a fraction."))
    return int(number)


def _without_separators(plain: str) -> str:
    """A count that is more than digits, as a decimal number."""
    if re.match(r"-\s*[\d.]", plain):
        raise Refusal(msg("A count cannot be negative."))
    if re.fullmatch(_ONE_GROUP % r"\.", plain):
        raise Refusal(msg("This could be a fraction or thousands. Leave out the point."))
    if re.fullmatch(f"{_THOUSANDS}|{_LAKHS}", plain):
        plain = re.sub(r"\D", "", plain)
    if not re.fullmatch(_DECIMAL, plain):
        if re.fullmatch(r"\d[\d,.'’ ]*", plain):
            raise Refusal(msg("A count is a whole number; separators must mark thousands."))
        raise Refusal(msg("A count is a whole number, written in digits."))
    return plain


def parse_number(text: str) -> Fraction:
    """A decimal number with a point, or with a comma where that cannot mark thousands."""
    plain = _ascii(text)
    if re.fullmatch(_ONE_GROUP % ",", plain):
        raise Refusal(msg("This could be a fraction or thousands. Use a point, or leave out the comma."))
    plain = plain.replace(",", ".")
    if not re.fullmatch(_DECIMAL, plain) or not math.isfinite(float(plain)):
        raise Refusal(msg("Type a number, such as 0.5."))
    return Fraction(Decimal(plain))


def parse_percentage(text: str) -> Fraction:
    """A field that is in percent, whether or not the sign is typed."""
    return parse_number(_ascii(text).removesuffix("%")) / 100


def parse_share(text: str) -> Fraction:
    """A share written as `0.005` or as `0.5%`."""
    if _ascii(text).endswith("%"):
        return parse_percentage(text)
    if (share := parse_number(text)) > 1:
        raise Refusal(msg("Write a share as 0.95 or as 95%."))
    return share


def last_place(text: str) -> Fraction:
    """What the last digit of a readable number or percentage is worth: a thousandth for `41.2%`."""
    plain = _ascii(text)
    exponent = int(Decimal(plain.removesuffix("%").strip().replace(",", ".")).as_tuple().exponent)
    return Fraction(10) ** (exponent - 2 * plain.endswith("%"))


def parse_target(text: str) -> Target:
    """A threshold's target, in one of `TARGET_FORMS`."""
    name, _, amount = text.lower().partition("=")
    goals: tuple[Goal, ...] = get_args(Goal)
    goal = next((each for each in goals if each == name), None)
    match goal, amount.split(":") if amount else []:
        case "recall" | "precision" | "specificity", [share]:
            return Target(goal, parse_share(share))
        case "f1" | "youden", []:
            return Target(goal)
        case "cost", [miss, false_alarm]:
            return Target(goal, miss_cost=parse_number(miss), false_alarm_cost=parse_number(false_alarm))
    raise Refusal(msg("Choose one of: {choices}.", choices=TARGET_FORMS))

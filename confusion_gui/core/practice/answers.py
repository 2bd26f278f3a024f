"""A share as a learner types it: a fraction, a decimal or a percentage, in any digits."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import parse_number

HOW_TO_ANSWER = msg("Write a fraction, a decimal or a percentage, such as 1/4, 0.25 or 25%.")
HUNDREDTH = Fraction(1, 100)

_FINEST = Fraction(1, 10**6)  # a calculator's last digits are its own


class TypedNumber(NamedTuple):
    """A number as it was typed."""

    value: Fraction
    unit: Fraction  # of its last digit; 0 for a fraction, which is exact

    def stands_for(self, exact: Fraction | None) -> bool:
        """Whether it is that number, rounded or cut short at a hundredth or finer."""
        unit = min(self.unit, HUNDREDTH)
        return exact is not None and (exact == self.value or -unit / 2 <= exact - self.value < unit)


def readings_of(text: str) -> list[TypedNumber]:
    """What the text may mean, as written and then, for a bare 33, as a percentage. Raises a Refusal if nothing."""
    parts = re.split("[/÷⁄∕]", unicodedata.normalize("NFKC", text))
    figure, is_percentage = re.subn(r"\s*[%٪][\s\u200e\u200f]*$", "", parts[0]) if len(parts) == 1 else ("", 0)
    try:
        if len(parts) == 2:
            return [TypedNumber(parse_number(parts[0]) / parse_number(parts[1]), Fraction(0))]
        number = parse_number(figure)
    except (Refusal, ZeroDivisionError):
        raise Refusal(HOW_TO_ANSWER) from None
    decimals = re.search(r"[.,٫](\d+)", figure)
    unit = max(Fraction(1, 10 ** len(decimals[1])) if decimals else Fraction(1), _FINEST)
    percentage, plain = TypedNumber(number / 100, unit / 100), TypedNumber(number, unit)
    return [percentage] if is_percentage else [plain, percentage] if number > 1 else [plain]

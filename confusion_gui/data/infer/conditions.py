"""Filters on rows, such as `age>=65`. One is parsed, and never evaluated as code."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Floats, Mask
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.arrow import Coded
from confusion_gui.data.infer.lookup import NoSuchColumn, look_up, no_such_column
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.spelling import key_of, number

_SIGN = re.compile("[=!<>]=|<>|[=<>≤≥≠]")
_USUAL_SIGNS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="}
_ORDERS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_DATE = re.compile(r"\d{4}-\d\d(?:-\d\d)?(?:[ t][\d:.]+)?")


class Condition(NamedTuple):
    column: Profile
    sign: str
    value: str  # a label's key

    @property
    def needs_numbers(self) -> bool:
        return self.sign in _ORDERS and not _DATE.fullmatch(self.value)

    def met_by_numbers(self, values: Floats) -> Mask:
        met: Mask = _ORDERS[self.sign](values, number(self.value))
        return met

    def met_by_labels(self, labels: Coded) -> Mask:
        return np.array([self._is_met_by(key_of(text)) for text in labels.spellings], bool)[labels.codes]

    def _is_met_by(self, key: str) -> bool:
        if self.sign in _ORDERS:  # a day takes in all of its hours
            date, limit = (text.replace("t", " ") for text in (key[: len(self.value)], self.value))
            return bool(_DATE.match(key) and _ORDERS[self.sign](date, limit))
        is_equal = key == self.value or (not self.value and key in known.MISSING)
        return is_equal == (self.sign == "=")


def parse_condition(text: str, columns: Sequence[Profile]) -> Condition:
    """The condition that a text such as `site!=north` states. A column's name may itself hold a sign."""
    signs = list(_SIGN.finditer(text))
    if not signs or (not text[: signs[0].start()].strip() and len(signs) == 1):
        message = msg(
            "The filter “{text}” cannot be read. Write a column, one of = != < <= > >=, and a value.", text=text
        )
        raise NoSuchColumn(message, settings=("where",))
    for sign in signs:
        if column := look_up(columns, text[: sign.start()].strip()):
            return _checked(Condition(column, _USUAL_SIGNS.get(sign[0], sign[0]), key_of(text[sign.end() :])), text)
    raise no_such_column(columns, text[: signs[0].start()].strip(), "where")


def _checked(condition: Condition, text: str) -> Condition:
    column = condition.column
    if condition.sign not in _ORDERS:
        return condition
    if condition.needs_numbers:
        is_sound = not math.isnan(number(condition.value)) and (column.is_numeric or column.is_empty)
    else:
        is_sound = column.is_empty or any(_DATE.match(key_of(own)) for own in column.spellings)
    if not is_sound:
        message = msg(
            "The filter “{text}” needs numbers, or dates such as 2024-03-31, on both sides of its sign.", text=text
        )
        raise Refusal(message, settings=("where",))
    return condition

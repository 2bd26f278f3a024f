"""One cell's text: what it is once its decoration is gone, and whether it is a number or a gap."""

import math
import re
import unicodedata
from collections.abc import Collection
from decimal import Decimal
from functools import lru_cache

from confusion_gui.data.labels import vocabulary as known

_INVISIBLE = re.compile("\x1b\\[[\\d;]*m|[\0\u200b\u200e\u200f\u2060\ufeff\x1a]")
_WRAPPED = re.compile(
    r"""(?:tensor|array|(?:np|numpy)\.\w+)\(([^,]*)(?:,\s*\w+=.*)?\)|\[([^\[\],]*)\]|b?'(.*)'|=?"(.*)"|'([-\d.]+)|\*\*(.+)\*\*"""
)
_ONE_HOT = re.compile(r"\[(?=.*[ ,]\d)((?:0(?:\.0?)?[ ,]+)*)1(?:\.0?)?(?:[ ,]+0(?:\.0?)?)*\]")
_NUMERAL = re.compile(r"[+-]?(?:\d{1,40}(?:\.\d{0,40}|,0{1,2})?|\.\d{1,40})(?:e[+-]?\d{1,2})?")
_GENERIC_PREFIX = re.compile(r"^(?:__label__|label_(?=\d+$))")
_PAIR = re.compile(r"\[+\s*[-+.\de]+[,\s]+([-+.\de]+)\s*\]+")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?")
_GROUPING = re.compile(r"(?<=\d)[ '’](?=\d{3})")
_DEEPEST_WRAPPING = 4
# "None" and "-" are gaps only in some company.
MAYBE_MISSING = known.MISSING | {"none", "-"}


@lru_cache(maxsize=16384)
def tidy(text: str) -> str:
    """Without stray spaces or the wrapping of a printed tensor, list or string. A one-hot list is its class."""
    text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())
    for _ in range(_DEEPEST_WRAPPING):
        if one_hot := _ONE_HOT.fullmatch(text):
            return str(len(one_hot[1].replace(",", " ").split()))
        if text.startswith("[[") and text.endswith("]]"):
            text = text[1:-1]
        if not (wrapped := _WRAPPED.fullmatch(text)):
            break
        text = wrapped[wrapped.lastindex or 0].strip()
    return text


@lru_cache(maxsize=16384)
def key_of(text: str) -> str:
    """The same for every spelling of one label."""
    key = _GENERIC_PREFIX.sub("", unicodedata.normalize("NFKC", tidy(text)).casefold().replace("−", "-"))
    if _NUMERAL.fullmatch(key):
        digits = format(Decimal(key.replace(",", ".")) or Decimal(0), "f")
        return digits.rstrip("0").rstrip(".") if "." in digits else digits
    key = key.removesuffix(".") if len(key) > 2 and key[-3:-1].isalpha() else key
    return {"true": "1", "false": "0"}.get(key, key)


def is_numeral(key: str) -> bool:
    return _NUMERAL.fullmatch(key) is not None


def number(text: str, *, decimal_comma: bool = True) -> float:
    """NaN where there is none. Of a pair of class probabilities, the second."""
    try:
        return math.nan if "_" in text and "(" not in text else float(text)
    except ValueError:
        return _decorated_number(text, decimal_comma)


def _decorated_number(text: str, decimal_comma: bool) -> float:
    pair = _PAIR.fullmatch(text.strip())
    plain = _GROUPING.sub("", pair[1] if pair else unicodedata.normalize("NFKC", tidy(text))).replace("−", "-")
    if _THOUSANDS.fullmatch(plain) and ("." in plain or plain.count(",") > 1 or not decimal_comma):
        plain = plain.replace(",", "")
    elif "," in plain:
        plain = plain.replace(".", "").replace(",", ".")
    try:
        return float(f"{plain[:-1].strip()}e-2" if plain.endswith("%") else plain)
    except ValueError:
        return math.nan


@lru_cache(maxsize=16384)
def is_number(text: str) -> bool:
    return math.isfinite(number(text))


def has_decimal_comma(texts: Collection[str]) -> bool:
    """Of a whole column: `1,234` is a fraction unless the other values show that commas mark thousands."""
    with_comma = [text.strip() for text in texts if "," in text]
    if not all(map(_THOUSANDS.fullmatch, with_comma)):
        return True
    return bool(with_comma) and not any("." in text or abs(number(text)) >= 100 for text in texts)

"""Fitting the user's names into the room that a chart has for them."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, dropwhile

from confusion_gui.charts.chart import FONT_SIZE, SMALL

_ADVANCE = 0.58  # of the font size: a digit of Noto Sans, and a little more than its mean letter
LETTER = _ADVANCE * SMALL  # in points
_VIRAMA = 9  # the combining class of the sign that joins two consonants into one
_LONGEST_TEXT = 500


@cache
def _advance(character: str) -> float:
    """A character's width in mean letters, roughly. Measuring a text would cost as much as drawing it."""
    category = unicodedata.category(character)
    if category.startswith("M"):
        return -0.4 if unicodedata.combining(character) == _VIRAMA else 0.5 if category == "Mc" else 0
    if character in "MWm@%" or unicodedata.east_asian_width(character) in "WF":
        return 1.7
    if character in " iljtfr.,:;'’()":
        return 0.58
    return 1.15 if category in ("Lu", "Lo") else 1


def _length(text: str) -> float:
    return sum(map(_advance, text))


def width_of(text: str, size: float = 1) -> float:
    """About how wide a text is, in the unit of its font's size."""
    return _ADVANCE * size * _length(text)


def shortened(text: str, letters: float) -> str:
    """The text on one line of so many mean letters, cut between letters rather than between a letter and its marks."""
    text = " ".join(text[:_LONGEST_TEXT].split())
    if _length(text) <= letters:
        return text
    end = max(next(at for at, length in enumerate(accumulate(map(_advance, text))) if length > letters - 1), 1)
    while end > 1 and (
        unicodedata.category(text[end]).startswith("M") or unicodedata.combining(text[end - 1]) == _VIRAMA
    ):
        end -= 1
    return f"{text[:end]}…"


def shortened_apart(names: Sequence[str], characters: int) -> list[str]:
    """Each name shortened. Those that begin alike, such as "species 1" and "species 2", keep their ends."""
    short = [shortened(name, characters) for name in names]
    repeats, kept = Counter(short), characters // 2 + 1
    return [
        brief if repeats[brief] == 1 or brief == name else shortened(name, characters - kept) + _ending(name, kept)
        for name, brief in zip(names, short, strict=True)
    ]


def _ending(text: str, characters: int) -> str:
    ending = " ".join(text[-characters:].split())
    return "".join(dropwhile(lambda character: unicodedata.category(character).startswith("M"), ending))


def wrapped(text: str, points: float, *, lines: int, size: float = FONT_SIZE) -> str:
    letters = max(points / (_ADVANCE * size), 4)
    parts: list[str] = []
    for word in text[:_LONGEST_TEXT].split():
        if parts and (len(parts) == lines or _length(f"{parts[-1]} {word}") <= letters):
            parts[-1] += f" {word}"
        else:
            parts.append(word)
    return "\n".join(shortened(part, letters) for part in parts)

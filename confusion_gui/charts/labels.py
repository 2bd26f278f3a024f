"""Fitting the user's names into the room that a chart has for them."""

import textwrap
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile

from confusion_gui.charts.chart import FONT_SIZE

_MEAN_ADVANCE = 0.56  # of the font size, for Noto Sans


def shortened(text: str, characters: int) -> str:
    """On one line, cut between letters rather than between a letter and its marks."""
    text = " ".join(text.split())
    if len(text) <= characters:
        return text
    end = max(characters - 1, 1)
    while end > 1 and (unicodedata.category(text[end]).startswith("M") or unicodedata.combining(text[end - 1]) == 9):
        end -= 1
    return f"{text[:end]}…"


def shortened_apart(names: Sequence[str], characters: int) -> list[str]:
    """Names that begin alike, such as "species 1" and "species 2", keep their ends."""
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
    characters = max(int(points / (_MEAN_ADVANCE * size)), 4)
    parts = textwrap.wrap(text[:500], characters, break_long_words=False)
    kept = [*parts[: lines - 1], " ".join(parts[lines - 1 :])]
    return "\n".join(shortened(part, characters) for part in kept if part)

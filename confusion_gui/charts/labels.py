"""Fitting the user's names into the room that a chart has for them."""

import textwrap
import unicodedata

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


def wrapped(text: str, points: float, *, lines: int, size: float = FONT_SIZE) -> str:
    characters = max(int(points / (_MEAN_ADVANCE * size)), 4)
    parts = textwrap.wrap(text[:500], characters, break_long_words=False)
    kept = [*parts[: lines - 1], " ".join(parts[lines - 1 :])]
    return "\n".join(shortened(part, characters) for part in kept if part)

"""Finds fonts on this computer for the characters that the bundled ones lack, such as a class's Chinese name."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text


def _lacking(font: FT2Font, characters: Iterable[str]) -> frozenset[str]:
    return frozenset(each for each in characters if not font.get_char_index(ord(each)))


def _font_of(family: str) -> FT2Font:
    return font_manager.get_font(font_manager.findfont(font_manager.FontProperties(family=[family])))


@cache
def _families_for(characters: frozenset[str], own: tuple[str, ...]) -> tuple[str, ...]:
    """The families to add, plain sans-serif ones for choice."""
    for family in own:
        characters = _lacking(_font_of(family), characters)
    found = []
    # The files themselves, since matplotlib's list of them is as old as its first use.
    for path in sorted(font_manager.findSystemFonts() if characters else (), key=_plainest_first):
        with suppress(OSError, RuntimeError):  # a damaged font, or one of bitmaps
            font = font_manager.get_font(path)
            if (left := _lacking(font, characters)) != characters:
                font_manager.fontManager.addfont(path)
                found.append(font.family_name)
                characters = left
        if not characters:
            break
    return tuple(found)


def _plainest_first(path: str) -> tuple[bool, bool, str]:
    name = Path(path).name.lower()
    return "sans" not in name, any(style in name for style in ("bold", "italic", "oblique", "mono")), name


def add_fallback_fonts(figure: Figure) -> None:
    """Give each text of a figure the fonts that its characters need."""
    texts = [each for each in figure.findobj(Text) if not each.get_text().isascii()]
    if texts:
        own = tuple(texts[0].get_fontfamily())
        characters = frozenset(filter(str.isprintable, "".join(each.get_text() for each in texts)))
        for text in texts if (added := _families_for(characters, own)) else ():
            text.set_fontfamily([*own, *added])

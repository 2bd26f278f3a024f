"""Users' text made safe to show, and measured as a terminal shows it."""

import re
import textwrap
import unicodedata
from functools import cache

# Control characters, the marks that reorder text, and the lone surrogates of a file name that is not Unicode.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAKS = re.compile("[\t\n\r\u2028\u2029]+")


def harmless(text: str) -> str:
    """The text with whatever could drive a terminal spelled out, as JSON spells it. Tabs and newlines stay."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str) -> str:
    return text if text.isprintable() else harmless(_BREAKS.sub(" ", text))


def has_bengali(text: str) -> bool:
    return bool(re.search("[\u0980-\u09ff]", text))


@cache
def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_columns, text))


def wrapped(text: str, room: int) -> list[str]:
    """At least one line, none wider than `room`."""
    lines, characters = [text], room
    while characters and max(map(width, lines)) > room:  # textwrap counts characters, and some take two columns
        lines = textwrap.wrap(text, characters, break_on_hyphens=False) or [""]
        characters = characters * 9 // 10
    return lines


def padded(text: str, room: int, *, to_right: bool = False) -> str:
    spaces = " " * (room - width(text))
    return spaces + text if to_right else text + spaces

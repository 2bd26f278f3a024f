"""The current language: its gettext catalogue and how it writes numbers. Both come from one `.po` file."""

import gettext
import io
import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

ENGLISH = "en"


class Language(NamedTuple):
    code: str
    catalogue: gettext.NullTranslations
    symbols: dict[int, str]  # from ASCII digits, comma and point to the language's own
    group_size: int = 3  # of the groups left of the last three digits: 2 gives lakhs and crores


def _folder() -> "Traversable":
    from importlib.resources import files

    return files("confusion_gui.resources") / "translations"


@cache
def available() -> tuple[str, ...]:
    catalogues = (entry.name for entry in _folder().iterdir() if entry.name.endswith(".po"))
    return (ENGLISH, *sorted(name.removesuffix(".po") for name in catalogues))


@cache
def _load(code: str) -> Language:
    if code == ENGLISH:
        return Language(code=code, catalogue=gettext.NullTranslations(), symbols={})
    import polib

    entries = polib.pofile((_folder() / f"{code}.po").read_text(encoding="utf-8"))
    catalogue = gettext.GNUTranslations(io.BytesIO(entries.to_binary()))
    example = entries.metadata.get("X-Number-Example", "1,234,567.8")
    groups, marks = re.findall(r"\d+", example), re.findall(r"\D", example)
    own = entries.metadata.get("X-Digits", "0123456789") + marks[0] + marks[-1]
    symbols = dict(zip(map(ord, "0123456789,."), own, strict=True))
    return Language(code=code, catalogue=catalogue, symbols=symbols, group_size=len(groups[1]))


_current = _load(ENGLISH)


def current() -> Language:
    return _current


def set_language(code: str) -> None:
    global _current
    _current = _load(code)

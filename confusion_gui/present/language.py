"""The current language: its gettext catalogue and how it writes numbers. Both come from one `.po` file."""

import gettext
import io
import re
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

ENGLISH = "en"
Digits = Literal["native", "latin"]
_LATIN = "0123456789"


class Language(NamedTuple):
    code: str
    catalogue: gettext.NullTranslations
    symbols: dict[int, str]  # from ASCII digits, comma and point to the language's own
    group_size: int = 3  # of the groups left of the last three digits: 2 gives lakhs and crores
    has_own_digits: bool = False  # whether or not they are in use


def _folder() -> "Traversable":
    from importlib.resources import files

    return files("confusion_gui.resources") / "translations"


@cache
def available() -> tuple[str, ...]:
    catalogues = (entry.name for entry in _folder().iterdir() if entry.name.endswith(".po"))
    return (ENGLISH, *sorted(name.removesuffix(".po") for name in catalogues))


@cache
def _load(code: str, digits: Digits) -> Language:
    if code == ENGLISH:
        return Language(code=code, catalogue=gettext.NullTranslations(), symbols={})
    import polib

    entries = polib.pofile((_folder() / f"{code}.po").read_text(encoding="utf-8"))
    native = entries.metadata.get("X-Digits", _LATIN)
    if digits == "latin":  # in the catalogue itself, so that the user's own text keeps its digits
        to_latin = str.maketrans(native, _LATIN)
        for entry in entries:
            entry.msgstr = entry.msgstr.translate(to_latin)
            entry.msgstr_plural = {form: text.translate(to_latin) for form, text in entry.msgstr_plural.items()}
    catalogue = gettext.GNUTranslations(io.BytesIO(entries.to_binary()))
    example = entries.metadata.get("X-Number-Example", "1,234,567.8")
    groups, marks = re.findall(r"\d+", example), re.findall(r"\D", example)
    own = (native if digits == "native" else _LATIN) + marks[0] + marks[-1]
    symbols = dict(zip(map(ord, f"{_LATIN},."), own, strict=True))
    return Language(code, catalogue, symbols, group_size=len(groups[1]), has_own_digits=native != _LATIN)


_current = _load(ENGLISH, "native")


def current() -> Language:
    return _current


def set_language(code: str, digits: Digits = "native") -> None:
    global _current
    _current = _load(code, digits)

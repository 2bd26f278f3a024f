"""The colours of the window and the charts. Blue against orange survives every common colour blindness."""

from typing import NamedTuple


class Palette(NamedTuple):
    ground: str
    surface: str
    border: str
    ink: str
    muted: str
    accent: str
    error: str
    note: str
    note_border: str
    warning: str
    warning_border: str
    right: str
    right_faint: str
    wrong: str
    wrong_faint: str
    series: tuple[str, ...]  # for several models or curves, after Okabe and Ito


LIGHT = Palette(
    ground="#f2f4f7",
    surface="#ffffff",
    border="#d8dde5",
    ink="#1a2230",
    muted="#586374",
    accent="#1f64b4",
    error="#b3261e",
    note="#eaf2fc",
    note_border="#b5cdec",
    warning="#fff6e3",
    warning_border="#e6c172",
    right="#1f5fa8",
    right_faint="#eef4fc",
    wrong="#a84400",
    wrong_faint="#fdf4ea",
    series=("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#b07c00", "#56b4e9", "#555555"),
)
DARK = Palette(
    ground="#14181f",
    surface="#1e242e",
    border="#37404e",
    ink="#e9edf3",
    muted="#a3aebd",
    accent="#7ab4f7",
    error="#ff9a90",
    note="#1c2c42",
    note_border="#35557f",
    warning="#372e18",
    warning_border="#85692a",
    right="#2f72c0",
    right_faint="#232f41",
    wrong="#b85410",
    wrong_faint="#362c28",
    series=("#56b4e9", "#f08a3c", "#2fc79b", "#e39ac4", "#f0e442", "#8f9dff", "#c8c8c8"),
)


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def blend(start: str, end: str, share: float) -> str:
    mixed = (round(a + (b - a) * share) for a, b in zip(_channels(start), _channels(end), strict=True))
    return f"#{bytes(mixed).hex()}"


def luminance(colour: str) -> float:
    """As WCAG 2 defines it."""
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in _channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def ink_on(colour: str) -> str:
    """White while that contrasts 4.5 to 1, and black from there on, where it always does."""
    return "#000000" if luminance(colour) > 0.183 else "#ffffff"

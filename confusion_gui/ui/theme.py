"""Fonts, colours and the style sheet. Sizes are multiples of the system's text size."""

import math
import threading
from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QPalette,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QApplication

from confusion_gui.present.fonts import font_files, sign_font_file
from confusion_gui.present.palette import DARK, LIGHT, Palette, blend
from confusion_gui.ui.settings import Scheme
from confusion_gui.ui.zoom import zoomed

_SMALLEST_TEXT = 13
_ROLES = {
    "ground": ("Window",),
    "surface": ("Base", "Button", "ToolTipBase", "HighlightedText"),
    "ink": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Link", "Accent"),
    "border": ("Mid", "Dark", "Midlight"),
}

_palette = LIGHT
_text_size = _unzoomed_size = _SMALLEST_TEXT


def palette() -> Palette:
    return _palette


def em(multiple: float = 1) -> int:
    return round(multiple * _text_size)


class _Fonts(threading.local):
    """Each thread's own fonts and shaped texts, which Qt does not let threads share."""

    def __init__(self) -> None:
        self.sized = cache(_sized)
        self.shaped = lru_cache(maxsize=1024)(lambda text, pixels, bold: Shaped(text, self.sized(pixels, bold)[0]))


def _sized(pixels: int, bold: bool) -> tuple[QFont, QFontMetricsF]:
    result = QFont(_bundled_families())
    result.setPixelSize(pixels)
    result.setBold(bold)
    return result, QFontMetricsF(result)


_fonts = _Fonts()


def sized(pixels: int, bold: bool) -> tuple[QFont, QFontMetricsF]:
    """The product's font and its measurements. They are shared, so change neither."""
    return _fonts.sized(pixels, bold)


class Shaped:
    """One line of text whose glyphs have been chosen and placed, which is most of the cost of drawing Bengali."""

    def __init__(self, text: str, font: QFont) -> None:
        option = QTextOption()
        option.setFlags(QTextOption.Flag.IncludeTrailingSpaces)
        self._layout = QTextLayout(text, font)
        self._layout.setTextOption(option)
        self._layout.setCacheEnabled(True)
        self._layout.beginLayout()
        line = self._layout.createLine()
        self._layout.endLayout()
        self.width, self._ascent = line.horizontalAdvance(), line.ascent()

    def paint(self, painter: QPainter, x: float, baseline: float) -> None:
        self._layout.draw(painter, QPointF(x, baseline - self._ascent))


def shaped(text: str, pixels: int, bold: bool) -> Shaped:
    return _fonts.shaped(text, pixels, bold)


def text_width(text: str, size: float = 1, *, bold: bool = False) -> int:
    """The width of one line of text, in pixels."""
    return math.ceil(shaped(text, em(size), bold).width)


def font(size: float = 1, *, bold: bool = False) -> QFont:
    return QFont(sized(em(size), bold)[0])


def fitted(text: str, width: int, size: float, least: float, *, bold: bool = False) -> QFont:
    """The largest font from `size` down to `least` in which the text fits the width."""
    pixels = em(size)
    while pixels > em(least) and shaped(text, pixels, bold).width > width:
        pixels -= 1
    return sized(pixels, bold)[0]


@cache
def _bundled_families() -> list[str]:
    ids = map(QFontDatabase.addApplicationFont, [*font_files(), sign_font_file()])
    return list(dict.fromkeys(family for each in ids for family in QFontDatabase.applicationFontFamilies(each)))


def wanted(scheme: Scheme) -> Palette:
    if scheme == "system":
        return DARK if QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
    return DARK if scheme == "dark" else LIGHT


def system_text_size() -> int:
    """The size of text in pixels, before any zoom."""
    size = QFontInfo(QApplication.font()).pixelSize()
    return _unzoomed_size if size == _text_size else max(size, _SMALLEST_TEXT)  # `apply` replaces that font


def apply(colours: Palette, zoom: int = 100) -> str:
    """Set the application's font and palette, and return the window's style sheet."""
    global _palette, _text_size, _unzoomed_size
    _palette = colours
    _unzoomed_size = system_text_size()
    _text_size = zoomed(_unzoomed_size, zoom)
    QApplication.setFont(font())
    qt_palette = QPalette(QColor(colours.surface), QColor(colours.ground))
    for colour, roles in _ROLES.items():
        for role in roles:
            qt_palette.setColor(QPalette.ColorRole[role], QColor(getattr(colours, colour)))
    for role in _ROLES["ink"]:
        qt_palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], QColor(colours.muted))
    qt_palette.setColor(QPalette.ColorRole.AlternateBase, QColor(blend(colours.surface, colours.ground, 0.5)))
    QApplication.setPalette(qt_palette)
    sheet = (files("confusion_gui.resources") / "window.qss").read_text(encoding="utf-8")
    for name, colour in sorted(colours._asdict().items(), reverse=True):  # so that @note_border comes before @note
        sheet = sheet.replace(f"@{name}", str(colour))
    return sheet

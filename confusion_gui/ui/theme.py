"""Fonts, colours and the style sheet. Sizes are multiples of the system's text size."""

from functools import cache
from importlib.resources import files

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from confusion_gui.present.palette import DARK, LIGHT, Palette
from confusion_gui.ui.settings import Scheme

_SMALLEST_TEXT = 13
_ROLES = {
    "ground": ("Window", "AlternateBase"),
    "surface": ("Base", "Button", "ToolTipBase", "HighlightedText"),
    "ink": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Link", "Accent"),
    "border": ("Mid", "Dark", "Midlight"),
}

_palette = LIGHT


def palette() -> Palette:
    return _palette


def em(multiple: float = 1) -> int:
    return round(multiple * QApplication.font().pixelSize())


def font(size: float = 1, *, bold: bool = False) -> QFont:
    result = QApplication.font()
    result.setPixelSize(em(size))
    result.setBold(bold)
    return result


@cache
def _bundled_families() -> list[str]:
    fonts = sorted((files("confusion_gui.resources") / "fonts").iterdir(), key=lambda entry: len(entry.name))
    ids = (QFontDatabase.addApplicationFont(str(entry)) for entry in fonts if entry.name.endswith(".ttf"))
    return list(dict.fromkeys(family for each in ids for family in QFontDatabase.applicationFontFamilies(each)))


def wanted(scheme: Scheme) -> Palette:
    if scheme == "system":
        return DARK if QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
    return DARK if scheme == "dark" else LIGHT


def apply(colours: Palette) -> str:
    """Set the application's font and palette, and return the window's style sheet."""
    global _palette
    _palette = colours
    if QApplication.style().name() != "fusion":
        QApplication.setStyle("fusion")
    text = QFont(_bundled_families())
    text.setPixelSize(max(QFontInfo(QApplication.font()).pixelSize(), _SMALLEST_TEXT))
    QApplication.setFont(text)
    qt_palette = QPalette(QColor(colours.surface), QColor(colours.ground))
    for colour, roles in _ROLES.items():
        for role in roles:
            qt_palette.setColor(QPalette.ColorRole[role], QColor(getattr(colours, colour)))
    for role in _ROLES["ink"]:
        qt_palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], QColor(colours.muted))
    QApplication.setPalette(qt_palette)
    sheet = (files("confusion_gui.resources") / "window.qss").read_text(encoding="utf-8")
    for name, colour in sorted(vars(colours).items(), reverse=True):  # so that @note_border comes before @note
        sheet = sheet.replace(f"@{name}", str(colour))
    return sheet

"""Changing a widget's look and tooltip. Whatever text it is given stays plain text."""

from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QWidget,
)


def set_look(widget: QWidget, name: str, value: str | None) -> None:
    """Change the "kind" or "tone" that the style sheet goes by."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        # Setting a sheet polishes the widget again, without the 8 ms that PySide takes to set up QStyle.
        widget.setStyleSheet("" if widget.styleSheet() else "*{}")


def resize_text(widget: QWidget, font: QFont) -> None:
    """Give a widget its font in another size. Under a style sheet, that is slow even where nothing changes."""
    if widget.font().pixelSize() != font.pixelSize():
        widget.setFont(font)


def plain_tip(text: str) -> str:
    """Markup that can only show the text, since a tooltip guesses whether it holds markup."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")  # importing `html` would add 6 ms to the start
    return f"<p style='white-space:pre-wrap'>{escaped}</p>"


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(plain_tip(text) if text else "")


def literal(text: str) -> str:
    """The text as a button or menu must be given it, where & would mark a shortcut."""
    return text.replace("&", "&&")

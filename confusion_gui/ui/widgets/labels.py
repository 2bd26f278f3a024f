"""Labels of plain text, and what each does with a text that is too long for it."""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QLabel,
    QSizePolicy,
)

from confusion_gui.ui import theme
from confusion_gui.ui.widgets.looks import set_tip

NO_NUMBER = "–"

_LEAST_SHRUNK = 0.85
_LONG_WORD = re.compile(r"\w{28,}")
_BREAKING_SPACES = re.compile(r"[^\S\u00a0]+")
_ZERO_WIDTH_SPACE = "\u200b"


def _breakable(word: re.Match[str]) -> str:
    """A long word that may break after its underscores, or failing those, anywhere."""
    parts = (_ZERO_WIDTH_SPACE.join(part) if _LONG_WORD.match(part) else part for part in word[0].split("_"))
    return f"_{_ZERO_WIDTH_SPACE}".join(parts)


class Label(QLabel):
    def __init__(
        self, text: str = "", *, size: float = 1, bold: bool = False, tone: str | None = None, wrap: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(theme.font(size, bold=bold))
        self.setProperty("tone", tone)
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(1)  # one long word must not widen the window
        self.setText(text)

    def setText(self, text: str) -> None:
        # Qt wraps only between words, and would cut off one that is longer than the line.
        if self.wordWrap():
            text = _LONG_WORD.sub(_breakable, text)
        super().setText(text)

    def say(self, text: str) -> None:
        """Set the text, and take no room without any."""
        self.setText(text)
        self.setVisible(bool(text))


class ElidedLabel(Label):
    """One line that takes the width it is given, and ends in … with a tooltip where that is too little."""

    _elision = Qt.TextElideMode.ElideRight

    def __init__(self, text: str = "", *, size: float = 1, bold: bool = False, tone: str | None = None) -> None:
        super().__init__(text, size=size, bold=bold, tone=tone)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(self.fontMetrics().height())

    @property
    def _on_one_line(self) -> str:
        return _BREAKING_SPACES.sub(" ", self.text()).strip()

    def show_snug(self, text: str, most: float) -> None:
        """Set the text, and take just its width, up to so many ems. A longer one loses its middle."""
        self._elision = Qt.TextElideMode.ElideMiddle
        self.setText(text)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFixedWidth(min(self.fontMetrics().horizontalAdvance(text) + 2, theme.em(most)))

    def elided(self, text: str) -> str:
        return self.fontMetrics().elidedText(text, self._elision, self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.elided(self._on_one_line)
        set_tip(self, "" if shown.split() == self.text().split() else self.text())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.TextFlag.TextDontClip, shown)


class FittedLabel(ElidedLabel):
    """A text of fixed height, which takes smaller type, and a second line where two fit, before it is cut short."""

    def __init__(self, *, size: float = 1, bold: bool = False, tone: str | None = None, height: float = 1.45) -> None:
        super().__init__(size=size, bold=bold, tone=tone)
        self._size, self._is_bold = size, bold
        self.setFixedHeight(theme.em(height))

    def _fitting(self, text: str) -> tuple[QFont, bool]:
        """The font to draw in, and whether the text then fits, wrapped if need be."""
        font = theme.fitted(text, self.width(), self._size, _LEAST_SHRUNK * self._size, bold=self._is_bold)
        if theme.shaped(text, font.pixelSize(), self._is_bold).width <= self.width():
            return font, True
        for pixels in range(theme.em(self._size), theme.em(_LEAST_SHRUNK * self._size) - 2, -1):
            font, metrics = theme.sized(pixels, self._is_bold)
            box = metrics.boundingRect(QRectF(self.rect()), Qt.TextFlag.TextWordWrap, text)
            if box.height() <= self.height() + 2 and box.width() <= self.width():
                return font, True
        return font, False

    def elided(self, text: str) -> str:
        font, fits = self._fitting(text)
        return text if fits else QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self._on_one_line
        font, fits = self._fitting(text)
        set_tip(self, "" if fits else text)
        flags = self.alignment() | Qt.TextFlag.TextDontClip
        is_wrapped = fits and theme.shaped(text, font.pixelSize(), self._is_bold).width > self.width()
        with QPainter(self) as painter:
            painter.setFont(font)
            shown = text if fits else self.elided(text)
            painter.drawText(self.rect(), flags | Qt.TextFlag.TextWordWrap if is_wrapped else flags, shown)


class FigureLabel(FittedLabel):
    """A text that is left to its tooltip rather than cut short, if it has figures: part of a number is another."""

    def elided(self, text: str) -> str:
        shown = super().elided(text)
        return "" if shown != text and any(map(str.isdecimal, text)) else shown

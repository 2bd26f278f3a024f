"""Small widgets in the product's style. Whatever text they are given stays plain text."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyleOptionComboBox,
    QVBoxLayout,
    QWidget,
)

from confusion_gui.ui import theme

Item = QWidget | QLayout | int | None  # an int is a gap in pixels, and None takes up the slack
BoxLayout = TypeVar("BoxLayout", bound=QBoxLayout)
NO_NUMBER = "–"

_LEAST_SHRUNK = 0.85
_LONG_WORD = re.compile(r"\w{28,}")
_BREAKING_SPACES = re.compile(r"[^\S\u00a0]+")
_PICKER_PADDING = 29
_ZERO_WIDTH_SPACE = "\u200b"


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


def button(text: str, clicked: Callable[[], object], *, kind: str | None = "link", tip: str = "") -> QPushButton:
    widget = QPushButton(literal(text))
    widget.setProperty("kind", kind)
    widget.setAccessibleName(text)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setAutoDefault(True)  # Enter presses it, as well as Space
    set_tip(widget, tip)
    widget.clicked.connect(lambda: clicked())
    return widget


class PaintedButton(QAbstractButton):
    """A button that paints itself. Enter presses it, as well as Space."""

    def __init__(self, name: str, object_name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setObjectName(object_name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def describe(self, *lines: str) -> None:
        """Set the details that the tooltip shows and screen readers say."""
        details = "\n".join(filter(None, lines))
        self.setAccessibleDescription(details)
        set_tip(self, details)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Picker(QComboBox):
    """A drop-down of (value, text) pairs that reports only the user's own choices."""

    def __init__(self, name: str, picked: Callable[..., object], *, characters: int = 12) -> None:
        super().__init__()
        self._options: list[tuple[object, str]] = []
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumContentsLength(characters)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda index: picked(self._options[index][0]))

    def offer(self, options: Iterable[tuple[object, str]], current: object) -> None:
        options = list(options)
        if options != self._options:
            self._options = options
            self.clear()
            self.addItems([text for _, text in options])
        self.setCurrentIndex(next((index for index, (value, _) in enumerate(options) if value == current), -1))

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        room = self.width() - _PICKER_PADDING
        option.currentText = self.fontMetrics().elidedText(option.currentText, Qt.TextElideMode.ElideMiddle, room)

    def showPopup(self) -> None:
        """Open the list, wide enough for names that the closed box cuts short."""
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + theme.em(2), theme.em(40)))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change the result

    def paintEvent(self, event: QPaintEvent) -> None:
        # A style sheet can give the box its arrow only as an image file, in one colour and size.
        super().paintEvent(event)
        x, y, arm = self.width() - 12, self.height() / 2, theme.em() / 4
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.palette().muted), arm / 2.2))
            painter.drawPolyline([QPointF(x + side * arm, y + (0.5 - abs(side)) * arm) for side in (-1, 0, 1)])


def _filled(layout: BoxLayout, items: Iterable[Item], gap: int, margins: tuple[int, int]) -> BoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(*margins, *margins)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, gap: int = 6, margins: tuple[int, int] = (0, 0)) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margins)


def column(*items: Item, gap: int = 6, margins: tuple[int, int] = (0, 0)) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margins)


def rule() -> QFrame:
    line = QFrame()
    line.setProperty("kind", "rule")
    line.setFixedHeight(1)
    return line


def scrolling(content: QWidget) -> QScrollArea:
    """An area that scrolls only where its content cannot fit, so that nothing is ever clipped.

    The bar keeps its room while unseen. A formula set narrower can come out lower, and Qt would then show and hide
    the bar until its stack overflowed.
    """
    area = QScrollArea()
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
    bar.setEnabled(False)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setProperty("kind", "page")
    area.setWidget(content)
    return area

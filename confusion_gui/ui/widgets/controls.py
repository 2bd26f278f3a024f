"""Buttons and drop-downs in the product's style."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QPushButton,
    QStyleOptionComboBox,
)

from confusion_gui.ui import theme
from confusion_gui.ui.widgets.looks import literal, set_tip

_PICKER_PADDING = 29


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

"""Sentences with their controls, set side by side on as few lines as will hold them."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from confusion_gui.ui import theme
from confusion_gui.ui.widgets.basic import Label, row

_GAP = 18
_LINE_GAP = 1


class Phrase(QWidget):
    """A text with controls before or after it. The text wraps where a whole line is too little."""

    def __init__(self, *, before: tuple[QWidget, ...] = (), after: tuple[QWidget, ...] = (), spare: float = 0) -> None:
        """`spare` is room, in ems, for a text that changes to grow into without moving its neighbours."""
        super().__init__()
        self.spare = theme.em(spare)
        self.label = Label(tone="muted", wrap=True)
        self._controls = (*before, *after)
        self._row = row(*before, self.label, *after)
        self._row.setStretchFactor(self.label, 1)
        self.setLayout(self._row)

    def say(self, text: str) -> None:
        """Set the text, and take no room without any."""
        self.label.setText(text)
        self.setVisible(bool(text))

    def natural_width(self) -> int:
        controls = sum(
            control.sizeHint().width() + self._row.spacing() for control in self._controls if not control.isHidden()
        )
        return controls + self.label.fontMetrics().horizontalAdvance(self.label.text()) + 4


def _end(line: dict[Phrase, QRect]) -> int:
    return sum(box.width() + _GAP for box in line.values())


class Flow(QScrollArea):
    """Each phrase goes on the first line with room for it. Past `tallest` ems, the lines scroll."""

    def __init__(self, phrases: list[Phrase], *, tallest: float) -> None:
        super().__init__()
        self._phrases, self._tallest = phrases, theme.em(tallest)
        self._page = QWidget()
        self._page.setProperty("kind", "page")
        for phrase in phrases:
            phrase.setParent(self._page)
        self.setWidget(self._page)
        self.setFocusPolicy(self._page.focusPolicy())

    def arrange(self) -> None:
        width = self.width()
        if (height := self._place(width)) > self._tallest:
            width -= self.verticalScrollBar().sizeHint().width()
            height = self._place(width)
        self._page.resize(width, height)
        self.setFixedHeight(min(height, self._tallest))

    def _place(self, width: int) -> int:
        lines: list[dict[Phrase, QRect]] = []
        for phrase in self._phrases:
            if phrase.isHidden():
                continue
            wanted = min(phrase.natural_width() + phrase.spare, width)
            line = next((line for line in lines if _end(line) + wanted <= width), None)
            if line is None:
                lines.append(line := {})
            line[phrase] = QRect(_end(line), 0, wanted, 0)
        top = 0
        for line in lines:
            height = max(max(phrase.heightForWidth(box.width()), theme.em(1.4)) for phrase, box in line.items())
            for phrase, box in line.items():
                phrase.setGeometry(box.left(), top, box.width(), height)
            top += height + _LINE_GAP
        return max(top - _LINE_GAP, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
        super().resizeEvent(event)

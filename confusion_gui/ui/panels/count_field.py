"""The field for one count. It is a line edit, since a spin box stops at 32 bits and knows only ASCII digits."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent

from confusion_gui.core.counts import Cell
from confusion_gui.core.outcomes import OUTCOMES
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import MAX_COUNT, parse_count
from confusion_gui.present import numbers
from confusion_gui.present.translation import show
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.fields import LineEdit
from confusion_gui.ui.widgets.looks import resize_text, set_look

_STEPS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}
_PADDING = 22  # the border, the padding and the cursor


def _count_in(text: str) -> int | None:
    with suppress(Refusal):
        return parse_count(text)
    return None


class CountField(LineEdit):
    def __init__(self, state: State, cell: Cell) -> None:
        super().__init__(f"{cell.name}, {show(OUTCOMES[cell].name)}")
        self._state, self._cell = state, cell
        self._is_following = self._is_crowded = False
        self.setObjectName(f"count_{cell}")
        self.setProperty("kind", "count")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFont(theme.font(1.6, bold=True))
        self.setFixedHeight(theme.em(3))
        self.setMinimumWidth(theme.em(7.5))
        self.textChanged.connect(self._changed)
        self.editingFinished.connect(self._finish)

    def follow(self) -> None:
        bad, count = self._state.bad_counts.get(self._cell), self._state.analysis.counts[self._cell]
        wanted = bad.text if bad else numbers.local(str(count))
        if wanted != self.text() and (bad or _count_in(self.text()) != count):
            self._is_following = True
            self.setText(wanted)
            self._is_following = False
            if self.hasFocus():
                self.selectAll()
        set_look(self, "tone", "error" if bad else None)

    def _finish(self) -> None:
        if not self._state.has_data:  # or it has only lost the focus by giving way to a file
            self._state.close_step()

    def _changed(self, text: str) -> None:
        self._fit_text()
        if not self._is_following:
            self._state.type_count(self._cell, text)

    def _fit_text(self) -> None:
        # A long count takes the whole width, under the cell's name: with its first digit hidden it is another.
        text, room, name_width = self.text(), self.width() - _PADDING, theme.em(1.3)
        self._is_crowded = theme.text_width(text, bold=True) > room - name_width
        indent = 0 if self._is_crowded else name_width
        if indent != self.textMargins().left():
            self.setTextMargins(indent, theme.em(0.8) if self._is_crowded else 0, 0, 0)
        resize_text(self, theme.fitted(text, room - indent, 1.6, 0.7, bold=True))

    def takes_paste(self, text: str) -> bool:
        return super().takes_paste(text) and (_count_in(text) is not None or not any(c in text.strip() for c in " ["))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = _STEPS.get(Qt.Key(event.key()))
        count = _count_in(self.text() or "0")
        if step is None or count is None:
            super().keyPressEvent(event)
        elif 0 <= count + step <= max(MAX_COUNT, count):
            self.setText(numbers.local(str(count + step)))
            self.selectAll()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setFont(theme.font(0.75 if self._is_crowded else 0.9, bold=True))
            painter.setPen(QColor(theme.palette().muted))
            place = Qt.AlignmentFlag.AlignTop if self._is_crowded else Qt.AlignmentFlag.AlignVCenter
            painter.drawText(self.rect().adjusted(9, 2, 0, -2), place, self._cell.name)

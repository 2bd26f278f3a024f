"""One measure as a line of the All measures tab. Pressing it explains it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from confusion_gui.core.estimate import Estimate
from confusion_gui.core.measures.measure import Measure
from confusion_gui.present.estimates import basis_text, interval_text, limits_text, method_text, value_text
from confusion_gui.present.translation import show
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import PaintedButton
from confusion_gui.ui.widgets.labels import NO_NUMBER

PADDING = 8
_COLUMNS = ((0, 0.38), (0.38, 0.55), (0.585, 1))  # as shares of the width
_SMALL = 0.9
_MOST_LINES = 4
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_FIGURE = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_WORDS = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Texts(NamedTuple):
    value: str = NO_NUMBER
    basis: str = ""
    interval: str = ""
    notes: str = ""  # the interval's method, and why the value is not finite
    has_value: bool = False


def _texts(estimate: Estimate, level: str | None) -> Texts:
    basis, reason = ("", basis_text(estimate)) if estimate.reason else (basis_text(estimate), "")
    if estimate.state == "infinite":
        reason = f"{value_text(estimate)}: {reason}"
    interval = method = ""
    if estimate.interval and level:
        interval = f"{level}: {limits_text(estimate)}"
        method = method_text(estimate)
    elif estimate.interval:
        interval = NO_NUMBER
    elif estimate.why_no_interval and level:
        interval, method = interval_text(estimate, compact=True), method_text(estimate)
    notes = "\n".join(filter(None, (method, reason)))
    return Texts(value_text(estimate), basis, interval, notes, estimate.state != "undefined")


class MeasureRow(PaintedButton):
    """One measure with its value and interval.

    It paints its own texts: a hundred labels would have the page laid out again at each keystroke.
    """

    def __init__(self, state: State, measure: Measure, prefix: str = "measure") -> None:
        super().__init__(show(measure.name), f"{prefix}_{measure.id}")
        self.measure = measure
        self.texts = Texts()
        self._state = state
        self._name = show(measure.name)
        self._other_names = show(measure.other_names or "")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._explain)
        self._fit_height()

    def _explain(self) -> None:
        self._state.explain(self.measure.id)

    def show_estimate(self, estimate: Estimate | None, level: str | None) -> None:
        """Show an estimate, with its interval only where `level` names the confidence level."""
        earlier, self.texts = self.texts, _texts(estimate, level) if estimate else Texts()
        if self.texts == earlier:
            return
        value, basis, interval, notes, _ = self.texts
        self.describe(value, basis, interval, notes)
        if (notes, bool(interval), bool(basis)) != (earlier.notes, bool(earlier.interval), bool(earlier.basis)):
            self._fit_height()
        self.update()

    def _line(self, column: int) -> QRectF:
        """Where a column's first line goes."""
        (start, end), inside = _COLUMNS[column], self.width() - 2 * PADDING
        return QRectF(PADDING + start * inside, 2, (end - start) * inside, theme.em(1.45))

    def _small_print(self, column: int) -> QRectF:
        line = self._line(column)
        top = line.top() + 2 if column == 2 and not self.texts.interval else line.bottom() - 1
        return QRectF(line.left(), top, line.width(), theme.em(1.3) * _MOST_LINES)

    def _fit_height(self) -> None:
        metrics = theme.sized(theme.em(_SMALL), False)[1]
        bottom = self._small_print(0).top() + (metrics.height() if self.texts.basis else 2)
        for column, text in ((0, self._other_names), (2, self.texts.notes)):
            if text:
                room = self._small_print(column)
                bottom = max(bottom, min(metrics.boundingRect(room, _WRAPPED, text).bottom(), room.bottom()))
        self.setFixedHeight(round(bottom) + 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit_height()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, texts = theme.palette(), self.texts
        with QPainter(self) as painter:
            self._paint_ground(painter)
            for column, text, size, colour in (
                (0, self._name, 1.05, colours.accent),
                (1, texts.value, 1.1, colours.ink if texts.has_value else colours.muted),
                (2, texts.interval, 1, colours.ink),
            ):
                line = self._line(column)
                painter.setPen(QColor(colour))
                painter.setFont(theme.fitted(text, int(line.width()), size, 0.7, bold=column == 1))
                painter.drawText(line, (_FIGURE if column == 1 else _WORDS) | Qt.TextFlag.TextDontClip, text)
            painter.setFont(theme.font(_SMALL))
            painter.setPen(QColor(colours.muted))
            painter.drawText(self._small_print(0), _WRAPPED, self._other_names)
            painter.drawText(self._small_print(2), _WRAPPED, texts.notes)
            room = self._small_print(1)
            room.setLeft(min(room.left(), 2 * PADDING + theme.text_width(self._other_names, _SMALL)))
            if theme.text_width(texts.basis, _SMALL) <= room.width():  # the tooltip has it otherwise
                painter.drawText(room, Qt.AlignmentFlag.AlignRight, texts.basis)

    def _paint_ground(self, painter: QPainter) -> None:
        colours = theme.palette()
        if self.hasFocus() or self.underMouse():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.accent if self.hasFocus() else colours.note))
            painter.setBrush(QColor(colours.note))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        else:
            painter.fillRect(PADDING, 0, self.width() - 2 * PADDING, 1, QColor(colours.border))

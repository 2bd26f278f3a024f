"""One headline measure on a card: in four lines over typed counts, and in two where data needs the room."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from confusion_gui.core.estimate import Estimate
from confusion_gui.core.measures.measure import Measure
from confusion_gui.present import numbers
from confusion_gui.present.estimates import basis_text, interval_text, limits_text, value_text
from confusion_gui.present.translation import show
from confusion_gui.ui import theme
from confusion_gui.ui.widgets.controls import PaintedButton
from confusion_gui.ui.widgets.labels import NO_NUMBER, ElidedLabel, FigureLabel, FittedLabel
from confusion_gui.ui.widgets.looks import resize_text, set_look

_PADDING, _GAP = 12, 6
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_UNBROKEN = str.maketrans({"–": "–\u2060", " ": "\u00a0"})  # an interval wraps before its limits, never between
_TALL, _LOW, _NARROW, _LEAST_FOR_BOTH = 8.1, 4.9, 13, 8.5  # ems


class Card(PaintedButton):
    """A measure's card. It places its own labels, so that no change of text moves anything else."""

    def __init__(self) -> None:
        super().__init__("", "")
        self.measure_id, self._notes = "", [""]
        self._is_selected = self._is_low = self._has_value = self._is_tabbed_to = False
        self._bases: tuple[str, ...] = ("",)  # what the value rests on, in ever shorter forms
        self._title = FittedLabel(bold=True, tone="muted", size=1.05)
        self._value = ElidedLabel(size=2.3, bold=True)
        self._basis = FittedLabel(size=0.96)
        self._interval = FigureLabel(tone="muted", size=0.92)
        for label in (self._title, self._value, self._basis, self._interval):
            label.setParent(self)
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(theme.em(6))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._is_tabbed_to = event.reason() != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def show_measure(self, measure: Measure, *, is_low: bool, is_selected: bool) -> None:
        measure_id = measure.id
        if measure_id != self.measure_id:
            self.measure_id, name = measure_id, show(measure.name)
            self._title.setText(name)
            self.setAccessibleName(name)
            self.setObjectName(f"card_{measure_id}")
            self._value.setObjectName(f"value_{measure_id.removeprefix('macro_')}")
        if (is_low, is_selected) != (self._is_low, self._is_selected):
            self._is_low, self._is_selected = is_low, is_selected
            self.updateGeometry()
            self.update()

    def show_estimate(self, estimate: Estimate | None, *, has_interval: bool) -> None:
        basis = basis_text(estimate) if estimate else ""
        interval = interval_text(estimate, compact=True) if estimate and has_interval else ""
        has_value = self._has_value = estimate is not None and estimate.exact is not None
        self._value.setText(value_text(estimate) if estimate else NO_NUMBER)
        set_look(self._value, "tone", None if has_value else "muted")
        parts = estimate.parts if estimate else None
        self._bases = (basis, "/".join(map(numbers.count, parts or ()))) if has_value else ("",)
        limits = limits_text(estimate, compact=True) if estimate and interval and estimate.low is not None else interval
        unbroken = limits.translate(_UNBROKEN) if limits != interval else limits
        self._notes = [interval.replace(limits, unbroken), unbroken, limits] if has_value else [basis]
        self.describe(self._value.text(), basis, interval_text(estimate) if estimate and has_interval else "")
        self._place()

    def _place(self) -> None:
        self._interval.setText(self._notes[0])
        (self._place_low if self._is_low else self._place_tall)(self.width() - 2 * _PADDING)
        fitting = (note for note in self._notes if self._interval.elided(note) == note)
        self._interval.setText(next(fitting, self._notes[-1]))  # the limits alone leave their level to the tooltip

    def _put(self, label: ElidedLabel, left: int, top: float, width: int, height: float) -> None:
        """Place a label. Its top and height are in ems."""
        label.setFixedHeight(theme.em(height))
        label.setGeometry(_PADDING + left, theme.em(top), max(width, 0), theme.em(height))
        label.setAlignment(_RIGHT if left else _LEFT)

    def _place_tall(self, room: int) -> None:
        resize_text(self._value, theme.fitted(self._value.text(), room, 2.3, 1.2, bold=True))
        self._put(self._title, 0, 0.2, room, 2.3)
        self._put(self._value, 0, 2.05, room, 2.7)
        self._basis.setText(self._bases[0])
        self._basis.setVisible(bool(self._bases[0]))
        if not self._basis.text():
            self._put(self._interval, 0, 4.6, room, 3.3)
            return
        needs_two = theme.text_width(self._basis.text(), 0.82) > room
        self._put(self._basis, 0, 4.75 - 0.4 * needs_two, room, 1.35 + 0.95 * needs_two)
        self._put(self._interval, 0, 6.1 + 0.5 * needs_two, room, 1.35)

    def _place_low(self, room: int) -> None:
        own = room // 2 if self._interval.text() and room >= theme.em(_LEAST_FOR_BOTH) else room
        font = theme.fitted(self._value.text(), own, 1.9 if self._has_value else 1.1, 0.9, bold=True)
        resize_text(self._value, font)
        value = min(int(theme.shaped(self._value.text(), font.pixelSize(), True).width) + 2, room)
        title = min(theme.text_width(self._title.text(), 1.05, bold=True), room)
        self._put(self._title, 0, 0.1, title, 2.3)
        self._put(self._value, 0, 2, value, 2.5)
        self._put(self._basis, title + _GAP, 0.5, room - title - _GAP, 1.5)
        fitting = (
            text
            for text in self._bases[-1 if room < theme.em(_NARROW) else 0 :]
            if theme.text_width(text, 0.82) <= room - title - _GAP
        )
        self._basis.setText(next(fitting, ""))  # the tooltip has it in any case
        self._basis.show()
        self._put(self._interval, value + _GAP, 2, room - value - _GAP, 2.6)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(9), theme.em(_LOW if self._is_low else _TALL))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width = theme.palette(), 2 if self._is_selected else 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                QPen(QColor(colours.accent if self._is_selected or self.hasFocus() else colours.border), width)
            )
            painter.setBrush(QColor(colours.note if self.hasFocus() and self._is_tabbed_to else colours.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(width / 2, width / 2, -width / 2, -width / 2), 8, 8)

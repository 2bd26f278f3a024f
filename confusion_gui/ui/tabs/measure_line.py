"""A measure on one line, with its value and interval."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from confusion_gui.core.message import Message
from confusion_gui.present.estimates import interval_text, value_text
from confusion_gui.present.translation import show
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import FigureLabel, Label
from confusion_gui.ui.widgets.layouts import row


class MeasureLine(QWidget):
    """A measure with its value and interval. Pressing its name explains it."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._measure_id = state, ""
        self._name = button("", lambda: state.explain(self._measure_id))
        self._value, self._interval = Label(bold=True), FigureLabel(tone="muted", size=0.92)
        self._value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        layout = row(self._name, self._value, 6, self._interval, gap=0)
        layout.setStretchFactor(self._interval, 1)
        self.setLayout(layout)

    def show_measure(self, measure_id: str, short_name: Message | None = None) -> None:
        estimate = self._state.analysis[measure_id]
        if measure_id != self._measure_id:
            self._measure_id = measure_id
            self._name.setText(show(short_name or estimate.measure.name))
            self._name.setAccessibleName(show(estimate.measure.name))
            for part, widget in (("explain", self._name), ("value", self._value), ("interval", self._interval)):
                widget.setObjectName(f"{part}_{measure_id}")
        self._value.setText(value_text(estimate))
        interval = interval_text(estimate, compact=True) if self._state.shows("intervals") else ""
        self._interval.setText(show(estimate.reason) if estimate.reason else interval)

    @staticmethod
    def align(lines: Collection["MeasureLine"]) -> None:
        """Put the names, values and intervals of several lines in columns."""
        for widgets in ([line._name for line in lines], [line._value for line in lines]):
            width = max(widget.sizeHint().width() for widget in widgets)
            for widget in widgets:
                widget.setFixedWidth(width)

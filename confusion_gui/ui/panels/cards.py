"""The four headline measures. Pressing one explains it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from confusion_gui.core.estimate import Estimate
from confusion_gui.core.measures import HEADLINE, MEASURES
from confusion_gui.present.estimates import basis_text, interval_text, overall_accuracy, value_text
from confusion_gui.present.provenance import against_rest_text
from confusion_gui.present.translation import show
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.basic import (
    NO_NUMBER,
    ElidedLabel,
    Label,
    PaintedButton,
    column,
    resize_text,
    row,
    set_look,
)
from confusion_gui.ui.widgets.view import View

_PADDING = 12


class Card(PaintedButton):
    def __init__(self, measure_id: str) -> None:
        name = show(MEASURES[measure_id].name)
        super().__init__(name, f"card_{measure_id}")
        self._is_selected = self._is_undefined = False
        self._value = ElidedLabel(size=2.3, bold=True)
        self._value.setObjectName(f"value_{measure_id}")
        self._value.setFixedHeight(theme.em(2.7))
        self._basis = ElidedLabel()
        self._interval = ElidedLabel(tone="muted", size=0.92)
        self._wrapped = Label(tone="muted", size=0.92, wrap=True)  # for lines that even small type cannot fit
        title = ElidedLabel(name, bold=True, tone="muted", size=1.05)
        lines = (title, self._value, self._basis, self._interval, self._wrapped, None)
        self.setLayout(column(*lines, gap=0, margins=(_PADDING, 8)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(theme.em(9))

    def show_estimate(self, estimate: Estimate | None, *, is_selected: bool) -> None:
        basis = basis_text(estimate) if estimate else ""
        is_undefined = estimate is not None and estimate.exact is None
        self._value.setText(value_text(estimate) if estimate else NO_NUMBER)
        set_look(self._value, "tone", None if estimate and not is_undefined else "muted")
        self._basis.setText(basis)
        self._interval.setText(interval_text(estimate, compact=True) if estimate else "")
        self._is_undefined = is_undefined
        self.describe(self._value.text(), basis, interval_text(estimate) if estimate else "")
        self._fit_text()
        if is_selected != self._is_selected:
            self._is_selected = is_selected
            self.update()

    def _fit_text(self) -> None:
        room = self.width() - 2 * _PADDING
        for label, size, least in ((self._value, 2.3, 1.2), (self._basis, 1, 0.8), (self._interval, 0.92, 0.77)):
            resize_text(label, theme.fitted(label.text(), room, size, least, bold=label is self._value))
        lines = (self._basis, self._interval)
        must_wrap = self._is_undefined or any(
            line.fontMetrics().horizontalAdvance(line.text()) > room for line in lines
        )
        for line in lines:
            line.setVisible(not must_wrap)
        self._wrapped.say("\n".join(filter(None, (line.text() for line in lines))) if must_wrap else "")

    def sizeHint(self) -> QSize:
        return QSize(theme.em(9), theme.em(8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width = theme.palette(), 2 if self._is_selected else 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                QPen(QColor(colours.accent if self._is_selected or self.hasFocus() else colours.border), width)
            )
            painter.setBrush(QColor(colours.note if self.hasFocus() else colours.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(width / 2, width / 2, -width / 2, -width / 2), 8, 8)


class Cards(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._cards = {measure_id: Card(measure_id) for measure_id in HEADLINE}
        for measure_id, card in self._cards.items():
            card.clicked.connect(lambda _=False, measure_id=measure_id: state.select_measure(measure_id))
        self._against_rest = Label(wrap=True)
        self._against_rest.setContentsMargins(4, 0, 0, 0)
        self.setLayout(column(self._against_rest, row(*self._cards.values(), gap=8), gap=4))

    def refresh(self) -> None:
        state = self.state
        classes = state.analysis.classes if state.is_current else None
        overall = overall_accuracy(classes, compact=True) if classes else ""
        self._against_rest.say(f"{overall} {against_rest_text(state.document)}".strip())
        for measure_id, card in self._cards.items():
            is_selected = state.focus.measure == measure_id and state.focus.cell is None
            card.show_estimate(state.analysis[measure_id] if state.is_current else None, is_selected=is_selected)

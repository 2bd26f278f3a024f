"""The one thing most worth knowing about these counts."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.basic import Label, column, row, set_look
from confusion_gui.ui.widgets.view import View


class _WarningSign(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Warning"))
        self.setFixedWidth(theme.em(1.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.width() - 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.palette().ink), side / 14))
            painter.drawPolygon([QPointF(side / 2, 2), QPointF(side - 0.5, side), QPointF(0.5, side)])
            painter.setFont(theme.font(0.8, bold=True))
            painter.drawText(QRectF(0, 0.35 * side, side, 0.65 * side), Qt.AlignmentFlag.AlignCenter, "!")


class Verdict(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "note")
        self._sign = _WarningSign()
        self._headline = Label(bold=True, size=1.1, wrap=True)
        self._headline.setObjectName("verdict")
        self._detail = Label(wrap=True)
        self._detail.setObjectName("verdict_detail")
        layout = row(self._sign, column(self._headline, self._detail, gap=1), gap=8, margins=(14, 8))
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        is_warning = self.state.is_current and self.state.analysis.verdict.is_warning
        if self.state.is_current:
            verdict = self.state.analysis.verdict
            self._headline.setText(show(verdict.headline))
            self._detail.setText(show(verdict.detail))
        else:
            self._headline.setText(tr("Waiting for four counts"))
            self._detail.setText(tr("The results return as soon as each field holds a whole number."))
        self._sign.setVisible(is_warning)
        set_look(self, "kind", "warning" if is_warning else "note")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """It grows but does not shrink as its text changes, or the tab below would jump during a drag."""
        is_same_width = event.size().width() == event.oldSize().width()
        self.setMinimumHeight(self.height() if is_same_width else 0)

"""The one thing most worth knowing about these counts."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from confusion_gui.core.findings import Mend
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import FittedLabel, Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.looks import literal, set_look
from confusion_gui.ui.widgets.view import Bar


class _WarningSign(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Warning"))
        self.setFixedSize(theme.em(1.4), theme.em(1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.width() - 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.palette().ink), side / 14))
            painter.drawPolygon([QPointF(side / 2, 2), QPointF(side - 0.5, side), QPointF(0.5, side)])
            painter.setFont(theme.font(0.8, bold=True))
            painter.drawText(QRectF(0, 0.35 * side, side, 0.65 * side), Qt.AlignmentFlag.AlignCenter, "!")


class Verdict(Bar):
    """The first finding. With data it keeps to one line of fixed height, and Why? unfolds the rest."""

    def __init__(self, state: State) -> None:
        super().__init__(state, "note")
        self._is_unfolded, self._shape = False, object()
        self._sign = _WarningSign()
        self._headline, self._line = Label(bold=True, size=1.1, wrap=True), FittedLabel(bold=True, height=2.5)
        self._detail, self._others = Label(wrap=True), Label(wrap=True)
        self._why = button(tr("Why?"), self._fold)
        self._mend = button("", self._apply_mend, kind="compact")
        named = {"": self._headline, "_detail": self._detail, "_others": self._others}
        for name, widget in (named | {"_line": self._line, "_why": self._why, "_mend": self._mend}).items():
            widget.setObjectName(f"verdict{name}")
        first = row(self._sign, self._headline, self._line, self._mend, self._why, gap=8)
        first.setStretch(1, 1)
        first.setStretch(2, 1)
        self._more = column(self._detail, self._others, gap=6)
        self._column = column(first, self._more, gap=1)
        self.setLayout(self._column)
        self.refresh()

    def is_wanted(self) -> bool:
        return self.state.shows("verdict")

    def _fold(self) -> None:
        self._is_unfolded = not self._is_unfolded
        self.refresh()

    def _apply_mend(self) -> None:
        if mend := self._offered_mend():
            self.state.opener.mend(mend)

    def _offered_mend(self) -> Mend | None:
        return next((each.mend for each in self.state.analysis.findings if each.mend), None)

    def refresh(self) -> None:
        state = self.state
        verdict = state.analysis.verdict if state.is_current else None
        headline = show(verdict.headline) if verdict else tr("Waiting for four counts")
        detail = (
            show(verdict.detail) if verdict else tr("The results return as soon as each field holds a whole number.")
        )
        others = state.analysis.findings[1:] if state.has_data else ()
        is_warning, is_open = bool(verdict and verdict.is_warning), self._is_unfolded or not state.has_data
        self._headline.setText(headline)
        self._line.setText(headline)
        self._detail.setText(detail)
        self._others.say("\n".join(f"{show(each.headline)} · {show(each.detail)}" for each in others if is_open))
        more = tr("Why? ({n} more)", n=len(others)) if others else tr("Why?")
        self._why.setText(tr("Less") if is_open else more)
        mend = self._offered_mend() if state.has_data else None
        self._mend.setVisible(mend is not None)
        self._mend.setText(literal(show(mend.text)) if mend else "")
        self._sign.setVisible(is_warning)
        self._more.setContentsMargins(self._sign.width() + 8 if is_warning else 0, 0, 0, 0)
        set_look(self, "kind", "warning" if is_warning else "note")
        if (state.has_data, is_open) != self._shape:
            self._shape = (state.has_data, is_open)
            self._reshape(is_open=is_open)

    def _reshape(self, *, is_open: bool) -> None:
        has_data = self.state.has_data
        for widget, is_shown in ((self._headline, not has_data), (self._line, has_data), (self._why, has_data)):
            widget.setVisible(is_shown)
        self._detail.setVisible(is_open)
        self._column.setContentsMargins(14, 0 if has_data else 8, 8 if has_data else 14, 8 if is_open else 0)
        self.setMinimumHeight(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # It grows but does not shrink as its text changes, or the tab below would jump at a keystroke or a drag.
        is_same_width = event.size().width() == event.oldSize().width()
        self.setMinimumHeight(self.height() if is_same_width and not self._detail.isHidden() else 0)

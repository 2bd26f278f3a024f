"""Typeset equations, one under another."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from confusion_gui.present.explanation import Equation
from confusion_gui.present.translation import tr
from confusion_gui.ui import theme
from confusion_gui.ui.typeset import Box, typeset


class FormulaView(QWidget):
    def __init__(self, size: float) -> None:
        super().__init__()
        self._size = theme.em(size)
        self._equations: Sequence[Equation] = ()
        self._boxes: list[Box] = []
        self.setAccessibleName(tr("Formula"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_size(self, size: float) -> None:
        if theme.em(size) != self._size:
            self._size = theme.em(size)
            self._lay_out()

    def show_equations(self, equations: Sequence[Equation]) -> None:
        if equations != self._equations:
            self._equations = equations
            self.setAccessibleDescription("\n".join(map(str, equations)))
            self._lay_out()
        self.setVisible(bool(equations))

    def _lay_out(self) -> None:
        self._boxes = [typeset(equation, self.width() - 2, self._size, theme.palette()) for equation in self._equations]
        self.setFixedHeight(max(round(sum(box.height + self._size / 2 for box in self._boxes) - self._size / 2), 0))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        top = 0.0
        with QPainter(self) as painter:
            for box in self._boxes:
                box.paint(painter, 0, top)
                top += box.height + self._size / 2

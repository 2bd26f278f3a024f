"""The heatmap's panel: its shading, and selecting a cell by mouse or arrow keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCheckBox

from confusion_gui.core.counts import Cell
from confusion_gui.present.matrix import SHADINGS
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.basic import Label, Picker, column, row, set_look
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.view import View

if TYPE_CHECKING:
    from matplotlib.backend_bases import MouseEvent

_MOVES = {
    Qt.Key.Key_Left: {Cell.FN: Cell.TP, Cell.TN: Cell.FP},
    Qt.Key.Key_Right: {Cell.TP: Cell.FN, Cell.FP: Cell.TN},
    Qt.Key.Key_Up: {Cell.FP: Cell.TP, Cell.TN: Cell.FN},
    Qt.Key.Key_Down: {Cell.TP: Cell.FP, Cell.FN: Cell.TN},
    Qt.Key.Key_Space: {},
    Qt.Key.Key_Return: {},
}


class _CellChooser(ChartView):
    def __init__(self, state: State) -> None:
        super().__init__(state, "heatmap", height=9)
        self.setObjectName("heatmap_cells")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.pressed.connect(self._choose)

    def _choose(self, event: MouseEvent) -> None:
        from confusion_gui.charts.heatmap import Heatmap

        assert self.canvas is not None and isinstance(self.canvas.chart, Heatmap)
        if cell := self.canvas.chart.cell_at(event.x, event.y):
            self.state.select_cell(cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves, cell = _MOVES.get(Qt.Key(event.key())), self.state.focus.cell
        if moves is None:
            event.ignore()
        else:
            self.state.select_cell(moves.get(cell, cell) if cell else Cell.TP)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._mark_panel("focused")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._mark_panel(None)

    def _mark_panel(self, tone: str | None) -> None:
        if panel := self.parentWidget():
            set_look(panel, "tone", tone)


class _ClassChooser(ChartView):
    """The keyboard chooses a class in the file strip or the Classes tab."""

    def __init__(self, state: State) -> None:
        super().__init__(state, "classes", height=9)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.pressed.connect(self._choose)

    def _choose(self, event: MouseEvent) -> None:
        from confusion_gui.charts.class_heatmap import ClassHeatmap

        assert self.canvas is not None and isinstance(self.canvas.chart, ClassHeatmap)
        if (index := self.canvas.chart.class_at(event.x, event.y)) is not None:
            self.state.set_positive(index)


class HeatmapPanel(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "panel")
        self._whole = QCheckBox(tr("All classes"))
        self._whole.setAccessibleName(tr("All classes"))
        self._whole.setObjectName("whole_matrix")
        self._whole.clicked.connect(lambda checked: state.look(whole_matrix=checked))
        self._shading = Picker(tr("Shade by"), lambda shading: state.look(shading=shading), characters=10)
        self._shading.setObjectName("shading")
        self._two_by_two = _CellChooser(state)
        self._all_classes = _ClassChooser(state)
        title = Label(tr("Heatmap"), size=1.12, bold=True)
        header = row(4, title, None, self._whole, Label(tr("Shade by"), tone="muted"), self._shading, 4)
        self.setLayout(column(header, self._two_by_two, self._all_classes, gap=2, margins=(10, 8)))
        self._all_classes.hide()

    def refresh(self) -> None:
        focus, has_classes = self.state.focus, self.state.analysis.classes is not None
        self._shading.offer(((shading, show(name)) for shading, name in SHADINGS.items()), focus.shading)
        self._whole.setVisible(has_classes)
        self._whole.setChecked(focus.whole_matrix)
        self._two_by_two.setVisible(not (has_classes and focus.whole_matrix))
        self._all_classes.setVisible(has_classes and focus.whole_matrix)

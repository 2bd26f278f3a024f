"""The heatmap's panel: its shading, and selecting a cell by mouse or arrow keys."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from confusion_gui.core.counts import Cell
from confusion_gui.present.focus import Focus
from confusion_gui.present.matrix import SHADINGS
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.panels.renaming import rename_classes
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.controls import Picker, button
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.looks import set_look
from confusion_gui.ui.widgets.view import View

if TYPE_CHECKING:
    from matplotlib.backend_bases import MouseEvent

_MOVES = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Space: (0, 0),
    Qt.Key.Key_Return: (0, 0),
}


class _MatrixView(ChartView):
    """A heatmap whose cells are selected by mouse or arrow keys."""

    waits_its_turn = False

    def __init__(self, state: State, figure_id: str) -> None:
        super().__init__(state, figure_id, height=9)
        self.setObjectName(f"{figure_id}_cells")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.pressed.connect(self._choose)

    def looked_at(self) -> Focus:
        """The focus, less outlines that the open tab does not explain, and with the cell whose rows it lists."""
        state, focus = self.state, self.state.focus
        if state.tab == "rows" and not (focus.cell or focus.pair or focus.left_out):
            from confusion_gui.present.file_rows import most_telling_cell  # typed counts start without its tables

            listed = most_telling_cell(state.analysis)
            return replace(focus, cell=listed) if isinstance(listed, Cell) else replace(focus, pair=listed)
        return (
            focus if not state.has_data or state.tab in ("explanation", "picture") else replace(focus, outlined=False)
        )

    def _choose(self, event: MouseEvent) -> None:
        from confusion_gui.charts.class_heatmap import ClassHeatmap
        from confusion_gui.charts.heatmap import Heatmap

        chart = self.canvas and self.canvas.chart
        if isinstance(chart, Heatmap) and (cell := chart.cell_at(event.x, event.y)):
            self.state.select_cell(cell)
        elif isinstance(chart, ClassHeatmap):
            match chart.classes_at(event.x, event.y):
                case int(actual), int(predicted):
                    self.state.select_pair(actual, predicted)
                case (int(named), None) | (None, int(named)):
                    self.state.set_positive(named)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        move, state, cells = _MOVES.get(Qt.Key(event.key())), self.state, list(Cell)
        if move is None:
            event.ignore()
            return
        size = 2 if state.has_cells else len(state.document.cases.labels)
        place = divmod(cells.index(state.focus.cell), 2) if state.focus.cell else state.focus.pair
        down, across = (min(max(at + step, 0), size - 1) for at, step in zip(place or (-1, -1), move, strict=True))
        if state.has_cells:
            state.select_cell(cells[2 * down + across])
        else:
            state.select_pair(down, across)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._mark_panel("focused")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._mark_panel(None)

    def _mark_panel(self, tone: str | None) -> None:
        if panel := self.parentWidget():
            set_look(panel, "tone", tone)


class HeatmapPanel(View):
    """The heatmap under its heading. With data it stands in for the fields of counts, and so has their buttons."""

    def __init__(self, state: State) -> None:
        super().__init__(state, "panel")
        self._shade_by = Label(tr("Shade by"), tone="muted")
        self._shading = Picker(tr("Shade by"), lambda shading: state.look(shading=shading), characters=12)
        self._swap = button(tr("Swap"), state.swap, tip=tr("Make the other class the positive one"))
        self._edit = button(
            tr("Edit counts"), state.edit_counts, tip=tr("Type over these counts. Undo returns to the file.")
        )
        self._back = button(tr("All classes"), partial(state.set_positive, None), tip=tr("Back to the whole matrix"))
        self._back.setObjectName("whole_matrix")
        self._more = button(tr("More"), lambda: None, kind="menu")
        self._menu = QMenu(self._more)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._more.setMenu(self._menu)
        for name, widget in {"shading": self._shading, "edit_counts": self._edit, "heatmap_more": self._more}.items():
            widget.setObjectName(name)
        self._two_by_two, self._all_classes = _MatrixView(state, "heatmap"), _MatrixView(state, "classes")
        title = Label(tr("Heatmap"), size=1.12, bold=True)
        header = row(
            4, title, None, self._shade_by, 6, self._shading, self._swap, self._back, self._edit, self._more, gap=0
        )
        self._header = QWidget()
        self._header.setLayout(header)
        self.setLayout(column(self._header, self._two_by_two, self._all_classes, gap=2, margins=(10, 8)))
        self.refresh()

    def _fill_menu(self) -> None:
        state, menu = self.state, self._menu
        menu.clear()
        for shading, name in SHADINGS.items():
            action = menu.addAction(f"{tr('Shade by')}: {show(name)}", partial(state.look, shading=shading))
            action.setCheckable(True)
            action.setChecked(shading == state.focus.shading)
        menu.addSeparator()
        if self._edit.isHidden():
            menu.addAction(tr("Edit counts"), state.edit_counts)
        menu.addAction(tr("Transpose"), state.transpose)
        menu.addAction(tr("Rename classes…"), partial(rename_classes, self, state))

    def refresh(self) -> None:
        state = self.state
        self._shading.offer(((shading, show(name)) for shading, name in SHADINGS.items()), state.focus.shading)
        has_buttons = state.has_data and state.has_cells
        for widgets, is_shown in (
            ((self._shade_by, self._shading), not has_buttons),
            ((self._header,), state.has_data or not state.is_spare),
            ((self._more,), has_buttons),
            ((self._edit,), has_buttons and not state.has_whole_matrix),
            ((self._swap,), has_buttons and state.document.cases.is_binary),
            ((self._back,), has_buttons and state.has_whole_matrix),
            ((self._two_by_two,), state.has_cells),
            ((self._all_classes,), not state.has_cells),
        ):
            for widget in widgets:
                widget.setVisible(is_shown)

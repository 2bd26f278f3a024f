"""A place for a chart. It stays empty until matplotlib has been imported, which happens while the user types."""

from __future__ import annotations

import sys
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from confusion_gui.present.figures import FIGURES
from confusion_gui.present.focus import Focus
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.layouts import column
from confusion_gui.ui.widgets.view import View

if TYPE_CHECKING:
    from matplotlib.backend_bases import MouseEvent

    from confusion_gui.ui.widgets.canvas import Canvas


def _import_matplotlib(_: object) -> None:
    import confusion_gui.charts.catalog
    import confusion_gui.ui.widgets.canvas  # noqa: F401


class ChartView(View):
    pressed = Signal(object)  # a matplotlib MouseEvent
    dragged = Signal(object)
    released = Signal()

    waits_its_turn = True  # with new data, it is drawn only once the figures around it have been painted
    _is_matplotlib_ready = False

    def __init__(self, state: State, figure_id: str, *, height: float = 12) -> None:
        super().__init__(state)
        self.figure_id = figure_id
        self.canvas: Canvas | None = None
        self._is_importing = self._is_due = False
        self._shown: object = None
        self._tally: object = None
        self.setLayout(column())
        self.setMinimumSize(theme.em(12), theme.em(height))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(show(FIGURES[figure_id].title))

    def refresh(self) -> None:
        state = self.state
        if not ChartView._is_matplotlib_ready or not FIGURES[self.figure_id].applies(state.analysis):
            return
        if self.waits_its_turn and state.has_data and state.document.cases.tally is not self._tally:
            self._is_due = True
            self._shown = None
            if self.canvas:
                self.canvas.hide()
            self.update()
            return
        self.build_canvas()
        assert self.canvas is not None
        if state.is_current and (shown := (state.analysis, self.looked_at())) != self._shown:
            self._shown = shown
            self.canvas.chart.show(*shown)
            self.canvas.draw_idle()
        description = self.canvas.chart.description if state.is_current else ""
        self.canvas.setAccessibleDescription(description)
        self.setAccessibleDescription(description)
        self.canvas.setVisible(state.is_current)

    def looked_at(self) -> Focus:
        return self.state.focus

    def build_canvas(self) -> None:
        if self.canvas is None and ChartView._is_matplotlib_ready:
            self.canvas = self._make_canvas()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        from confusion_gui.ui.sharing import copying, saving

        if self.canvas is None or not self.state.is_current:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy"), partial(copying.copy_chart, self.state, self.figure_id))
        menu.addAction(tr("Export…"), partial(saving.export_chart, self, self.state, self.figure_id))
        menu.popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        # The first paint means that the window is up, so the import can no longer hold it back.
        if not ChartView._is_matplotlib_ready and not self._is_importing:
            self._is_importing = True
            QTimer.singleShot(0, self, self._import)  # after the rest of this paint, which it would slow
        elif self._is_due:
            self._is_due = False
            QTimer.singleShot(0, self, self._take_turn)

    def _take_turn(self) -> None:
        self._tally = self.state.document.cases.tally
        self.on_change()

    def _import(self) -> None:
        if sys.platform == "win32":
            # Its font library wants the interpreter while Windows' loader is locked. Loaded on another thread, it
            # deadlocks with any call into Qt that holds the interpreter and wants the loader.
            import matplotlib  # noqa: F401
        state = self.state
        state.jobs.run("matplotlib", _import_matplotlib, lambda _: ChartView._ready(state), state.fail)

    @staticmethod
    def _ready(state: State) -> None:
        ChartView._is_matplotlib_ready = True
        state.changed.emit()

    def _make_canvas(self) -> Canvas:
        from confusion_gui.charts.catalog import make_chart
        from confusion_gui.ui.widgets.canvas import Canvas

        canvas = Canvas(make_chart(self.figure_id, theme.palette()))
        canvas.setObjectName(self.figure_id)
        canvas.setAccessibleName(self.accessibleName())
        canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        canvas.mpl_connect("button_press_event", self._pressed)
        canvas.mpl_connect("motion_notify_event", self._moved)
        canvas.mpl_connect("button_release_event", self._released)
        layout = self.layout()
        assert layout is not None
        layout.addWidget(canvas)
        return canvas

    def _pressed(self, event: MouseEvent) -> None:
        if event.button == 1:
            self.pressed.emit(event)

    def _moved(self, event: MouseEvent) -> None:
        if QGuiApplication.mouseButtons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(event)

    def _released(self, _: MouseEvent) -> None:
        self.released.emit()

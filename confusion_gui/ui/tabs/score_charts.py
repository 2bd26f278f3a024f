"""Charts on which the threshold is dragged. On the distributions it is a slider, which the keys move too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from confusion_gui.present.threshold_stops import STOPS_PER_BIN, ThresholdStops
from confusion_gui.present.translation import tr
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.threshold_setter import move_threshold, scores_on_show
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.looks import set_look

if TYPE_CHECKING:
    from matplotlib.backend_bases import MouseEvent

_Key = Qt.Key
_UPWARDS = {_Key.Key_Right: True, _Key.Key_Up: True, _Key.Key_Left: False, _Key.Key_Down: False}
_PAGES = {_Key.Key_PageUp: 1, _Key.Key_PageDown: -1, _Key.Key_End: 10**6, _Key.Key_Home: -(10**6)}


class DraggableChart(ChartView):
    def __init__(self, state: State, figure_id: str) -> None:
        super().__init__(state, figure_id, height=7)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.pressed.connect(self._drag)
        self.dragged.connect(self._drag)
        self.released.connect(state.close_step)

    def _drag(self, event: MouseEvent) -> None:
        from confusion_gui.charts.score_chart import ScoreChart

        assert self.canvas is not None and isinstance(self.canvas.chart, ScoreChart)
        if (value := self.canvas.chart.threshold_at(event.x, event.y)) is not None:
            move_threshold(self.state, value, "chart")


class ThresholdSlider(DraggableChart):
    def __init__(self, state: State) -> None:
        super().__init__(state, "scores")
        self._subject: object = None
        self.setObjectName("threshold_slider")
        self.setAccessibleName(tr("Threshold"))
        self.setProperty("kind", "focusable")
        self.setCursor(Qt.CursorShape.SplitHCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.pressed.connect(lambda _: self.setFocus(Qt.FocusReason.MouseFocusReason))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, document, scores = _Key(event.key()), self.state.document, scores_on_show(self.state)
        if key not in _UPWARDS and key not in _PAGES:
            event.ignore()
            return
        if scores is not self._subject:
            self._subject, self._cutoffs = scores, ThresholdStops(scores, mirrored=document.mirrors(scores))
        cutoffs, threshold = self._cutoffs, (document.threshold or scores.start).value
        if key in _UPWARDS:
            move_threshold(self.state, cutoffs.beside(threshold, upwards=_UPWARDS[key]), "keys")
        else:
            place = cutoffs.position(threshold) + _PAGES[key] * (1 if cutoffs.is_stepped else STOPS_PER_BIN)
            move_threshold(self.state, cutoffs.stops[min(max(place, 0), len(cutoffs.stops) - 1)], "keys")

    def focusInEvent(self, event: QFocusEvent) -> None:
        set_look(self, "tone", None if event.reason() == Qt.FocusReason.MouseFocusReason else "focused")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        set_look(self, "tone", None)

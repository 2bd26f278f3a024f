"""The Threshold tab: where to cut the scores, and what each cut would give."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.measures import MEASURES
from confusion_gui.present.estimates import interval_text, value_text
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.threshold_setter import ThresholdSetter, move_threshold
from confusion_gui.ui.tabs.threshold_targets import Targets
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.basic import ElidedLabel, Label, button, column, row, set_tip
from confusion_gui.ui.widgets.chart_view import ChartView

if TYPE_CHECKING:
    from matplotlib.backend_bases import MouseEvent

_AREAS = ("roc_auc", "average_precision")
_ROOM_FOR_ALL_CHARTS = 32  # ems of height


class _DraggableChart(ChartView):
    def __init__(self, state: State, figure_id: str) -> None:
        super().__init__(state, figure_id, height=10)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.is_held = False
        self.pressed.connect(self._drag)
        self.dragged.connect(self._drag)
        self.released.connect(self._let_go)

    def _let_go(self) -> None:
        self.is_held = False
        self.state.close_step()

    def _drag(self, event: MouseEvent) -> None:
        from confusion_gui.charts.score_chart import ScoreChart

        assert self.canvas is not None and isinstance(self.canvas.chart, ScoreChart)
        self.is_held = True
        if (value := self.canvas.chart.threshold_at(event.x, event.y)) is not None:
            move_threshold(self.state, value, "chart")


class _Areas(QWidget):
    """The measures that no threshold affects. Pressing one explains it."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._values = {measure_id: Label(bold=True) for measure_id in _AREAS}
        self._interval = ElidedLabel(tone="muted")
        self._interval.setObjectName("auc_interval")
        auc, precision = (self._named_value(state, measure_id) for measure_id in _AREAS)
        layout = row(*auc, 6, self._interval, *precision, gap=0)
        layout.setStretchFactor(self._interval, 1)
        self.setLayout(layout)

    def _named_value(self, state: State, measure_id: str) -> tuple[QWidget, QWidget]:
        measure = MEASURES[measure_id]
        name = button(show(measure.name), partial(state.select_measure, measure_id))
        name.setObjectName(f"explain_{measure_id}")
        self._values[measure_id].setObjectName(f"value_{measure_id}")
        return name, self._values[measure_id]

    def refresh(self, analysis: Analysis) -> None:
        for measure_id, label in self._values.items():
            label.setText(value_text(analysis[measure_id]))
            set_tip(label, show(analysis[measure_id].reading))
        auc = analysis["roc_auc"]
        self._interval.setText(show(auc.reason) if auc.reason else interval_text(auc))


class ThresholdTab(PreparedView):
    """With room it shows all three charts; without, one at a time."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        titles = {"scores": tr("Scores"), "roc": tr("ROC"), "precision-recall": tr("Precision-recall")}
        self._setter, self._targets, self._areas = ThresholdSetter(state), Targets(state), _Areas(state)
        self._charts = {figure_id: _DraggableChart(state, figure_id) for figure_id in titles}
        self._switches = {
            figure_id: button(title, partial(state.look, chart=figure_id), kind="flat")
            for figure_id, title in titles.items()
        }
        for figure_id, switch in self._switches.items():
            switch.setObjectName(f"show_{figure_id}")
            switch.setCheckable(True)
        self._switcher, self._curves = QWidget(), QWidget()
        self._switcher.setLayout(row(*self._switches.values(), None, gap=2))
        self._curves.setLayout(row(self._charts["roc"], self._charts["precision-recall"]))
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(10)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(0, 1)
        self._grid.setRowStretch(1, 1)
        self._grid.addWidget(self._switcher, 0, 0)
        self._grid.addWidget(self._charts["scores"], 1, 0)
        self._grid.addWidget(self._targets, 0, 1, 2, 1)
        self._is_roomy: bool | None = None
        layout = column(self._setter, self._targets.outcome, self._grid, self._areas, gap=4)
        layout.setStretchFactor(self._grid, 1)
        self.body.setLayout(layout)
        self.setLayout(column(self.working, self.body, margins=(12, 6)))
        self._arrange()

    def subject(self) -> object:
        return self.state.document.scores, self.state.document.positive

    @staticmethod
    def prepare(analysis: Analysis) -> None:
        card = analysis.scorecard
        assert card.scores is not None
        card.scores.ranking(mirrored=card.mirrored)
        card.scores.curves(mirrored=card.mirrored)
        _ = card.scores.histogram, card.scores.start

    def show_body(self) -> None:
        self._setter.refresh()
        self._targets.refresh()
        self._areas.refresh(self.state.analysis)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        viewport, chosen = self.parentWidget(), self.state.focus.chart
        is_roomy = viewport is not None and viewport.height() >= theme.em(_ROOM_FOR_ALL_CHARTS)
        # The verdict above changes height as the threshold moves, which must not take away the chart being dragged.
        if is_roomy != self._is_roomy and not any(chart.is_held for chart in self._charts.values()):
            self._is_roomy = is_roomy
            self._grid.removeWidget(self._curves)
            self._grid.addWidget(self._curves, *((2, 0, 1, 2) if is_roomy else (1, 0, 1, 1)))
            self._grid.setRowStretch(2, int(is_roomy))
        self._switcher.setVisible(not self._is_roomy)
        self._curves.setVisible(self._is_roomy or chosen != "scores")
        for figure_id, chart in self._charts.items():
            chart.setVisible(self._is_roomy or figure_id == chosen)
            self._switches[figure_id].setChecked(figure_id == chosen)

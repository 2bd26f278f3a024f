"""The Scores tab: where to cut the scores, and what each cut would give."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import Message, msg
from confusion_gui.present.translation import show
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.measure_line import MeasureLine
from confusion_gui.ui.tabs.score_charts import DraggableChart, ThresholdSlider
from confusion_gui.ui.tabs.threshold_setter import ThresholdSetter
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.switcher import Switcher
from confusion_gui.ui.widgets.view import View


class ScoreView(NamedTuple):
    """One of the things that stand beside the distributions, or in their place."""

    title: Message
    make: Callable[[State], View]
    measure: str | None = None  # the one that sums it up; without any, it has the whole width and its own figures


def _calibration(state: State) -> View:
    from confusion_gui.ui.tabs.probabilities import CalibrationView

    return CalibrationView(state)


def _net_benefit(state: State) -> View:
    from confusion_gui.ui.tabs.probabilities import NetBenefitView

    return NetBenefitView(state)


def _cutoffs(state: State) -> View:
    from confusion_gui.ui.tabs.cutoffs import CutoffsView

    return CutoffsView(state)


VIEWS = {
    "roc": ScoreView(msg("ROC"), lambda state: DraggableChart(state, "roc"), "roc_auc"),
    "precision-recall": ScoreView(
        msg("Precision-recall"), lambda state: DraggableChart(state, "precision-recall"), "average_precision"
    ),
    "calibration": ScoreView(msg("Calibration"), _calibration),
    "net-benefit": ScoreView(msg("Net benefit"), _net_benefit),
    "cutoffs": ScoreView(msg("Cut-offs"), _cutoffs),
}


class ScoresTab(PreparedView):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._setter, self._readings = ThresholdSetter(state), (MeasureLine(state), MeasureLine(state))
        self._switcher = Switcher(
            {key: show(view.title) for key, view in VIEWS.items()}, partial(state.switch, "scores")
        )
        self._views: dict[str, View] = {}
        self._slider, self._holder = ThresholdSlider(state), column()
        charts, readings = row(self._slider, self._holder, gap=18), row(*self._readings, gap=18)
        for line in (charts, readings):
            line.setStretch(0, 11)
            line.setStretch(1, 10)
        layout = column(self._setter, row(self._switcher, None, self._setter.reset), charts, readings, gap=3)
        layout.setStretchFactor(charts, 1)
        self.body.setLayout(layout)
        self.setLayout(column(self.working, self.body, margins=(14, 8)))
        self._build_view(next(iter(VIEWS)))

    def _build_view(self, key: str) -> None:
        if key not in self._views:
            self._views[key] = VIEWS[key].make(self.state)
            self._holder.addWidget(self._views[key])

    def subject(self) -> object:
        return self.state.document.scores, self.state.document.setup.positive

    @staticmethod
    def prepare(analysis: Analysis) -> None:
        card = analysis.scorecard
        assert card.scores is not None
        card.scores.ranking(mirrored=card.mirrored)
        card.scores.curves(mirrored=card.mirrored)
        _ = card.scores.histogram, card.scores.start

    @property
    def _current(self) -> str:
        return self.state.views.get("scores", next(iter(VIEWS)))

    def copy_shown(self) -> bool:
        return self._current in self._views and self._views[self._current].copy_shown()

    def show_body(self) -> None:
        current, summary = self._current, VIEWS[self._current].measure
        self._setter.refresh()
        self._switcher.show_current(current)
        self._build_view(current)
        for key, view in self._views.items():
            view.setVisible(key == current)
        for widget in (self._slider, *self._readings):
            widget.setVisible(summary is not None)
        if summary:
            for reading, measure_id in zip(self._readings, ("specificity", summary), strict=True):
                reading.show_measure(measure_id)

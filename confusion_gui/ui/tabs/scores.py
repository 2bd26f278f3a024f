"""The Scores tab: where to cut the scores, and what each cut would give."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Message, msg
from confusion_gui.present.estimates import interval_text, value_text
from confusion_gui.present.translation import show
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.score_charts import DraggableChart, ThresholdSlider
from confusion_gui.ui.tabs.threshold_setter import ThresholdSetter
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.basic import FittedLabel, Label, button, column, row
from confusion_gui.ui.widgets.switcher import Switcher


class ScoreView(NamedTuple):
    """One of the things that stand beside the distributions."""

    title: Message
    make: Callable[[State], QWidget]
    measure: str  # the one that sums it up


VIEWS = {
    "roc": ScoreView(msg("ROC"), lambda state: DraggableChart(state, "roc"), "roc_auc"),
    "precision-recall": ScoreView(
        msg("Precision-recall"), lambda state: DraggableChart(state, "precision-recall"), "average_precision"
    ),
}


class _Reading(QWidget):
    """A measure with its value and interval. Pressing its name explains it."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._measure_id = state, ""
        self._name = button("", lambda: state.explain(self._measure_id))
        self._value, self._interval = Label(bold=True), FittedLabel(tone="muted", size=0.92)
        layout = row(self._name, self._value, 6, self._interval, gap=0)
        layout.setStretchFactor(self._interval, 1)
        self.setLayout(layout)

    def show_measure(self, measure_id: str) -> None:
        estimate = self._state.analysis[measure_id]
        if measure_id != self._measure_id:
            self._measure_id = measure_id
            self._name.setText(show(MEASURES[measure_id].name))
            self._name.setAccessibleName(self._name.text())
            for part, widget in (("explain", self._name), ("value", self._value), ("interval", self._interval)):
                widget.setObjectName(f"{part}_{measure_id}")
        self._value.setText(value_text(estimate))
        self._interval.setText(show(estimate.reason) if estimate.reason else interval_text(estimate, compact=True))


class ScoresTab(PreparedView):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._setter, self._readings = ThresholdSetter(state), (_Reading(state), _Reading(state))
        self._switcher = Switcher(
            {key: show(view.title) for key, view in VIEWS.items()}, partial(state.switch, "scores")
        )
        self._views: dict[str, QWidget] = {}
        self._holder = column()
        charts, readings = row(ThresholdSlider(state), self._holder, gap=10), row(*self._readings, gap=10)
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

    def show_body(self) -> None:
        current = self.state.views.get("scores", next(iter(VIEWS)))
        self._setter.refresh()
        self._switcher.show_current(current)
        self._build_view(current)
        for key, view in self._views.items():
            view.setVisible(key == current)
        for reading, measure_id in zip(self._readings, ("specificity", VIEWS[current].measure), strict=True):
            reading.show_measure(measure_id)

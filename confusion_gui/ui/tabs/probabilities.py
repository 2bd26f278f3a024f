"""The Scores tab's views of probabilities: their calibration, and the net benefit of acting on them."""

from PySide6.QtWidgets import QLayout, QWidget

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.calibration import calibration_of, why_no_calibration
from confusion_gui.core.net_benefit import MEANING, PERCENTS, where_model_leads
from confusion_gui.present.calibration import MEASURE_IDS, SHORT_NAMES, benefit_at_threshold, net_benefit_table
from confusion_gui.present.tables import measures_table
from confusion_gui.present.translation import show
from confusion_gui.ui import theme
from confusion_gui.ui.sharing.copying import copy_tables
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.measure_line import MeasureLine
from confusion_gui.ui.tabs.score_charts import DraggableChart
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import column, row, scrolling
from confusion_gui.ui.widgets.looks import set_look

_INDENT = (7, 0)  # in line with the names of the measures, which are buttons


class _ProbabilityView(PreparedView):
    """A chart with its words beside it, or the reason why these scores have neither."""

    def __init__(self, state: State, chart: ChartView, words: QLayout) -> None:
        super().__init__(state)
        self._why_not = Label(wrap=True, size=1.1)
        self._why_not.setObjectName(f"why_no_{chart.figure_id}")
        beside, self._content = QWidget(), QWidget()
        beside.setLayout(words)
        beside.setContentsMargins(0, 6, 0, 0)
        area = scrolling(beside)
        area.setMaximumWidth(theme.em(32))
        both = row(chart, area, gap=6)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self._content.setLayout(both)
        self.body.setLayout(column(self._why_not, self._content))
        self.setLayout(column(self.working, self.body))

    def subject(self) -> object:
        return self.state.document.scores, self.state.document.setup.positive

    def prepare(self, analysis: Analysis) -> None:
        if probabilities := analysis.scorecard.probabilities:
            _ = probabilities.curve

    def show_body(self) -> None:
        card = self.state.analysis.scorecard
        self._why_not.say("" if card.probabilities else show(why_no_calibration(card)))
        self._content.setVisible(card.probabilities is not None)
        if card.probabilities:
            self._show_words()

    def _show_words(self) -> None:
        raise NotImplementedError


class CalibrationView(_ProbabilityView):
    def __init__(self, state: State) -> None:
        self._headline, self._example = Label(bold=True, wrap=True), Label(wrap=True)
        self._headline.setObjectName("calibration_headline")
        self._readings = {each: MeasureLine(state) for each in MEASURE_IDS}
        self._notes = Label(tone="muted", size=0.92, wrap=True)
        above = column(self._headline, self._example, gap=1, margins=_INDENT)
        words = column(above, 4, *self._readings.values(), 4, column(self._notes, margins=_INDENT), None, gap=1)
        super().__init__(state, ChartView(state, "calibration", height=7), words)

    def prepare(self, analysis: Analysis) -> None:
        super().prepare(analysis)
        if calibration := calibration_of(analysis.scorecard):
            _ = calibration.sentence

    def _show_words(self) -> None:
        calibration = calibration_of(self.state.analysis.scorecard)
        assert calibration is not None
        self._headline.setText(show(calibration.headline))
        set_look(self._headline, "tone", "error" if calibration.is_warning else None)
        self._example.say(show(calibration.example or ""))
        for measure_id, reading in self._readings.items():
            reading.show_measure(measure_id, SHORT_NAMES[measure_id])
        MeasureLine.align(self._readings.values())
        self._notes.say(" ".join(map(show, calibration.notes)))

    def copy_shown(self) -> bool:
        card = self.state.analysis.scorecard
        if calibration := calibration_of(card):
            notes = [show(each) for each in (calibration.sentence, *calibration.notes)]
            copy_tables(self.state, [measures_table(card, MEASURE_IDS)], notes)
        return calibration is not None


class NetBenefitView(_ProbabilityView):
    def __init__(self, state: State) -> None:
        self._here, self._leads = Label(bold=True, wrap=True), Label(wrap=True)
        self._here.setObjectName("net_benefit_here")
        self._meaning = Label(tone="muted", size=0.92, wrap=True)
        words = column(self._leads, self._here, self._meaning, None, gap=8, margins=_INDENT)
        super().__init__(state, DraggableChart(state, "net-benefit"), words)

    def _show_words(self) -> None:
        card = self.state.analysis.scorecard
        self._here.say(benefit_at_threshold(self.state.analysis))
        self._leads.setText(show(where_model_leads(card)))
        self._meaning.setText(show(card.phrase(MEANING)))

    def copy_shown(self) -> bool:
        card = self.state.analysis.scorecard
        if card.probabilities:
            copy_tables(self.state, [net_benefit_table(self.state.analysis, PERCENTS)], [show(card.phrase(MEANING))])
        return card.probabilities is not None

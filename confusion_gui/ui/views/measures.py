"""The All measures tab: every measure under the question that it answers, and the options that they depend on."""

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from confusion_gui.core.measures import TOPICS, adjusted
from confusion_gui.core.measures.measure import Topic
from confusion_gui.core.typed import parse_number, parse_percentage
from confusion_gui.present import numbers
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.views.chart_view import ChartView
from confusion_gui.ui.views.fields import Field
from confusion_gui.ui.views.measure_row import PADDING, MeasureRow
from confusion_gui.ui.views.view import View
from confusion_gui.ui.views.widgets import Item, Label, Picker, column, row, set_tip


def _heading(topic: Topic) -> Label:
    return Label(show(topic.question), size=1.12, bold=True, wrap=True)


def _named(control: QWidget) -> QLayout:
    return row(Label(control.accessibleName(), tone="muted"), control)


def _indented(*items: Item) -> QLayout:
    """In line with the text of the rows."""
    return column(*items, gap=2, margins=(PADDING, 0))


def _group(*items: Item) -> QWidget:
    group = QWidget()
    group.setLayout(column(*items, gap=0))
    return group


class MeasuresTab(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._rows: list[MeasureRow] = []
        # Made in the order in which they stand, which is the order of the Tab key.
        what_if, options = self._make_what_if(), self._make_options()
        rule = QFrame()
        rule.setProperty("kind", "rule")
        rule.setFixedHeight(1)
        self._topics = {
            topic.measures[0].id: _group(12, _indented(_heading(topic)), 4, *self._make_rows(topic))
            for topic in TOPICS
            if topic is not adjusted.TOPIC
        }
        self.setLayout(
            column(what_if, 6, _indented(rule), 8, options, *self._topics.values(), None, gap=0, margins=(12, 8))
        )
        self._outcome.hide()

    def _make_rows(self, topic: Topic) -> list[MeasureRow]:
        rows = [MeasureRow(self.state, measure) for measure in topic.measures]
        self._rows += rows
        return rows

    def _make_what_if(self) -> QLayout:
        self._prevalence = self._field("prevalence", Field(tr("Prevalence (%)"), self._set_prevalence))
        set_tip(self._prevalence, tr("How common the condition is where the test will be used. Leave empty for none."))
        self._readings = {measure.id: Label(wrap=True, size=1.05) for measure in adjusted.TOPIC.measures}
        for measure_id, label in self._readings.items():
            label.setObjectName(f"reading_{measure_id}")
        self._curves = ChartView(self.state, "prevalence", height=16)
        self._curves.setMaximumHeight(self._curves.minimumHeight())
        readings = _indented(*self._readings.values())
        self._outcome = _group(4, readings, 6, *self._make_rows(adjusted.TOPIC), 4, self._curves, 6)
        question = row(_heading(adjusted.TOPIC), _named(self._prevalence))
        question.setStretch(0, 1)
        return column(_indented(question, self._prevalence.problem), self._outcome, gap=0)

    def _make_options(self) -> QLayout:
        self._level = self._field("level", Field(tr("Confidence (%)"), self._set_level, width=4.8))
        self._family = Picker(tr("Intervals"), self._set_family, characters=8)
        self._family.setObjectName("option_intervals")
        set_tip(self._family, tr("Score intervals hold their level best. Classic ones match MedCalc, epiR and caret."))
        self._beta = self._field("beta", Field(tr("Beta"), self._set_beta, width=3.8))
        set_tip(self._beta, tr("For F-beta: how many times as much recall matters as precision."))
        controls = row(_named(self._level), _named(self._family), _named(self._beta), None, gap=14)
        return _indented(controls, self._level.problem, self._beta.problem)

    def _field(self, option: str, field: Field) -> Field:
        field.setObjectName(f"option_{option}")
        field.textEdited.connect(self.on_change)  # a refused value changes no state, but blanks what rests on it
        return field

    def _set_prevalence(self, text: str) -> None:
        self.state.set_options(prevalence=parse_percentage(text) if text.strip() else None)

    def _set_level(self, text: str) -> None:
        self.state.set_options(level=parse_percentage(text))

    def _set_family(self, family: str) -> None:
        self.state.set_options(intervals=family)

    def _set_beta(self, text: str) -> None:
        self.state.set_options(beta=parse_number(text))

    def refresh(self) -> None:
        card = self.state.analysis.scorecard
        options = card.options
        self._prevalence.show_value(numbers.percent_figure(options.prevalence) if options.prevalence else "")
        self._level.show_value(numbers.percent_figure(options.level))
        self._family.offer((("score", tr("Score-based")), ("classic", tr("Classic"))), options.intervals)
        self._beta.show_value(numbers.in_full(options.beta))
        refused = {key for key, field in (("beta", self._beta), ("prevalence", self._prevalence)) if field.is_refused}
        for each in self._rows:
            estimate = None if each.measure.variables & refused else card.get(each.measure.id)
            each.show_estimate(estimate, with_interval=not self._level.is_refused)
        for first_measure, group in self._topics.items():
            group.setVisible(first_measure in card)
        has_prevalence = options.prevalence is not None and not self._prevalence.is_refused
        self._outcome.setVisible(has_prevalence)
        for measure_id, label in self._readings.items():
            label.setText(show(card[measure_id].reading) if has_prevalence else "")

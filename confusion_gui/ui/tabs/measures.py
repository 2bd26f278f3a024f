"""The All measures tab: every measure under the question that it answers, and the options that they depend on."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.measures import MATRIX_TOPICS, TOPICS, adjusted, calibration, ranking
from confusion_gui.core.measures.measure import Topic
from confusion_gui.core.typed import parse_number, parse_percentage
from confusion_gui.present import numbers
from confusion_gui.present.estimates import level_text
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.sharing.copying import copy_tables
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.measure_row import PADDING, MeasureRow
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.controls import Picker
from confusion_gui.ui.widgets.fields import Field
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import Item, column, row, rule
from confusion_gui.ui.widgets.looks import set_tip
from confusion_gui.ui.widgets.view import View

_OF_SCORES = (ranking.TOPIC, calibration.TOPIC)


def _heading(topic: Topic) -> Label:
    return Label(show(topic.question), size=1.12, bold=True, wrap=True)


def _named(control: QWidget) -> QLayout:
    return row(Label(control.accessibleName(), tone="muted"), control)


def _indented(*items: Item) -> QLayout:
    """A column of items in line with the text of the rows."""
    return column(*items, gap=2, margins=(PADDING, 0))


def _section(topic: Topic, *items: Item) -> QLayout:
    return column(12, _indented(_heading(topic)), 4, *items, gap=0)


class _PreparedMeasures(PreparedView):
    """Measures that take a while over millions of rows or many classes: those of scores, or of the whole matrix."""

    def __init__(self, state: State, level: Field, topics: Sequence[Topic], prefix: str = "measure") -> None:
        super().__init__(state)
        self._level = level
        self._sections = {QWidget(): [MeasureRow(state, each, prefix) for each in topic.measures] for topic in topics}
        for topic, (section, rows) in zip(topics, self._sections.items(), strict=True):
            section.setLayout(_section(topic, *rows))
        self._ids = [measure.id for topic in topics for measure in topic.measures]
        self.body.setLayout(column(*self._sections, gap=0))
        self.setLayout(column(self.working, self.body))
        level.textEdited.connect(self.on_change)

    def subject(self) -> object:
        card = self.state.analysis.scorecard
        return (card.scores, card.mirrored) if self.state.has_cells else card

    def prepare(self, analysis: Analysis) -> None:
        _ = [analysis[each].interval for each in self._ids if each in analysis.scorecard]

    def show_body(self) -> None:
        card = self.state.analysis.scorecard
        level = None if self._level.is_refused else level_text(card.options.level)
        for section, rows in self._sections.items():
            section.setVisible(any(each.measure.id in card for each in rows))
            for each in rows:
                each.setVisible(each.measure.id in card)
                each.show_estimate(card.get(each.measure.id), level)


class MeasuresTab(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._rows: list[MeasureRow] = []
        what_if, options = self._make_what_if(), self._make_options()
        plain = [topic for topic in TOPICS if topic not in (adjusted.TOPIC, *_OF_SCORES)]
        sections = [_section(topic, *self._make_rows(topic)) for topic in plain]
        self._ranking = _PreparedMeasures(state, self._level, _OF_SCORES)
        self._whole = _PreparedMeasures(state, self._level, MATRIX_TOPICS, prefix="matrix")
        self._of_cells = QWidget(), QWidget()
        self._of_cells[0].setLayout(column(what_if, 6, _indented(rule()), 8, gap=0))
        self._of_cells[1].setLayout(column(*sections, gap=0))
        parts = (self._of_cells[0], options, self._of_cells[1], self._ranking, self._whole)
        self.setLayout(column(*parts, None, gap=0, margins=(12, 8)))
        for part in (self._outcome, self._ranking, self._whole):
            part.hide()

    def copy_shown(self) -> bool:
        copy_tables(self.state)
        return True

    def _make_rows(self, topic: Topic) -> list[MeasureRow]:
        rows = [MeasureRow(self.state, measure) for measure in topic.measures]
        self._rows += rows
        return rows

    def _make_what_if(self) -> QLayout:
        self._prevalence = self._field("prevalence", Field(tr("Prevalence (%)"), self._set_prevalence))
        set_tip(self._prevalence, tr("How common the condition is where the test will be used. Leave empty for none."))
        self._prevalence.problem.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._readings = {measure.id: Label(wrap=True, size=1.05) for measure in adjusted.TOPIC.measures}
        for measure_id, label in self._readings.items():
            label.setObjectName(f"reading_{measure_id}")
        self._curves = ChartView(self.state, "prevalence", height=16)
        self._curves.setMaximumHeight(self._curves.minimumHeight())
        readings = _indented(*self._readings.values())
        self._outcome = QWidget()
        self._outcome.setLayout(column(4, readings, 6, *self._make_rows(adjusted.TOPIC), 4, self._curves, 6, gap=0))
        question = row(_heading(adjusted.TOPIC), _named(self._prevalence))
        question.setStretch(0, 1)
        return column(_indented(question, self._prevalence.problem), self._outcome, gap=0)

    def _make_options(self) -> QLayout:
        self._level = self._field("level", Field(tr("Confidence (%)"), self._set_level, width=4.8))
        self._family = Picker(tr("Intervals"), self._set_family, characters=8)
        self._family.setObjectName("option_intervals")
        set_tip(
            self._family,
            tr(
                "Score intervals hold their level best. Classic ones match epiR and caret. "
                "MedCalc differs for PPV and NPV, where it uses Mercaldo’s."
            ),
        )
        self._beta = self._field("beta", Field(tr("Beta"), self._set_beta, width=3.8))
        set_tip(self._beta, tr("For F-beta: how many times as much recall matters as precision."))
        self._beta_part = QWidget()
        self._beta_part.setLayout(_named(self._beta))
        controls = row(_named(self._level), _named(self._family), self._beta_part, None, gap=14)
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
        for part in (*self._of_cells, self._beta_part):
            part.setVisible(self.state.has_cells)
        self._whole.setVisible(not self.state.has_cells)
        self._ranking.setVisible(card.scores is not None)
        if self.state.has_cells:
            self._show_measures_of_cells()

    def _show_measures_of_cells(self) -> None:
        card, options = self.state.analysis.scorecard, self.state.document.options
        refused = {key for key, field in (("beta", self._beta), ("prevalence", self._prevalence)) if field.is_refused}
        level = None if self._level.is_refused else level_text(options.level)
        for each in self._rows:
            estimate = None if each.measure.variables & refused else card.get(each.measure.id)
            each.show_estimate(estimate, level)
        has_prevalence = options.prevalence is not None and not self._prevalence.is_refused
        self._outcome.setVisible(has_prevalence)
        for measure_id, label in self._readings.items():
            label.setText(show(card[measure_id].reading) if has_prevalence else "")

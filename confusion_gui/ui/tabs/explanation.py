"""The Explanation tab: the selected measure worked with the user's numbers, or the selected cell in words."""

from PySide6.QtWidgets import QWidget

from confusion_gui.core.outcomes import OUTCOMES, measures_fed_by
from confusion_gui.present.explanation import Equation, explain
from confusion_gui.present.matrix import cell_meaning, cell_title
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.formula import FormulaView
from confusion_gui.ui.widgets.labels import FittedLabel, Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.view import Bar, View


class _MeasurePage(Bar):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._name = Label(size=1.6, bold=True)
        self._other_names = FittedLabel(tone="muted", height=2.3)
        self._question = Label(size=1.15, wrap=True)
        self._working = FormulaView(1.45)
        self._working.setObjectName("formula")
        self._details = FormulaView(1)
        self._details.setObjectName("formula_details")
        self._number_line = ChartView(state, "f1", height=7)
        self._number_line.setMaximumHeight(self._number_line.minimumHeight())
        self._reading = Label(size=1.12, bold=True, wrap=True)
        self._reading.setObjectName("reading")
        self._interval = Label(tone="muted", wrap=True)
        self._matters, self._misleads = Label(size=1.05, wrap=True), Label(size=1.05, wrap=True)
        heading = row(self._name, self._other_names, gap=12)
        heading.setStretch(1, 1)
        self._heading = QWidget()
        self._heading.setLayout(heading)
        self.setLayout(
            column(
                column(self._heading, self._question, gap=2),
                self._working,
                column(self._reading, self._interval, gap=1),
                self._number_line,
                self._details,
                column(Label(tr("Matters most when"), bold=True, tone="muted"), self._matters, gap=1),
                column(Label(tr("Can mislead when"), bold=True, tone="muted"), self._misleads, gap=1),
                gap=14,
            )
        )
        self._number_line.hide()

    def is_wanted(self) -> bool:
        return self.state.focus.cell is None

    def refresh(self) -> None:
        state = self.state
        explanation = explain(state.analysis[state.focus.measure])
        working, details = explanation.working, (*explanation.terms, *explanation.other_forms)
        if state.document.example and state.focus.measure == "f1":  # what it is comes before the quick way to it
            harmonic_mean, plain_average = explanation.other_forms
            working, details = Equation((working.steps[0], *harmonic_mean.steps[1:])), (plain_average, working)
        self._heading.setVisible(not state.is_spare)
        self._name.setText(explanation.name)
        self._working.set_size(1.1 if state.is_cramped else 1.45)
        self._other_names.setText(explanation.other_names if state.shows("other measures") else "")
        self._question.setText(explanation.question)
        self._working.show_equations((working,))
        self._details.show_equations(details)
        self._number_line.setVisible(self.state.focus.measure == "f1")
        self._reading.setText(explanation.reading)
        self._interval.say(explanation.interval if state.shows("intervals") else "")
        self._matters.setText(explanation.matters)
        self._misleads.setText(explanation.misleads)


class _CellPage(Bar):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._name = Label(size=1.6, bold=True, wrap=True)
        self._meaning = Label(size=1.12, bold=True, wrap=True)
        self._meaning.setObjectName("cell_meaning")
        self._patient = Label(size=1.05, wrap=True)
        self._feeds, self._skips = Label(size=1.05, wrap=True), Label(size=1.05, wrap=True)
        self._measures = QWidget()
        self._measures.setLayout(
            column(
                column(Label(tr("Feeds these measures"), bold=True, tone="muted"), self._feeds, gap=1),
                column(Label(tr("Has no effect on"), bold=True, tone="muted"), self._skips, gap=1),
                gap=14,
            )
        )
        self.setLayout(column(self._name, column(self._meaning, self._patient, gap=2), self._measures, gap=14))

    def is_wanted(self) -> bool:
        return self.state.focus.cell is not None

    def refresh(self) -> None:
        cell, card = self.state.focus.cell, self.state.analysis.scorecard
        assert cell is not None
        self._name.setText(cell_title(cell))
        self._meaning.setText(cell_meaning(card, cell))
        self._patient.setText(show(OUTCOMES[cell].for_a_patient))
        self._measures.setVisible(self.state.shows("other measures"))
        fed, measures = measures_fed_by(cell), [estimate.measure for estimate in card.from_counts]
        self._feeds.setText(show(tuple(measure.name for measure in measures if measure in fed)))
        self._skips.setText(show(tuple(measure.name for measure in measures if measure not in fed)))


class ExplanationTab(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.setLayout(column(_MeasurePage(state), _CellPage(state), None))
        self.setContentsMargins(20, 12, 10, 12)

    def refresh(self) -> None:
        """Do nothing: its two pages look after themselves."""

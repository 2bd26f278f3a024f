"""The Compare tab: models or pinned counts side by side, and the paired test in words."""

from itertools import zip_longest

from PySide6.QtWidgets import QWidget

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.comparison import Comparison
from confusion_gui.core.measures import MEASURES
from confusion_gui.present.figures import FIGURES
from confusion_gui.present.paired_tests import comparison_text
from confusion_gui.present.provenance import threshold_text
from confusion_gui.present.tables import COMPARED, comparison_table, scorecards_table
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import choosing
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.pins import Pins
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.basic import Label, Picker, button, column, row
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.model_picker import ModelPicker
from confusion_gui.ui.widgets.table import TableView

_MOST_COLUMNS = 3  # more models than this get a row each
_MOST_ROWS = 13


class _ModelChoice(QWidget):
    """Which two models are tested, and the ways to bring in another."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.model = ModelPicker(state, "compare_model")
        self._rival = Picker(tr("Tested against"), self._choose_rival, characters=11)
        self._rival.setObjectName("compare_rival")
        self._against = Label(tr("against"), tone="muted")
        self._pin = button(tr("Pin these counts to compare"), state.pin)
        self._pin.setObjectName("pin_again")
        self._add = button(tr("Add predictions…"), self._add_predictions)
        self._add.setObjectName("add_predictions")
        self.setLayout(row(self.model, self._against, self._rival, self._pin, None, self._add))

    def refresh(self, comparison: Comparison) -> None:
        document, models = comparison.document, comparison.document.cases.models
        self.model.offer_models(range(len(models)))
        rivals = ((index, show(model.name)) for index, model in enumerate(models) if index != document.model)
        self._rival.offer(rivals, document.rival)
        self.model.setVisible(len(models) > 1)
        self._against.setVisible(comparison.is_paired)
        self._rival.setVisible(comparison.is_paired)
        self._pin.setVisible(self._state.can_pin)
        self._add.setVisible(document.source is not None and document.source.layout in ("rows", "joined"))

    def _choose_rival(self, rival: int) -> None:
        self._state.edit(self._state.document.with_rival(rival))

    def _add_predictions(self) -> None:
        choosing.add_predictions(self, self._state)


class _PairedTest(QWidget):
    """The rows that the models share; then for accuracy and for the AUC, the figures and what they come to."""

    def __init__(self) -> None:
        super().__init__()
        self._shared = Label(wrap=True)
        self._tests = [(Label(tone="muted", wrap=True), Label(bold=True, wrap=True)) for _ in range(2)]
        self.setObjectName("paired_test")
        self.setLayout(column(self._shared, *(column(*test, gap=0) for test in self._tests), gap=5))

    def refresh(self, comparison: Comparison) -> None:
        labels = (self._shared, *self._tests[0], *self._tests[1])
        for label, sentence in zip_longest(labels, [comparison_text(comparison)], fillvalue=None):
            assert label is not None
            label.say(sentence or "")


class CompareTab(PreparedView):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._choices = _ModelChoice(state)
        self._test = _PairedTest()
        self._rules = Label(tone="muted", wrap=True)
        self._rules.setObjectName("compare_thresholds")
        self._measure = Picker(tr("Sorted by"), lambda measure: state.look(measure=measure, cell=None), characters=16)
        self._measure.setObjectName("compare_measure")
        self._sorting = QWidget()
        self._sorting.setLayout(row(Label(tr("Sorted by"), tone="muted"), self._measure, None))
        self._table = TableView(tr("The models side by side"), most_rows=_MOST_ROWS)
        self._table.setObjectName("compare_table")
        self._table.chosen.connect(self._choose_row)
        self._order: list[int] = []
        self._curves = QWidget()
        charts = (ChartView(state, figure_id, height=17) for figure_id in ("compare-roc", "compare-precision-recall"))
        self._curves.setLayout(column(*charts))
        self._curves.hide()
        self.body.setLayout(column(self._test, self._sorting, self._table, self._rules, self._curves, gap=8))
        self.setLayout(column(self._choices, Pins(state), self.working, self.body, None, margins=(14, 8)))

    def subject(self) -> object:
        return self.state.analysis

    @staticmethod
    def prepare(analysis: Analysis) -> None:
        assert analysis.comparison is not None
        _ = analysis.comparison.tests
        for card in analysis.comparison.scorecards:
            if card.scores is not None:
                card.scores.ranking(mirrored=card.mirrored)
                card.scores.curves(mirrored=card.mirrored)

    @property
    def _comparison(self) -> Comparison:
        assert self.state.analysis.comparison is not None
        return self.state.analysis.comparison

    def refresh(self) -> None:
        self._choices.refresh(self._comparison)
        super().refresh()

    def show_body(self) -> None:
        comparison, measure_id = self._comparison, self.state.focus.measure
        cards = comparison.scorecards
        document = comparison.document
        self._test.refresh(comparison)
        tested = (document.model, document.rival) if comparison.is_paired else (document.model,)
        self._rules.say("\n".join(filter(None, (threshold_text(document.with_model(model)) for model in tested))))
        self._order = comparison.sorted_by(measure_id) if len(cards) > _MOST_COLUMNS else []
        if self._order:
            measures = ((each, show(MEASURES[each].name)) for each in self.state.analysis.scorecard)
            self._measure.offer(measures, measure_id)
            in_order, level = [cards[index] for index in self._order], document.options.level
            self._table.show_table(scorecards_table(tr("Model"), in_order, measure_id, level))
            self._table.selectRow(self._order.index(document.model))
        else:
            self._table.show_table(comparison_table(comparison, (*COMPARED, measure_id)))
        self._sorting.setVisible(bool(self._order))
        self._curves.setVisible(FIGURES["compare-roc"].applies(self.state.analysis))

    def _choose_row(self, line: int) -> None:
        if self._order and self._order[line] < len(self.state.document.cases.models):
            self._choices.model.choose(self._order[line])

"""From published rates: the table behind a paper's percentages, or what a leaflet's rates mean at a prevalence."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from confusion_gui.arrays.table_search import TOO_FEW, find_tables
from confusion_gui.charts.catalog import make_chart
from confusion_gui.core.leaflet import Leaflet
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.published import FittingTables, Rate, parse_cases, parse_rate
from confusion_gui.core.refusal import Refusal
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import failure_message
from confusion_gui.present.report.blocks import Callout, Paragraph
from confusion_gui.present.report.published import leaflet_blocks, tables_blocks
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.tools.calculator import Calculator
from confusion_gui.ui.widgets.background import ViewJob
from confusion_gui.ui.widgets.canvas import Canvas
from confusion_gui.ui.widgets.controls import button

_OF_A_LEAFLET = ("recall", "specificity", "prevalence")
_RATES = (*_OF_A_LEAFLET, "precision", "npv", "accuracy")
_QUICK = 2000  # cases whose tables are found sooner than a frame is drawn


class PublishedRates(Calculator):
    def __init__(self, parent: QWidget, state: State) -> None:
        introduction = tr(
            "Type each rate with just the digits that were printed. With the number of cases, you get the table "
            "behind them. Without it, the first three rates give what a result means."
        )
        super().__init__(parent, state, "published", tr("From published rates"), introduction)
        self._job = ViewJob(state, self)
        self._tables: FittingTables | None = None
        self.add_field("cases", tr("Cases"), parse_cases, unit="")
        for each in _RATES:
            self.add_field(each, show(MEASURES[each].name), partial(parse_rate, each, in_percent=True))
        self._picture = Canvas(make_chart("out-of-100", theme.palette()))
        self._picture.setFixedHeight(theme.em(25))
        self.page.insertWidget(1, self._picture)
        self._open = button(tr("Open this table"), self._open_table, kind="primary")
        self._open.setObjectName("published_open")
        self.buttons.insertWidget(1, self._open)
        self.start()

    def withdraw(self) -> None:
        self._job.cancel()
        self._open.hide()
        self._picture.hide()

    def answer(self) -> None:
        rates: list[Rate] = [self.values[each] for each in _RATES if each in self.values]
        if "cases" in self.values:
            self._search(self.values["cases"], rates)
        elif tuple(rate.measure_id for rate in rates) == _OF_A_LEAFLET:
            self._explain(*rates)
        else:
            self.show_blocks(())
            if any(rate.measure_id not in _OF_A_LEAFLET for rate in rates):
                self.ask_for(["cases"], tr("These rates need the number of cases."))
            elif len(rates) > 1:
                self.ask_for(_OF_A_LEAFLET, tr("Add this rate, or the number of cases."))

    def _search(self, cases: int, rates: list[Rate]) -> None:
        if cases > _QUICK:
            self.show_blocks([Paragraph(tr("Working…"))])
            self._job.run_cancellable(partial(find_tables, cases, rates), self._found, self._failed)
            return
        try:
            self._found(find_tables(cases, rates))
        except Refusal as refusal:
            self._failed(refusal)

    def _found(self, tables: FittingTables) -> None:
        self._tables = tables
        self.show_blocks(list(tables_blocks(tables)))
        self._open.setVisible(tables.only is not None)
        self._open.setDefault(tables.only is not None)

    def _failed(self, error: Exception) -> None:
        message = failure_message(error)
        self.show_blocks([] if message == TOO_FEW else [Callout(tr("No table found"), show(message), is_warning=True)])
        if message == TOO_FEW:
            self.ask_for(_RATES, tr("Too few rates to settle anything. Add this one, or another."))

    def _explain(self, recall: Rate, specificity: Rate, prevalence: Rate) -> None:
        try:
            options = replace(self.state.document.options, prevalence=prevalence.value)
        except Refusal as refusal:
            self.show_blocks(())
            self.ask_for(["prevalence"], show(refusal.message))
            return
        leaflet = Leaflet(recall.value, specificity.value, options)
        self.show_blocks(list(leaflet_blocks(leaflet, with_working=False)))
        self._picture.chart.show(leaflet.analysis, Focus(measure="adjusted_ppv"))
        self._picture.setAccessibleDescription(self._picture.chart.description)
        self._picture.show()
        self._picture.draw_idle()

    def _open_table(self) -> None:
        assert self._tables is not None
        self.state.opener.open(self._tables.document())
        self.close()

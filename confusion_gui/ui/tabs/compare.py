"""The Compare tab: a table of all the models or pinned counts, the paired tests, and the curves."""

from collections.abc import Sequence
from functools import cache, partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.comparison import Comparison
from confusion_gui.core.counts import Cell
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.present import groups, numbers
from confusion_gui.present.figures import FIGURES, coloured_models
from confusion_gui.present.provenance import threshold_text
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import choosing, theme
from confusion_gui.ui.sharing.copying import copy_tables
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.paired_tests import PairedTests
from confusion_gui.ui.tabs.pins import PinEditor
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import NO_NUMBER
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.score_table import (
    Figures,
    Listing,
    ScoreTable,
    count_column,
    mean_and_spread,
    measure_columns,
)
from confusion_gui.ui.widgets.switcher import Switcher

_LOWER_IS_BETTER = ("lr_neg",)
_NARROW = 44  # ems
_FEWEST_AVERAGED = 3  # models
_ROOM_FOR_NOTES = (12, 15.5)  # ems of height beyond the two tables: for one note, and for both


def _cell_column(cards: Sequence[Scorecard], cell: Cell) -> Figures:
    return count_column(cell.name, lambda place: cards[place].counts.weighted[cell])


def _threshold_column(comparison: Comparison) -> list[Figures]:
    document = comparison.document
    models = range(len(document.cases.models))
    values = [threshold.value if (threshold := document.threshold_of(model)) else None for model in models]
    values += [None] * len(document.pins)

    def text(place: int) -> str:
        return NO_NUMBER if (value := values[place]) is None else numbers.in_full(value)

    def tip(place: int) -> str:
        return threshold_text(document.with_model(place)) if place in models else ""

    return [Figures(tr("Threshold"), text, values.__getitem__, tip)] if set(values) != {None} else []


def _listing(comparison: Comparison, selected: str, *, is_cramped: bool) -> Listing:
    cards, document, palette = comparison.scorecards, comparison.document, theme.palette()
    needed, optional = measure_columns(cards, selected, (*cards[0].headline, "roc_auc"))
    optional = _threshold_column(comparison) + optional
    if document.pins or is_cramped:  # the measures, and pins' four counts, come before any interval
        name = show(cards[0].measures[selected].name)
        optional[:0] = (each._replace(heading=f"{name}, {each.heading}") for each in needed if not each.measure_id)
        needed = [each for each in needed if each.measure_id]
        needed += [_cell_column(cards, cell) for cell in Cell if document.pins]
    models = cards[: len(document.cases.models)]
    coloured = coloured_models(comparison, palette)
    colours = dict(zip(coloured, palette.series, strict=False)) if len(coloured) > 1 else {}

    @cache
    def best_value(measure_id: str) -> float | None:
        values = {groups.value_in(card, measure_id) for card in cards} - {None}
        return (min if measure_id in _LOWER_IS_BETTER else max)(values) if len(values) > 1 else None  # type: ignore[type-var]

    def is_best(place: int, figures: Figures) -> bool:
        best = best_value(figures.measure_id) if figures.measure_id in cards[0].compared else None
        return best is not None and figures.value(place) == best

    columns = needed + optional
    footer = mean_and_spread(models, columns) if len(models) >= _FEWEST_AVERAGED else []
    return Listing(tr("Model"), cards, columns, len(optional), footer, is_best, colours.get)


class _Curves(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        titles = {"compare-roc": tr("ROC"), "compare-precision-recall": tr("Precision-recall")}
        self._switcher = Switcher(titles, partial(state.switch, "compare"))
        self._charts = {figure_id: ChartView(state, figure_id, height=7) for figure_id in titles}
        self.setLayout(column(row(None, self._switcher), *self._charts.values(), gap=0))
        self.refresh()

    def refresh(self) -> None:
        current = self._state.views.get("compare", "compare-roc")
        self._switcher.show_current(current)
        for figure_id, chart in self._charts.items():
            chart.setVisible(figure_id == current)


class CompareTab(PreparedView):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._leaves_rows_out = False
        self._table = ScoreTable(tr("The models side by side"), most_rows=12)
        self._table.setObjectName("compare_table")
        self._table.picked.connect(self._pick)
        self._tests, self._curves, self._pins = PairedTests(state), _Curves(state), PinEditor(state)
        self._add = button(tr("Add predictions…"), partial(choosing.add_predictions, self, state))
        self._add.setObjectName("add_predictions")
        self._tests.beside_rival.addWidget(self._add)
        lower = row(self._tests, self._curves, gap=12)
        lower.setStretchFactor(self._curves, 1)
        layout = column(self._table, self._pins, lower, gap=10)
        layout.setStretchFactor(lower, 1)
        self.body.setLayout(layout)
        self.setLayout(column(self.working, self.body, margins=(14, 8)))

    def subject(self) -> object:
        return self.state.analysis, self.state.focus.measure

    def prepare(self, analysis: Analysis) -> None:
        assert analysis.comparison is not None
        _ = analysis.comparison.tests
        for card in analysis.comparison.scorecards:
            _ = [card.get(each) for each in (*card.compared, self.state.focus.measure)]
            if card.scores is not None:
                card.scores.curves(mirrored=card.mirrored)

    def show_body(self) -> None:
        analysis, document = self.state.analysis, self.state.document
        assert analysis.comparison is not None
        self._leaves_rows_out = analysis.comparison.first.total != analysis.scorecard.total
        self._pins.refresh()
        selected = len(document.cases.models) + self._pins.index if document.pins else document.model
        listing = _listing(analysis.comparison, self.state.focus.measure, is_cramped=self.width() < theme.em(_NARROW))
        self._table.show_listing(listing, selected)
        self._tests.refresh(analysis.comparison)
        self._curves.refresh()
        self._curves.setVisible(FIGURES["compare-roc"].applies(analysis))
        self._arrange()

    def copy_shown(self) -> bool:
        if self.body.isVisible():
            copy_tables(self.state, [self._table.table, *self._tests.tables], self._tests.sentences)
        return True

    def _pick(self, place: int) -> None:
        models = len(self.state.document.cases.models)
        if place < models:
            self.state.set_model(place)
        else:
            self._pins.index = place - models
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (event.oldSize().width() < theme.em(_NARROW)) != (self.width() < theme.em(_NARROW)):
            QTimer.singleShot(0, self, self.on_change)  # the resizing may be part of a change that ends this tab
        self._arrange()

    def _arrange(self) -> None:
        room, for_curves = self.width() - 28, max(theme.em(14), self._curves.minimumSizeHint().width()) + 12
        beside_curves = min(max(self._tests.natural_width, round(0.56 * room)), room - for_curves)
        self._tests.setFixedWidth(max(room if self._curves.isHidden() else beside_curves, 0))
        source = self.state.document.source
        has_room = self._tests.width() >= self._add.sizeHint().width() + self._tests.names_width  # the File menu has it
        self._add.setVisible(has_room and source is not None and source.layout in ("rows", "joined"))
        self._tests.keep_whole(self.height() - self._tests.table_height >= theme.em(15))
        below = self.height() - self._table.sizeHint().height() - self._tests.table_height
        for note, least in zip((self._tests.overlap, self._tests.methods), _ROOM_FOR_NOTES, strict=True):
            is_needed = note is self._tests.overlap and self._leaves_rows_out  # or the table would belie the cards
            note.setVisible(bool(note.text()) and (is_needed or below >= theme.em(least)))

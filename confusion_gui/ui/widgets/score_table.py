"""A sortable table with a row for each of several scorecards: models, classes or groups."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import Signal

from confusion_gui.core.analysis import across
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.present import groups, numbers
from confusion_gui.present.estimates import basis_text, figure, interval_text, level_text, limits_text, value_text
from confusion_gui.present.tables import LazyRows, Row, Table
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.widgets.labels import NO_NUMBER
from confusion_gui.ui.widgets.table import TableView
from confusion_gui.ui.widgets.table_model import PLAIN, CellLook


class Figures(NamedTuple):
    """A column of figures, each worked out from the place of its scorecard."""

    heading: str
    text: Callable[[int], str]
    value: Callable[[int], float | None]  # to sort by
    tip: Callable[[int], str] = lambda _: ""
    measure_id: str | None = None


def measure_column(cards: Sequence[Scorecard], measure_id: str) -> Figures:
    def tip(index: int) -> str:
        estimate = cards[index].get(measure_id)
        return "\n".join(filter(None, (basis_text(estimate), interval_text(estimate)))) if estimate else ""

    return Figures(
        show(cards[0].measures[measure_id].name),
        lambda index: value_text(cards[index][measure_id]) if measure_id in cards[index] else NO_NUMBER,
        lambda index: groups.value_in(cards[index], measure_id),
        tip,
        measure_id,
    )


def interval_column(cards: Sequence[Scorecard], measure_id: str, level: numbers.Real) -> Figures:
    def text(index: int) -> str:
        estimate = cards[index].get(measure_id)
        return limits_text(estimate, compact=True) if estimate and estimate.low is not None else NO_NUMBER

    return Figures(
        level_text(level), text, lambda index: cards[index][measure_id].low if measure_id in cards[index] else None
    )


def count_column(heading: str, count: Callable[[int], int | Fraction]) -> Figures:
    return Figures(heading, lambda index: numbers.count(count(index)), lambda index: float(count(index)))


def measure_columns(
    cards: Sequence[Scorecard], selected: str, first: Sequence[str]
) -> tuple[list[Figures], list[Figures]]:
    """The columns of these measures and the selected one with its interval, then those of the other usual ones."""
    card = cards[0]
    leading = [each for each in dict.fromkeys((*first, selected)) if any(each in other for other in cards)]
    columns = [measure_column(cards, each) for each in leading]
    if selected in leading and card.measures[selected].interval:
        columns.insert(leading.index(selected) + 1, interval_column(cards, selected, card.options.level))
    return columns, [measure_column(cards, each) for each in card.compared if each not in leading and each in card]


def mean_and_spread(cards: Sequence[Scorecard], columns: Sequence[Figures]) -> list[Row]:
    """Two rows: each measure's mean over the scorecards, and its standard deviation."""
    means, spreads = [tr("Mean")], [tr("Standard deviation")]
    for column in columns:
        mean, sd, _ = across(cards, column.measure_id) if column.measure_id else (None, None, 0)
        is_share = bool(column.measure_id and cards[0].measures[column.measure_id].is_share)
        means.append("" if mean is None else figure(mean, is_share=is_share))
        spreads.append("" if sd is None else figure(sd, is_share=is_share))
    return [tuple(means), tuple(spreads)]


class Listing(NamedTuple):
    heading: str
    cards: Sequence[Scorecard]
    columns: Sequence[Figures]
    optional: int = 0  # so many of the last columns are shown only where there is room
    footer: Sequence[Row] = ()  # rows that sum up the others, and stay last
    best: Callable[[int, Figures], bool] = lambda *_: False
    swatch: Callable[[int], str | None] = lambda _: None


class ScoreTable(TableView):
    picked = Signal(int)  # the place of a scorecard

    def __init__(self, name: str, *, most_rows: int | None = None) -> None:
        super().__init__(name, most_rows=most_rows, sortable=True)
        self._listing = Listing("", (), ())
        self._order: list[int] = []
        self._selected: int | None = None
        self.sorted.connect(self._arrange)
        self.chosen.connect(self._pick)

    def show_listing(self, listing: Listing, selected: int | None = None) -> None:
        """Show the scorecards, still sorted by the same column if it is among the new ones."""
        if self.sorting and self.table.headings:
            heading = self.table.headings[self.sorting.column]
            headings = [listing.heading, *(column.heading for column in listing.columns)]
            self.sorting = self.sorting._replace(column=headings.index(heading)) if heading in headings else None
        self._listing, self._selected, self.optional_columns = listing, selected, listing.optional
        self._arrange()

    def _sorted_places(self) -> list[int]:
        cards, columns, sorting = self._listing.cards, self._listing.columns, self.sorting
        places = range(len(cards))
        if sorting is None:
            return list(places)
        if sorting.column == 0:
            return sorted(places, key=lambda place: show(cards[place].name).casefold(), reverse=sorting.descending)
        values, sign = list(map(columns[sorting.column - 1].value, places)), -1 if sorting.descending else 1
        return sorted(places, key=lambda place: (values[place] is None, sign * (values[place] or 0)))

    def _arrange(self) -> None:
        listing = self._listing
        order = self._order = self._sorted_places()

        def row(line: int) -> Row:
            if line >= len(order):
                return listing.footer[line - len(order)]
            return (show(listing.cards[order[line]].name), *(column.text(order[line]) for column in listing.columns))

        headings = (listing.heading, *(column.heading for column in listing.columns))
        rows = LazyRows(range(len(order) + len(listing.footer)), row)
        self.show_table(Table(headings, rows, frozenset(range(1, len(headings)))), self._look)
        if self._selected is None:
            self.clearSelection()
        elif (line := order.index(self._selected)) not in (each.row() for each in self.selectedIndexes()):
            self.selectRow(line)

    def _look(self, line: int, column: int) -> CellLook:
        if line >= len(self._order):
            return CellLook(is_muted=True)
        place = self._order[line]
        if column == 0:
            return CellLook(swatch=self._listing.swatch(place))
        figures = self._listing.columns[column - 1]
        is_best = self._listing.best(place, figures)
        return PLAIN._replace(is_bold=is_best, is_tinted=is_best, tip=lambda: figures.tip(place))

    def _pick(self, line: int) -> None:
        if line < len(self._order):
            self.picked.emit(self._order[line])

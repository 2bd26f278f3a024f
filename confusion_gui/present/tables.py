"""The tables that the window's tabs and the reports share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar, overload

from confusion_gui.core.analysis import Analysis, across
from confusion_gui.core.cases import ClassNames
from confusion_gui.core.classes import AVERAGED, AVERAGINGS, Averaging, Classes, Confusion
from confusion_gui.core.comparison import Comparison
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.measures.measure import Measure
from confusion_gui.core.scorecard import MatrixScorecard, Scorecard
from confusion_gui.present import numbers
from confusion_gui.present.estimates import (
    basis_text,
    figure,
    level_text,
    limits_text,
    method_text,
    spread_text,
    value_text,
)
from confusion_gui.present.matrix import actual_heading, predicted_heading
from confusion_gui.present.translation import show, tr, tr_n

Row = tuple[str, ...]
Item = TypeVar("Item")

METHOD_COLUMN = 3  # of `measures_table`
_ABSENT = "—"


@dataclass(frozen=True)
class Table:
    headings: Row
    rows: Sequence[Row]
    numeric: frozenset[int] = frozenset()  # the columns that hold figures rather than words or the user's text


class LazyRows(Sequence[Row]):
    """One row per item, made when it is first looked at."""

    def __init__(self, items: Sequence[Item], row_of: Callable[[Item], Row]) -> None:
        self._make: Callable[[int], Row] = lambda index: row_of(items[index])
        self._rows: list[Row | None] = [None] * len(items)

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> list[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | list[Row]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        row = self._rows[index] = self._rows[index] or self._make(index)
        return row


def _table(words: Row, figures: Row, rows: Sequence[Row]) -> Table:
    """Columns of words, then columns of figures."""
    return Table(words + figures, rows, frozenset(range(len(words), len(words + figures))))


def _measure_names(measure_ids: Iterable[str]) -> Row:
    return tuple(show(MEASURES[measure_id].name) for measure_id in measure_ids)


def _cells_of(card: Scorecard) -> tuple[Cell, ...]:
    return () if isinstance(card, MatrixScorecard) else tuple(Cell)


def matrix_table(counts: Counts, names: ClassNames, *, of_rows: bool = False) -> Table:
    """The matrix that the measures are worked from; or `of_rows`, the cases whatever their weights."""
    cells = counts if of_rows else counts.weighted
    rows = (
        (actual_heading(names.positive), cells.tp, cells.fn, cells.positives),
        (actual_heading(names.negative), cells.fp, cells.tn, cells.negatives),
        (tr("Total"), cells.predicted_positives, cells.predicted_negatives, cells.total),
    )
    corner = (tr("Rows") if of_rows else tr("Weighted")) if counts.is_weighted else ""
    columns = (predicted_heading(names.positive), predicted_heading(names.negative), tr("Total"))
    return _table((corner,), columns, [(row[0], *map(numbers.count, row[1:])) for row in rows])


def counts_table(analysis: Analysis) -> Table:
    """The matrix that the measures are about: the four counts, or else that of all the classes."""
    if analysis.document.scope == "all_classes" and analysis.classes:
        return class_matrix_table(analysis.classes)
    return matrix_table(analysis.counts, analysis.names)


def measures_table(scorecard: Scorecard, measure_ids: Iterable[str] | None = None) -> Table:
    """A row for each of these measures that the scorecard has, or else for all that it has."""

    def row(measure_id: str) -> Row:
        estimate = scorecard[measure_id]
        texts = (value_text, limits_text, method_text, basis_text)
        return (show(estimate.measure.name), *(text(estimate) for text in texts))

    headings = (tr("Measure"), tr("Value"), level_text(scorecard.options.level), tr("Method"), tr("Based on"))
    shown = [each for each in (scorecard if measure_ids is None else measure_ids) if each in scorecard]
    return Table(headings, LazyRows(shown, row), frozenset({1, 2}))


def classes_table(classes: Classes) -> Table:
    """A row for each class, in the order of its labels."""

    def row(card: Scorecard) -> Row:
        totals = map(numbers.count, (card.counts.weighted.positives, card.counts.weighted.predicted_positives))
        return (show(card.name), *totals, *(value_text(card[measure_id]) for measure_id in AVERAGED))

    figures = (tr("Actual"), tr("Predicted"), *_measure_names(AVERAGED))
    return _table((tr("Class"),), figures, LazyRows(classes.scorecards, row))


def class_matrix_table(classes: Classes) -> Table:
    def row(actual: int) -> Row:
        counts = (classes.matrix.weighted.pairs.get((actual, predicted), 0) for predicted in range(len(classes.labels)))
        return (show(classes.labels[actual]), *map(numbers.count, counts))

    corner = f"{tr('Actual')} \\ {tr('Predicted')}" + f" ({tr('weighted')})" * classes.whole.evidence.counts.is_weighted
    return _table((corner,), tuple(map(show, classes.labels)), LazyRows(range(len(classes.labels)), row))


def averages_table(classes: Classes) -> Table:
    def row(averaging: Averaging) -> Row:
        values = (figure(classes.average(averaging, measure_id)) for measure_id in AVERAGED)
        return (show(AVERAGINGS[averaging]), *values)

    return _table((tr("Average"),), _measure_names(AVERAGED), LazyRows(tuple(AVERAGINGS), row))


def averages_note(classes: Classes) -> str:
    """How many undefined values the averages count as 0; empty where there are none."""
    return " ".join(
        tr_n(
            "{measure} is undefined for {n} class, which the macro and weighted averages count as 0.",
            "{measure} is undefined for {n} classes, which the macro and weighted averages count as 0.",
            count,
            measure=MEASURES[measure_id].name,
        )
        for measure_id in AVERAGED
        if (count := classes.counted_as_zero(measure_id))
    )


def confused_table(classes: Classes) -> Table:
    def row(confusion: Confusion) -> Row:
        pair = (show(classes.labels[index]) for index in (confusion.actual, confusion.predicted))
        return (*pair, numbers.count(confusion.count), numbers.percent(confusion.share_of_actual))

    figures = (
        tr("Weighted") if classes.whole.evidence.counts.is_weighted else tr("Cases"),
        tr("Share of the actual class"),
    )
    return _table((tr("Actual"), tr("Predicted")), figures, LazyRows(classes.most_confused, row))


def _with_limits(estimate: Estimate) -> str:
    limits = limits_text(estimate, compact=True) if estimate.low is not None else ""
    return f"{value_text(estimate)} ({limits})" if limits else value_text(estimate)


def comparison_table(comparison: Comparison, measure_ids: Iterable[str]) -> Table:
    """A column for each model; a row for each measure with its interval in brackets, then for each cell."""
    cards = comparison.scorecards

    def row(item: Cell | Measure) -> Row:
        if isinstance(item, Cell):
            return (item.name, *(numbers.count(card.counts.weighted[item]) for card in cards))
        return (show(item.name), *(_with_limits(card[item.id]) if item.id in card else _ABSENT for card in cards))

    measures = [cards[0].measures[each] for each in dict.fromkeys(measure_ids) if any(each in card for card in cards)]
    items: list[Cell | Measure] = [*measures, *_cells_of(cards[0])]
    corner = f"{tr('Measure')} ({level_text(comparison.document.options.level)})"
    return _table((corner,), tuple(show(card.name) for card in cards), LazyRows(items, row))


def groups_table(analysis: Analysis, measure_id: str) -> Table:
    return scorecards_table(tr("Group"), analysis.groups, measure_id, analysis.document.options.level)


def scorecards_table(heading: str, cards: Sequence[Scorecard], measure_id: str, level: numbers.Real) -> Table:
    """A row for each of the scorecards, of which there is at least one."""
    cells = _cells_of(cards[0])

    def row(card: Scorecard) -> Row:
        estimate = card.get(measure_id)
        result = (value_text(estimate), limits_text(estimate)) if estimate else (_ABSENT, "")
        counts = (card.total, *(card.counts.weighted[cell] for cell in cells))
        return (show(card.name), *result, *map(numbers.count, counts))

    figures = (show(cards[0].measures[measure_id].name), level_text(level), tr("Cases"), *(cell.name for cell in cells))
    return _table((heading,), figures, LazyRows(cards, row))


def across_table(cards: Sequence[Scorecard], measure_ids: Iterable[str]) -> Table:
    """A row for each measure, with its mean and standard deviation over the scorecards that have a value."""

    def row(measure: Measure) -> Row:
        mean, sd, count = across(cards, measure.id)
        spread = _ABSENT if sd is None else spread_text(sd, is_share=measure.is_share)
        counted = tr("{part} of {whole}", part=count, whole=len(cards))
        return (show(measure.name), figure(mean, is_share=measure.is_share), spread, counted)

    measures = [cards[0].measures[each] for each in dict.fromkeys(measure_ids) if any(each in card for card in cards)]
    return _table((tr("Measure"),), (tr("Mean"), tr("Standard deviation"), tr("Based on")), LazyRows(measures, row))

"""The tables that the window's tabs and the reports share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar, overload

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.cases import ClassNames
from confusion_gui.core.classes import AVERAGED, AVERAGINGS, Averaging, Classes, Confusion
from confusion_gui.core.comparison import Comparison
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.measures import HEADLINE, MEASURES
from confusion_gui.core.measures.measure import Measure
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.present import numbers
from confusion_gui.present.estimates import basis_text, figure, level_text, limits_text, method_text, value_text
from confusion_gui.present.matrix import actual_heading, predicted_heading
from confusion_gui.present.translation import show, tr, tr_n

Row = tuple[str, ...]
Item = TypeVar("Item")

COMPARED = (*HEADLINE, "specificity", "mcc", "roc_auc", "average_precision")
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


def _cell_counts(counts: Counts) -> Row:
    return tuple(numbers.count(counts[cell]) for cell in Cell)


def matrix_table(counts: Counts, names: ClassNames) -> Table:
    rows: tuple[tuple[str | int, ...], ...] = (
        (actual_heading(names.positive), counts.tp, counts.fn, counts.positives),
        (actual_heading(names.negative), counts.fp, counts.tn, counts.negatives),
        (tr("Total"), counts.predicted_positives, counts.predicted_negatives, counts.total),
    )
    columns = (predicted_heading(names.positive), predicted_heading(names.negative), tr("Total"))
    return _table(("",), columns, [tuple(map(show, row)) for row in rows])


def measures_table(scorecard: Scorecard, measures: Iterable[Measure]) -> Table:
    """A row for each of the measures that the scorecard has."""

    def row(measure: Measure) -> Row:
        estimate = scorecard[measure.id]
        texts = (value_text, limits_text, method_text, basis_text)
        return (show(measure.name), *(text(estimate) for text in texts))

    headings = (tr("Measure"), tr("Value"), level_text(scorecard.options.level), tr("Method"), tr("Based on"))
    return Table(headings, LazyRows([each for each in measures if each.id in scorecard], row), frozenset({1, 2}))


def classes_table(classes: Classes) -> Table:
    """A row for each class, in the order of its labels."""

    def row(card: Scorecard) -> Row:
        totals = map(numbers.count, (card.counts.positives, card.counts.predicted_positives))
        return (show(card.name), *totals, *(value_text(card[measure_id]) for measure_id in AVERAGED))

    figures = (tr("Actual"), tr("Predicted"), *_measure_names(AVERAGED))
    return _table((tr("Class"),), figures, LazyRows(classes.scorecards, row))


def class_matrix_table(classes: Classes) -> Table:
    def row(actual: int) -> Row:
        counts = (classes.matrix.pairs.get((actual, predicted), 0) for predicted in range(len(classes.labels)))
        return (show(classes.labels[actual]), *map(numbers.count, counts))

    corner = f"{tr('Actual')} \\ {tr('Predicted')}"
    return _table((corner,), tuple(map(show, classes.labels)), LazyRows(range(len(classes.labels)), row))


def averages_table(classes: Classes) -> Table:
    def row(averaging: Averaging) -> Row:
        values = (figure(classes.average(averaging, measure_id).value) for measure_id in AVERAGED)
        return (show(AVERAGINGS[averaging]), *values)

    return _table((tr("Average"),), _measure_names(AVERAGED), LazyRows(tuple(AVERAGINGS), row))


def averages_note(classes: Classes) -> str:
    """Which undefined values the averages leave out. Empty where there are none."""
    return " ".join(
        tr_n(
            "{measure} is undefined for {n} class, which the macro and weighted averages leave out.",
            "{measure} is undefined for {n} classes, which the macro and weighted averages leave out.",
            left_out,
            measure=MEASURES[measure_id].name,
        )
        for measure_id in AVERAGED
        if (left_out := classes.average("macro", measure_id).left_out)
    )


def confused_table(classes: Classes) -> Table:
    def row(confusion: Confusion) -> Row:
        pair = (show(classes.labels[index]) for index in (confusion.actual, confusion.predicted))
        return (*pair, numbers.count(confusion.count), numbers.percent(confusion.share_of_actual))

    figures = (tr("Cases"), tr("Share of the actual class"))
    return _table((tr("Actual"), tr("Predicted")), figures, LazyRows(classes.most_confused, row))


def _with_limits(estimate: Estimate) -> str:
    limits = limits_text(estimate, compact=True) if estimate.low is not None else ""
    return f"{value_text(estimate)} ({limits})" if limits else value_text(estimate)


def comparison_table(comparison: Comparison, measure_ids: Iterable[str] = COMPARED) -> Table:
    """A column for each model; a row for each measure with its interval in brackets, then for each cell."""
    cards = comparison.scorecards

    def row(item: Cell | Measure) -> Row:
        if isinstance(item, Cell):
            return (item.name, *(numbers.count(card.counts[item]) for card in cards))
        return (show(item.name), *(_with_limits(card[item.id]) if item.id in card else _ABSENT for card in cards))

    measures = [MEASURES[each] for each in dict.fromkeys(measure_ids) if any(each in card for card in cards)]
    items: list[Cell | Measure] = [*measures, *Cell]
    corner = f"{tr('Measure')} ({level_text(comparison.document.options.level)})"
    return _table((corner,), tuple(show(card.name) for card in cards), LazyRows(items, row))


def groups_table(analysis: Analysis, measure_id: str) -> Table:
    return scorecards_table(tr("Group"), analysis.groups, measure_id, analysis.document.options.level)


def scorecards_table(heading: str, cards: Sequence[Scorecard], measure_id: str, level: numbers.Real) -> Table:
    """A row for each of the scorecards."""

    def row(card: Scorecard) -> Row:
        estimate = card.get(measure_id)
        result = (value_text(estimate), limits_text(estimate)) if estimate else (_ABSENT, "")
        return (show(card.name), *result, numbers.count(card.counts.total), *_cell_counts(card.counts))

    figures = (*_measure_names([measure_id]), level_text(level), tr("Cases"), *(cell.name for cell in Cell))
    return _table((heading,), figures, LazyRows(cards, row))

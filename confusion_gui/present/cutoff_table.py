"""The table of cut-offs: what each of a score's round thresholds would give."""

import math
from collections.abc import Iterator, Sequence
from decimal import ROUND_FLOOR, Decimal
from itertools import pairwise
from typing import NamedTuple

from confusion_gui.core.counts import Amount, Cell, Cells
from confusion_gui.core.document import Document
from confusion_gui.core.estimate import Value
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.scores import Curves, Scores
from confusion_gui.present import numbers, wording
from confusion_gui.present.estimates import result_text
from confusion_gui.present.tables import Row, Table
from confusion_gui.present.translation import show, tr

MEASURED = ("recall", "specificity", "precision", "npv")
_ALL_UP_TO = 21  # matrices
_EVEN_STEPS = 12
_WIDEST_GAP = 0.25  # between two rows, of recall and specificity together


class Cutoff(NamedTuple):
    threshold: float
    cells: Cells[Amount]  # weighted, where there are weights

    def __call__(self, measure_id: str) -> Value:
        return Value.of(MEASURES[measure_id].formula, self.cells.as_dict())


def round_thresholds(scores: Scores, *, mirrored: bool) -> list[float]:
    """Every threshold where there are few; else even steps, and more between two that are far apart in outcome."""
    curves = scores.curves(mirrored=mirrored)
    if len(curves.thresholds) <= _ALL_UP_TO:
        return sorted(curves.thresholds)
    edges = scores.histogram.edges
    stride = next(each for each in (1, 2, 5, 10) if len(edges) <= each * _EVEN_STEPS + 1)
    steps = [edge for edge in edges[1:-1] if round(edge / (edges[1] - edges[0])) % stride == 0]
    points = _along_the_curve(curves)
    gaps = pairwise([-math.inf, *steps, math.inf])
    return sorted([*steps, *(threshold for low, high in gaps for threshold in _between(points, low, high))])


def _along_the_curve(curves: Curves) -> list[tuple[float, float]]:
    """Each threshold, ascending, with how far along the ROC curve it lies."""
    places = (
        sum(rate for rate in rates if not math.isnan(rate)) for rates in zip(curves.recall, curves.fpr, strict=True)
    )
    return sorted(zip(curves.thresholds, places, strict=True))


def _between(points: Sequence[tuple[float, float]], low: float, high: float) -> Iterator[float]:
    """Round thresholds that part a wide gap near its middle, and then each half in turn."""
    inside = [point for point in points if low < point[0] < high]
    if not inside or abs(inside[-1][1] - inside[0][1]) <= _WIDEST_GAP:
        return
    middle, reach = (inside[0][1] + inside[-1][1]) / 2, abs(inside[-1][1] - inside[0][1]) / 4
    nearest = min(inside, key=lambda point: abs(point[1] - middle))
    central = [threshold for threshold, place in inside if abs(place - middle) <= reach] or [nearest[0]]
    threshold = _roundest(central[0], central[-1])
    yield from (threshold, *_between(inside, low, threshold), *_between(inside, threshold, high))


def _roundest(low: float, high: float) -> float:
    """A number from `low` to `high` with as few digits as can be."""
    least, most = Decimal(repr(low)), Decimal(repr(high))
    power = max(abs(least), abs(most)).adjusted() + 1
    while (candidate := most.scaleb(-power).to_integral_value(ROUND_FLOOR).scaleb(power)) < least:
        power -= 1
    return float(candidate) + 0


def cutoffs(document: Document, thresholds: Sequence[float] | None = None) -> list[Cutoff]:
    """The round thresholds of the scores on show, each parting the cases in its own way, and the one in force."""
    scores = document.scores
    assert scores is not None
    mirrored = document.mirrors(scores)
    found: dict[Cells[Amount], float] = {}
    for threshold in round_thresholds(scores, mirrored=mirrored) if thresholds is None else thresholds:
        cells = scores.cells_at(threshold, mirrored=mirrored)
        if cells.predicted_positives and cells.predicted_negatives:
            found.setdefault(cells, threshold)
    if document.threshold:
        found[scores.cells_at(document.threshold.value, mirrored=mirrored)] = document.threshold.value
    return sorted((Cutoff(threshold, cells) for cells, threshold in found.items()), key=lambda each: each.threshold)


def cutoff_table(rows: Sequence[Cutoff]) -> Table:
    def row(cutoff: Cutoff) -> Row:
        values = (result_text(cutoff(each), is_share=True) for each in MEASURED)
        return (numbers.in_full(cutoff.threshold), *values, *(numbers.count(cutoff.cells[cell]) for cell in Cell))

    is_short = wording.current() == "ml"  # the other wordings have names of their own
    names = ("NPV" if each == "npv" and is_short else show(MEASURES[each].name) for each in MEASURED)
    headings = (tr("Cut-off"), *names, *(cell.name for cell in Cell))
    return Table(headings, list(map(row, rows)), frozenset(range(len(headings))))


def cutoff_note(document: Document) -> str:
    """The rule that each row stands for, and the risk in choosing among them."""
    scores = document.scores
    assert scores is not None
    rule = tr(
        "In each row, a case is “{positive}” when {score} {sign} the cut-off. "
        "One that is chosen from this table flatters these rows.",
        positive=document.names.positive,
        score=scores.name,
        sign="<" if document.mirrors(scores) else "≥",
    )
    return f"{rule} {tr('The figures are weighted.')}" if document.counts.is_weighted else rule

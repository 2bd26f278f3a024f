"""The matrix that a result is about, as coloured cells, for the notebook and for the caller's axes."""

from typing import NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.counts import Amount
from confusion_gui.present import numbers
from confusion_gui.present.palette import LIGHT, blend, ink_on
from confusion_gui.present.translation import show, tr

MOST_CLASSES = 15  # more are left to the chart, which thins its labels


class Tile(NamedTuple):
    cases: str
    share: str  # of its row; empty where that has no cases
    colour: str
    ink: str


def shaded_matrix(analysis: Analysis, *, all_classes: bool) -> tuple[list[str], list[list[Tile]]]:
    """The classes' names, and a row of tiles for each actual class."""
    rows: list[list[Amount]]
    if all_classes and (classes := analysis.classes):
        names, rows = list(classes.labels), [[*row] for row in classes.matrix.weighted.rows(len(classes.labels))]
    else:
        counts, names = analysis.counts.weighted, [analysis.names.positive, analysis.names.negative]
        rows = [[counts.tp, counts.fn], [counts.fp, counts.tn]]
    tiles = [[_tile(count, sum(row), at == actual) for at, count in enumerate(row)] for actual, row in enumerate(rows)]
    return list(map(show, names)), tiles


def predicted_title(analysis: Analysis) -> str:
    """The title of the columns, which says so where the cells are sums of weights."""
    is_weighted = analysis.scorecard.evidence.counts.is_weighted
    return " · ".join([tr("Predicted"), *[tr("Weighted")] * is_weighted])


def _tile(count: Amount, total: Amount, is_right: bool) -> Tile:
    ends = (LIGHT.right_faint, LIGHT.right) if is_right else (LIGHT.wrong_faint, LIGHT.wrong)
    colour = blend(*ends, float(count / total)) if count else LIGHT.ground
    return Tile(numbers.count(count), numbers.percent(count / total) if total else "", colour, ink_on(colour))

"""Blocks that several sections use."""

from collections.abc import Iterable

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.present.figures import FIGURES
from confusion_gui.present.report.blocks import Block, Charts, Paragraph, Tabular
from confusion_gui.present.tables import METHOD_COLUMN, Table, measures_table
from confusion_gui.present.translation import show, tr

_LARGEST_PRINTED_MATRIX = 20


def charts(analysis: Analysis, *figure_ids: str) -> list[Charts]:
    """Those of the charts that have something to show, side by side."""
    captions = {each: show(FIGURES[each].title) for each in figure_ids if FIGURES[each].applies(analysis)}
    return [Charts(captions)] if captions else []


def matrix(table: Table) -> Block:
    """A matrix, or in place of one that is too large, a note."""
    if len(table.rows) <= _LARGEST_PRINTED_MATRIX:
        return Tabular(table)
    return Paragraph(tr("The whole matrix is too large to print. The CSV and JSON reports hold it."), is_aside=True)


def estimates(scorecard: Scorecard, measure_ids: Iterable[str]) -> Tabular:
    return Tabular(measures_table(scorecard, measure_ids), repetitive=METHOD_COLUMN)

"""Blocks that several sections use."""

from collections.abc import Iterable

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.present.figures import FIGURES
from confusion_gui.present.report.blocks import Charts, Tabular
from confusion_gui.present.tables import METHOD_COLUMN, measures_table
from confusion_gui.present.translation import show


def charts(analysis: Analysis, *figure_ids: str) -> list[Charts]:
    """Those of the charts that have something to show, side by side."""
    captions = {each: show(FIGURES[each].title) for each in figure_ids if FIGURES[each].applies(analysis)}
    return [Charts(captions)] if captions else []


def estimates(scorecard: Scorecard, measure_ids: Iterable[str]) -> Tabular:
    return Tabular(measures_table(scorecard, (MEASURES[each] for each in measure_ids)), repetitive=METHOD_COLUMN)

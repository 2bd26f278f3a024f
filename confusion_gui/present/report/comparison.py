"""The models side by side, and the paired tests."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Tabular, paragraphs
from confusion_gui.present.report.common import charts
from confusion_gui.present.tables import COMPARED, comparison_table
from confusion_gui.present.translation import show


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    if analysis.comparison is None:
        return
    overlap, *tests = map(show, analysis.comparison.sentences)
    yield from paragraphs(overlap, " ".join(tests[:2]), " ".join(tests[2:]))  # each test, then what it means
    yield Tabular(comparison_table(analysis.comparison, (*COMPARED, focus.measure)))
    yield from charts(analysis, "compare-roc")
    yield from charts(analysis, "compare-precision-recall")

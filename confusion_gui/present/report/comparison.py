"""The models side by side, and the paired tests."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.present import paired_tests
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Paragraph, Subheading, Tabular, paragraphs
from confusion_gui.present.report.common import charts
from confusion_gui.present.tables import across_table, comparison_table
from confusion_gui.present.translation import tr


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    comparison = analysis.comparison
    if comparison is None:
        return
    measure_ids = (*analysis.scorecard.compared, focus.measure)
    yield Paragraph(paired_tests.conclusion(comparison))
    yield Tabular(comparison_table(comparison, measure_ids))
    if analysis.scorecard.evidence.counts.is_weighted:
        yield Paragraph(tr("The figures are weighted."), is_aside=True)
    if comparison.tests:
        yield Tabular(paired_tests.tests_table(comparison))
        yield from paragraphs(paired_tests.overlap_text(comparison), paired_tests.tests_note(comparison), is_aside=True)
    if len(analysis.models) > 2:
        yield Subheading(tr("Across the models"))
        yield Tabular(across_table(analysis.models, measure_ids))
    yield from charts(analysis, "compare-roc")
    yield from charts(analysis, "compare-precision-recall")

"""The one-page report: the date, a paragraph, the matrix, a table and a figure."""

from collections.abc import Iterator
from datetime import date

from confusion_gui.core.analysis import Analysis
from confusion_gui.present import numbers, paper, provenance
from confusion_gui.present.figures import heatmap_of
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Paragraph, Tabular, paragraphs
from confusion_gui.present.report.common import charts, estimates
from confusion_gui.present.report.groups import across_groups, each_group
from confusion_gui.present.report.probabilities import calibration_warning
from confusion_gui.present.tables import counts_table

_MOST_CLASSES = 6  # in a matrix that fits on the page beside the rest
_MOST_GROUPS = 6  # more are given by their mean and spread
_MOST_SPOTS = 3


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    source, today = analysis.document.source, "-".join(map(numbers.local, date.today().isoformat().split("-")))
    yield Paragraph(" · ".join([today, provenance.file_names(source)] if source else [today]), is_aside=True)
    yield from paragraphs(provenance.unused_text(source) if source else "", is_aside=True)
    yield Paragraph(paper.results_paragraph(analysis, beside_table=True))
    if len((counts := counts_table(analysis)).rows) <= _MOST_CLASSES:
        yield Tabular(counts)
    yield Tabular(paper.results_table(analysis))
    if focus.measure in analysis.scorecard and all(
        each.measure.id != focus.measure for each in paper.reported(analysis)
    ):
        yield estimates(analysis.scorecard, [focus.measure])
    if analysis.groups:
        yield from (each_group if len(analysis.groups) <= _MOST_GROUPS else across_groups)(analysis, focus)
    yield from paragraphs(calibration_warning(analysis))
    if found := analysis.weak_spots:
        from confusion_gui.present.weak_spots import conclusion, described

        worst = "; ".join(spot.text for spot in described(found)[:_MOST_SPOTS])
        yield Paragraph(f"{conclusion(found)} {worst}".strip())
    yield from charts(analysis, "roc") or charts(analysis, heatmap_of(analysis))

"""The one-page report: the date, a paragraph, the matrix, a table and a figure."""

from collections.abc import Iterator
from datetime import date

from confusion_gui.core.analysis import Analysis
from confusion_gui.present import numbers, paper, provenance
from confusion_gui.present.figures import heatmap_of
from confusion_gui.present.report.blocks import Block, Paragraph, Tabular, paragraphs
from confusion_gui.present.report.common import charts
from confusion_gui.present.report.probabilities import calibration_warning
from confusion_gui.present.tables import counts_table

_MOST_CLASSES = 6  # in a matrix that fits on the page beside the rest
_MOST_SPOTS = 3


def blocks(analysis: Analysis) -> Iterator[Block]:
    source, today = analysis.document.source, "-".join(map(numbers.local, date.today().isoformat().split("-")))
    yield Paragraph(" · ".join([today, provenance.file_names(source)] if source else [today]), is_aside=True)
    yield from paragraphs(provenance.unused_text(source) if source else "", is_aside=True)
    yield Paragraph(paper.results_paragraph(analysis, beside_table=True))
    if len((counts := counts_table(analysis)).rows) <= _MOST_CLASSES:
        yield Tabular(counts)
    yield Tabular(paper.results_table(analysis))
    yield from paragraphs(calibration_warning(analysis))
    if found := analysis.weak_spots:
        from confusion_gui.present.weak_spots import conclusion, described

        worst = "; ".join(spot.text for spot in described(found)[:_MOST_SPOTS])
        yield Paragraph(f"{conclusion(found)} {worst}".strip())
    yield from charts(analysis, "roc") or charts(analysis, heatmap_of(analysis))

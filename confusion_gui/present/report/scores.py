"""What a column of scores shows, whatever the threshold."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.measures import ranking
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import threshold_text
from confusion_gui.present.report.blocks import Block, Paragraph
from confusion_gui.present.report.common import charts, estimates
from confusion_gui.present.translation import tr


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    document = analysis.document
    if document.scores is None:
        return
    yield Paragraph(
        threshold_text(document)
        or tr(
            "The counts come from the saved predictions, not from a threshold. A high “{score}” speaks for “{label}”.",
            score=document.scores.name,
            label=document.cases.labels[document.scores.speaks_for],
        )
    )
    yield estimates(analysis.scorecard, (measure.id for measure in ranking.TOPIC.measures))
    yield from charts(analysis, "roc", "precision-recall")
    yield from charts(analysis, "scores")

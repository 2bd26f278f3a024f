"""What a column of scores shows, whatever the threshold."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.document import Document
from confusion_gui.core.measures import ranking
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import SCORE_KINDS
from confusion_gui.present.report.blocks import Block, Facts, Paragraph, Subheading, Tabular
from confusion_gui.present.report.common import charts, estimates
from confusion_gui.present.translation import show, tr


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    document = analysis.document
    if document.scores is None:
        return
    yield Facts(
        [
            (tr("Score"), [document.scores.name]),
            (tr("High score is"), [show(document.cases.labels[document.scores.speaks_for])]),
            (tr("Kind of score"), [show(SCORE_KINDS[document.scores.kind])]),
        ]
    )
    if document.threshold is None:
        yield Paragraph(tr("The counts come from each case’s predicted class, not from a threshold."))
    yield estimates(analysis.scorecard, (measure.id for measure in ranking.TOPIC.measures))
    yield Paragraph(tr("These two measures do not depend on a threshold."), is_aside=True)
    yield from charts(analysis, "roc", "precision-recall")
    yield from charts(analysis, "scores")
    yield from _cutoffs(document)


def _cutoffs(document: Document) -> Iterator[Block]:
    from confusion_gui.present.cutoff_table import cutoff_note, cutoff_table, cutoffs

    if rows := cutoffs(document):
        yield Subheading(tr("Cut-offs"))
        yield Tabular(cutoff_table(rows))
        yield Paragraph(cutoff_note(document), is_aside=True)

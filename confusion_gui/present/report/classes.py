"""With more than two classes: the whole matrix, each class, the averages and the commonest mistakes."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.present import tables
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Paragraph, Subheading, Tabular, paragraphs
from confusion_gui.present.report.common import charts, matrix
from confusion_gui.present.translation import tr


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    classes = analysis.classes
    if classes is None:
        return
    if analysis.document.threshold:
        yield Paragraph(tr("This section goes by each case’s predicted class, which no threshold moves."))
    if analysis.document.scope != "all_classes":  # or else the report opens with them
        yield matrix(tables.class_matrix_table(classes))
        yield from charts(analysis, "classes")
    yield Tabular(tables.classes_table(classes))
    yield Tabular(tables.averages_table(classes))
    yield from paragraphs(tables.averages_note(classes), is_aside=True)
    if classes.most_confused:
        yield Subheading(tr("Most confused pairs"))
        yield Tabular(tables.confused_table(classes))

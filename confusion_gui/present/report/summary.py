"""The report's opening: the verdict, the matrix and the headline measures."""

import shlex
from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.examples import EXAMPLES, Example
from confusion_gui.core.findings import Finding, Mend
from confusion_gui.core.measures import MEASURES
from confusion_gui.present import provenance
from confusion_gui.present.estimates import overall_accuracy
from confusion_gui.present.focus import Focus
from confusion_gui.present.matrix import cell_description, cell_meaning, cell_title
from confusion_gui.present.report.blocks import Block, Callout, Charts, Facts, Paragraph, paragraphs
from confusion_gui.present.report.common import charts, estimates, matrix
from confusion_gui.present.report.working import featured
from confusion_gui.present.tables import counts_table, matrix_table
from confusion_gui.present.translation import show, tr


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    document = analysis.document
    subject = " · ".join(provenance.subject_texts(document, with_sampling=document.source is None))
    yield from paragraphs(_origin(document), subject, *_caveats(document), is_aside=True)
    if example := lesson(document):
        yield Callout(show(example.title), show(example.note))
    if document.scope == "one_against_rest" and analysis.classes and not document.threshold:
        yield Paragraph(overall_accuracy(analysis.classes))
    yield _callout(analysis.verdict)
    yield matrix(counts_table(analysis))
    if document.scope != "all_classes" and analysis.counts.is_weighted:
        yield matrix(matrix_table(analysis.counts, analysis.names, of_rows=True))
    yield estimates(analysis.scorecard, featured(analysis, focus))
    yield from paragraphs(provenance.threshold_text(document), provenance.no_answer_text(analysis))
    yield from map(_callout, analysis.findings[1:])
    if document.scope == "all_classes":
        yield from charts(analysis, "classes")
        return
    if focus.cell:
        yield Facts([(cell_title(cell), [cell_meaning(analysis.scorecard, cell)]) for cell in Cell])
    yield Charts({"heatmap": _heatmap_caption(analysis, focus)})


def lesson(document: Document) -> Example | None:
    """The example being followed, for as long as its note is true of the counts."""
    example = EXAMPLES.get(document.example or "")
    if example and isinstance(example.content, Document) and example.content.counts != document.counts:
        return None
    return example


def _origin(document: Document) -> str:
    source = document.source
    return f"{provenance.file_names(source)} · {provenance.rows_text(source)}" if source else ""


def _caveats(document: Document) -> Iterator[str]:
    """What changes the meaning of the matrix is said above it, and not at the end."""
    if source := document.source:
        yield from (show(assumption.text) for assumption in provenance.weighty_assumptions(document))
        yield from (f"{tr('Partly used')}: {provenance.left_out_text(rows)}" for rows in source.partly_used)
        yield provenance.unused_text(source)


def _callout(finding: Finding) -> Callout:
    detail = show(finding.detail)
    if finding.mend:
        detail += " " + tr("To read it the other way, use: {flags}", flags=_flags(finding.mend))
    return Callout(show(finding.headline), detail, finding.is_warning)


def _flags(mend: Mend) -> str:
    settings = ((key, (given,) if isinstance(given, str) else given) for key, given in mend.changes.items())
    return shlex.join(
        word for key, values in settings for value in values for word in (provenance.flag_for(key), value)
    )


def _heatmap_caption(analysis: Analysis, focus: Focus) -> str:
    if focus.cell:
        return cell_description(focus.cell, analysis.names)
    measure = MEASURES[focus.measure]
    if measure.needs_scores:
        return tr("Heatmap")
    return tr("{measure}: the outlines match those in its formula.", measure=measure.name)

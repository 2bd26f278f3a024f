"""The selected measure in each group."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.present.estimates import method_text
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Paragraph, Subheading, Tabular
from confusion_gui.present.report.common import charts
from confusion_gui.present.report.working import featured
from confusion_gui.present.tables import across_table, groups_table
from confusion_gui.present.translation import tr


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    if analysis.groups:
        yield from each_group(analysis, focus)
        if len(analysis.groups) > 1:
            yield from across_groups(analysis, focus)
        yield from charts(analysis, "groups")


def each_group(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    yield Tabular(groups_table(analysis, focus.measure))
    estimates = (card[focus.measure] for card in analysis.groups if focus.measure in card)
    if method := next(filter(None, map(method_text, estimates)), ""):
        yield Paragraph(f"{tr('Intervals')}: {method}", is_aside=True)
    if analysis.scorecard.evidence.counts.is_weighted:
        yield Paragraph(tr("The cases are rows, and the other figures are weighted."), is_aside=True)


def across_groups(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    yield Subheading(tr("Across the groups"))
    yield Tabular(across_table(analysis.groups, featured(analysis, focus)))

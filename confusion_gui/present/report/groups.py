"""The selected measure in each group."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Tabular
from confusion_gui.present.report.common import charts
from confusion_gui.present.tables import groups_table


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    if analysis.groups:
        yield Tabular(groups_table(analysis, focus.measure))
        yield from charts(analysis, "groups")

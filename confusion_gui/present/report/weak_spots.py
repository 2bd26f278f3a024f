"""The weak spots, where they have been searched for."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Paragraph, Tabular, paragraphs


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    if found := analysis.weak_spots:
        from confusion_gui.present.weak_spots import conclusion, notes, spots_table

        yield Paragraph(conclusion(found))
        if found.spots:
            yield Tabular(spots_table(found))
        yield from paragraphs(" ".join(notes(found)), is_aside=True)

"""The requirements, each as met or not."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, paragraphs


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    if focus.requirements:
        from confusion_gui.core.requirements import check
        from confusion_gui.present.requirements import check_texts

        yield from paragraphs(*check_texts(check(focus.requirements, analysis), analysis))

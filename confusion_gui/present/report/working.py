"""The headline measures and the selected one, worked with the user's numbers."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.estimate import Estimate
from confusion_gui.present.explanation import Equation, explain
from confusion_gui.present.focus import Focus
from confusion_gui.present.notation import Inline, Outlined, Piece, Stack
from confusion_gui.present.report.blocks import Block, Charts, Formula, Paragraph, Subheading
from confusion_gui.present.report.common import charts
from confusion_gui.present.translation import tr


def featured(analysis: Analysis, focus: Focus) -> list[str]:
    return [each for each in dict.fromkeys((*analysis.scorecard.headline, focus.measure)) if each in analysis.scorecard]


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    for measure_id in featured(analysis, focus):
        yield from worked(analysis[measure_id], is_outlined=measure_id == focus.measure and not focus.cell)
        if measure_id == "f1":
            yield from charts(analysis, "f1")
    if charts(analysis, "out-of-100"):  # whose title would be false of a crowd of another size
        yield Charts({"out-of-100": tr("The cases as marks")})


def worked(estimate: Estimate, *, is_outlined: bool = False) -> Iterator[Block]:
    explanation = explain(estimate)
    yield Subheading(f"{explanation.name}: {explanation.question}")
    working = explanation.working
    yield Formula(working if is_outlined else Equation(tuple(map(_without_outlines, working.steps))))
    yield from map(Formula, (*explanation.terms, *explanation.other_forms))
    yield Paragraph(explanation.reading)


def _without_outlines(piece: Piece) -> Piece:
    """The heatmap outlines one measure only."""
    match piece:
        case Outlined(inner):
            return inner
        case Stack(top, bottom):
            return Stack(_without_outlines(top), _without_outlines(bottom))
        case Inline(pieces):
            return Inline(tuple(map(_without_outlines, pieces)))
        case _:
            return piece

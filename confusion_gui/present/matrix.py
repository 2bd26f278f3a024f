"""The 2x2 matrix in words: its headings, and each cell's share under a choice of shading."""

from fractions import Fraction
from typing import Literal

from confusion_gui.core.cases import ClassNames
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.message import Message, Share, Text, msg
from confusion_gui.core.outcomes import OUTCOMES
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.present import numbers
from confusion_gui.present.translation import show, tr, tr_n

Shading = Literal["row", "column", "total", "count"]
SHADINGS: dict[Shading, Message] = {
    "row": msg("share of row"),
    "column": msg("share of column"),
    "total": msg("share of total"),
    "count": msg("count"),
}


def actual_heading(name: Text) -> str:
    return tr("Actually {name}", name=name)


def predicted_heading(name: Text) -> str:
    return tr("Predicted {name}", name=name)


def cell_heading(cell: Cell) -> str:
    return f"{cell.name} · {show(OUTCOMES[cell].in_a_word)}"


def cell_title(cell: Cell) -> str:
    return f"{cell.name} · {show(OUTCOMES[cell].name)}"


def cell_description(cell: Cell, names: ClassNames) -> str:
    return tr(
        "{outcome}: actually “{actual}”, predicted “{predicted}”",
        outcome=OUTCOMES[cell].name,
        actual=names.positive if cell.actually_positive else names.negative,
        predicted=names.positive if cell.predicted_positive else names.negative,
    )


def cell_meaning(card: Scorecard, cell: Cell) -> str:
    return show(card.phrase.as_counted(card.phrase(OUTCOMES[cell].meaning).bind(n=card.counts[cell])))


def cell_share(cases: Counts, cell: Cell, shading: Shading) -> Fraction | None:
    """A cell's share of its row, column or matrix, or of the largest cell, by weight; None where that is empty."""
    counts = cases.weighted
    whole = {
        "row": counts.positives if cell.actually_positive else counts.negatives,
        "column": counts.predicted_positives if cell.predicted_positive else counts.predicted_negatives,
        "total": counts.total,
        "count": max(counts.as_dict().values()),
    }[shading]
    return Fraction(counts[cell], whole) if whole else None


def share_caption(share: Fraction | None, shading: Shading) -> str:
    if shading == "count":
        return ""
    if share is None:
        return tr("no cases")
    captions = {"row": msg("{share} of row"), "column": msg("{share} of column"), "total": msg("{share} of total")}
    return show(captions[shading].bind(share=Share(share)))


def weight_caption(cases: int) -> str:
    return tr_n("from {n} row", "from {n} rows", cases)


def matrix_description(counts: Counts, names: ClassNames) -> str:
    """The heatmap's text equivalent."""
    return "\n".join(f"{cell_description(cell, names)}: {numbers.count(counts.weighted[cell])}" for cell in Cell)

"""What the model on show made of each row, and which rows a measure counts as its errors."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, Mask
from confusion_gui.arrays.score_column import ScoreColumn
from confusion_gui.arrays.scored_rows import RowArrays
from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.tally import MISSING, NO_ANSWER


def answered(actual: Integers, predicted: Integers, document: Document) -> Integers:
    """The predictions with each no answer counted as the setup says."""
    if not (is_unanswered := predicted == NO_ANSWER).any():
        return predicted
    return np.where(is_unanswered, np.array(document.stand_ins, predicted.dtype)[actual.clip(0, 1)], predicted)


def in_cell(actual: Integers, predicted: Integers, positive: int, cell: Cell) -> Mask:
    said: Mask = ((predicted == positive) == cell.predicted_positive) & (predicted != MISSING)
    said &= (actual == positive) == cell.actually_positive
    return said


@dataclass(frozen=True, kw_only=True)
class Outcomes:
    """Parallel arrays over the rows that the model predicted."""

    actual: Integers
    predicted: Integers
    positive: int | None  # None for the whole matrix
    scores: Floats | None
    counts: Integers | None
    weights: Floats | None
    cluster: Integers | None

    def within(self, cells: Collection[Cell]) -> tuple[Mask, Mask]:
        """The rows that are in any of these cells, and the rows that are wrong."""
        actual, predicted, positive = self.actual, self.predicted, self.positive
        if positive is None:
            return np.ones(len(actual), np.bool_), actual != predicted
        is_counted = np.logical_or.reduce([in_cell(actual, predicted, positive, cell) for cell in cells])
        return is_counted, (actual == positive) != (predicted == positive)


def outcomes_of(document: Document, rows: RowArrays, model: int) -> tuple[Outcomes, Integers]:
    """The outcomes under the threshold on show, and which rows they are of. `model` indexes the rows' own models."""
    predicted = answered(rows.actual, rows.predictions(model, document.cut_of(document.model)), document)
    is_kept = predicted != MISSING
    places = np.flatnonzero(is_kept if rows.counts is None else is_kept & (rows.counts > 0))
    scores = document.scores
    outcomes = Outcomes(
        actual=rows.actual[places],
        predicted=predicted[places],
        positive=None if document.scope == "all_classes" else document.positive,
        scores=scores.values[places] if isinstance(scores, ScoreColumn) else None,
        counts=None if rows.counts is None else rows.counts[places],
        weights=None if rows.weights is None else rows.weights[places],
        cluster=None if rows.cluster is None else rows.cluster[places],
    )
    return outcomes, places

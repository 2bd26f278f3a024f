"""The four counts of a two-class confusion matrix."""

import operator
from dataclasses import dataclass
from enum import StrEnum

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal


class Cell(StrEnum):
    """The four cells in reading order: rows are actual, columns predicted, positive first."""

    TP = "tp"
    FN = "fn"
    FP = "fp"
    TN = "tn"

    @property
    def actually_positive(self) -> bool:
        return self in (Cell.TP, Cell.FN)

    @property
    def predicted_positive(self) -> bool:
        return self in (Cell.TP, Cell.FP)

    @property
    def is_right(self) -> bool:
        return self.actually_positive == self.predicted_positive


_NAMES = tuple(cell.value for cell in Cell)


@dataclass(frozen=True, kw_only=True)
class Counts:
    tp: int
    fn: int
    fp: int
    tn: int

    def __post_init__(self) -> None:
        for name in _NAMES:
            count = operator.index(getattr(self, name))  # NumPy's integers overflow silently, even inside a Fraction
            if count < 0:
                raise Refusal(msg("A count cannot be negative."))
            object.__setattr__(self, name, count)

    def __getitem__(self, cell: Cell) -> int:
        count: int = getattr(self, cell)
        return count

    def as_dict(self) -> dict[str, int]:
        return {"tp": self.tp, "fn": self.fn, "fp": self.fp, "tn": self.tn}

    @property
    def positives(self) -> int:
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        return self.fp + self.tn

    @property
    def predicted_positives(self) -> int:
        return self.tp + self.fp

    @property
    def predicted_negatives(self) -> int:
        return self.fn + self.tn

    @property
    def total(self) -> int:
        return self.positives + self.negatives

    def swapped(self) -> "Counts":
        """The same cases with the other class as the positive one."""
        return Counts(tp=self.tn, fn=self.fp, fp=self.fn, tn=self.tp)

    def transposed(self) -> "Counts":
        """Actual and predicted exchanged."""
        return Counts(tp=self.tp, fn=self.fp, fp=self.fn, tn=self.tn)

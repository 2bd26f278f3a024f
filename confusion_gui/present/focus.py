"""What the user is looking at. It changes no number, so Undo leaves it alone."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from confusion_gui.core.counts import Cell
from confusion_gui.present.matrix import Shading

if TYPE_CHECKING:  # most starts have none
    from confusion_gui.core.requirements import Requirement


@dataclass(frozen=True, kw_only=True)
class Focus:
    measure: str = "accuracy"
    cell: Cell | None = None  # while one is selected, it is explained in place of the measure
    left_out: bool = False  # with no cell selected, the Rows tab lists the rows that were left out
    shading: Shading = "row"
    outlined: bool = True  # whether the heatmap marks the two sides of the measure's formula
    title: str = ""  # of a report, in place of the usual one
    is_brief: bool = False  # whether a report is the one-page one
    pair: tuple[int, int] | None = None  # the actual and predicted class of the selected cell of the whole matrix
    requirements: tuple["Requirement", ...] = ()  # that reports check the result against

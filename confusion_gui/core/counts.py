"""The four counts of a two-class confusion matrix."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import Generic, NamedTuple, TypeAlias, TypeVar, cast

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal

Amount: TypeAlias = int | Fraction
N = TypeVar("N", int, Amount)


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
class Cells(Generic[N]):
    """An amount for each cell: a number of cases, or a sum of weights."""

    tp: N
    fn: N
    fp: N
    tn: N

    def __getitem__(self, cell: Cell) -> N:
        count: N = getattr(self, cell)
        return count

    def as_dict(self) -> dict[str, N]:
        return {"tp": self.tp, "fn": self.fn, "fp": self.fp, "tn": self.tn}

    @property
    def positives(self) -> N:
        return self.tp + self.fn

    @property
    def negatives(self) -> N:
        return self.fp + self.tn

    @property
    def predicted_positives(self) -> N:
        return self.tp + self.fp

    @property
    def predicted_negatives(self) -> N:
        return self.fn + self.tn

    @property
    def total(self) -> N:
        return self.positives + self.negatives


class Design(NamedTuple):
    """What intervals need to know of cases that have weights, or come in clusters."""

    weights: Cells[Amount] | None
    units: int  # the clusters, or else the cases
    is_clustered: bool
    # For each two cells, the sum over the units of the product of their shares of all the weight.
    products: tuple[tuple[float, ...], ...]

    def sum_of_squares(self, factors: Mapping[Cell, float]) -> float:
        """Over the units, the square of this combination of each one's shares."""
        places = [(at, factors[cell]) for at, cell in enumerate(Cell) if cell in factors]
        return sum(one * other * self.products[row][column] for row, one in places for column, other in places)

    def reordered(self, order: Sequence[Cell]) -> "Design":
        places = list(map(list(Cell).index, order))
        return self._replace(
            weights=None if self.weights is None else Cells(**_moved(self.weights, order)),
            products=tuple(tuple(self.products[row][column] for column in places) for row in places),
        )


def _moved(cells: Cells[N], order: Sequence[Cell]) -> dict[str, N]:
    return {cell.value: cells[source] for cell, source in zip(Cell, order, strict=True)}


@dataclass(frozen=True, kw_only=True)
class Counts(Cells[int]):
    """The cases in each cell, whatever their weights."""

    design = cast("Design | None", None)  # no field: it is neither compared nor kept by `replace`

    def __post_init__(self) -> None:
        for name in _NAMES:
            count = operator.index(getattr(self, name))  # NumPy's integers overflow silently, even inside a Fraction
            if count < 0:
                raise Refusal(msg("A count cannot be negative."))
            object.__setattr__(self, name, count)

    @property
    def is_weighted(self) -> bool:
        return self.design is not None and self.design.weights is not None

    @property
    def weighted(self) -> "Cells[Amount] | Counts":
        """What the measures are worked from: each cell's weight, or without weights its cases."""
        return self if self.design is None or self.design.weights is None else self.design.weights

    def with_design(self, design: Design | None) -> "Counts":
        if design is self.design:
            return self
        counts = replace(self)
        object.__setattr__(counts, "design", design)
        return counts

    def swapped(self) -> "Counts":
        """The same cases with the other class as the positive one."""
        return self._reordered((Cell.TN, Cell.FP, Cell.FN, Cell.TP))

    def transposed(self) -> "Counts":
        """Actual and predicted exchanged."""
        return self._reordered((Cell.TP, Cell.FP, Cell.FN, Cell.TN))

    def contrary(self) -> "Counts":
        """The same cases with every answer turned round."""
        return self._reordered((Cell.FN, Cell.TP, Cell.TN, Cell.FP))

    def _reordered(self, order: Sequence[Cell]) -> "Counts":
        return Counts(**_moved(self, order)).with_design(self.design and self.design.reordered(order))

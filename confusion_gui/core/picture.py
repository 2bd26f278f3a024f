"""How many marks each cell gets in a picture of the cases."""

from dataclasses import dataclass
from fractions import Fraction

from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.message import Message, msg, msg_n

_FEW, _MANY = 100, 1000


@dataclass(frozen=True)
class Picture:
    cases: int
    marks: Counts
    enlarged: tuple[Cell, ...] = ()  # those whose share comes to less than the one mark they have
    is_weighted: bool = False

    @property
    def is_scaled(self) -> bool:
        return self.is_weighted or self.marks.total != self.cases

    @property
    def caption(self) -> Message:
        if not self.cases:
            return msg("There are no cases to draw.")
        if not self.is_scaled:
            return msg_n("{n} case, drawn as one mark.", "{n} cases, one mark each.", self.cases)
        if self.is_weighted and not self.enlarged:
            return msg(
                "{cases} cases, scaled by their weights to {marks} marks.", cases=self.cases, marks=self.marks.total
            )
        if not self.enlarged:
            return msg("{cases} cases, scaled to {marks} marks.", cases=self.cases, marks=self.marks.total)
        return msg(
            "{cases} cases, scaled to {marks} marks. Too few for one mark, so drawn larger than their share: {cells}.",
            cases=self.cases,
            marks=self.marks.total,
            cells=tuple(cell.name for cell in self.enlarged),
        )


def picture_of(cases: Counts) -> Picture:
    """100 marks, or 1,000 where a cell is under 1% of the cases; without weights, never more marks than cases."""
    counts = cases.weighted
    total = counts.total
    size = _MANY if any(0 < _FEW * counts[cell] < total for cell in Cell) else _FEW
    if not total:
        return Picture(0, Counts(tp=0, fn=0, fp=0, tn=0))
    if cases.total <= size and not cases.is_weighted:
        return Picture(cases.total, cases)
    shares = {cell: Fraction(size * counts[cell], total) for cell in Cell}
    enlarged = tuple(cell for cell in Cell if 0 < shares[cell] < 1)
    marks = {cell: 1 if cell in enlarged else int(shares[cell]) for cell in Cell}
    spare = size - sum(marks.values())
    if spare < 0:  # the largest cell misses the marks least
        marks[max(Cell, key=shares.__getitem__)] += spare
    else:
        for cell in sorted(Cell, key=lambda cell: marks[cell] - shares[cell])[:spare]:
            marks[cell] += 1
    return Picture(cases.total, Counts(**{cell.value: marks[cell] for cell in Cell}), enlarged, cases.is_weighted)

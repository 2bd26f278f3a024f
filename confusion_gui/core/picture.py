"""How many marks each cell gets in a picture of the cases, or of a crowd at another prevalence."""

from dataclasses import dataclass
from fractions import Fraction

from confusion_gui.core.counts import Amount, Cell, Cells, Counts
from confusion_gui.core.crowd import counts_with, scaled
from confusion_gui.core.message import Message, Share, joined, msg, msg_n

_FEW, _MANY = 100, 1000


@dataclass(frozen=True)
class Picture:
    cases: int
    marks: Counts
    enlarged: tuple[Cell, ...] = ()  # those whose share comes to less than the one mark they have
    is_weighted: bool = False
    crowd: Counts | None = None  # at another prevalence than that of the cases, the proportions that are drawn

    @property
    def is_scaled(self) -> bool:
        """Whether a mark stands for other than one case."""
        return self.crowd is None and (self.is_weighted or self.marks.total != self.cases)

    @property
    def caption(self) -> Message:
        cases, marks = self.cases, self.marks.total
        if not cases:
            return msg("There are no cases to draw.")
        if self.crowd:
            share = Share(Fraction(self.crowd.positives, self.crowd.total), in_full=True)
            text = msg("What to expect of {marks} cases at a prevalence of {share}.", marks=marks, share=share)
        elif self.is_weighted:
            text = msg("{cases} cases, scaled by their weights to {marks} marks.", cases=cases, marks=marks)
        elif self.is_scaled:
            text = msg("{cases} cases, scaled to {marks} marks.", cases=cases, marks=marks)
        else:
            text = msg_n("{n} case, drawn as one mark.", "{n} cases, one mark each.", cases)
        if not self.enlarged:
            return text
        cells = tuple(cell.name for cell in self.enlarged)
        warning = msg("Too few for one mark, so drawn larger than their share: {cells}.", cells=cells)
        return joined(text, warning)


def picture_of(cases: Counts, prevalence: Fraction | float | None = None) -> Picture:
    """100 marks, or 1,000 where a cell is under 1% of the cases; without weights, never more marks than cases.

    With a prevalence, and cases of both classes, it shows a crowd that has their recall and specificity.
    """
    counts = cases.weighted
    if not counts.total:
        return Picture(0, Counts(tp=0, fn=0, fp=0, tn=0))
    if prevalence is not None and counts.positives and counts.negatives:
        rates = Fraction(counts.tp, counts.positives), Fraction(counts.tn, counts.negatives)
        crowd = counts_with(*rates, Fraction(prevalence))
        return Picture(cases.total, *scaled(crowd, _size_for(crowd)), crowd=crowd)
    if cases.total <= _size_for(counts) and not cases.is_weighted:
        return Picture(cases.total, cases)
    return Picture(cases.total, *scaled(counts, _size_for(counts)), cases.is_weighted)


def _size_for(counts: Cells[Amount] | Counts) -> int:
    return _MANY if any(0 < _FEW * counts[cell] < counts.total for cell in Cell) else _FEW

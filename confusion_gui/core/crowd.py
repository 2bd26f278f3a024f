"""Counts that stand for proportions: a crowd at some prevalence, or cases scaled to a round number."""

import math
from fractions import Fraction

from confusion_gui.core.counts import Amount, Cell, Cells, Counts


def counts_with(recall: Fraction, specificity: Fraction, prevalence: Fraction) -> Counts:
    """The smallest table that has just these rates. It stands for proportions, and not for cases that were seen."""
    tp, tn = prevalence * recall, (1 - prevalence) * specificity
    shares = dict(zip(Cell, (tp, prevalence - tp, 1 - prevalence - tn, tn), strict=True))
    total = math.lcm(*(share.denominator for share in shares.values()))
    return Counts(**{cell.value: int(share * total) for cell, share in shares.items()})


def scaled(counts: Cells[Amount] | Counts, size: int) -> tuple[Counts, tuple[Cell, ...]]:
    """The counts as whole numbers that add up to `size`, and the cells that were raised to 1 so as not to vanish."""
    shares = {cell: Fraction(size * counts[cell], counts.total) for cell in Cell}
    enlarged = tuple(cell for cell in Cell if 0 < shares[cell] < 1)
    marks = {cell: 1 if cell in enlarged else int(shares[cell]) for cell in Cell}
    spare = size - sum(marks.values())
    if spare < 0:  # the largest cell misses the marks least
        marks[max(Cell, key=shares.__getitem__)] += spare
    else:
        for cell in sorted(Cell, key=lambda cell: marks[cell] - shares[cell])[:spare]:
            marks[cell] += 1
    return Counts(**{cell.value: marks[cell] for cell in Cell}), enlarged

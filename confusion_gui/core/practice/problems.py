"""Problems from a seed. Each depends on the seed and its own number alone, on any Python and in any language."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from itertools import pairwise
from typing import Literal, TypeVar

from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.measures.measure import Measure
from confusion_gui.core.message import Message
from confusion_gui.core.practice.slips import usual_slips
from confusion_gui.core.practice.stories import STORIES, TOTALS, CellSet, Story

ProblemKind = Literal["cell", "measure", "matrix", "decision"]
Item = TypeVar("Item")

ROUND: tuple[ProblemKind, ...] = ("cell",) * 2 + ("measure",) * 4 + ("matrix",) * 2 + ("decision",) * 2
CHOICES = ("accuracy", "precision", "recall", "specificity", "npv")  # for a decision

_FIRST_MEASURES = ("accuracy", "precision", "recall", "f1")
_LATER_MEASURES = (*_FIRST_MEASURES, "specificity", "npv", "fpr", "fnr")
_SIZES = (50, 60, 80, 100, 120, 150, 200)
_APART = Fraction(15, 1000)  # so that no whole percentage, rounded or cut short, stands for two of them


@dataclass(frozen=True, kw_only=True, eq=False)
class Problem:
    number: int  # from 1
    kind: ProblemKind
    story: Story
    counts: Counts
    cell: Cell | None = None  # the one to name
    measure: Measure | None = None  # the one to work, or to choose and then work
    is_told_by_truth: bool = True  # for a matrix to fill: from the actual classes, or else from the answers

    @property
    def value(self) -> Fraction:
        assert self.measure is not None
        return self.measure.formula.exact(self.counts.as_dict())

    @property
    def figures(self) -> dict[str, int]:
        """The four counts and their totals, by name."""
        return self.counts.as_dict() | {name: self.total_of(cells) for name, cells in TOTALS.items()}

    def total_of(self, cells: CellSet) -> int:
        return sum(self.counts[cell] for cell in cells)

    def phrase(self, message: Message) -> Message:
        return message.bind(**self.figures, **self.story.names._asdict())


class _Dice:
    """Choices that follow from a key. Of the `random` module, only `random()` is promised to stay as it is."""

    def __init__(self, *key: object) -> None:
        self._state = "/".join(map(str, key)).encode()

    def between(self, least: int, most: int) -> int:
        self._state = sha256(self._state).digest()
        return least + int.from_bytes(self._state) % (most - least + 1)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.between(0, len(left) - 1)) for _ in items]


def new_seed() -> int:
    """A seed at random, short enough to be written on a board."""
    return 1000 + int.from_bytes(os.urandom(4)) % 9000


def problem(seed: int, number: int) -> Problem:
    """The problem of this number, counting from 1. Each round of ten rises through the four kinds."""
    lap, place = divmod(number - 1, len(ROUND))
    kind = ROUND[place]
    turn = place - ROUND.index(kind)
    dice, dealer = _Dice(seed, number), _Dice(seed, "round", lap, kind)  # the dealer repeats nothing within a kind
    story = _Dice(seed, "stories", (number - 1) // len(STORIES)).shuffled(STORIES)[(number - 1) % len(STORIES)]
    cell = measure = None
    if kind == "cell":
        cell = dealer.choice((Cell.TP, Cell.TN, Cell.FN, Cell.FP)[2 * turn : 2 * turn + 2])
    elif kind == "measure":
        measure = MEASURES[(dealer.shuffled(_LATER_MEASURES) if lap else _FIRST_MEASURES)[turn]]
    elif kind == "decision":
        measure = MEASURES[dealer.shuffled(list(story.decisions))[turn]]
    while not _tells_slips_apart(counts := _counts(dice), measure):
        pass
    return Problem(
        number=number, kind=kind, story=story, counts=counts, cell=cell, measure=measure, is_told_by_truth=not turn
    )


def next_of_kind(kind: ProblemKind, after: int) -> int:
    """The number of the first problem of a kind that comes after this number."""
    return next(n for n in range(after + 1, after + len(ROUND) + 1) if ROUND[(n - 1) % len(ROUND)] == kind)


def _counts(dice: _Dice) -> Counts:
    """A model that beats guessing, on a positive class that is the rarer."""
    total = dice.choice(_SIZES)
    positives = dice.between(total // 5, 2 * total // 5)
    tp = dice.between(2 * positives // 5, positives - 2)
    fp = dice.between(2, (total - positives) // 4)
    return Counts(tp=tp, fn=positives - tp, fp=fp, tn=total - positives - fp)


def _tells_slips_apart(counts: Counts, measure: Measure | None) -> bool:
    inputs = counts.as_dict()
    figures = {*inputs.values(), *(sum(counts[cell] for cell in cells) for cells in TOTALS.values())}
    if len(figures) < len(inputs) + len(TOTALS):
        return False
    if measure is None:
        return True
    formulas = (measure.formula, *(slip.formula for slip in usual_slips(measure)))
    # In millionths, as whole numbers sort several times faster than fractions.
    values = sorted(int(formula.exact(inputs) * 10**6) for formula in formulas)
    return all(higher - lower > _APART * 10**6 for lower, higher in pairwise(values))

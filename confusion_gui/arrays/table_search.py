"""Finds every 2x2 table of so many cases whose measures round to some printed rates.

Most measures are one sum of cells over another, so a rate bounds them by linear inequalities. The search lists the
pairs of two cells that one rate allows; for each pair, the other rates leave an unbroken run of a third cell, and the
total fixes the fourth. Any other measure, such as a likelihood ratio, then sifts those tables one by one.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from confusion_gui.core.counts import Cell
from confusion_gui.core.estimate import Value
from confusion_gui.core.formula import Constant, Node, Operation, Operator, Variable
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Message, msg
from confusion_gui.core.published import FittingTables, Rate
from confusion_gui.core.refusal import Refusal

Whole = NDArray[np.int64]
Progress = Callable[[float], object]

_CHUNK = 1 << 15  # keeps the arrays in the processor's cache
_MOST_SIFTED = 50_000_000
_FINEST = 10**12  # no two quotients of counts are this close, and it keeps the products within 64 bits
TOO_FEW = msg("These rates are too few to settle anything. Add another, such as recall, specificity or precision.")


class _Inequality(NamedTuple):
    """The sum of each count times its weight is at least `least`."""

    weights: dict[Cell, int]
    least: int = 0


class _Runs(NamedTuple):
    """For each of some entries, an unbroken run of whole numbers."""

    low: Whole
    high: Whole

    @property
    def lengths(self) -> Whole:
        return np.maximum(self.high - self.low + 1, 0)

    def listed(self) -> Iterator[tuple[Whole, Whole]]:
        """Each number of each run, with the index of its entry, a chunk at a time."""
        lengths = self.lengths
        ends = np.cumsum(lengths)
        cuts = np.searchsorted(ends, np.arange(0, ends[-1] if len(ends) else 0, _CHUNK), side="right").tolist()
        for first, last in zip(cuts, [*cuts[1:], len(ends)], strict=False):
            entries = np.repeat(np.arange(first, last), lengths[first:last])
            offsets = self.low[first:last] - (np.cumsum(lengths[first:last]) - lengths[first:last])
            yield entries, np.arange(len(entries)) + offsets[entries - first]


class _Found(NamedTuple):
    """Some tables: how many, and columns of counts among which each cell has its least and its most."""

    number: int
    counts: dict[Cell, Whole]


def find_tables(cases: int, rates: Sequence[Rate], progress: Progress = lambda _: None) -> FittingTables:
    """The tables that fit all the rates. Raises a Refusal where the rates are too few, or where none fits."""
    if len(rates) < 2:
        raise Refusal(TOO_FEW)
    number, least, most = 0, dict.fromkeys(Cell, cases), dict.fromkeys(Cell, 0)
    for found in _search(cases, rates, progress):
        number += found.number
        for cell, counts in found.counts.items():
            least[cell], most[cell] = min(least[cell], int(counts.min())), max(most[cell], int(counts.max()))
    if not number:
        raise Refusal(_why_none_fits(cases, rates, progress))
    return FittingTables(cases, tuple(rates), number, {cell: (least[cell], most[cell]) for cell in Cell})


def _why_none_fits(cases: int, rates: Sequence[Rate], progress: Progress) -> Message:
    def some_fit(others: list[Rate]) -> bool:
        try:
            return next(_search(cases, others, progress), None) is not None
        except Refusal:  # too many are left to sift, so this rate goes unnamed
            return False

    odd = [rate for rate in rates if some_fit([each for each in rates if each is not rate])]
    named = tuple(rate.said for rate in odd)
    if len(odd) == 1:
        hint = msg("One fits without {rates}.", rates=named)
    elif odd:
        hint = msg("One fits if any one of these is left out: {rates}.", rates=named)
    else:
        hint = msg("Leaving out one rate does not settle it.")
    return msg(
        "No table of {cases} cases fits all these rates. {hint} "
        "A published figure may be adjusted, or rest on other cases than the rest.",
        cases=cases,
        hint=hint,
    )


def _is_linear(node: Node) -> bool:
    if isinstance(node, Operation) and node.operator is Operator.SUM:
        return all(map(_is_linear, node.operands))
    if isinstance(node, Operation) and node.operator is Operator.PRODUCT:
        return [type(each) for each in node.operands] == [Constant, Variable]
    return isinstance(node, Variable)


def _inequalities(rate: Rate) -> list[_Inequality]:
    """What a rate asks of the counts; nothing where its measure is not one sum of cells over another."""
    formula = MEASURES[rate.measure_id].formula
    if formula.operator is not Operator.QUOTIENT or not all(map(_is_linear, formula.operands)):
        return []
    top, bottom = (
        {cell: side.sweep({each.value: int(each is cell) for each in Cell}) for cell in Cell}
        for side in formula.operands
    )
    low, high = max(rate.bounds[0], Fraction(0)), min(rate.bounds[1], Fraction(1))
    low, high = Fraction(math.floor(low * _FINEST), _FINEST), Fraction(math.ceil(high * _FINEST), _FINEST)
    return [
        _Inequality({cell: low.denominator * top[cell] - low.numerator * bottom[cell] for cell in Cell}),
        _Inequality({cell: high.numerator * bottom[cell] - high.denominator * top[cell] for cell in Cell}),
        _Inequality(bottom, 1),
    ]


def _allowed(
    inequalities: Sequence[_Inequality], known: dict[Cell, Whole], cell: Cell, last: Cell, left: Whole
) -> _Runs:
    """The counts that `cell` may have beside the known ones, where `last` takes what remains of the cases left."""
    low, high = np.zeros_like(left), left.copy()
    for weights, least in inequalities:
        slope = weights[cell] - weights[last]
        slack = sum((weights[each] * counts for each, counts in known.items()), weights[last] * left) - least
        if slope > 0:
            np.maximum(low, -(slack // slope), out=low)
        elif slope < 0:
            np.minimum(high, slack // -slope, out=high)
        else:
            high[slack < 0] = -1
    return _Runs(low, high)


def _search(cases: int, rates: Sequence[Rate], progress: Progress) -> Iterator[_Found]:
    inequalities = [each for rate in rates for each in _inequalities(rate)]
    sifting = [rate for rate in rates if not _inequalities(rate)]
    firsts = np.arange(cases + 1)

    def pairs(cells: tuple[Cell, ...]) -> _Runs:
        first, second, third, fourth = cells
        own = [each for each in inequalities if each.weights[third] == each.weights[fourth]]
        return _allowed(own, {first: firsts}, second, fourth, cases - firsts)

    orders = [(*pair, *(cell for cell in Cell if cell not in pair)) for pair in combinations(Cell, 2)]
    (first, second, third, fourth), runs = min(
        ((cells, pairs(cells)) for cells in orders), key=lambda plan: int(plan[1].lengths.sum())
    )
    others = [each for each in inequalities if each.weights[third] != each.weights[fourth]]
    sifted = 0
    for xs, ys in runs.listed():
        progress(float(xs[0]) / (cases + 1) if len(xs) else 0)
        left = cases - xs - ys
        low, high = _allowed(others, {first: xs, second: ys}, third, fourth, left)
        kept = np.flatnonzero(low <= high)
        xs, ys, left, thirds = xs[kept], ys[kept], left[kept], _Runs(low[kept], high[kept])
        number = int(thirds.lengths.sum())
        if number and not sifting:
            ends = np.stack(thirds)
            yield _Found(number, {first: xs, second: ys, third: ends, fourth: left - ends})
        for at, zs in thirds.listed() if sifting else ():
            if (sifted := sifted + len(at)) > _MOST_SIFTED:
                raise Refusal(TOO_FEW)
            found = _sifted({first: xs[at], second: ys[at], third: zs, fourth: left[at] - zs}, sifting)
            yield from [found] if found.number else []


def _sifted(counts: dict[Cell, Whole], rates: Sequence[Rate]) -> _Found:
    """Those of the tables that fit these rates too. One that floats put at a bound is settled exactly."""
    for rate in rates:
        formula, (low, high) = MEASURES[rate.measure_id].formula, rate.bounds
        with np.errstate(all="ignore"):
            values = formula.sweep({cell.value: column.astype(float) for cell, column in counts.items()})
        doubt = 1e-12 * max(1.0, float(high))
        fits = (float(low) - doubt <= values) & (values <= float(high) + doubt)
        for at in np.flatnonzero(fits & ((values < float(low) + doubt) | (values > float(high) - doubt))):
            exact = Value.of(formula, {cell.value: int(column[at]) for cell, column in counts.items()}).exact
            fits[at] = exact is not None and low <= exact <= high
        counts = {cell: column[fits] for cell, column in counts.items()}
    return _Found(len(counts[Cell.TP]), counts)

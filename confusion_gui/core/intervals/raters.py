"""Delta-method intervals for Gwet's AC1 and for weighted kappa.

Each is 1 - observed / expected disagreement, so one variance serves both. It equals the published forms (Gwet 2008;
Fleiss, Cohen and Everitt 1969).
"""

import math
from collections.abc import Callable, Iterable

from confusion_gui.core.counts import Counts
from confusion_gui.core.evidence import Evidence, MatrixEvidence
from confusion_gui.core.formula import Operation
from confusion_gui.core.intervals.agreement import WALD, adjusted
from confusion_gui.core.intervals.interval import Interval, Method
from confusion_gui.core.message import msg
from confusion_gui.core.tally import Matrix

AC1_ADJUSTED = Method("fisher_z_adjusted", msg("Fisher’s z, Gwet, 0.25 added"))
GWET = Method("gwet", msg("Wald, Gwet’s variance"))


def _variance(cells: Iterable[tuple[int, float, float]], ratio: float, expected: float) -> float:
    """Each cell has its count, its own disagreement, and the slope of the expected disagreement in its share."""
    slopes = [(count, (ratio * slope - own) / expected) for count, own, slope in cells]
    n = sum(count for count, _ in slopes)
    centre = slopes[0][1]  # so that equal slopes give exactly 0
    mean = math.fsum(count * (slope - centre) for count, slope in slopes) / n
    return math.fsum(count * (slope - centre - mean) ** 2 for count, slope in slopes) / n**2


def _ac1_variance(matrix: Matrix, classes: int) -> float:
    n = matrix.total
    shares = {each.label: (each.actual + each.predicted) / (2 * n) for each in matrix.margins}
    expected = 1 - math.fsum(share * (1 - share) for share in shares.values()) / (classes - 1)
    cells = (
        (count, row != column, (shares[row] + shares[column]) / (classes - 1))
        for (row, column), count in matrix.pairs.items()
        if count
    )
    return _variance(cells, matrix.right_and_wrong.fn / n / expected, expected)


def _two_class_variance(c: Counts) -> float:
    return _ac1_variance(Matrix({(0, 0): c.tp, (0, 1): c.fn, (1, 0): c.fp, (1, 1): c.tn}), 2)


def _wald(method: Method, formula: Operation, variance: float, evidence: Evidence) -> Interval:
    estimate, reach = float(formula.exact(evidence.inputs)), evidence.options.z * math.sqrt(variance)
    return Interval(method, (estimate - reach, estimate + reach) if reach else None)


def ac1(formula: Operation, evidence: Evidence) -> Interval:
    if isinstance(evidence, MatrixEvidence):
        return _wald(GWET, formula, _ac1_variance(evidence.matrix, evidence.categories), evidence)
    if evidence.is_classic:
        return _wald(GWET, formula, _two_class_variance(evidence.counts), evidence)
    return adjusted(AC1_ADJUSTED, formula, _two_class_variance, evidence)


def weighted_kappa(power: int) -> Callable[[Operation, Evidence], Interval]:
    """The interval of the kappa that weighs a disagreement by this power of its steps."""

    def interval(formula: Operation, evidence: Evidence) -> Interval:
        assert isinstance(evidence, MatrixEvidence)
        steps, n = evidence.steps[power], evidence.matrix.total
        cells = (
            (count, abs(row - column) ** power, (steps.to_predicted[row] + steps.to_actual[column]) / n)
            for (row, column), count in evidence.matrix.pairs.items()
            if count
        )
        variance = _variance(cells, steps.observed * n / steps.expected, steps.expected / n**2)
        return _wald(WALD, formula, variance, evidence)

    return interval

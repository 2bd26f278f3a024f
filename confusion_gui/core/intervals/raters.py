"""Delta-method intervals for Gwet's AC1 and for weighted kappa.

Each is 1 - observed / expected disagreement, so one variance serves both. It equals the published forms (Gwet 2008;
Fleiss, Cohen and Everitt 1969).
"""

import math
from collections.abc import Callable, Sequence
from operator import mul

from confusion_gui.core.counts import Counts
from confusion_gui.core.evidence import Evidence, MatrixEvidence
from confusion_gui.core.formula import Operation
from confusion_gui.core.intervals.interval import Interval, Method, wald
from confusion_gui.core.intervals.mcc_kappa import WALD, adjusted
from confusion_gui.core.message import msg
from confusion_gui.core.tally import Matrix

AC1_ADJUSTED = Method("fisher_z_adjusted", msg("Fisher’s z, Gwet, 0.25 added"))
GWET = Method("gwet", msg("Wald, Gwet’s variance"))


def _variance(matrix: Matrix, own: Sequence[float], of_row: Sequence[float], of_column: Sequence[float]) -> float:
    """The variance where a cell's slope is of_row + of_column - own, the last by its steps from the diagonal."""
    counts, n = matrix.pairs.values(), matrix.total
    row, column = next(pair for pair, count in matrix.pairs.items() if count)
    centre = of_row[row] + of_column[column] - own[abs(row - column)]  # so that equal slopes give exactly 0
    slopes = [of_row[row] + of_column[column] - own[abs(row - column)] - centre for row, column in matrix.pairs]
    mean = math.fsum(map(mul, counts, slopes)) / n
    return sum([count * (slope - mean) * (slope - mean) for count, slope in zip(counts, slopes, strict=True)]) / n**2


def _ac1_variance(matrix: Matrix, classes: int) -> float:
    n = matrix.total
    shares = {each.label: (each.actual + each.predicted) / (2 * n) for each in matrix.margins}
    expected = 1 - math.fsum(share * (1 - share) for share in shares.values()) / (classes - 1)
    scale = matrix.right_and_wrong.fn / n / expected / (classes - 1)
    slopes = [scale * shares.get(label, 0) for label in range(max(*matrix.actual_totals, *matrix.predicted_totals) + 1)]
    return _variance(matrix, [0] + [1] * len(slopes), slopes, slopes) / expected**2


def _two_class_variance(c: Counts) -> float:
    return _ac1_variance(Matrix({(0, 0): c.tp, (0, 1): c.fn, (1, 0): c.fp, (1, 1): c.tn}), 2)


def _wald(method: Method, formula: Operation, variance: float, evidence: Evidence) -> Interval:
    return wald(method, float(formula.exact(evidence.inputs)), variance, evidence.options.z)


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
        scale = steps.observed / steps.expected
        own = [apart**power for apart in range(len(steps.to_actual))]
        of_row, of_column = ([scale * each for each in sums] for sums in (steps.to_predicted, steps.to_actual))
        variance = _variance(evidence.matrix, own, of_row, of_column) / (steps.expected / n**2) ** 2
        return _wald(WALD, formula, variance, evidence)

    return interval

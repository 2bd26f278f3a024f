"""Delta-method intervals for Matthews' correlation and Cohen's kappa.

Neither changes when the table is scaled, so its variance is the sum over the cells of count x slope squared. That
equals the published forms (Bishop, Fienberg and Holland; Fleiss, Cohen and Everitt) and stays in whole numbers.
"""

import math
from collections import defaultdict
from collections.abc import Callable

from confusion_gui.core.counts import Counts
from confusion_gui.core.evidence import Evidence, MatrixEvidence
from confusion_gui.core.formula import Operation
from confusion_gui.core.intervals.interval import Interval, Limits, Method, wald
from confusion_gui.core.message import msg

FISHER_Z = Method("fisher_z", msg("delta method on Fisher’s z"))
MCC_ADJUSTED = Method("fisher_z_adjusted", msg("Fisher’s z, Itaya et al., 0.25 added"))
KAPPA_ADJUSTED = Method("fisher_z_adjusted", msg("Fisher’s z, Fleiss-Cohen-Everitt, 0.25 added"))
WALD = Method("fleiss_cohen_everitt", msg("Wald, Fleiss-Cohen-Everitt"))


def _mcc_variance(c: Counts) -> float:
    cross = c.tp * c.tn - c.fp * c.fn
    margins = c.positives * c.negatives * c.predicted_positives * c.predicted_negatives
    spread = sum(
        count * (2 * margins * slope - cross * (margins // row + margins // column)) ** 2
        for count, slope, row, column in (
            (c.tp, c.tn, c.positives, c.predicted_positives),
            (c.fn, -c.fp, c.positives, c.predicted_negatives),
            (c.fp, -c.fn, c.negatives, c.predicted_positives),
            (c.tn, c.tp, c.negatives, c.predicted_negatives),
        )
    )
    return spread / (4 * margins**3)


def _kappa_variance(c: Counts) -> float:
    cross = c.tp * c.tn - c.fp * c.fn
    apart = c.positives * c.predicted_negatives + c.negatives * c.predicted_positives
    spread = sum(
        count * (slope * apart - cross * apart_slope) ** 2
        for count, slope, apart_slope in (
            (c.tp, c.tn, c.predicted_negatives + c.negatives),
            (c.fn, -c.fp, c.predicted_negatives + c.positives),
            (c.fp, -c.fn, c.predicted_positives + c.negatives),
            (c.tn, c.tp, c.predicted_positives + c.positives),
        )
    )
    return 4 * spread / apart**4


def _on_fisher_z(estimate: float, variance: float, z: float) -> Limits | None:
    if variance == 0 or abs(estimate) >= 1:
        return None
    centre, reach = math.atanh(estimate), z * math.sqrt(variance) / ((1 - estimate) * (1 + estimate))
    return math.tanh(centre - reach), math.tanh(centre + reach)


def adjusted(method: Method, formula: Operation, variance: Callable[[Counts], float], evidence: Evidence) -> Interval:
    """The limits on Fisher's z scale, with a quarter of a case added to each cell."""
    quarters = Counts(**{cell: 4 * count + 1 for cell, count in evidence.counts.as_dict().items()})
    estimate = float(formula.exact(quarters.as_dict()))
    return Interval(method, _on_fisher_z(estimate, 4 * variance(quarters), evidence.options.z))


def mcc(formula: Operation, evidence: Evidence) -> Interval:
    if not evidence.is_classic:
        return adjusted(MCC_ADJUSTED, formula, _mcc_variance, evidence)
    estimate = float(formula.exact(evidence.inputs))
    return Interval(FISHER_Z, _on_fisher_z(estimate, _mcc_variance(evidence.counts), evidence.options.z))


def kappa(formula: Operation, evidence: Evidence) -> Interval:
    if not evidence.is_classic:
        return adjusted(KAPPA_ADJUSTED, formula, _kappa_variance, evidence)
    estimate = float(formula.exact(evidence.inputs))
    return wald(WALD, estimate, _kappa_variance(evidence.counts), evidence.options.z)


def whole_matrix_kappa(formula: Operation, evidence: Evidence) -> Interval:
    """Wald limits in either family, since adding to each of many cells would swamp the cases."""
    assert isinstance(evidence, MatrixEvidence)
    matrix, inputs = evidence.matrix, evidence.inputs
    n, products = inputs["cases"], inputs["margin_products"]
    apart, wrong = n * n - products, n - inputs["right"]
    actual, predicted = defaultdict(int, matrix.actual_totals), defaultdict(int, matrix.predicted_totals)
    # Kappa is 1 - n x wrong / apart. Times apart squared, its slope in a cell is base - step x shared, where shared
    # is the row's class's predicted total plus the column's actual one. Squared out, only one term needs every cell.
    step, base_if_right = n * wrong, wrong * (2 * n * n - apart)
    base = base_if_right - n * apart
    crossed = sum([count * predicted[row] * actual[column] for (row, column), count in matrix.pairs.items()])
    spread = n * base**2 - 4 * base * step * products + 2 * step**2 * crossed
    for each in matrix.margins:
        shared = each.actual + each.predicted
        spread += step**2 * each.actual * each.predicted * shared
        spread += each.right * ((base_if_right - step * shared) ** 2 - (base - step * shared) ** 2)
    return wald(WALD, float(formula.exact(inputs)), float(spread / apart**4), evidence.options.z)

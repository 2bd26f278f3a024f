"""One-sided tests of whether the predictions have anything to do with the truth."""

import math
from fractions import Fraction

from confusion_gui.core.counts import Counts
from confusion_gui.core.tally import Matrix

# From this variance on, the normal curve with its skew corrected is good to three digits, and summing grows slow.
_NORMAL_FROM = 10_000
_NEGLIGIBLE = 1e-25


def _upper_tail(z: float) -> float:
    return math.erfc(z / math.sqrt(2)) / 2


def _chances_beyond(tp: int, fn: int, fp: int, tn: int) -> list[float]:
    """The chance of each table with these totals and more hits, as a multiple of this table's."""
    chances, chance = [], 1.0
    for step in range(min(fn, fp)):
        chance *= (fn - step) * (fp - step) / ((tp + step + 1) * (tn + step + 1))
        if chance < _NEGLIGIBLE:
            break
        chances.append(chance)
    return chances


def fisher_p(counts: Counts) -> float:
    """Fisher's exact chance that guessing, with the same totals, has at least so many true positives."""
    n, positives, flagged = counts.total, counts.positives, counts.predicted_positives
    margins = positives * counts.negatives * flagged * counts.predicted_negatives
    if not margins:
        return 1.0
    variance = margins / (n * n * (n - 1))
    if variance >= _NORMAL_FROM:
        z = ((counts.tp * n - positives * flagged) / n - 0.5) / math.sqrt(variance)
        skew = (n - 2 * positives) * (n - 2 * flagged) / (n * (n - 2)) / math.sqrt(variance)
        return _upper_tail(z - skew * (min(z * z, 100) - 1) / 6)
    mode = (positives + 1) * (flagged + 1) // (n + 2)
    fn, fp, tn = positives - mode, flagged - mode, n - positives - flagged + mode
    fewer = _chances_beyond(fn, mode, tn, fp)
    chances = [*reversed(fewer), 1.0, *_chances_beyond(mode, fn, fp, tn)]
    return math.fsum(chances[max(counts.tp - mode + len(fewer), 0) :]) / math.fsum(chances)


def agreement_p(matrix: Matrix, *, fewer: bool = False) -> float:
    """About the chance that shuffled predictions are right at least so often; or, with `fewer`, at most so often.

    It is the normal curve with the exact mean and variance over all shuffles, and half a case for continuity.
    """
    classes, n = matrix.margins, matrix.total
    products = sum(each.actual * each.predicted for each in classes)
    overlaps = sum(each.actual * each.predicted * (each.actual + each.predicted) for each in classes)
    spread = products * (n * n + products) - n * overlaps
    if n < 2 or spread <= 0:
        return 1.0
    excess = sum(each.right for each in classes) - Fraction(products, n)
    return _upper_tail((float(-excess if fewer else excess) - 0.5) / math.sqrt(spread / (n * n * (n - 1))))

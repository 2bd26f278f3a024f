"""Limits at counts where floats lose their digits, against each method's defining equation in 90-digit decimals."""

import itertools
import math
from decimal import Decimal, localcontext

import pytest
from scipy import stats

from confusion_gui.core import Options
from confusion_gui.core.intervals.paired import tango
from tests.core.samples import card_of

TABLES = [cells for cells in itertools.product((0, 1, 37, 10**12), repeat=4) if sum(cells[:2]) and sum(cells[2:])]
LEVELS = (0.5, 0.95, 0.999999)


@pytest.fixture(autouse=True)
def ninety_digits():
    with localcontext(prec=90):
        yield


def assert_limits_solve(statistic, critical, limits, ends):
    """Each limit that is not an end of the range lies within a millionth of the interval's width of the root."""
    low, high = map(Decimal, limits)
    for limit, end, outwards in ((low, ends[0], -1), (high, ends[1], 1)):
        if limit != end:
            hair = max(min(high - low, abs(limit) or 1) / 10**6, Decimal(4 * math.ulp(limit))) * outwards
            assert statistic(limit - hair) < critical < statistic(limit + hair), limits


@pytest.mark.parametrize("level", LEVELS)
def test_wilson(level):
    for hits, misses in {cells[:2] for cells in TABLES}:
        ours, n = card_of((hits, misses, 0, 0), level=level)["recall"], hits + misses
        assert (ours.low == 0, ours.high == 1) == (hits == 0, misses == 0)
        assert_limits_solve(
            lambda p, hits=hits, n=n: (hits - n * p) ** 2 / (n * p * (1 - p)),
            Options(level=level).z ** 2,
            (ours.low, ours.high),
            (0, 1),
        )


def at_most(hits, trials, chance):
    term = total = (1 - chance) ** trials
    for i in range(hits):
        term *= (trials - i) * chance / ((i + 1) * (1 - chance))
        total += term
    return total


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hits", [1, 2, 29, 30, 999, 2999, 3000])
def test_clopper_pearson_leaves_the_right_chance_in_each_tail(hits, level):
    trials, tail = hits + 10**12, pytest.approx((1 - level) / 2, rel=1e-5)
    card = card_of((hits, 10**12, 0, 0), level=level, intervals="classic")
    recall, miss_rate = card["recall"], card["fnr"]
    assert float(1 - at_most(hits - 1, trials, Decimal(recall.low))) == tail
    assert float(at_most(hits, trials, Decimal(recall.high))) == tail
    assert (miss_rate.low, miss_rate.high) == pytest.approx((1 - recall.high, 1 - recall.low), rel=0, abs=5e-16)


@pytest.mark.parametrize("level", LEVELS)
def test_clopper_pearson_is_normal_where_both_counts_are_huge(level):
    ours = card_of((3 * 10**11, 7 * 10**11, 0, 0), level=level, intervals="classic")["recall"]
    expected = stats.norm.interval(level, 0.3, math.sqrt(0.21 / 10**12))
    assert (ours.low, ours.high) == pytest.approx(expected, rel=0, abs=1e-11)


def chi_square(cells, first, second):
    tp, fn, fp, tn = cells
    return sum(
        (hits - n * p) ** 2 / (n * p * (1 - p))
        for hits, n, p in ((tp, tp + fn, first), (fp, fp + tn, second))
        if abs(1 - p) > 1e-60  # a fit on the boundary matches its count exactly
    )


def koopman(cells, ratio):
    tp, fn, fp, tn = cells
    a, b = sum(cells) * ratio, (tp + fn + fp) * ratio + tp + fp + tn
    second = (b - (b * b - 4 * a * (tp + fp)).sqrt()) / (2 * a)
    return chi_square(cells, ratio * second, second)


def miettinen_nurminen(cells, ratio):
    tp, fn, fp, tn = cells
    a, b = (fp + tn) * (ratio - 1), (tp + fn) * ratio + fp + tn - (tp + fp) * (ratio - 1)
    second = ((b * b + 4 * a * (tp + fp)).sqrt() - b) / (2 * a)
    return chi_square(cells, second * ratio / (1 + second * (ratio - 1)), second) * (sum(cells) - 1) / sum(cells)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("measure_id", "statistic"), [("lr_pos", koopman), ("dor", miettinen_nurminen)])
def test_ratios(measure_id, statistic, level):
    for cells in TABLES:
        ours = card_of(cells, level=level)[measure_id]
        if ours.value is not None:
            assert (ours.low == 0, ours.high == math.inf) == (ours.value == 0, ours.value == math.inf)
            assert_limits_solve(
                lambda ratio, cells=cells: statistic(cells, ratio),
                Options(level=level).z ** 2,
                (ours.low, ours.high),
                (0, math.inf),
            )


def tango_statistic(b, c, n, difference):
    linear = (2 * n - b + c) * difference - b - c
    fitted = ((linear**2 + 8 * n * c * difference * (1 - difference)).sqrt() - linear) / (4 * n)
    return (b - c - n * difference) ** 2 / (n * (2 * fitted + difference * (1 - difference)))


@pytest.mark.parametrize("level", LEVELS)
def test_tango(level):
    z = Options(level=level).z
    for b, c, agreeing in itertools.product((0, 1, 37, 10**6, 10**12), repeat=3):
        if n := b + c + agreeing:
            limits = tango(b, c, n, z).limits
            assert (limits[0] == -1, limits[1] == 1) == (c == n, b == n)
            assert_limits_solve(lambda d, b=b, c=c, n=n: tango_statistic(b, c, n, d), z * z, limits, (-1, 1))

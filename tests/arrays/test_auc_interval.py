"""The AUC's interval where few cases are out of order."""

from itertools import pairwise

import numpy as np
import pytest
from scipy import stats

from confusion_gui.core import Counts, Options
from confusion_gui.core.cases import UNNAMED
from confusion_gui.core.scorecard import BinaryScorecard
from tests.arrays.samples import column_of, delong, wins


def auc_of(actual, scores):
    return BinaryScorecard("", Counts(tp=0, fn=0, fp=0, tn=0), UNNAMED, Options(), column_of(actual, scores))["roc_auc"]


@pytest.mark.parametrize(("positives", "negatives"), [(5, 5), (20, 400), (300, 300), (2000, 5000)])
def test_the_lower_limit_falls_from_a_perfect_ranking_as_one_positive_sinks(positives, negatives):
    actual, rest = [1] * positives + [0] * negatives, [negatives] * (positives - 1) + list(range(negatives))
    depths = sorted({0, 1, 2, *np.linspace(3, negatives, 30).astype(int)})
    lows = [auc_of(actual, [negatives - 0.5 - depth, *rest]).low for depth in depths]
    assert all(later < earlier for earlier, later in pairwise(lows))


@pytest.mark.parametrize("shift", [0, 1, 3])
def test_large_classes_get_delongs_own_limits(shift):
    actual = np.arange(1500) < 600
    scores = np.random.default_rng(shift).normal(shift * actual)
    pairs = wins(actual, scores)
    reach = stats.norm.ppf(0.975) * np.sqrt(delong(pairs)) / (pairs.mean() * (1 - pairs.mean()))
    auc = auc_of(actual, scores)
    assert auc.interval.method.id == "delong_logit"
    assert [auc.low, auc.high] == pytest.approx(
        stats.logistic.cdf(stats.logistic.ppf(pairs.mean()) + np.array([-reach, reach]))
    )


def test_twenty_widely_spread_positives_are_covered():
    random, actual = np.random.default_rng(0), np.arange(420) < 20
    shift = stats.norm.ppf(0.99) * np.hypot(1, 2)
    found = [auc_of(actual, random.normal(shift * actual, 1 + actual)) for _ in range(300)]
    assert np.mean([auc.low <= 0.99 <= auc.high for auc in found]) >= 0.9

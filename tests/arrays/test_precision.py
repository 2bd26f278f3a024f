"""Scores stored in 16 or 32 bits give what the decimals that were stored would."""

from fractions import Fraction

import numpy as np
import pytest

from confusion_gui.arrays import ScoreColumn
from confusion_gui.core.scores import Cut, Target
from tests.arrays.samples import rows_of

pytestmark = pytest.mark.parametrize("kind", [np.float16, np.float32])


def twins(kind, seed):
    random = np.random.default_rng(seed)
    rows = rows_of(random.random(200) < 0.4)
    decimals = (random.random(200) * 0.7 + 0.3 * rows.actual).round(2)
    return ScoreColumn("", 1, decimals.astype(kind), rows), ScoreColumn("", 1, decimals, rows)


def test_a_score_meets_the_threshold_that_it_was_stored_from(kind):
    narrow, wide = twins(kind, 0)
    for threshold in [*np.unique(wide.values).tolist(), -1e300, 1e300]:
        assert narrow.counts_at(threshold) == wide.counts_at(threshold)
        assert narrow.rows.predictions(0, Cut(narrow, threshold, 0)).tolist() == (wide.values >= threshold).tolist()


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_thresholds_curves_and_bins_are_those_of_the_decimals(kind, seed, mirrored):
    narrow, wide = twins(kind, seed)
    for target in (Target("f1"), Target("recall", Fraction(9, 10))):
        assert narrow.find(target, mirrored=mirrored) == wide.find(target, mirrored=mirrored)
    assert narrow.histogram == wide.histogram
    assert narrow.curves(mirrored=mirrored).recall == wide.curves(mirrored=mirrored).recall


def test_neighbouring_scores_are_still_told_apart(kind):
    values = np.array([0.7] * 40, kind)
    for index in range(1, 40):
        values[index] = np.nextafter(values[index - 1], kind(1))
    column = ScoreColumn("", 1, values, rows_of([1] * 40))
    assert [column.counts_at(each).tp for each in column.curves(mirrored=False).thresholds] == list(range(41))

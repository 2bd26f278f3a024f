import math

import numpy as np
import pytest
from sklearn.metrics import roc_curve

from tests.arrays.samples import SEEDS, cases, column_of, count, every_matrix, random_column


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_small_curves_have_every_matrix_once_from_the_fewest_flagged(seed, mirrored, small_chunks):
    column = random_column(seed)
    curves = column.curves(mirrored=mirrored)
    matrices = [count(column, threshold, mirrored) for threshold in curves.thresholds]
    assert matrices == sorted(every_matrix(column, mirrored), key=lambda counts: counts.predicted_positives)
    assert all(map(math.isfinite, curves.thresholds))
    assert curves.recall == [c.tp / c.positives for c in matrices]
    assert curves.fpr == [c.fp / c.negatives for c in matrices]
    np.testing.assert_equal(curves.precision, [c.tp / (c.predicted_positives or math.nan) for c in matrices])


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("prevalence", [0.5, 0.002])
def test_large_curves_are_thinned_and_keep_their_shape(prevalence, mirrored):
    random = np.random.default_rng(0)
    actual = random.random(100_000) < prevalence
    scores = random.normal(actual * 2.0)
    scores[:30_000] = 0.25
    curves = column_of(actual, scores).curves(mirrored=mirrored)

    assert 500 < len(curves.thresholds) < 1700
    assert (curves.fpr[0], curves.recall[0], curves.fpr[-1], curves.recall[-1]) == (0, 0, 1, 1)
    fpr, recall, _ = roc_curve(actual ^ mirrored, -scores if mirrored else scores)
    drawn = np.interp(fpr + recall, np.add(curves.fpr, curves.recall), curves.recall)
    assert np.abs(drawn - recall).max() < 0.004


def test_curves_of_one_class_or_no_score_are_undefined_where_they_must_be():
    curves = column_of([1, 1], [0.2, 0.8]).curves(mirrored=False)
    assert curves.recall == [0, 0.5, 1]
    assert np.isnan(curves.fpr).all()
    assert np.isnan(column_of([0, 1], [np.nan, np.nan]).curves(mirrored=False).recall).all()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_histogram_holds_every_scored_case(seed):
    column = random_column(seed, 400)
    own, scores = cases(column)
    histogram = column.histogram
    scores = scores.clip(histogram.edges[0], histogram.edges[-1])
    assert histogram.own == np.histogram(scores[own], histogram.edges)[0].tolist()
    assert histogram.others == np.histogram(scores[~own], histogram.edges)[0].tolist()
    assert 5 <= len(histogram.own) <= 52


def test_each_rating_has_a_bin():
    histogram = column_of([0, 0, 0, 1, 1, 1], [1, 2, 3, 3, 4, 5]).histogram
    assert (histogram.edges, histogram.own, histogram.others) == ([1, 2, 3, 4, 5, 6], [0, 0, 1, 1, 1], [1, 1, 1, 0, 0])


def test_rounded_probabilities_fill_the_bins_evenly():
    assert set(column_of([1] * 100, np.arange(100) / 100).histogram.own) == {2}


def test_outliers_go_into_the_end_bins():
    histogram = column_of([0, 1] * 16, [-1e9, *range(100, 130), 1e12]).histogram
    assert (histogram.edges[0], histogram.edges[-1]) == (100, 129)
    assert sum(histogram.own) == sum(histogram.others) == 16


def test_a_rare_class_far_from_the_rest_is_no_outlier():
    histogram = column_of([0] * 1000 + [1] * 5, [*np.linspace(2, 3, 1000), 80, 85, 90, 95, 99]).histogram
    assert histogram.edges[-1] >= 99


@pytest.mark.parametrize(
    "scores",
    [[0, 0], [0.5, 0.5], [np.nan, np.nan], [-np.inf, np.inf], [-1.7e308, 1.7e308], [0.3, 0.1 + 0.2], [0, 5e-324]],
)
def test_odd_columns_still_have_bins(scores):
    histogram = column_of([0, 1], scores).histogram
    assert len(histogram.edges) == len(histogram.own) + 1 >= 2
    assert np.isfinite(histogram.edges).all()
    assert histogram.edges == sorted(set(histogram.edges))
    assert sum(histogram.own) + sum(histogram.others) == np.sum(~np.isnan(scores))

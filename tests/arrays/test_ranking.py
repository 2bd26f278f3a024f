import numpy as np
import pytest
from sklearn.metrics import average_precision_score, roc_auc_score

from confusion_gui.core.counts import Counts
from confusion_gui.core.refusal import Refusal
from tests.arrays.samples import SEEDS, auc, cases, column_of, count, delong, random_column, wins

both_ways = pytest.mark.parametrize("mirrored", [False, True])


@both_ways
@pytest.mark.parametrize(("seed", "size"), [*((seed, 90) for seed in SEEDS), (1, 100_000), (3, 100_000)])
def test_auc_and_average_precision_match_scikit_learn(seed, size, mirrored):
    column = random_column(seed, size)
    scored = ~np.isnan(column.values)
    truth = (column.rows.actual[scored] == 1) ^ mirrored
    scores = column.values[scored].clip(-99, 99) * (-1 if mirrored else 1)
    weights = None if column.rows.counts is None else column.rows.counts[scored]

    ranking = column.ranking(mirrored=mirrored)

    assert auc(ranking) == pytest.approx(roc_auc_score(truth, scores, sample_weight=weights), abs=1e-12)
    expected = average_precision_score(truth, scores, sample_weight=weights)
    assert ranking.precision_sum / ranking.positives == pytest.approx(expected, abs=1e-12)


@both_ways
@pytest.mark.parametrize("seed", SEEDS)
def test_pair_counts_and_variance_match_a_look_at_every_pair(seed, mirrored, small_chunks):
    column = random_column(seed)
    pairs = wins(*cases(column))

    ranking = column.ranking(mirrored=mirrored)

    assert (ranking.positives, ranking.negatives) == (pairs.T if mirrored else pairs).shape
    assert (ranking.ordered_pairs, ranking.tied_pairs) == (np.sum(pairs == 1), np.sum(pairs == 0.5))
    assert ranking.auc_variance == pytest.approx(delong(pairs), rel=1e-12)


def test_hanley_and_mcneil_ratings():
    """Their 1982 table; the AUC and DeLong's limits are those in Stata's manual for roctab."""
    column = column_of([0] * 5 + [1] * 5, [1, 2, 3, 4, 5] * 2, [33, 6, 6, 11, 2, 3, 2, 2, 11, 33])
    ranking = column.ranking(mirrored=False)
    margin = 1.959964 * ranking.auc_variance**0.5
    assert round(auc(ranking), 4) == 0.8932
    assert (round(auc(ranking) - margin, 5), round(auc(ranking) + margin, 5)) == (0.83295, 0.95339)


def test_pair_counts_are_exact_past_64_bits():
    big = 10**12
    ranking = column_of([1, 1, 0, 0], [2, 1, 1, 0], [big - 1, big - 3, big - 7, big]).ranking(mirrored=False)
    assert ranking.ordered_pairs == (big - 1) * (2 * big - 7) + (big - 3) * big
    assert ranking.tied_pairs == (big - 3) * (big - 7)
    assert ranking.auc_variance == pytest.approx(2 * 0.125**2 / (2 * big), rel=1e-9, abs=0)


def test_more_cases_than_can_be_counted_are_refused():
    with pytest.raises(Refusal, match="add up"):
        column_of([0, 1, 1], [0, 1, 2], [4 * 10**18] * 3)


@both_ways
def test_backwards_scores_keep_their_auc_of_zero(mirrored):
    ranking = column_of([1, 1, 1, 0, 0], [0.1, 0.2, 0.3, 0.8, 0.9]).ranking(mirrored=mirrored)
    assert (auc(ranking), ranking.auc_variance) == (0, 0)


@both_ways
@pytest.mark.parametrize(
    ("actual", "scores", "sizes"),
    [([1, 1], [0.2, 0.7], (2, 0)), ([0, 0], [0.2, 0.7], (0, 2)), ([0, 1], [np.nan] * 2, (0, 0)), ([], [], (0, 0))],
)
def test_without_both_classes_there_are_no_pairs(actual, scores, sizes, mirrored):
    ranking = column_of(actual, scores).ranking(mirrored=mirrored)
    assert (ranking.positives, ranking.negatives) == (sizes[::-1] if mirrored else sizes)
    assert (ranking.ordered_pairs, ranking.tied_pairs, ranking.auc_variance) == (0, 0, None)
    assert ranking.precision_sum == ranking.positives


def test_one_case_of_a_class_gives_no_variance():
    assert column_of([1, 0, 0], [0.5, 0.2, 0.7]).ranking(mirrored=False).auc_variance is None


def test_a_score_at_the_threshold_is_flagged():
    assert column_of([0, 1, 1], [0.5, 0.9, 0.5]).counts_at(0.5) == Counts(tp=2, fn=0, fp=1, tn=0)


@pytest.mark.parametrize("seed", SEEDS)
def test_counts_at_any_threshold(seed, small_chunks):
    column = random_column(seed)
    for threshold in [-50, 0, 0.05, 50, *cases(column)[1][:10]]:
        assert column.counts_at(threshold) == count(column, threshold)


def test_the_values_keep_their_order():
    column = column_of([1, 0, 1], [0.9, 0.5, 0.1])
    column.ranking(mirrored=False)
    assert column.values.tolist() == [0.9, 0.5, 0.1]

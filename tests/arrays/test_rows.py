import gc
import weakref
from collections import Counter

import numpy as np
import pytest

from confusion_gui.arrays import ScoreColumn, tally_rows
from confusion_gui.core.scores import Cut
from confusion_gui.core.tally import MISSING, REST
from tests.arrays.samples import SEEDS, auc, cases, delong, random_rows, random_scores, rows_of, wins

pytestmark = pytest.mark.usefixtures("small_chunks")


def entries(tally):
    columns = [tally.actual, *tally.predicted, *tally.dimensions.values()]
    assert all(type(value) is int for column in [*columns, tally.count] for value in column)
    return list(zip(zip(*columns, strict=True), tally.count, strict=True))


def counted(columns, weights):
    totals = Counter()
    for number, row in enumerate(zip(*columns, strict=True)):
        totals[row] += 1 if weights is None else int(weights[number])
    return sorted((+totals).items())


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(("classes", "models"), [(2, 1), (5, 3), (100, 1), (1000, 1), (1000, 8)])
def test_the_joint_tally_matches_counting_row_by_row(classes, models, weighted):
    random = np.random.default_rng(classes)
    table = random.integers(REST, classes, (models + 2, 60), dtype=np.int16)[:, random.integers(0, 60, 300)]
    weights = random.integers(0, 2, 300) * (10**16 + 1) if weighted else None
    assert entries(tally_rows(table[0], tuple(table[1:-1]), {"group": table[-1]}, weights)) == counted(table, weights)


def test_no_rows_give_an_empty_tally():
    assert entries(rows_of([]).tally_at((None,))) == []


@pytest.mark.parametrize("below", [0, REST])
@pytest.mark.parametrize("seed", SEEDS[:6])
def test_tally_at_cuts_scores_and_keeps_saved_predictions(seed, below):
    saved, group = np.random.default_rng(seed).integers(MISSING, 2, (2, 90))
    rows = random_rows(seed, predicted=(saved, saved, None), group=group)
    column = random_scores(seed, rows)
    for threshold in (0.0, 1.0):
        cut = [MISSING if np.isnan(score) else 1 if score >= threshold else below for score in column.values]
        tally = rows.tally_at((Cut(column, threshold, below), None, None))
        assert entries(tally) == counted([rows.actual, cut, saved, [MISSING] * 90, group], rows.counts)
        assert rows.tally_at((Cut(column, threshold, below), None, None)) is tally


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_each_group_is_ranked_on_its_own_rows(seed):
    group = np.random.default_rng(seed).choice([MISSING, 0, 1, 3], 200)
    rows = random_rows(seed, 200, group=group)
    column = random_scores(seed, rows)
    groups = rows.by_group(column)
    assert list(groups) == [0, 1, 3]
    for index, scores in groups.items():
        pairs, ranking = wins(*cases(column, group == index)), scores.ranking(mirrored=False)
        assert (auc(ranking), ranking.auc_variance) == pytest.approx((pairs.mean(), delong(pairs)))


def test_groups_of_a_shared_column_keep_to_the_shared_rows():
    rows = rows_of([0, 1, 0, 1], group=[0, 0, 1, 1])
    columns = (ScoreColumn("a", 1, np.ones(4), rows), ScoreColumn("b", 1, np.array([1, 1, np.nan, 1]), rows))
    groups = rows.by_group(rows.shared(columns)[0])
    assert [scores.counts_at(0).total for scores in groups.values()] == [2, 1]


@pytest.mark.parametrize("speaks_for", [1, 0])
@pytest.mark.parametrize("seed", SEEDS)
def test_paired_variance_matches_a_look_at_every_pair(seed, speaks_for):
    rows = random_rows(seed)
    columns = (random_scores(seed, rows), random_scores(seed + 101, rows, speaks_for))
    in_both = ~np.isnan(columns[0].values) & ~np.isnan(columns[1].values)
    one, other = (wins(*cases(column, in_both)) for column in columns)

    first, second = rows.shared(columns)

    assert [auc(part.ranking(mirrored=False)) for part in (first, second)] == pytest.approx([one.mean(), other.mean()])
    expected = delong(one - (other if speaks_for == 1 else other.T))
    assert rows.auc_difference_variance(first, second) == pytest.approx(expected, rel=1e-12)


def test_columns_that_rank_alike_differ_with_no_variance():
    rows = random_rows(1)
    first = random_scores(1, rows)
    second = ScoreColumn("the other class", 0, -first.values, rows)
    assert rows.shared((first, second)) == (first, second)
    assert rows.auc_difference_variance(first, second) == 0


def test_columns_with_no_row_in_common_have_no_variance():
    rows = rows_of([0, 1, 0, 1])
    values = np.array([0.1, 0.9, np.nan, np.nan])
    shared = rows.shared((ScoreColumn("a", 1, values, rows), ScoreColumn("b", 1, values[::-1], rows)))
    assert shared[0].counts_at(0.5).total == 0
    assert rows.auc_difference_variance(*shared) is None


def test_caches_do_not_keep_a_closed_file_alive():
    rows = random_rows(1, group=[0, 1] * 45)
    column, rival = random_scores(1, rows), random_scores(2, rows)
    rows.auc_difference_variance(*rows.shared((column, rival)))
    rows.tally_at((Cut(column, 0.5, 0),))
    rows.by_group(column)
    values = weakref.ref(column.values)
    gc.disable()
    try:
        del rows, column, rival
        assert values() is None
    finally:
        gc.enable()

"""Generated columns of scores, and the slow, plain ways of measuring them."""

import numpy as np

from confusion_gui.arrays import RowArrays, ScoreColumn
from confusion_gui.arrays.kinds import kind_of
from confusion_gui.core.counts import Counts

SEEDS = range(24)


def rows_of(actual, weights=None, predicted=(None,), group=None):
    return RowArrays(
        actual=np.array(actual, dtype=np.int16),
        predicted=tuple(None if labels is None else np.array(labels, dtype=np.int16) for labels in predicted),
        dimensions={} if group is None else {"group": np.array(group, dtype=np.int16)},
        counts=None if weights is None else np.array(weights, dtype=np.int64),
    )


def column_of(actual, scores, weights=None):
    values = np.array(scores, dtype=np.float64)
    return ScoreColumn("score", 1, values, rows_of(actual, weights), kind=kind_of([values]))


def random_rows(seed, size=90, **columns):
    """Weighted, with some weights 0, for every third seed."""
    random = np.random.default_rng(seed)
    actual = random.random(size) < random.uniform(0.25, 0.75)
    return rows_of(actual, random.integers(0, 4, size) if seed % 3 == 0 else None, **columns)


def random_scores(seed, rows, speaks_for=1):
    """From heavy ties to none, with gaps, and for some seeds with infinities."""
    random = np.random.default_rng([seed, 1])
    scores = random.normal((rows.actual == speaks_for) * random.uniform(-0.5, 2)).round([0, 1, 1, 12][seed % 4])
    for odd in [np.nan, np.inf, -np.inf] if seed % 5 == 0 else [np.nan]:
        scores[random.random(len(scores)) < 0.04] = odd
    return ScoreColumn("score", speaks_for, scores, rows)


def random_column(seed, size=90):
    return random_scores(seed, random_rows(seed, size))


def cases(column, keep=True):
    """One entry for each scored case: whether it is of the score's class, and its score."""
    weights = 1 if column.rows.counts is None else column.rows.counts
    repeats = weights * (~np.isnan(column.values) & keep)
    return np.repeat(column.rows.actual == column.speaks_for, repeats), np.repeat(column.values, repeats)


def count(column, threshold, mirrored=False):
    own, scores = cases(column)
    positive, flagged = own ^ mirrored, (scores >= threshold) ^ mirrored
    return Counts(
        tp=np.sum(positive & flagged),
        fn=np.sum(positive & ~flagged),
        fp=np.sum(~positive & flagged),
        tn=np.sum(~positive & ~flagged),
    )


def every_matrix(column, mirrored):
    scores = cases(column)[1]
    return {count(column, threshold, mirrored) for threshold in {-1e300, 1e300, *scores[np.isfinite(scores)]}}


def wins(own, scores):
    """Every pair: a row for each case of the score's class, a column for each other case."""
    return (scores[own, None] > scores[~own]) + (scores[own, None] == scores[~own]) / 2


def delong(pairs):
    return sum(pairs.mean(axis).var(ddof=1) / pairs.shape[1 - axis] for axis in (0, 1))


def auc(ranking):
    return (ranking.ordered_pairs + ranking.tied_pairs / 2) / (ranking.positives * ranking.negatives)

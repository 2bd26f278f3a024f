"""How well one column's values go with another's."""

import math
import operator
from enum import IntEnum

import numpy as np

from confusion_gui.arrays.chunks import Integers
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.labels.meaning import recoding, says_no_answer
from confusion_gui.data.labels.spelling import is_numeral

_FEWEST_RATINGS = 5
FEWEST_TO_JUDGE = 30
_CLEAR = 3  # standard deviations
_NEARLY_ALL = 0.95


class Fit(IntEnum):
    NONE = 0
    SOME = 1
    MOST = 2  # one has all of the other's labels, or they share most
    RECODED = 3
    SAME = 4


def is_score_for(truth: Profile, column: Profile) -> bool:
    """Whether a column of predictions holds numbers that are not the truth's labels."""
    if not column.is_numeric:
        return False
    if not column.may_be_labels:
        return column.has_fractions or 0 < len(truth.keys) <= 2
    strange = column.keys - truth.keys
    if column.has_fractions:
        fractions = [key for key in column.keys if "." in key or not is_numeral(key)]
        return 2 * len(strange.intersection(fractions)) > len(fractions)
    return 0 < len(truth.keys) <= 2 and len(column.keys) >= _FEWEST_RATINGS


def fit(truth: Profile, predicted: Profile) -> Fit:
    """How far a column has the truth's labels."""
    ours, theirs = truth.keys, predicted.keys
    if len(ours) <= 2:
        theirs = frozenset(key for key in theirs if key in ours or not says_no_answer(key))
    if not ours or not theirs or is_score_for(truth, predicted):
        return Fit.NONE
    if ours == theirs:
        return Fit.SAME
    if truth.is_unique and len(ours) > max(3, 2 * len(theirs)):  # row numbers
        return Fit.NONE
    if recoding(ours, theirs):
        return Fit.RECODED if len(ours) == len(theirs) else Fit.MOST
    shared = len(ours & theirs)
    if shared == min(len(ours), len(theirs)) or 2 * shared > len(ours | theirs):
        return Fit.MOST
    return Fit.SOME if shared else Fit.NONE


def agreement(labels: Profile, other: Profile) -> float:
    """The share of rows on which two columns of one file have the same label."""
    return sum(map(operator.eq, labels.spread_keys, other.spread_keys)) / len(labels.spread_keys)


def is_mostly_wrong(truth: Profile, predicted: Profile) -> bool:
    """Whether predictions in another coding of yes and no, once matched by meaning, miss more rows than they hit."""
    meaning = recoding(truth.keys, predicted.keys)
    if not meaning or truth.file != predicted.file:
        return False
    pairs = zip(truth.spread_keys, predicted.spread_keys, strict=True)
    hits = [ours == meaning.get(said, said) for ours, said in pairs if ours in truth.keys and said in predicted.keys]
    return len(hits) >= FEWEST_TO_JUDGE and 2 * sum(hits) < len(hits)


def never_agree(labels: Profile, other: Profile) -> bool:
    """Whether two columns of many classes differ on every row, as the home team and the away team do."""
    if labels.file != other.file or len(labels.keys & other.keys) <= 2 or len(labels.spread_keys) < FEWEST_TO_JUDGE:
        return False
    return not any(map(operator.eq, labels.spread_keys, other.spread_keys))


def association(labels: Profile, other: Profile) -> float:
    """By how many standard deviations two columns' chi-square passes what chance gives; NaN if it cannot be told."""
    columns = _levels(other)
    if labels.file != other.file or len(columns) < FEWEST_TO_JUDGE:
        return math.nan
    rows = _levels(labels)
    table = np.zeros((rows.max() + 1, columns.max() + 1))
    np.add.at(table, (rows, columns), 1)
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / len(rows)
    freedom = (table.shape[0] - 1) * (table.shape[1] - 1)
    return (
        float((((table - expected) ** 2 / expected).sum() - freedom) / math.sqrt(2 * freedom)) if freedom else math.nan
    )


def tracks(labels: Profile, other: Profile) -> bool:
    """Whether a column clearly rises and falls with these labels."""
    return association(labels, other) > _CLEAR


def is_unrelated(labels: Profile, other: Profile) -> bool:
    """Whether there are rows enough to show a column going with these labels, and they do not."""
    return association(labels, other) <= _CLEAR


def shows_no_link(labels: Profile, other: Profile) -> bool:
    """Like `is_unrelated`, and also where the first rows of a sorted file have one label only."""
    return labels.file == other.file and len(labels.spread_codes) >= FEWEST_TO_JUDGE and not tracks(labels, other)


def explains(score: Profile, labels: Profile, share: float = _NEARLY_ALL) -> bool:
    """Whether labels could have come from a score: by a cut, or with it as their confidence. So, if nothing tells."""
    values = score.values[np.isfinite(score.values)]
    if score.file != labels.file or len(labels.keys) != 2 or not len(values):
        return True
    return any(top / 2 <= values.min() and values.max() <= top for top in (1, 100)) or is_cut_of(score, labels, share)


def is_cut_of(score: Profile, labels: Profile, share: float = 1) -> bool:
    """Whether one cut of a score gives two labels, for this share of the rows that have the rarer one."""
    if score.file != labels.file or len(labels.keys) != 2:
        return False
    keys = np.array(labels.spread_keys)
    known = np.isfinite(score.values) & np.isin(keys, list(labels.keys))
    order = np.argsort(score.values[known], kind="stable")
    lead = np.cumsum(np.where(keys[known][order] == min(labels.keys), 1, -1))
    cuts = np.flatnonzero(np.diff(score.values[known][order]))
    if not len(cuts):
        return False
    wrong = (len(lead) - abs(2 * lead[cuts] - lead[-1]).max()) / 2
    return bool(wrong <= (1 - share) * (len(lead) - abs(lead[-1])))


def _levels(column: Profile) -> Integers:
    """The spread rows' labels or, for a score, which third of its range they lie in."""
    values = column.values
    levels = column.spread_codes
    if column.is_numeric and (column.has_fractions or not column.keys) and (known := np.isfinite(values)).any():
        levels = np.searchsorted(np.quantile(values[known], [1 / 3, 2 / 3]), values)
    return np.unique(levels, return_inverse=True)[1]

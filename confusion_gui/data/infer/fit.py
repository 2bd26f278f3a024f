"""How well one column's labels go with another's."""

from enum import IntEnum

from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.labels.meaning import recoding
from confusion_gui.data.labels.spelling import is_numeral

_FEWEST_RATINGS = 5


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
    ours, theirs = truth.keys, predicted.keys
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

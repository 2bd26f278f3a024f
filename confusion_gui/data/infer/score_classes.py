"""The classes of scores whose headers call them otherwise than the truth does, as `prob_cat` does beside 0, 1 and 2."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from confusion_gui.data.infer.fit import tracks
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.score_sets import ScoreSet, sum_to_one
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Name


def by_values(sets: Sequence[ScoreSet], truth: Profile) -> ScoreSet | None:
    """One probability for each of many classes, if they sum to one and each clearly rises with a class of its own."""
    columns = [own.columns[0] for own in sets if not own.classes and own.columns[0].is_probability]
    if not 2 < len(columns) == len(truth.keys) or not sum_to_one(columns):
        return None
    classes = [_rises_with(column, truth) for column in columns]
    if set(classes) != truth.keys:
        return None
    shared = tuple(word for word in columns[0].name.words if all(word in own.name.words for own in columns))
    return ScoreSet(tuple(columns), tuple(classes), Name(shared), known_by="values")


def with_class(scores: ScoreSet, truth: Profile) -> ScoreSet:
    """A lone score, less a class that only numbers its target, or left to its values where it may be of either."""
    if len(scores.columns) > 1 or len(truth.keys) != 2:
        return scores
    (column,) = scores.columns
    if scores.classes and truth.name.qualifiers.issuperset(scores.classes) and truth.name.truth:
        return replace(scores, classes=(), name=column.name)  # `prob_0` beside `true_0`
    is_of_the_other = not scores.classes and column.name.has(known.ALL_CLEAR | {"real"})
    return replace(scores, known_by="values") if is_of_the_other else scores


def _rises_with(score: Profile, truth: Profile) -> str:
    """The class in which a score is highest, or nothing where that could be chance."""
    if not tracks(truth, score):
        return ""
    keys, is_known = np.array(truth.spread_keys), np.isfinite(score.values)
    means = {key: score.values[rows].mean() for key in sorted(truth.keys) if (rows := is_known & (keys == key)).any()}
    return max(means, key=means.__getitem__, default="")

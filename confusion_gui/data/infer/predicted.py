"""Which columns of one file hold predicted labels."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from confusion_gui.data.infer.fit import Fit, agreement, explains, fit, is_score_for, never_agree
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.score_sets import ScoreSet
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.meaning import yes_and_no
from confusion_gui.data.labels.names import Hint

_NEARLY_ALL = 0.98
_MOST_COMPARED = 12


def named_labels(columns: Sequence[Profile], truth: Profile) -> list[Profile]:
    """The columns that are named as predictions and have the truth's labels. A usual word beats a rare one."""
    fits = {column: fit(truth, column) for column in _named(columns, truth)}
    enough = min(max(fits.values(), default=Fit.NONE), Fit.MOST)
    fitting = [column for column in fits if enough and fits[column] >= enough]
    fitting = [column for column in fitting if not column.name.has(known.RARELY_PREDICTED | {"id"})] or fitting

    def is_recoding_of(column: Profile, other: Profile) -> bool:
        return fits[other] > fits[column] and other.keys != column.keys and other.mirrors(column)

    fitting = [column for column in fitting if not any(is_recoding_of(column, other) for other in fitting)]
    return [column for column in fitting if not _compares(column, fitting, truth)]


def _compares(column: Profile, labels: Sequence[Profile], truth: Profile) -> bool:
    """Whether it only says if two others agree, in other words than theirs: True where a prediction of 0 became 1."""
    if column.file != truth.file or not column.keys <= {"0", "1"} or column.is_numeric or not truth.is_numeric:
        return False
    others = [truth, *(own for own in labels if own.is_numeric)][:_MOST_COMPARED]
    said = np.array(column.spread_keys) == "1"
    agreements = (np.array(one.spread_keys) == np.array(other.spread_keys) for one, other in combinations(others, 2))
    return any((said == same).all() or (said != same).all() for same in agreements)


def misfit_labels(columns: Sequence[Profile], truth: Profile, scores: Sequence[ScoreSet]) -> list[Profile]:
    """A column that is named as the prediction but has other labels, for a later step to name the mismatch."""
    return [column for column in _named(columns, truth) if column.name.is_plain or (column.keys and not scores)][:1]


def _named(columns: Sequence[Profile], truth: Profile) -> list[Profile]:
    return [
        column
        for column in columns
        if column.name.predicted is Hint.SURE
        and not (is_score_for(truth, column) or (column.name.score and column.is_numeric))
    ]


def likely_labels(columns: Sequence[Profile], truth: Profile, scores: Sequence[ScoreSet]) -> list[Profile]:
    """The columns named `test`, `svm` or `label`, named like the truth in another file, or holding its words."""
    fitting = [column for column in columns if _may_be_predictions(column, truth, scores)]
    varied = [column for column in fitting if len(column.keys) > 1] or fitting
    models = [column for column in varied if column.name.predicted]
    copies_truth = bool(scores) and truth.name.truth >= Hint.LIKELY
    namesakes = [column for column in fitting if column.is_namesake_of(truth) and not copies_truth]
    # Beside a truth called `label`, either could be the prediction.
    others = [column for column in varied if truth.name.truth is not Hint.GENERIC or column.file != truth.file]
    labels = [column for column in others if column.name.truth is Hint.GENERIC and column.name.is_plain]
    return models or namesakes or labels or [column for column in others if has_its_words(truth, column)]


def has_its_words(truth: Profile, column: Profile) -> bool:
    """Whether a column shares the truth's class names, as no feature does by chance. Yes and no are not names."""
    is_named = not truth.is_numeric and not yes_and_no(truth.keys, all_clear=False) and len(truth.keys) > 1
    return (
        is_named
        and not never_agree(truth, column)
        and not column.name.truth >= Hint.LIKELY
        and 2 * len(truth.keys & column.keys) > len(truth.keys | column.keys)
    )


def _may_be_predictions(column: Profile, truth: Profile, scores: Sequence[ScoreSet]) -> bool:
    if fit(truth, column) < Fit.MOST or column.name.words[:1] == ("is",):
        return False
    return not (column.mirrors(truth) and (bool(scores) or column.keys != truth.keys))  # the truth once more


def without_flags(labels: Sequence[Profile], truth: Profile, scores: Sequence[ScoreSet]) -> list[Profile]:
    """The labels, less those that a probability beats: `flagged`, or a copy of the truth, which no score explains."""
    probabilities = [
        own for own in scores if (own.name.is_plain or own.name.mentions(truth.name)) and own.columns[0].is_probability
    ]

    def is_flag(column: Profile) -> bool:
        name = column.name
        is_named = name.is_usual_prediction or name.names_a_model or (name.predicted and name.mentions(truth.name))
        return not is_named and not any(_gives(own, column) for own in scores)

    return [column for column in labels if not (probabilities and is_flag(column))]


def without_runners_up(labels: Sequence[Profile], truth: Profile) -> list[Profile]:
    """The labels, less a model's second and third choices, which are never those of a better column."""
    ours = [column for column in labels if column.file == truth.file]
    if len(ours) < 2 or len(truth.keys) <= 2:
        return list(labels)
    best = max(ours, key=lambda column: agreement(truth, column))
    return [column for column in labels if not never_agree(best, column)]


def _gives(scores: ScoreSet, labels: Profile) -> bool:
    """Whether labels could have come from these scores: of many classes, as the one with the highest."""
    if len(scores.classes) <= 2 or not labels.keys.issubset(scores.classes):
        return explains(scores.columns[0], labels)
    highest = np.array(scores.classes)[np.argmax([column.values for column in scores.columns], axis=0)]
    return bool(np.mean(highest == np.array(labels.spread_keys)) >= _NEARLY_ALL)

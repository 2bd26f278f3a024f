"""Which columns of one file hold scores."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from confusion_gui.data.infer.fit import FEWEST_TO_JUDGE, is_score_for
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.score_classes import by_values, with_class
from confusion_gui.data.infer.score_sets import ScoreSet, score_sets, sum_to_one
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint

_MOST_PAIRED = 12


def guess_scores(
    columns: Sequence[Profile], truth: Profile, keys: frozenset[str], labels: Sequence[Profile]
) -> list[ScoreSet]:
    """The sets of scores among these columns. `keys` are the classes, and `labels` the saved predictions."""
    has_labels = bool(labels)
    sets = score_sets([column for column in columns if not column.is_id], keys, chosen=False)
    if not (has_labels or any(own.classes for own in sets)) and (matched := by_values(sets, truth)):
        return [matched]
    # `right_score` is a verdict and `true_prob` gives the truth away, unless right and true are classes.
    sets = [own for own in sets if own.classes or not (own.name.is_verdict or own.name.has(known.USUAL_TRUTH))]
    per_class = [own for own in sets if own.classes and (len(keys) <= 2 or len(own.classes) > 1 or not has_labels)]
    if len(keys) > 2 and (has_labels or per_class):
        are_varied = any(len(column.keys) > 1 for column in labels)
        # A lone score cannot be of every class.
        return [own for own in per_class if not (are_varied and _is_ranked(own))]
    single = [own for own in sets if not own.classes and _is_named_as_score(own.columns[0], truth)]
    single = [own for own in single if not own.name.has(known.ABOUT_A_SCORE)] or ([] if labels or per_class else single)
    sure = [own for own in single if _is_surely_a_score(own.columns[0], labels)]
    kinds = frozenset(word for own in sure for word in own.name.words) & known.SCORE
    akin = [own for own in single if own.name.has(kinds) and own.columns[0].has_fractions]
    found = {*per_class, *sure, *akin} or set(_complementary(sets) if has_labels else single)
    kept = without_complement(_without_restatements([own for own in sets if own in found]), truth)
    return [with_class(own, truth) for own in kept]


def _is_ranked(scores: ScoreSet) -> bool:
    """Whether numbered scores fall from each to the next on every row, as those of a model's best few guesses do."""
    values = np.array([column.values for column in scores.columns])
    is_numbered = all(column.name.words[-1:] and column.name.words[-1].isdecimal() for column in scores.columns)
    return is_numbered and len(values) > 1 and len(values[0]) >= FEWEST_TO_JUDGE and not (np.diff(values.T) > 0).any()


def _without_restatements(sets: list[ScoreSet]) -> list[ScoreSet]:
    """The sets, less the logits, logarithms and confidence of a model whose probabilities are there too."""
    probabilities = [own for own in sets if own.name.has(known.PROBABILITY) and not own.name.kind]

    def restates(scores: ScoreSet, other: ScoreSet) -> bool:
        if scores.name.has(known.CONFIDENCE) and scores != other:
            chances = other.columns[0].values
            return np.allclose(scores.columns[0].values, np.maximum(chances, 1 - chances), atol=0.01, equal_nan=True)
        return bool(scores.name.kind) and scores.name.qualifiers == other.name.qualifiers

    return [own for own in sets if not any(restates(own, other) for other in probabilities)]


def _complementary(sets: Sequence[ScoreSet]) -> list[ScoreSet]:
    """Two probabilities that sum to one, such as `no_whale` and `whale`, whatever they are called."""
    probabilities = [own for own in sets if len(own.columns) == 1 and own.columns[0].is_probability][:_MOST_PAIRED]
    pairs = (pair for pair in combinations(probabilities, 2) if sum_to_one([own.columns[0] for own in pair]))
    return list(next(pairs, ()))


def without_complement(sets: list[ScoreSet], truth: Profile) -> list[ScoreSet]:
    """The sets, keeping one of two columns that sum to one: that named as the one sought, or else the second."""
    columns = [column for own in sets for column in own.columns]
    if not (len(sets) == len(columns) == 2 and sum_to_one(columns)):
        return sets

    def merit(scores: ScoreSet) -> tuple[bool, bool]:
        name = scores.name
        return not name.has(known.NEGATION | known.ALL_CLEAR), name.has(known.SOUGHT | truth.name.qualifiers)

    kept = max(reversed(sets), key=merit)
    return [kept if kept.classes else replace(kept, known_by="values")]


def _is_named_as_score(column: Profile, truth: Profile) -> bool:
    name = column.name
    if name.score:
        if name.has(known.SCORE - known.SCORE_INITIALS):
            return column.is_numeric
        return column.is_probability and not name.has(known.FEATURE)
    if name.predicted is Hint.SURE or column.is_namesake_of(truth):
        return is_score_for(truth, column)
    return bool(name.predicted) and (column.is_probability or (name.is_plain and column.has_fractions))


def _is_surely_a_score(column: Profile, labels: Sequence[Profile]) -> bool:
    """Whether it cannot be a feature, as a credit score may, or a predicted price beside the predicted labels."""
    name = column.name
    is_of_a_model = name.score and any(own.name.qualifiers == name.qualifiers for own in labels)
    return name.is_plain or column.is_probability or is_of_a_model or (name.is_usual_prediction and not labels)

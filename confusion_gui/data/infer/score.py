"""Which columns of one file hold scores."""

from collections.abc import Sequence

from confusion_gui.data.infer.fit import is_score_for
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.score_sets import ScoreSet, score_sets, sum_to_one
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint

_INITIALS = frozenset({"p", "pr"})


def guess_scores(
    columns: Sequence[Profile], truth: Profile, keys: frozenset[str], *, has_labels: bool
) -> list[ScoreSet]:
    sets = score_sets([column for column in columns if not column.is_id], keys, chosen=False)
    per_class = [own for own in sets if own.classes and (len(keys) <= 2 or len(own.classes) > 1 or not has_labels)]
    if len(keys) > 2 and (has_labels or per_class):
        return per_class  # a lone score cannot be of every class
    single = [own for own in sets if not own.classes and _is_named_as_score(own.columns[0], truth)]
    sure = [own for own in single if _is_surely_a_score(own.columns[0], has_labels)]
    kinds = frozenset(word for own in sure for word in own.name.words) & known.SCORE
    akin = [own for own in single if own.name.has(kinds) and own.columns[0].has_fractions]
    found = {*per_class, *sure, *akin} or (set() if has_labels else set(single))
    return without_complement([own for own in sets if own in found], truth)


def without_complement(sets: list[ScoreSet], truth: Profile) -> list[ScoreSet]:
    """Two columns that sum to one are one model's. The one named after the truth is kept, or else the second."""
    columns = [column for own in sets for column in own.columns]
    if not (len(sets) == len(columns) == 2 and sum_to_one(columns)):
        return sets

    def merit(scores: ScoreSet) -> tuple[bool, bool]:
        return not scores.name.has(known.NEGATION), not scores.name.qualifiers.isdisjoint(truth.name.qualifiers)

    return [max(reversed(sets), key=merit)]


def _is_named_as_score(column: Profile, truth: Profile) -> bool:
    name = column.name
    if name.score:
        return column.is_probability if name.has(_INITIALS) else column.is_numeric
    if name.predicted is Hint.SURE or column.is_namesake_of(truth):
        return is_score_for(truth, column)
    return bool(name.predicted) and (column.is_probability or (name.is_plain and column.has_fractions))


def _is_surely_a_score(column: Profile, has_labels: bool) -> bool:
    """A credit score, or a predicted price beside the predicted labels, is a feature."""
    return column.name.is_plain or column.is_probability or (column.name.predicted is Hint.SURE and not has_labels)

"""Which labels and which scores are one model's."""

from collections.abc import Sequence

from confusion_gui.data.infer.fit import explains, is_cut_of
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.score_sets import ScoreSet
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint, Name

_MOST_PAIRED = 40


def pair_with_scores(
    labels: Sequence[Profile], sets: Sequence[ScoreSet], truth: Profile, *, is_chosen: bool, in_order: bool
) -> dict[Profile, ScoreSet]:
    """Labels with their scores: by the model that both name, in the order chosen, or else where they go together."""
    free = sorted(
        sets, key=lambda own: (not own.columns[0].is_probability, not own.classes, not own.name.has(known.PROBABILITY))
    )
    pairs: dict[Profile, ScoreSet] = {}
    for column in labels:
        namesakes = [own for own in free if model_words(own.name) == model_words(column.name)]
        if namesakes:
            pairs[column] = max(namesakes, key=lambda own: explains(own.columns[0], column))
            free.remove(pairs[column])
    alone = [column for column in labels if column not in pairs]
    if in_order and len(alone) == len(free):
        return pairs | dict(zip(alone, sorted(free, key=sets.index), strict=True))
    merits = {
        (column, own): _kinship(column, own, truth, is_lone=len(labels) == 1, is_chosen=is_chosen)
        for column in alone[:_MOST_PAIRED]
        for own in free[:_MOST_PAIRED]
    }
    for column, own in sorted(merits, key=merits.__getitem__, reverse=True):
        if merits[column, own] and column not in pairs and own not in pairs.values():
            pairs[column] = own
    return pairs


def _kinship(labels: Profile, scores: ScoreSet, truth: Profile, *, is_lone: bool, is_chosen: bool) -> int:
    """How surely labels and scores of different names are one model's: by name and values, by values, or not at all."""
    ours, theirs = (model_words(name) - truth.name.qualifiers for name in (labels.name, scores.name))
    if ours <= theirs or theirs <= ours:
        if (ours and theirs) or ours == theirs:
            return 3
        may_own = is_lone or labels.name.is_plain
        if may_own and (is_chosen or len(scores.columns) > 1 or explains(scores.columns[0], labels)):
            return 2 if is_cut_of(scores.columns[0], labels) else 1
    is_rival = scores.name.names_a_model or scores.name.has(known.SERIES)
    return int(not is_rival and len(scores.columns) == 1 and is_cut_of(scores.columns[0], labels))


def is_another_model(scores: ScoreSet, pairs: dict[Profile, ScoreSet]) -> bool:
    """Whether unpaired scores are a model's. A logit beside a probability is the same one, and most are features."""
    is_new = all(model_words(scores.name) != model_words(own.name) for own in pairs.values())
    is_named = scores.name.predicted >= Hint.LIKELY or scores.name.has(known.PROBABILITY)
    return is_new and is_named and not scores.name.has(known.CONFIDENCE)


def model_words(name: Name) -> frozenset[str]:
    return name.qualifiers - {"model"}

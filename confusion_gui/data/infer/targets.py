"""Which outputs are of which target, and which word in their names is what they predict."""

from collections.abc import Sequence
from dataclasses import replace

from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint, Name

_MAY_BE_A_TOPIC = known.VERDICT | known.TIME | {"risk", "score"}


def find_topic(schema: Schema) -> Schema:
    """Takes its usual meaning from a word that names what is predicted, as `match` does beside `predicted_match`."""
    columns = [column for file in schema.files for column in file]
    words = {word for column in columns for word in _MAY_BE_A_TOPIC.intersection(column.name.words)}
    topic = frozenset(word for word in words if _is_topic(word, columns))
    if not topic:
        return schema
    return replace(schema, files=[[replace(column, topic=topic) for column in file] for file in schema.files])


def _is_topic(word: str, columns: Sequence[Profile]) -> bool:
    """Whether labels and an output share it, and either they are called true or no other column has such a role."""
    sharing = [column for column in columns if word in column.name.words]
    outputs = [column for column in sharing if column.name.has((known.PREDICTED | known.PROBABILITY) - {word})]
    truths = [own for own in sharing if own not in outputs and len(own.keys) > 1 and not own.has_fractions]
    has_rival = any(own.name.truth or own.name.predicted is Hint.SURE for own in columns if own not in sharing)
    return bool(outputs) and any(own.name.has(known.USUAL_TRUTH) or not has_rival for own in truths)


def of_other_targets(columns: Sequence[Profile], schema: Schema) -> set[Profile]:
    """The outputs that are named after another target: beside `churn_pred`, `fraud_pred` is not of `churn`."""
    truth = schema.truth
    outputs = [column for column in columns if column.file or _is_output(column)]
    ours = {column for column in columns if truth.name.qualifiers and column.name.mentions(truth.name)}
    if not ours and not any(column.name.is_plain and _is_output(column) for column in columns):
        return set()
    targets = [
        own
        for own in schema.files[0]
        if own != truth and own.name.qualifiers and own.keys and not (own.name.predicted or own.name.score)
    ]

    def is_foreign(column: Profile) -> bool:
        others = [own.name for own in targets if own != column and column.name.mentions(own.name)]
        if column in ours:  # `severe_toxic_pred` mentions `toxic` too
            rivals = [own for own in others if not own.qualifiers <= truth.name.qualifiers]
            is_elsewhere = not _spells(column.name, truth.name) and any(_spells(column.name, own) for own in rivals)
            return is_elsewhere or any(truth.name.qualifiers < own.qualifiers for own in others)
        if ours and any(own.truth and own.role_words == truth.name.role_words for own in others):
            return True
        if not truth.keys.isdisjoint(column.name.words):
            return False
        if any(column.name.role_words == own.name.role_words for own in ours):
            return any(map(str.isalpha, column.name.qualifiers - known.LIKELY_PREDICTED - known.SERIES))
        return bool(others) and (bool(ours) or not column.name.names_a_model)

    return set(filter(is_foreign, outputs))


def _spells(name: Name, target: Name) -> bool:
    """Whether it has a target's own words side by side: `zone2_prob_1` has zone 2, and not zone 1."""
    stem = tuple(word for word in target.words if word in target.qualifiers)
    return any(name.words[start : start + len(stem)] == stem for start in range(len(name.words)))


def _is_output(column: Profile) -> bool:
    return column.name.predicted is Hint.SURE or column.name.score

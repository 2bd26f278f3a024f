"""The columns that have no role, and which of them could change the answer."""

from confusion_gui.core.source import UnusedColumn
from confusion_gui.data.infer.fit import Fit, agreement, fit, is_score_for, is_unrelated, tracks
from confusion_gui.data.infer.predicted import has_its_words
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.infer.targets import of_other_targets
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint


def unused_columns(schema: Schema, titles: list[tuple[str, ...]]) -> tuple[UnusedColumn, ...]:
    """Each file's columns that were not read. `titles` are all of them, as a very wide file is not profiled whole."""
    read = [*(own for columns in schema.roles.values() for own in columns), *(own.column for own in schema.conditions)]
    taken = {(own.file, own.place) for column in read for own in (column, *column.parts)}
    foreign = {column for columns in schema.files for column in of_other_targets(columns, schema)}
    profiles = {(own.file, own.place): own for columns in schema.files for own in columns if own not in foreign}
    unused = (
        _described(profiles[file, place], schema) if (file, place) in profiles else UnusedColumn(title)
        for file, own in enumerate(titles)
        for place, title in enumerate(own)
        if (file, place) not in taken
    )
    return tuple(dict.fromkeys(unused))


def _described(column: Profile, schema: Schema) -> UnusedColumn:
    if column in schema.doubts:
        return UnusedColumn(column.title, *schema.doubts[column])
    role = _role_as_a_model(column, schema)
    return UnusedColumn(column.title, role and "model", role)


def _role_as_a_model(column: Profile, schema: Schema) -> str | None:
    """The role that a column would have as a model's, if it has the values of one and anything else speaks for it."""
    truth, name = schema.truth, column.name
    if column.is_id or column.is_time or column.is_verdict or name.has(known.BOOKKEEPING | known.FEATURE):
        return None
    if name.truth is Hint.SURE and name.role_words == truth.name.role_words:
        return None  # another target
    # A language model may answer with many labels of its own.
    enough = Fit.SOME if name.is_usual_prediction and not column.is_numeric else Fit.MOST
    if len(column.keys) > 1 and fit(truth, column) >= enough:
        is_new = not any(column.mirrors(other) for other in (truth, *schema.columns("predicted")))
        is_vouched_for = name.predicted or has_its_words(truth, column) or _agrees_well(truth, column)
        return "predicted" if is_new and is_vouched_for else None
    if len(truth.keys) > 2 or not is_score_for(truth, column) or name.has(known.ABOUT_A_SCORE):
        return None
    if name.score and any(name.role_words == own.name.role_words for own in schema.columns("score")):
        return "score" if column.has_fractions or tracks(truth, column) else None
    if name.is_model_output or name.score:
        is_named = name.has(known.PROBABILITY) or name.is_usual_prediction or name.names_a_model or name.is_plain
        is_likely = is_named or column.is_probability or (name.score and not is_unrelated(truth, column))
        return "score" if column.has_fractions and is_likely else None
    # Beside columns that are named as a model's, a nameless fraction is a feature.
    are_named = any(
        own.name.score or own.name.predicted is Hint.SURE for model in schema.models for own in model.columns
    )
    return "score" if column.is_probability and not (are_named or is_unrelated(truth, column)) else None


def _agrees_well(truth: Profile, column: Profile) -> bool:
    """Whether it gives the truth's label as often as a fair model does: a kappa of a half."""
    if truth.file != column.file:
        return False
    ours, theirs = truth.spread_keys, column.spread_keys
    chance = sum(ours.count(key) * theirs.count(key) for key in truth.keys) / len(ours) ** 2
    return agreement(truth, column) >= (1 + chance) / 2

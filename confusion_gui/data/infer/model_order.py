"""Which model comes first, and which is more likely a feature."""

from collections.abc import Sequence
from enum import IntEnum, auto

from confusion_gui.data.infer.fit import is_unrelated, tracks
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import ModelColumns
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint, Name


class _Standing(IntEnum):
    """How surely a name is a model's, the surest first."""

    USUAL = auto()  # `predicted`, `probability`
    PLAIN = auto()  # `score`
    KNOWN_MODEL = auto()  # `svm_prob`
    NAMED = auto()  # `alpha_pred`, `prob_rain`
    HINTED = auto()  # `output_voltage`, or any score that is no probability


def likeliest_first(models: Sequence[ModelColumns], truth: Profile) -> list[ModelColumns]:
    """The models, with whole and usual names first, and without a likely feature such as `prob_rain`.

    Those that are named alike, as `lazy_pred` and `svm_pred` are, keep their order and are kept together.
    """
    if not models:
        return []
    leader = min(models, key=_standing)
    sure = {_pattern(model) for model in models if _is_vouched_for(model, truth, leader)}
    kept = [own for own in models if not sure or _pattern(own) in sure or _ends_as_prediction(_name(own))]
    standings: dict[object, _Standing] = {}
    for model in sorted(kept, key=_standing):
        standings.setdefault(_pattern(model), _standing(model))
    return sorted(kept, key=lambda model: standings[_pattern(model)])


def _name(model: ModelColumns) -> Name:
    return (model.labels or model.scores or model.columns[0]).name


def _standing(model: ModelColumns) -> _Standing:
    name, first = _name(model), model.columns[0]
    is_named = name.score or name.predicted is Hint.SURE or name.names_a_model
    if not (model.labels or (first.is_probability and is_named) or name.kind or len(model.columns) > 1):
        return _Standing.HINTED
    if name.names_a_model:
        return _Standing.KNOWN_MODEL
    if name.is_plain and (name.is_usual_prediction or name.has(known.PROBABILITY - known.SCORE_INITIALS)):
        return _Standing.USUAL
    return (
        _Standing.PLAIN
        if name.is_plain and name.has(known.LOGIT | known.SCORE_INITIALS | {"score", "scores"})
        else _Standing.NAMED
    )


def _is_vouched_for(model: ModelColumns, truth: Profile, leader: ModelColumns) -> bool:
    """Whether its name leaves no doubt, or its values go with the truth. `leader` has the surest name."""
    name, standing, first = _name(model), _standing(model), model.columns[0]
    is_named, leads = name.score or name.predicted is Hint.SURE, standing == _standing(leader)
    if len(model.columns) > 1 or name.mentions(truth.name):
        return True
    if not (is_named or leads or model.labels):  # `lr` may be a learning rate
        return name.names_a_model and tracks(truth, first)
    if standing <= _Standing.KNOWN_MODEL:
        return True
    if standing is _Standing.HINTED and not (leads or name.is_usual_prediction or name.has(known.SCORE - {"risk"})):
        return False
    # The truth's file has other rows, but two models of one truth go with each other.
    guide = truth if first.file == truth.file or leads else leader.columns[0]
    return (is_named or leads) and not is_unrelated(guide, first)


def is_surely_a_model(model: ModelColumns, truth: Profile) -> bool:
    """Whether it is one even in a file that was opened for its truth, where the rest are features."""
    name = _name(model)
    return _standing(model) <= _Standing.KNOWN_MODEL or name.is_usual_prediction or name.mentions(truth.name)


def _pattern(model: ModelColumns) -> object:
    """What names like `svm_prob` and `rf_prob` share, and `prob_rain` and `prob` do not."""
    name = _name(model)
    return name.role_words, not name.role_words.isdisjoint(name.words[:1]), bool(name.qualifiers)


def _ends_as_prediction(name: Name) -> bool:
    return not known.PREDICTED.isdisjoint(name.words[-1:])

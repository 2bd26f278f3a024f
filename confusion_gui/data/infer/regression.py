"""Telling classes from measurements, and from several labels in one cell."""

import re
from itertools import islice

import numpy as np

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.one_hot import multi_label
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.spelling import key_of
from confusion_gui.data.limits import MAX_CLASSES, too_many_classes

_SEPARATOR = re.compile("[,;|]")
_SPACE = re.compile(" ")
_FEW_PHRASES = 2
_LIST = re.compile(r"""\[[01](?:\.0?)?(?:[, ]+[01](?:\.0?)?)+\]|[\[{(](["']).*\1[, ]+(["']).*\2[\]})]""")
_FEW_CLASSES = 20
_SELDOM = 0.25  # of the rows
_HARDLY_EVER = 0.01
_MANY_ROWS = 200
_NEARLY_ALL = 0.8
_CLOSE = 0.6  # the usual error, over the truth's usual distance from its median


def check_classification(schema: Schema) -> Schema:
    truth, models, plan = schema.truth, schema.models, schema.plan
    labels = [model.labels for model in models if model.labels]
    if any(map(_has_several_labels, (truth, *labels))):
        raise multi_label()
    lone_score = not labels and all(model.scores and not model.scores.classes for model in models)
    if truth.has_fractions and not (truth.may_be_labels and (labels or len(truth.keys) <= 2)):
        raise regression(truth)
    many_numbers = truth.is_numeric and (len(truth.keys) > _FEW_CLASSES or not truth.may_be_labels)
    if many_numbers and (lone_score or any(_seldom_equal(truth, column) for column in labels)):
        raise regression(truth)
    estimates = [
        model.columns[0] for model in models if not (model.columns[0].name.score or model.columns[0].is_probability)
    ]
    if truth.is_numeric and len(truth.keys) > 2 and lone_score and estimates and not plan.score_for:
        raise regression(estimates[0])
    if any(not column.may_be_labels or len(column.keys) > MAX_CLASSES for column in (truth, *labels)):
        raise Refusal(too_many_classes(), settings=("actual", "predicted"))
    return schema


def _has_several_labels(column: Profile) -> bool:
    """Whether cells hold lists of flags or names, or join labels that also stand alone. `(0, 10]` is one label."""
    keys = set(map(key_of, islice(column.spellings, MAX_CLASSES))) if not column.has_fractions else set()
    if any(map(_LIST.fullmatch, keys)) or _joined(keys, _SEPARATOR):
        return True
    return _joined(keys, _SPACE) > _FEW_PHRASES  # beside `red` and `orange`, `red orange` may be a third colour


def _joined(keys: set[str], separator: re.Pattern[str]) -> int:
    """How many labels are made of others: of parts that stand alone, or that lead one label and follow in another."""
    parts = [list(map(key_of, separator.split(key.strip("[]{}")))) for key in keys if separator.search(key)]
    free = keys | ({own[0] for own in parts} & {part for own in parts for part in own[1:]})
    return sum(all(own) and free.issuperset(own) and not keys.isdisjoint(own) for own in parts)


def _seldom_equal(truth: Profile, predicted: Profile) -> bool:
    """Whether whole numbers are measurements: close to each other rather than equal, or seldom the same twice."""
    if truth.file != predicted.file or not predicted.is_numeric:
        return False
    known = np.isfinite(truth.values) & np.isfinite(predicted.values)
    actual, said = truth.values[known], predicted.values[known]
    if not known.any() or np.mean(actual == said) > _SELDOM:
        return False
    close = np.median(abs(actual - said)) < _CLOSE * np.median(abs(actual - np.median(actual)))
    share = len(np.unique(actual)) / len(actual)
    is_unrelated = share > _SELDOM and len(actual) > _MANY_ROWS and np.mean(actual == said) < _HARDLY_EVER
    return bool(close or is_unrelated or (share > _NEARLY_ALL and np.mean(np.isin(said, actual)) <= _SELDOM))


def regression(column: Profile) -> Refusal:
    message = msg(
        "“{name}” holds continuous values, as regression output does. A confusion matrix needs classes.",
        name=column.title,
    )
    return Refusal(message, settings=("actual", "predicted"))

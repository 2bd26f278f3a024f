"""From the caller's arrays to coded rows. Nothing is guessed, and no row is left out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from confusion_gui.api.alignment import check_indexes, check_length
from confusion_gui.api.columns import CodedValues, as_array, coded, numbers, one_column
from confusion_gui.api.labels import (
    as_listed,
    check_answers,
    find_classes,
    in_order,
    index_of,
    names_of,
    positive_class,
    too_many,
)
from confusion_gui.api.scores import Truth, coded_scores, is_by_class
from confusion_gui.arrays.build import CodedModel, CodedRows, Coding, highest_class
from confusion_gui.arrays.chunks import Floats
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.tally import GROUP, NO_ANSWER
from confusion_gui.data.limits import MAX_GROUPS, MAX_MODELS


@dataclass(frozen=True, kw_only=True)
class Arrays:
    """The arguments of `evaluate` that say what the cases are."""

    y_true: Any
    y_pred: Any
    y_score: Any
    pos_label: Any
    labels: Any
    order: Any
    has_no_answers: bool  # whether a prediction that is neither of two classes is no answer, or else a third class
    score_kind: Any
    score_for: Any
    groups: Any
    sample_weight: Any
    cluster: Any

    def coded(self) -> tuple[CodedRows, int | None]:
        """The rows, and the index of the positive class if there is one."""
        if self.y_pred is None and self.y_score is None:
            raise Refusal(msg("Give y_pred, y_score or both."))
        actual = coded("y_true", self.y_true)
        cases, predictions = len(actual.codes), _by_model("y_pred", self.y_pred)
        predicted = {name: _column(name, given, cases) for name, given in predictions.values()}
        truth = self._truth(actual, predicted)
        classes = truth.classes
        scores = _by_model("y_score", self.y_score, is_one=is_by_class(self.y_score, classes))
        order = defaultdict(lambda: NO_ANSWER, {label: index for index, label in enumerate(classes)})
        keys = _model_keys(predictions, scores)
        kinds, owners = (_by_key(name, getattr(self, name), list(scores)) for name in ("score_kind", "score_for"))
        models = []
        for key, title in zip(keys, names_of("y_pred", keys), strict=True):
            columns = coded_scores(*scores[key], truth, kinds.get(key), owners.get(key)) if key in scores else ()
            saved = predicted[predictions[key][0]].recoded(order) if key in predictions else None
            if saved is None and len(columns) > 1:
                saved = highest_class(columns)
            models.append(CodedModel(msg("Model") if key is None else title, saved, columns))
        rows = CodedRows(
            labels=names_of("y_true", classes),
            actual=actual.recoded(order),
            models=tuple(models),
            dimensions={} if self.groups is None else {GROUP: _groups(self.groups, cases)},
            weights=None if self.sample_weight is None else _weights(self.sample_weight, cases),
            cluster=None if self.cluster is None else _column("cluster", self.cluster, cases).codes,
        )
        others = {name: getattr(self, name) for name in ("groups", "sample_weight", "cluster")}
        check_indexes({"y_true": self.y_true} | dict([*predictions.values(), *scores.values()]) | others)
        return rows, truth.positive

    def _truth(self, actual: CodedValues, predicted: Mapping[str, CodedValues]) -> Truth:
        may_abstain = self.has_no_answers and len(actual.values) <= 2
        columns = {"y_true": actual} | dict({} if may_abstain else predicted)
        listed = None if self.labels is None else as_listed("labels", self.labels, columns)
        ordered = None if self.order is None else as_listed("order", self.order, columns)
        if listed and ordered and set(listed) != set(ordered):
            raise Refusal(msg("labels and order must list the same classes."))
        classes = ordered or listed or find_classes(columns, self.pos_label)
        if may_abstain:
            check_answers(predicted, classes)
        return Truth(len(actual.codes), classes, positive_class(classes, self.pos_label), listed)


def _by_key(name: str, setting: Any, models: Sequence[Any]) -> dict[Any, Any]:
    """A setting of scores for each model that it applies to: all of them, unless it is a dict that names some."""
    if setting is not None and not models:
        raise Refusal(msg("{name} applies only to scores, and there are none.", name=name))
    if isinstance(setting, Mapping):
        return {models[index_of(f"{name}’s key", key, models)]: value for key, value in setting.items()}
    return {} if setting is None else dict.fromkeys(models, setting)


def _by_model(name: str, given: Any, *, is_one: bool = False) -> dict[Any, tuple[str, Any]]:
    """Each model's values, with how the caller would write them. A lone model's key is None."""
    if is_one or not isinstance(given, Mapping):
        return {} if given is None else {None: (name, given)}
    if not given:
        raise Refusal(msg("{name} is empty.", name=name))
    if len(given) > MAX_MODELS:
        raise too_many(name, len(given), MAX_MODELS)
    return {key: (f"{name}[{key!r}]", values) for key, values in given.items()}


def _model_keys(predictions: Mapping[Any, object], scores: Mapping[Any, object]) -> list[Any]:
    keys = list({**predictions, **scores})
    if None in keys and len(keys) > 1:
        raise Refusal(msg("Give both y_pred and y_score as dicts, so that their keys say which model each belongs to."))
    return keys


def _column(name: str, given: Any, cases: int) -> CodedValues:
    column = coded(name, given)
    check_length(name, len(column.codes), cases)
    return column


def _groups(given: Any, cases: int) -> Coding:
    column = _column("groups", given, cases)
    if len(column.values) > MAX_GROUPS:
        raise too_many("groups", len(column.values), MAX_GROUPS)
    are_bands = all(hasattr(value, "left") for value in column.values)  # as pandas.cut makes
    values = sorted(column.values) if are_bands else in_order(column.values)
    return Coding(names_of("groups", values), column.recoded({value: index for index, value in enumerate(values)}))


def _weights(given: Any, cases: int) -> Floats:
    name = "sample_weight"
    weights = numbers(name, one_column(name, as_array(name, given))).astype(np.float64, copy=False)
    check_length(name, len(weights), cases)
    if weights.min() < 0 or not 0 < weights.max() < np.inf:
        raise Refusal(msg("sample_weight must be finite and not negative, and not all 0."))
    return weights

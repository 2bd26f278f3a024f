"""One model's y_score, as a column for the positive class or one for each class."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, get_args

import numpy as np

from confusion_gui.api.alignment import check_length
from confusion_gui.api.columns import as_array, numbers, one_column
from confusion_gui.api.labels import in_order, index_of, listed, names_of
from confusion_gui.arrays.build import CodedScores
from confusion_gui.arrays.chunks import Floats
from confusion_gui.arrays.kinds import check_kind, kind_of, softmax_log_odds
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Kind

KINDS = tuple(kind for kind in get_args(Kind) if kind != "confidence")
_ROUNDING = 0.02


class Truth(NamedTuple):
    """What the scores are to be measured against."""

    cases: int
    classes: Sequence[Any]
    positive: int | None
    listed: Sequence[Any] | None  # the classes in the order of the scores' columns, where the caller gave that


def is_by_class(given: Any, classes: Sequence[Any]) -> bool:
    """Whether a mapping holds one model's scores for each class, rather than several models."""
    return isinstance(given, Mapping) and set(given) == set(classes)


def coded_scores(name: str, given: Any, truth: Truth, kind: Any, speaks_for: Any) -> tuple[CodedScores, ...]:
    """The model's columns: one with two classes, and with more, one for the positive class or for each."""
    columns = _columns(name, given, truth)
    check_length(name, len(columns[0]), truth.cases)
    if kind in (None, "probability", "percent") and any(np.isinf(column).any() for column in columns):
        raise Refusal(msg("{name} has an infinite value. If that is meant, give score_kind.", name=name))
    if kind is None and len(columns) == 2 and kind_of(columns) == "probability":
        _check_complements(name, *columns)
    if kind is None:
        kind = "probability" if kind_of(columns) == "probability" else None
    else:
        index_of("score_kind", kind, KINDS)
        check_kind(name, columns, kind)
    if len(columns) == 1:
        if speaks_for is None:
            _check_title(name, given, truth)
        return (CodedScores(name, _class_of(name, truth, speaks_for), columns[0], kind or "marker"),)
    if speaks_for is not None:
        raise Refusal(
            msg("score_for applies to a single column of scores, but {name} has one for each class.", name=name)
        )
    if kind is None:
        message = msg(
            "{name} has a column for each class, but they are not probabilities. "
            'Give score_kind="logit" to put them through softmax, or "marker" to rank them as they are.'
        )
        raise Refusal(message.bind(name=name))
    columns = softmax_log_odds(columns) if kind == "logit" else columns
    if len(columns) > 2:
        labels = names_of(name, truth.classes)
        return tuple(CodedScores(f"{name}: {labels[at]}", at, column, kind) for at, column in enumerate(columns))
    assert truth.positive is not None
    return (CodedScores(name, truth.positive, columns[truth.positive], kind),)


def _check_complements(name: str, first: Floats, second: Floats) -> None:
    if np.abs(first + second - 1).max() > _ROUNDING:
        message = msg(
            "The two columns of {name} do not add up to 1, so they may not be one for each class. "
            "Give only the positive class’s, or several models as a dict."
        )
        raise Refusal(message.bind(name=name))


def _check_title(name: str, given: Any, truth: Truth) -> None:
    """Refuse one column that is titled with another class than the positive one. A number may be only its position."""
    for title in _titles(given):
        if (
            isinstance(title, str)
            and title in truth.classes
            and truth.positive not in (None, truth.classes.index(title))
        ):
            message = msg("{name} is titled {title}, which is not the positive class. Say whose it is with score_for.")
            raise Refusal(message.bind(name=name, title=repr(title)))


def _class_of(name: str, truth: Truth, speaks_for: Any) -> int:
    if truth.positive is None:
        message = msg(
            "{name} is one column, but there are {count} classes: {classes}. "
            "Give a column for each class, or name this one’s class as pos_label."
        )
        raise Refusal(message.bind(name=name, count=len(truth.classes), classes=listed(truth.classes)))
    index = truth.positive if speaks_for is None else index_of("score_for", speaks_for, truth.classes)
    if len(truth.classes) > 2 and index != truth.positive:
        raise Refusal(msg("With more than two classes, score_for must be pos_label."))
    return index


def _columns(name: str, given: Any, truth: Truth) -> list[Floats]:
    classes = truth.classes
    if is_by_class(given, classes):
        columns = [numbers(name, one_column(name, as_array(name, given[each]))) for each in classes]
        for column in columns:
            check_length(name, len(column), truth.cases)
        return columns
    array = as_array(name, given)
    if array.ndim != 2:
        return [numbers(name, one_column(name, array))]
    if array.shape[1] != len(classes):
        message = msg(
            "{name} has the shape {shape}, but there are {count} classes: {classes}. "
            "It needs a row for each case and a column for each class; list the columns’ classes in labels."
        )
        raise Refusal(message.bind(name=name, shape=str(array.shape), count=len(classes), classes=listed(classes)))
    table = numbers(name, array)
    return [table[:, at] for at in _column_order(name, given, truth)]


def _column_order(name: str, given: Any, truth: Truth) -> Sequence[int]:
    """Each class's column: by title where the titles are the classes, and else as they are listed or sorted."""
    classes, positions = truth.classes, list(range(len(truth.classes)))
    titles: list[Any] = _titles(given) or positions
    if titles != positions:
        for spellings in (classes, list(map(str, classes))):
            if set(titles) == set(spellings):
                return [titles.index(each) for each in spellings]
        if truth.listed is None:
            message = msg(
                "The columns of {name} are {titles}, which are not the classes {classes}. "
                "List the columns’ classes in labels, or give several models as a dict."
            )
            raise Refusal(message.bind(name=name, titles=listed(titles), classes=listed(classes)))
    if truth.listed is None and classes != in_order(classes):
        message = msg("The columns of {name} may be sorted, or follow order. List the columns’ classes in labels.")
        raise Refusal(message.bind(name=name))
    return list(map((truth.listed or classes).index, classes))


def _titles(given: Any) -> list[Any]:
    """The titles of a table's columns, or the name of a series."""
    titles = getattr(given, "column_names", getattr(given, "columns", None))
    return list(filter(None, [getattr(given, "name", None)]) if titles is None else titles)

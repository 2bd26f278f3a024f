"""The classes, exactly as the caller's labels give them, and which one is positive."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

import numpy as np

from confusion_gui.api.columns import CodedValues, coded
from confusion_gui.core.message import Message, Text, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.limits import MAX_CLASSES

_USUAL_PAIRS = ((0, 1), (-1, 1))  # the negative class, then the positive one
_MOST_LISTED = 8


def find_classes(columns: Mapping[str, CodedValues], pos_label: Any) -> list[Any]:
    """Two or more classes, sorted, from columns of which the first is y_true."""
    truth = next(iter(columns.values()))
    for name, column in columns.items():
        _check_labels(name, column, truth)
    classes = in_order({value: None for column in columns.values() for value in column.values})
    if len(classes) > MAX_CLASSES:
        raise too_many(", ".join(columns), len(classes), MAX_CLASSES)
    return classes if len(classes) > 1 else _with_other_class(classes[0], pos_label)


def positive_class(classes: Sequence[Any], pos_label: Any) -> int | None:
    """The positive class's index, or None for the whole of a matrix of more than two."""
    if pos_label is not None:
        return index_of("pos_label", pos_label, classes)
    if len(classes) > 2:
        return None
    if set(classes) not in map(set, _USUAL_PAIRS):
        raise _needs_positive(classes)
    return classes.index(1)


def index_of(name: str, value: Any, choices: Sequence[Any]) -> int:
    for index, choice in enumerate(choices):
        if not np.ndim(value) and (choice == value or (isinstance(choice, Message) and str(choice) == value)):
            return index
    message = msg("{name} is {value}, which is not one of {choices}.")
    raise Refusal(message.bind(name=name, value=_spelled(value), choices=listed(choices)))


def in_order(values: Iterable[Any]) -> list[Any]:
    """Numbers by value, then everything else by its text."""
    return sorted(values, key=lambda value: (0, value) if isinstance(value, Real) else (1, str(value)))


def names_of(name: str, values: Sequence[Any]) -> tuple[Text, ...]:
    """Each value as text. Refuses values that differ but would read alike, as 1 and "1" do."""
    names = tuple(map(name_of_value, values))
    [(commonest, times)] = Counter(names).most_common(1)
    if times > 1:
        alike = [value for value, text in zip(values, names, strict=True) if text == commonest]
        raise Refusal(msg("{name} holds both of {values}. Convert them to one type.", name=name, values=listed(alike)))
    return names


def listed(values: Sequence[Any]) -> str:
    return ", ".join(map(_spelled, values[:_MOST_LISTED])) + ", …" * (len(values) > _MOST_LISTED)


def _spelled(value: Any) -> str:
    return repr(value.item() if isinstance(value, np.generic) else str(value) if isinstance(value, Message) else value)


def name_of_value(value: Any) -> Text:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return value if isinstance(value, Message) else str(value)


def _check_labels(name: str, column: CodedValues, truth: CodedValues) -> None:
    fraction = next((each for each in column.values if isinstance(each, float | np.floating) and each % 1), None)
    if fraction is not None:
        message = msg(
            "{name} holds {value}, which is not a class. Give scores as y_score, or list such classes in labels."
        )
        raise Refusal(message.bind(name=name, value=_spelled(fraction)))
    if len(column.values) > MAX_CLASSES:
        raise too_many(name, len(column.values), MAX_CLASSES)
    is_same_type = _types(column) <= _types(truth)
    if not is_same_type or (set(column.values).isdisjoint(truth.values) and len(column.values + truth.values) > 2):
        raise _other_coding(name, column.values, truth.values)


def _other_coding(name: str, values: Sequence[Any], classes: Sequence[Any]) -> Refusal:
    message = msg("{name} holds {values}, but y_true holds {classes}. Give both in the same coding.")
    return Refusal(message.bind(name=name, values=listed(in_order(values)), classes=listed(in_order(classes))))


def check_answers(predicted: Mapping[str, CodedValues], classes: Sequence[Any]) -> None:
    """Refuse predictions whose other values would be another coding, or scores, and not a way to give no answer."""
    for name, column in predicted.items():
        others = set(column.values).difference(classes)
        is_one_unknown = any(isinstance(each, Message) for each in classes)  # any of the others could be that class
        if len(others) >= min(len(column.values), _MOST_LISTED) or (others and is_one_unknown):
            raise _other_coding(name, column.values, classes)


def _types(column: CodedValues) -> set[bool]:
    """Whether it has numbers, other values, or both."""
    return {isinstance(value, Real | np.bool_) for value in column.values}


def as_listed(argument: str, labels: Any, columns: Mapping[str, CodedValues]) -> list[Any]:
    """The classes that an argument lists, which must include every value of the columns."""
    given = coded(argument, labels)
    classes = [given.values[code] for code in given.codes]
    if len(given.values) < max(len(classes), 2):
        raise Refusal(msg("{argument} must list two or more classes, each once.", argument=argument))
    if len(classes) > MAX_CLASSES:
        raise too_many(argument, len(classes), MAX_CLASSES)
    for name, column in columns.items():
        if strays := in_order(set(column.values).difference(classes)):
            message = msg("{name} holds {values}, which {argument} does not list.")
            raise Refusal(message.bind(name=name, values=listed(strays), argument=argument))
    return classes


def _with_other_class(only: Any, pos_label: Any) -> list[Any]:
    if pos_label is not None and not np.ndim(pos_label) and pos_label != only:
        if isinstance(pos_label, str) != isinstance(only, str):
            index_of("pos_label", pos_label, [only])
        return in_order([only, pos_label])
    for pair in _USUAL_PAIRS:
        if only in pair:
            return list(map(type(only), pair))
    if pos_label is None:
        raise _needs_positive([only])
    return [msg("not {name}", name=name_of_value(only)), only]


def _needs_positive(classes: Sequence[Any]) -> Refusal:
    return Refusal(
        msg("Give pos_label, to say which class is positive. The classes are {names}.", names=listed(classes))
    )


def too_many(name: str, values: int, limit: int) -> Refusal:
    message = msg("{name} has {count} different values; the limit is {limit}.")
    return Refusal(message.bind(name=name, count=values, limit=limit))

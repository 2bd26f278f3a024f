"""Checks that the arguments are about the same cases, in the same order."""

from collections.abc import Mapping
from typing import Any

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal


def check_length(name: str, length: int, cases: int) -> None:
    if length != cases:
        raise Refusal(
            msg(
                "{name} has a length of {length}, but y_true has a length of {cases}.",
                name=name,
                length=length,
                cases=cases,
            )
        )


def check_indexes(arguments: Mapping[str, Any]) -> None:
    """Refuse pandas objects of equal length whose indexes say that they should not be paired by position."""
    parts = ((name, given.values() if isinstance(given, Mapping) else [given]) for name, given in arguments.items())
    indexes = [(name, part.index) for name, own in parts for part in own if hasattr(part, "iloc")]
    indexes.sort(key=lambda entry: _is_default(entry[1]))
    for name, index in indexes[1:]:
        first_name, first = indexes[0]
        # A series made from a bare array is numbered from 0. That says nothing, unless the other holds those numbers.
        if not (index.equals(first) or (_is_default(index) and not index.isin(first).all())):
            raise Refusal(
                msg(
                    "{first} and {second} have different indexes, so their rows may not be the same cases. "
                    "Align them with .loc, or pass .to_numpy() to pair them by position.",
                    first=first_name,
                    second=name,
                )
            )


def _is_default(index: Any) -> bool:
    return bool(index.dtype.kind in "iu" and index.is_monotonic_increasing and index.is_unique) and (
        (index[0], index[-1]) == (0, len(index) - 1)
    )

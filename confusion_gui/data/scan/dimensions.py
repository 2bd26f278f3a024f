"""What the values of the group, split and runs columns are called, and which of them each row has."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.build import Coding
from confusion_gui.arrays.chunks import Integers
from confusion_gui.arrays.codes import crossed, first_places, recoded
from confusion_gui.core.message import Text, msg
from confusion_gui.core.tally import MISSING
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.classes import find_groups
from confusion_gui.data.labels.spelling import is_numeral, key_of, tidy
from confusion_gui.data.scan.bands import band_filters, band_names


class Levels(NamedTuple):
    """One column's values."""

    names: Sequence[Text]
    codes: Mapping[str, int]  # by spelling
    filters: Sequence[tuple[str, ...]]  # the conditions that keep each one's rows


def find_levels(column: Profile, role: str, spellings: Mapping[str, int], schema: Schema) -> Levels:
    if cuts := schema.bands.get(column):
        bands = band_names(column.title, cuts)
        return Levels(bands, {str(band): band for band in range(len(bands))}, band_filters(column.title, cuts))
    names, index = find_groups(spellings)
    filters = [(f"{column.title}={name}",) for name in names]
    if role == "runs" or len(schema.columns(role)) > 1:  # a bare number would not say what it is of
        names = tuple(f"{tidy(column.header)} {name}".strip() if is_numeral(key_of(name)) else name for name in names)
    return Levels(names, index, filters)


def cross(
    levels: Sequence[Levels], codes: Sequence[Integers], *, in_file_order: bool = False
) -> tuple[Coding, dict[Text, tuple[str, ...]]]:
    """The combinations that occur of several columns' values, and by name the conditions that keep each."""
    if len(codes) == 1 and not in_file_order:
        return Coding(tuple(levels[0].names), codes[0]), dict(zip(levels[0].names, levels[0].filters, strict=True))
    is_known = np.logical_and.reduce([column != MISSING for column in codes])
    known = codes if is_known.all() else [column[is_known] for column in codes]
    combined = crossed(known)
    firsts = first_places(combined)
    order = np.argsort(firsts) if in_file_order else np.arange(len(firsts))
    filters: dict[Text, tuple[str, ...]] = {}
    for row in firsts[order].tolist():
        parts = [(own.names[column[row]], own.filters[column[row]]) for own, column in zip(levels, known, strict=True)]
        filters[reduce(_joined, (name for name, _ in parts))] = tuple(text for _, own in parts for text in own)
    result = np.full(len(is_known), MISSING, np.int32)
    result[is_known] = recoded(combined, np.argsort(order).astype(np.int32))
    return Coding(tuple(filters), result), filters


def _joined(first: Text, second: Text) -> Text:
    if isinstance(first, str) and isinstance(second, str):
        return f"{first} · {second}"
    return msg("{first} · {second}", first=first, second=second)

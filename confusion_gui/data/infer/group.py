"""The columns that results are broken down by. They are never guessed, but the bands of a number may be."""

import math
from dataclasses import replace

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.lookup import NoSuchColumn, find
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import AS_SET, Schema
from confusion_gui.data.labels.spelling import number
from confusion_gui.data.limits import MAX_GROUPS, MAX_SPELLINGS, too_many_groups

_FEW_LEVELS = 10  # such as doses of 0.5 and 1.5, which are groups as they stand


def find_bands(schema: Schema) -> Schema:
    """Notes where each group column of numbers is cut. A column that is given bands is a group column."""
    bands = dict(_given(text, schema) for text in schema.plan.columns("bands") if text)
    groups = list(dict.fromkeys([*schema.columns("group"), *bands]))
    for column in groups:
        is_measured = column.has_fractions and len(column.spellings) > _FEW_LEVELS
        if is_measured or (column.is_numeric and len(column.spellings) > MAX_GROUPS and not column.is_id):
            bands.setdefault(column, ())
        elif len(column.spellings) > MAX_SPELLINGS and column not in bands:
            raise Refusal(too_many_groups(), settings=("group",))
    return replace(schema.giving("group", groups, AS_SET), bands=bands) if groups else schema


def _given(text: str, schema: Schema) -> tuple[Profile, tuple[float, ...]]:
    title, _, listed = text.rpartition("=")
    cuts = [number(cut) for cut in listed.split(";" if ";" in listed else ",")]
    if not title or not all(map(math.isfinite, cuts)) or len(cuts) >= MAX_GROUPS:
        message = msg("The bands “{text}” cannot be read. Write a column and its cuts, as in age=40,65.", text=text)
        raise NoSuchColumn(message, settings=("bands",))
    column = find([column for columns in schema.files for column in columns], title.strip(), "bands")
    if not column.is_numeric:
        raise Refusal(
            msg("“{name}” does not hold numbers, so it has no bands.", name=column.title), settings=("bands",)
        )
    return column, tuple(sorted(set(cuts)))

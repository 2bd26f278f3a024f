"""The columns that a search for weak spots may take its conditions from."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from confusion_gui.core.features import A_TIME, AN_ID, ANOTHER_TRUTH, MODEL_OUTPUT, TOO_MANY_VALUES, VERDICT, Skipped
from confusion_gui.core.message import Message, msg
from confusion_gui.core.source import UnusedColumn
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.feature_names import why_no_feature
from confusion_gui.data.limits import MAX_SPELLINGS

_LOOKS_LIKE = {"model": MODEL_OUTPUT, "truth": ANOTHER_TRUTH, "cluster": AN_ID}
_DATE = re.compile(r"\s*(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?:\d\d:\d\d)\b")
_TO_JUDGE = 20


def find_features(schema: Schema, unused: Sequence[UnusedColumn]) -> Iterator[Profile | Skipped]:
    """Each column that is unused, or only groups or filters the rows; or in its place, why it is no feature."""
    looks_like = {column.name: column.looks_like for column in unused}
    taken = {column for role, columns in schema.roles.items() if role != "group" for column in columns}
    sorting = {*schema.columns("group"), *(condition.column for condition in schema.conditions)}
    seen = set()
    for column in (column for columns in schema.files for column in columns):
        is_free = column not in taken and (column.title in looks_like or column in sorting)
        if is_free and column.title not in seen:  # a filter could not name the second of two namesakes
            reason = _LOOKS_LIKE.get(looks_like.get(column.title) or "") or _why_not(column)
            yield Skipped(column.title, reason) if reason else column
        seen.add(column.title)
    yield from (Skipped(title, msg("one of too many columns")) for title in looks_like if title not in seen)


def _why_not(column: Profile) -> Message | None:
    if column.is_id or _numbers_the_rows(column):
        return AN_ID
    if reason := why_no_feature(column.name, is_flag=len(column.keys) == 2):
        return reason
    if column.is_verdict:
        return VERDICT
    first = [text for text in islice(column.spellings, _TO_JUDGE) if text.strip()]
    if 2 * sum(1 for text in first if _DATE.match(text)) > len(first):
        return A_TIME
    return TOO_MANY_VALUES if len(column.spellings) > MAX_SPELLINGS and not column.is_numeric else None


def _numbers_the_rows(column: Profile) -> bool:
    """Whether it holds whole numbers that never repeat, and either rise from row to row or leave none out."""
    if not column.is_numeric or column.has_fractions or not column.is_unique:
        return False
    values = column.values
    return bool((np.diff(values) >= 0).all() or np.ptp(values) < len(column.sample.codes))

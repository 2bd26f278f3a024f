"""Rows of cases: guess from the first rows, read them all, and guess again if later rows tell another story."""

import numpy as np

from confusion_gui.core.document import Document
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.cases.assemble import assemble
from confusion_gui.data.cases.census import Census, take_census
from confusion_gui.data.cases.codebook import TooManySpellings
from confusion_gui.data.cases.column import Column, NoSuchColumn, sample_columns, survey
from confusion_gui.data.cases.fates import Fate
from confusion_gui.data.cases.feed import Feed
from confusion_gui.data.cases.roles import Roles, guess_roles
from confusion_gui.data.limits import too_many_classes, too_many_groups
from confusion_gui.data.reading import Reading

_MOST_GUESSES = 4


def read_cases(reading: Reading) -> Document:
    plan = reading.plan
    asked = [
        *filter(None, (plan.actual, plan.count, plan.id, plan.group)),
        *(plan.predicted or ()),
        *(plan.score or ()),
    ]
    samples = [sample_columns(table, asked) for table in reading.tables]
    files = [columns for columns, _ in samples]
    roles = _first_guess(files, [columns for columns, is_whole in samples if not is_whole], reading)
    for guesses_left in reversed(range(_MOST_GUESSES)):
        try:
            feed = Feed(reading.tables, roles, reading.progress)
            census = take_census(feed, reading.progress)
        except TooManySpellings as overflow:
            if overflow.column is roles.group:
                raise Refusal(too_many_groups(), settings=("group",)) from None
            roles = guess_roles(files, reading)
            continue
        if not (guesses_left and _learn(roles, census)) or (better := guess_roles(files, reading)) == roles:
            return assemble(reading, feed, census)
        roles = better
    raise Refusal(too_many_classes(), settings=("actual", "predicted"))


def _first_guess(files: list[list[Column]], unfinished: list[list[Column]], reading: Reading) -> Roles:
    """Where values decide, all of them do: the first rows of a sorted file show only one class."""
    try:
        roles = guess_roles(files, reading)
        if roles.settled or not unfinished:
            return roles
    except Refusal as refusal:
        if not unfinished or isinstance(refusal, NoSuchColumn) or "id" in refusal.settings:
            raise
    for columns in unfinished:
        survey(columns, lambda share: reading.progress(share / 2))
    return guess_roles(files, reading)


def _learn(roles: Roles, census: Census) -> bool:
    """Whether the whole file had labels that the guess had not seen."""
    entries = census.rows.entries
    news = [
        column.learn(
            spellings[code] for code in np.flatnonzero(np.bincount(codes[entries.fates == Fate.USED])).tolist()
        )
        for column, codes, spellings in zip(roles.labels, entries.labels, census.spellings, strict=True)
    ]
    return any(news)

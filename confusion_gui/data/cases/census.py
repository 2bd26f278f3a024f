"""One pass over the rows, counting each combination of spellings before any is known to be a class."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays import tally_rows
from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.data.cases.codebook import Codebook
from confusion_gui.data.cases.fates import FIRST_LINES, Fate
from confusion_gui.data.cases.feed import Feed, Run
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.labels.spelling import MAYBE_MISSING, key_of
from confusion_gui.data.limits import MAX_SPELLINGS

_MERGE_AT = 2**19
_MOST_PATTERNS = 200


class Entries(NamedTuple):
    """Parallel columns, with an entry for each row or for each combination."""

    fates: Integers
    labels: list[Integers]
    unscored: list[Integers]

    @property
    def columns(self) -> list[Integers]:
        return [self.fates, *self.labels, *self.unscored]

    def like(self, columns: Sequence[Integers]) -> "Entries":
        end = 1 + len(self.labels)
        return Entries(columns[0], list(columns[1:end]), list(columns[end:]))


class Counted(NamedTuple):
    entries: Entries
    counts: Integers


def entries_of(run: Run) -> Entries:
    return Entries(run.fates, [column.codes for column in run.labels], [mask.view(np.int8) for mask in run.unscored])


def combine(entries: Entries, weights: Integers | None) -> Counted:
    """Equal entries as one."""
    varying = [place for place, column in enumerate(entries.columns) if column.any()] or [0]
    first, *rest = (entries.columns[place] for place in varying)
    tally = tally_rows(first, tuple(rest), weights=weights)
    columns = [np.zeros(len(tally.count), np.int16) for _ in entries.columns]
    for place, values in zip(varying, (tally.actual, *tally.predicted), strict=True):
        columns[place] = np.array(values, np.int16)
    return Counted(entries.like(columns), np.array(tally.count, np.int64))


def _joined(parts: Sequence[Counted]) -> Counted:
    columns = [np.concatenate(pieces) for pieces in zip(*(part.entries.columns for part in parts), strict=True)]
    return Counted(parts[0].entries.like(columns), np.concatenate([part.counts for part in parts]))


class _Growing:
    """An array that grows in place, where a list of pieces would need twice the memory to be joined."""

    def __init__(self, dtype: type) -> None:
        self._dtype = dtype
        self._bytes = bytearray()

    def add(self, values: NDArray[Any]) -> None:
        self._bytes += np.ascontiguousarray(values, self._dtype).data

    @property
    def array(self) -> NDArray[Any]:
        return np.frombuffer(self._bytes, self._dtype)


@dataclass(frozen=True)
class EveryRow:
    entries: Entries
    scores: list[Floats]
    weights: Integers | None


@dataclass(frozen=True)
class Census:
    spellings: list[list[str]]  # of each column of labels, by code
    rows: Counted  # how many rows have each combination
    cases: Counted  # the same, unless rows stand for several cases
    suspects: Counted  # the first few rows of each kind that may be left out; their `counts` are their places
    every_row: EveryRow | None  # kept only where there are scores


def take_census(feed: Feed, progress: Progress) -> Census:
    roles = feed.roles
    books = [Codebook(column) for column in roles.labels]
    scored_models = sum(1 for model in roles.models if model.scores)
    nothing = np.empty(0, np.int16)
    none = Counted(Entries(nothing, [nothing] * len(books), [nothing] * scored_models), np.empty(0, np.int64))
    rows, cases, suspects = [none], [none], [none]
    kept = [_Growing(kind) for kind in (np.int8, *[np.int16] * len(books), *[np.int8] * scored_models)]
    scores, weights = [_Growing(np.float64) for _ in roles.scores], _Growing(np.int64)
    start = 0
    with closing(feed.runs(progress, _count_run)) as runs:
        for run, counted in runs:
            codes = [book.codes_of(column.spellings) for book, column in zip(books, run.labels, strict=True)]
            own_rows, own_cases, own_suspects = (
                Counted(_recoded(part.entries, codes), part.counts) for part in counted
            )
            _add(rows, own_rows)
            if roles.count:
                _add(cases, own_cases)
            suspects.append(Counted(own_suspects.entries, own_suspects.counts + start))
            start += len(run.fates)
            if scores:
                for array, values in zip(
                    (*kept, *scores), (*_recoded(entries_of(run), codes).columns, *run.scores), strict=True
                ):
                    array.add(values)
                weights.add(nothing if run.weights is None else run.weights)
    all_rows = combine(*_joined(rows))
    entries = none.entries.like([array.array for array in kept])
    return Census(
        [book.spellings for book in books],
        all_rows,
        combine(*_joined(cases)) if roles.count else all_rows,
        _joined(suspects),
        EveryRow(entries, [array.array for array in scores], weights.array if roles.count else None)
        if scores
        else None,
    )


def _count_run(run: Run) -> tuple[Run, tuple[Counted, ...]]:
    if any(len(column.spellings) > MAX_SPELLINGS for column in run.labels):
        return run, ()  # its codebook will object
    entries = entries_of(run)
    rows = combine(entries, None)
    return run, (rows, rows if run.weights is None else combine(entries, run.weights), _suspects(run, entries))


def _suspects(run: Run, entries: Entries) -> Counted:
    marks = [entries.fates * (entries.fates != Fate.BLANK), *entries.unscored]
    for codes, spellings in run.labels:
        doubtful = [code + 1 if key_of(text) in MAYBE_MISSING else 0 for code, text in enumerate(spellings)]
        if any(doubtful):
            marks.append(np.array(doubtful, np.int16)[codes])
    marks = [mark for mark in marks if mark.any()]
    places = (
        np.flatnonzero(np.logical_or.reduce(marks) & (entries.fates != Fate.BLANK)) if marks else np.empty(0, np.int64)
    )
    first: list[int] = []
    for _ in range(_MOST_PATTERNS):
        if not len(places):
            break
        alike = np.logical_and.reduce([mark[places] == mark[places[0]] for mark in marks])
        first += places[alike][:FIRST_LINES].tolist()
        places = places[~alike]
    chosen = np.array(sorted(first), np.int64)
    return Counted(entries.like([column[chosen] for column in entries.columns]), chosen)


def _recoded(entries: Entries, codes: Sequence[Integers]) -> Entries:
    return entries._replace(labels=[own[column] for own, column in zip(codes, entries.labels, strict=True)])


def _add(parts: list[Counted], part: Counted) -> None:
    parts.append(part)
    if sum(len(own.counts) for own in parts[1:]) > max(_MERGE_AT, len(parts[0].counts)):
        parts[:] = [combine(*_joined(parts))]

"""The rows behind a cell, and those left out, read again from the source a page at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

import numpy as np

from confusion_gui.arrays import RowArrays, ScoreColumn
from confusion_gui.arrays.chunks import Floats, Integers, Mask, chunks
from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import RowPage
from confusion_gui.core.tally import MISSING
from confusion_gui.data.cases.census import Entries, entries_of
from confusion_gui.data.cases.fates import REASONS, Fate
from confusion_gui.data.cases.feed import Run, line_of
from confusion_gui.data.cases.trail import Trail
from confusion_gui.data.faults import refusing
from confusion_gui.data.formats.stream import Progress

PAGE = 200
_SAVING_PAGE = 100_000


def rows_behind(
    document: Document, cell: Cell, *, start: int = 0, limit: int = PAGE, progress: Progress = lambda _: None
) -> RowPage:
    """In file order; with scores, the most confident first."""
    with _rereading(document, progress) as (trail, report):
        rows, total = _behind(document, trail, cell, start + limit, report)
        return _page(trail, rows[start:], total, report)


def all_rows_behind(document: Document, cell: Cell, progress: Progress = lambda _: None) -> Iterator[RowPage]:
    """At least one page, even if it is empty."""
    with _rereading(document, progress) as (trail, report):
        rows, total = _behind(document, trail, cell, None, lambda share: report(share / 10))
    for start in range(0, total or 1, _SAVING_PAGE):
        done = 0.1 + 0.9 * start / (total or 1)
        with _rereading(document, progress) as (trail, report):
            page = _page(trail, rows[start : start + _SAVING_PAGE], total, _standing_at(done, report))
        yield page


def left_out_rows(
    document: Document, *, start: int = 0, limit: int = PAGE, progress: Progress = lambda _: None
) -> RowPage:
    source = document.source
    if source and isinstance(few := source.trail, RowPage):  # a table of counts keeps the few that it left out
        page = slice(start, start + limit)
        return few._replace(lines=few.lines[page], rows=few.rows[page], reasons=few.reasons[page])
    with _rereading(document, progress) as (trail, report):
        total = source.rows_left_out if source else 0
        rows, fates = _scan(trail, lambda entries: entries.fates > Fate.BLANK, min(start + limit, total), report)
        reasons = [REASONS[Fate(fate)] for fate in fates[start:].tolist()]
        return _page(trail, rows[start:], total, report, reasons)


def _standing_at(share: float, progress: Progress) -> Progress:
    return lambda _: progress(share)


@contextmanager
def _rereading(document: Document, progress: Progress) -> Iterator[tuple[Trail, Progress]]:
    trail = document.source.trail if document.source else None
    if not isinstance(trail, Trail):
        raise Refusal(msg("These are counts, so there are no rows behind them."))
    with refusing(trail.feed.tables[0].stream.name, progress) as report:
        for table in trail.feed.tables:
            table.stream.check_unchanged()
        yield trail, report


def _in_cell(actual: Integers, predicted: Integers, positive: int, cell: Cell) -> Mask:
    said: Mask = ((predicted == positive) == cell.predicted_positive) & (predicted != MISSING)
    said &= (actual == positive) == cell.actually_positive
    return said


def _behind(document: Document, trail: Trail, cell: Cell, most: int | None, progress: Progress) -> tuple[Integers, int]:
    """The first rows of a cell, and how many it has."""
    if isinstance(arrays := document.cases.scored_rows, RowArrays):
        entries, count = _from_arrays(document, arrays, cell, most, progress)
        return trail.rows_of(entries), count

    def wanted(entries: Entries) -> Mask:
        in_cell = _in_cell(entries.labels[0], entries.labels[1 + document.model], document.positive, cell)
        in_cell &= entries.fates == Fate.USED
        return in_cell

    # Where a row stands for several cases, only reading them all tells how many rows there are.
    total = None if trail.feed.roles.count else document.counts[cell]
    rows, _ = _scan(trail, wanted, total if most is None or total is None else min(most, total), progress)
    return rows[:most], len(rows) if total is None else total


def _from_arrays(
    document: Document, arrays: RowArrays, cell: Cell, most: int | None, progress: Progress
) -> tuple[Integers, int]:
    scores, cut, saved = document.scores, document.cut_of(document.model), arrays.predicted[document.model]
    values = scores.values if isinstance(scores, ScoreColumn) else None
    high_first = scores is not None and cell.predicted_positive != document.mirrors(scores)
    found: list[Integers] = [np.empty(0, np.int64)]
    total = 0
    for chunk in chunks(len(arrays.actual), sorting=True):
        if cut and values is not None:
            sides = [values[chunk] >= cut.threshold, values[chunk] < cut.threshold]
            predicted = np.select(sides, [np.int16(cut.scores.speaks_for), np.int16(cut.below)], np.int16(MISSING))
        else:
            predicted = np.full(1, MISSING) if saved is None else saved[chunk]
        found.append(np.flatnonzero(_in_cell(arrays.actual[chunk], predicted, document.positive, cell)) + chunk.start)
        total += len(found[-1])
        if most is not None:
            found = [_first(np.concatenate(found), values, high_first, most)]
        progress(0)
    return _first(np.concatenate(found), values, high_first, total)[:most], total


def _first(entries: Integers, values: Floats | None, high_first: bool, most: int) -> Integers:
    """The most confident, with ties in file order and rows that have no score last."""
    if values is None or not most:
        return entries[:most]
    rank = np.nan_to_num(-values[entries] if high_first else values[entries], nan=np.inf)
    if len(entries) > most:
        near = rank <= np.partition(rank, most - 1)[most - 1]
        entries, rank = entries[near], rank[near]
    return entries[np.argsort(rank, kind="stable")[:most]]


def _scan(
    trail: Trail, wanted: Callable[[Entries], Mask], most: int | None, progress: Progress
) -> tuple[Integers, Integers]:
    """The first rows that are wanted, and their fates."""

    def pick(run: Run) -> tuple[int, Integers, Integers]:
        settled = trail.judge.settle(entries_of(run), [column.spellings for column in run.labels])
        places = np.flatnonzero(wanted(settled))
        return len(run.fates), places, settled.fates[places]

    rows: list[Integers] = [np.empty(0, np.int64)]
    fates: list[Integers] = [np.empty(0, np.int8)]
    start = count = 0
    with closing(trail.feed.runs(progress, pick)) as runs:
        while (most is None or count < most) and (picked := next(runs, None)):
            size, places, own_fates = picked
            rows.append(places + start)
            fates.append(own_fates)
            start, count = start + size, count + len(places)
    return np.concatenate(rows)[:most], np.concatenate(fates)[:most]


def _page(trail: Trail, rows: Integers, total: int, progress: Progress, reasons: Sequence[Message] = ()) -> RowPage:
    tables = trail.feed.tables
    found = trail.feed.fetch(rows, progress)
    columns = list(tables[0].columns)
    for table in tables[1:]:
        columns += [f"{title} ({table.stream.name})" if title in columns else title for title in table.columns]
    return RowPage(
        columns=tuple(columns),
        lines=tuple(map(line_of, found)),
        rows=tuple(
            tuple(
                cell for table, row in zip(tables, records, strict=True) for cell in table.fit(row.cells if row else ())
            )
            for records in found
        ),
        total=total,
        reasons=tuple(reasons),
    )

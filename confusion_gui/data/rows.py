"""The rows behind a cell, and those left out, read again from the source a page at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial, reduce
from operator import add

import numpy as np

from confusion_gui.arrays import RowArrays, ScoreColumn
from confusion_gui.arrays.chunks import Floats, Integers, Mask, chunks
from confusion_gui.arrays.spots.outcomes import answered, in_cell
from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import RowPage
from confusion_gui.data.faults import refusing
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.row_status import REASONS, RowStatus
from confusion_gui.data.scan.combinations import Entries, entries_of
from confusion_gui.data.scan.reader import RowBlock, lines_of
from confusion_gui.data.scan.row_finder import RowFinder
from confusion_gui.data.scan.whole_columns import read_ranks

PAGE = 200
_SAVING_CELLS = 250_000
_MOST_PASSES = 40  # each page reads the file again, so a great many rows take longer pages


Pair = tuple[int, int]  # an actual class and a predicted one
Order = tuple[int, bool]  # a column of the page, or LINE, and whether the order is descending
LINE = -1


def rows_behind(
    document: Document,
    cell: Cell | Pair,
    *,
    start: int = 0,
    limit: int = PAGE,
    sort_by: Order | None = None,
    progress: Progress = lambda _: None,
) -> RowPage:
    """A page of a cell's rows. Unless sorted, they are in file order or, with scores, the most confident first."""
    with rereading(document, progress) as (finder, report):
        rows, total = _behind(document, finder, cell, None if sort_by else start + limit, report)
        rows = rows[_order(finder, rows, sort_by, report)]
        return _page(finder, rows[start : start + limit], total, report)


def all_rows_behind(
    document: Document, cell: Cell | Pair, progress: Progress = lambda _: None, *, sort_by: Order | None = None
) -> Iterator[RowPage]:
    """All of a cell's rows, in at least one page."""
    with rereading(document, progress) as (finder, report):
        rows, total = _behind(document, finder, cell, None, lambda share: report(share / 10))
        rows = rows[_order(finder, rows, sort_by, _standing_at(0.1, report))]
    size = max(_SAVING_CELLS // sum(len(table.columns) for table in finder.reader.tables), total // _MOST_PASSES + 1)
    for start in range(0, total or 1, size):
        done = 0.1 + 0.9 * start / (total or 1)
        with rereading(document, progress) as (finder, report):
            page = _page(finder, rows[start : start + size], total, _standing_at(done, report))
        yield page


def left_out_rows(
    document: Document,
    *,
    start: int = 0,
    limit: int = PAGE,
    sort_by: Order | None = None,
    progress: Progress = lambda _: None,
) -> RowPage:
    source = document.source
    if source and isinstance(few := source.row_finder, RowPage):  # a table of counts keeps the few that it left out
        page = slice(start, start + limit)
        return few._replace(lines=few.lines[page], rows=few.rows[page], reasons=few.reasons[page])
    with rereading(document, progress) as (finder, report):
        total = source.rows_left_out if source else 0
        most = total if sort_by else min(start + limit, total)
        rows, statuses = _scan(finder, lambda entries: entries.statuses > RowStatus.BLANK, most, report)
        order = _order(finder, rows, sort_by, report)[start : start + limit]
        reasons = [REASONS[RowStatus(status)] for status in statuses[order].tolist()]
        return _page(finder, rows[order], total, report, reasons)


def _order(finder: RowFinder, rows: Integers, sort_by: Order | None, progress: Progress) -> Integers:
    """The places of these rows in the order asked for, with empty cells last."""
    if sort_by is None:
        return np.arange(len(rows))
    place, descending = sort_by
    ranks: Floats = rows.astype(np.float64)
    for table, records in zip(finder.reader.tables, finder.reader.records(rows), strict=True):
        if 0 <= place < len(table.columns):
            ranks = np.append(read_ranks(table, place, progress), np.nan)[records]
        place -= len(table.columns)
    return np.argsort(-ranks if descending else ranks, kind="stable")


def _standing_at(share: float, progress: Progress) -> Progress:
    return lambda _: progress(share)


@contextmanager
def rereading(document: Document, progress: Progress) -> Iterator[tuple[RowFinder, Progress]]:
    """How to find the document's rows, and a guarded `progress`. Refuses a file that changes before or meanwhile."""
    finder = document.source.row_finder if document.source else None
    if not isinstance(finder, RowFinder):
        raise Refusal(msg("These are counts, so there are no rows behind them."))
    with refusing(finder.reader.tables[0].stream.name, progress) as report:
        _check_unchanged(finder)
        try:
            yield finder, report
        except Exception:
            _check_unchanged(finder)  # a file that is cut short can make a reader fail in any way
            raise
        _check_unchanged(finder)


def _check_unchanged(finder: RowFinder) -> None:
    for table in finder.reader.tables:
        table.stream.check_unchanged()


def _in_cell(actual: Integers, predicted: Integers, document: Document, cell: Cell | Pair) -> Mask:
    predicted = answered(actual, predicted, document)
    if isinstance(cell, Cell):
        return in_cell(actual, predicted, document.positive, cell)
    is_pair: Mask = (actual == cell[0]) & (predicted == cell[1])
    return is_pair


def _behind(
    document: Document, finder: RowFinder, cell: Cell | Pair, most: int | None, progress: Progress
) -> tuple[Integers, int]:
    """The first rows of a cell, and how many it has."""
    schema, model = finder.reader.schema, document.model
    if isinstance(arrays := document.cases.scored_rows, RowArrays):
        entries, count = _from_arrays(document, arrays, cell, most, progress)
        return finder.rows_of(entries, model), count

    def wanted(entries: Entries) -> Mask:
        is_in = _in_cell(entries.labels[0], entries.labels[1 + model % len(schema.models)], document, cell)
        is_in &= entries.statuses == RowStatus.USED
        return is_in

    of_run = finder.rows_of_run(model)
    if of_run is None and not schema.column("count"):  # the counts then say how many rows there are
        total = document.counts[cell] if isinstance(cell, Cell) else document.tally.matrices[model].pairs.get(cell, 0)
        return _scan(finder, wanted, total if most is None else min(most, total), progress)[0], total
    rows, _ = _scan(finder, wanted, None, progress)
    rows = rows if of_run is None else np.intersect1d(rows, of_run, assume_unique=True)
    return rows[:most], len(rows)


def _from_arrays(
    document: Document, arrays: RowArrays, cell: Cell | Pair, most: int | None, progress: Progress
) -> tuple[Integers, int]:
    scores, cut = (document.scores, document.cut_of(document.model)) if isinstance(cell, Cell) else (None, None)
    values = scores.values if isinstance(scores, ScoreColumn) else None
    high_first = scores is not None and isinstance(cell, Cell) and cell.predicted_positive != document.mirrors(scores)
    found: list[Integers] = [np.empty(0, np.int64)]
    total = 0
    for chunk in chunks(len(arrays.actual), sorting=True):
        predicted = arrays.predictions(document.model, cut, chunk)
        found.append(np.flatnonzero(_in_cell(arrays.actual[chunk], predicted, document, cell)) + chunk.start)
        total += len(found[-1])
        if most is not None:
            found = [_first(np.concatenate(found), values, high_first, most)]
        progress(0)
    return _first(np.concatenate(found), values, high_first, total)[:most], total


def _first(entries: Integers, values: Floats | None, high_first: bool, most: int) -> Integers:
    """The most confident entries, with ties in file order and rows that have no score last."""
    if values is None or not most:
        return entries[:most]
    rank = np.nan_to_num(-values[entries] if high_first else values[entries], nan=np.inf)
    if len(entries) > most:
        near = rank <= np.partition(rank, most - 1)[most - 1]
        entries, rank = entries[near], rank[near]
    return entries[np.argsort(rank, kind="stable")[:most]]


def _scan(
    finder: RowFinder, wanted: Callable[[Entries], Mask], most: int | None, progress: Progress
) -> tuple[Integers, Integers]:
    """The first rows that are wanted, and their statuses."""

    def pick(block: RowBlock) -> tuple[int, Integers, Integers]:
        settled = finder.codes.apply(entries_of(block), [column.spellings for column in block.labels])
        places = np.flatnonzero(wanted(settled))
        return len(block.statuses), places, settled.statuses[places]

    rows: list[Integers] = [np.empty(0, np.int64)]
    statuses: list[Integers] = [np.empty(0, np.int8)]
    start = count = 0
    with closing(finder.reader.blocks(progress, pick)) as blocks:
        while (most is None or count < most) and (picked := next(blocks, None)):
            size, places, own_statuses = picked
            rows.append(places + start)
            statuses.append(own_statuses)
            start, count = start + size, count + len(places)
    return np.concatenate(rows)[:most], np.concatenate(statuses)[:most]


def _page(
    finder: RowFinder, rows: Integers, total: int, progress: Progress, reasons: Sequence[Message] = ()
) -> RowPage:
    tables = finder.reader.tables
    found = finder.reader.fetch(rows, progress)
    columns = list(tables[0].columns)
    for table in tables[1:]:
        columns += [f"{title} ({table.stream.name})" if title in columns else title for title in table.columns]
    parts = [[table.fit(row.cells if row else ()) for row in own] for table, own in zip(tables, found, strict=True)]
    return RowPage(
        columns=tuple(columns),
        lines=tuple(lines_of(found)),
        rows=tuple(reduce(partial(map, add), parts)),
        total=total,
        reasons=tuple(reasons),
    )

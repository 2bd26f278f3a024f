"""Totals, summaries and remarks: at the foot of a table, or interrupting it."""

from collections.abc import Sequence

import numpy as np

from confusion_gui.data.formats.arrow import Coded, coded
from confusion_gui.data.formats.table import RecordBlock, Wanted
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import name_of
from confusion_gui.data.labels.spelling import MAYBE_MISSING, is_number, key_of, number
from confusion_gui.data.limits import MAX_CLASSES

_SUMMARIES = known.SUMMARY.union(known.MEASURE, *known.OUTCOMES.values())
_FOOT = 20
_REMARK_LINES = 4
_SPELLINGS_OF_FLAGS = 6  # 0 and 1, a gap or two, and the sum
_WIDEST = 200
_MOST_SPELLINGS = 50  # in a column of two classes and its subtotals


def totals_rows(block: RecordBlock, size: int, width: int) -> list[int]:
    """Positions in a table's last block."""
    positions = range(max(1, size - _FOOT), size)
    rows = dict(zip(positions, (row.cells for row in block.rows(positions)), strict=False))
    foot = {at: cells for at, cells in rows.items() if any(cells)}
    captions = {at: caption for at, cells in foot.items() if (caption := _caption(cells))}
    remarks = {at: cells for at, cells in foot.items() if _is_set_apart(at, foot)}
    last = foot[max(foot)] if foot else []
    may_be_sums = len(last) == width and _are_figures(last) and any(number(cell) > 2 for cell in last)
    if width > _WIDEST or not (captions or remarks or may_be_sums):
        return list(captions)
    columns = [coded(array) for array in block.parse(Wanted(tuple(range(width)))).columns.values()]
    found = [at for at, caption in captions.items() if _occurrences(caption, columns) <= 1]
    found += [at for at, cells in remarks.items() if all(_occurrences(cell, columns) <= 1 for cell in cells if cell)]
    if may_be_sums and _are_sums(last, columns):
        found.append(max(foot))
    return _at_the_end(found, foot)


def interruptions(block: RecordBlock, labels: Coded) -> list[int]:
    """Positions of subtotals and comments, which a column of labels gives away by what it holds there."""
    if not 2 < len(labels.spellings) <= _MOST_SPELLINGS:
        return []
    comments = [at for text in labels.spellings if text.startswith("# ") for at in _only_row_with(text, labels)]
    sums = _sums_among_flags(labels)
    captioned = zip(sums, block.rows(sums), strict=True) if sums else ()
    return [*comments, *(at for at, row in captioned if any(map(_says_total, row.cells)))]


def _only_row_with(text: str, labels: Coded) -> list[int]:
    positions: list[int] = np.flatnonzero(labels.where({text})).tolist()
    return positions if len(positions) == 1 and len(labels.codes) > 2 * len(labels.spellings) else []


def _sums_among_flags(labels: Coded) -> list[int]:
    """Where a column of zeros and ones holds the sum of the run above, of the run below, or of all of them."""
    values = labels.numbers()
    larger = np.flatnonzero(values > 1)
    if not 0 < len(larger) <= _MOST_SPELLINGS:
        return []
    runs = np.diff(np.cumsum(values == 1)[np.append(larger, -1)], prepend=0)
    stated = values[larger]
    adds_up = (stated == runs[:-1]) | (stated == runs[1:]) | (stated == runs.sum())
    return larger.tolist() if adds_up.all() else []


def _says_total(cell: str) -> bool:
    name = name_of(cell)
    return name.has(known.TOTAL - known.TOTAL_OR_CLASS) and len(name.words) <= 3


def _at_the_end(found: list[int], foot: dict[int, Sequence[str]]) -> list[int]:
    """Those that no row of data follows, with the heading of a matrix among them. A lone `f1` is an id."""
    summary: list[int] = []
    for at, cells in reversed(foot.items()):
        is_heading = bool(summary) and not cells[0] and at - 1 not in foot and at - 2 in foot and at + 1 in foot
        if at in found or (is_heading and name_of(foot[at + 1][0]).axis):
            summary.append(at)
        elif sum(map(bool, cells)) > 1:
            break
    return [] if [name_of(foot[at][0]).words for at in summary] == [("f 1",)] else summary


def _is_set_apart(at: int, foot: dict[int, Sequence[str]]) -> bool:
    """As a comment, or as words under the gap that ends a table."""
    cells = foot[at]
    end = max((row for row in foot if row < at and row - 1 in foot and row + 1 not in foot), default=None)
    return cells[0].startswith("# ") or (end is not None and at - end <= _REMARK_LINES and " " in max(cells, key=len))


def _are_figures(cells: Sequence[str]) -> bool:
    return all(is_number(cell) or key_of(cell) in MAYBE_MISSING for cell in cells)


def _caption(cells: Sequence[str]) -> str | None:
    """Of a row that is a total, a measure or part of a matrix."""
    caption, *rest = (cell for cell in cells if cell)
    name = name_of(caption)
    is_total = name.words[:1] in (("total",), ("sum",)) and len(name.words) <= 3
    is_side = name.words[:1] in (("actual",), ("predicted",)) and len(name.words) > 1 and bool(rest)
    is_summary = name.has(_SUMMARIES) and name.is_only(_SUMMARIES | {"score"}) and (bool(rest) or name.has(known.TOTAL))
    return caption if (is_total or is_side or is_summary) and _are_figures(rest) else None


def _occurrences(text: str, columns: list[Coded]) -> int:
    """ALL and Average are classes where other rows have them too."""
    return sum(int(column.where({own for own in column.spellings if own.strip() == text}).sum()) for column in columns)


def _are_sums(cells: Sequence[str], columns: list[Coded]) -> bool:
    """Under every column of zeros and ones stands its sum, or nothing."""
    sums = []
    for cell, column in zip(cells, columns, strict=True):
        if cell and len(column.spellings) <= _SPELLINGS_OF_FLAGS:
            values = column.numbers()
            values = values[~np.isnan(values)][:-1]
            if np.isin(values, (0, 1)).all():
                sums.append((number(cell), values.sum()))
    return any(stated > 2 for stated, _ in sums) and all(
        stated == real or stated > MAX_CLASSES for stated, real in sums
    )

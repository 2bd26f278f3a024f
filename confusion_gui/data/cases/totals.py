"""Rows of totals at the foot of a table."""

from collections.abc import Sequence

import numpy as np

from confusion_gui.data import vocabulary as known
from confusion_gui.data.limits import MAX_CLASSES
from confusion_gui.data.names import name_of
from confusion_gui.data.spelling import MAYBE_MISSING, is_number, key_of, number
from confusion_gui.data.tables.arrays import Coded, coded
from confusion_gui.data.tables.table import Block, Wanted

_FOOT = 12
_WIDEST = 200


def totals_rows(block: Block, size: int, width: int) -> list[int]:
    """Positions in a table's last block."""
    positions = range(max(1, size - _FOOT), size)
    foot = {at: row.cells for at, row in zip(positions, block.rows(positions), strict=False) if any(row.cells)}
    named = {at: cells for at, cells in foot.items() if _is_caption_and_figures(cells)}
    last = foot[max(foot)] if foot else []
    may_be_sums = (
        len(last) == width
        and all(not cell or is_number(cell) for cell in last)
        and any(number(cell) > 2 for cell in last)
    )
    if width > _WIDEST or not (named or may_be_sums):
        return list(named)
    columns = [coded(array) for array in block.parse(Wanted(tuple(range(width)))).columns.values()]
    times = {caption: _occurrences(caption, columns) for caption in map(_caption, named.values())}
    found = [at for at, cells in named.items() if times[_caption(cells)] <= 1]
    return [*found, max(foot)] if may_be_sums and _are_sums(last, columns) else found


def _caption(cells: Sequence[str]) -> str:
    return next(cell for cell in cells if cell)


def _is_caption_and_figures(cells: Sequence[str]) -> bool:
    caption, *rest = (cell for cell in cells if cell)
    words = name_of(caption)
    is_summary = words.is_only(known.SUMMARY) or (words.words[:1] in (("total",), ("sum",)) and len(words.words) <= 3)
    return is_summary and all(is_number(cell) or key_of(cell) in MAYBE_MISSING for cell in rest)


def _occurrences(text: str, columns: list[Coded]) -> int:
    """ALL and Average are classes where other rows have them too."""
    return sum(int(column.where({own for own in column.spellings if own.strip() == text}).sum()) for column in columns)


def _are_sums(cells: Sequence[str], columns: list[Coded]) -> bool:
    """Under every column of zeros and ones stands its sum, or nothing."""
    sums = []
    for cell, (codes, spellings) in zip(cells, columns, strict=True):
        if cell and len(spellings) <= 6:
            values = np.array([number(text) for text in spellings])[codes]
            values = values[~np.isnan(values)][:-1]
            if np.isin(values, (0, 1)).all():
                sums.append((number(cell), values.sum()))
    return any(stated > 2 for stated, _ in sums) and all(
        stated == real or stated > MAX_CLASSES for stated, real in sums
    )

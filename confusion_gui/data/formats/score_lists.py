"""A column that holds a list of class scores in each cell, as one column for each class."""

import re
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from confusion_gui.arrays.chunks import Floats
from confusion_gui.core.source import Assumption
from confusion_gui.data.formats.arrow import Arrow, from_numbers, list_lengths, numbers
from confusion_gui.data.formats.table import Parsed, RecordBlock, Row, Table, Wanted
from confusion_gui.data.labels.names import name_of
from confusion_gui.data.labels.spelling import number
from confusion_gui.data.limits import MAX_CLASSES, check_width

# Both also serve Arrow's regular expressions.
_LIST = r"(?s)^[^\[]*\[+([^\[\]]*)\].*$"
_BETWEEN_ITEMS = r"np\.float\d+|[,()]"
_ROUNDING = 0.021


def item_name(column: str, label: object) -> str:
    return f"{column}[{label}]"


def are_class_scores(column: str, rows: Floats) -> bool:
    """Whether lists of numbers are a score for each class, by their column's name or because each adds up to 1."""
    name, rows = name_of(column), rows[np.isfinite(rows).all(axis=1)]
    is_named = name.score or (bool(name.predicted) and name.is_plain)
    may_be = rows.shape[1] <= MAX_CLASSES and bool((rows % 1).any())
    return may_be and (is_named or (_add_up(rows) and not name.truth))


def _add_up(rows: Floats) -> bool:
    return bool((abs(rows.sum(axis=1) - 1) < _ROUNDING).all())


def with_class_scores(table: Table) -> Table:
    """The table with its lists of class scores spread out. A pair of probabilities stays: its second is the score."""
    if not table.may_have_lists or not table.has_header:
        return table
    lengths = {}
    for place, cells in enumerate(zip(*table.preview.rows, strict=True)):
        lists = [items for cell in cells if (items := _items(cell))]
        if len(set(map(len, lists))) == 1 and len(lists[0]) > 1 and 2 * len(lists) > sum(map(bool, cells)):
            rows = np.array([list(map(number, items)) for items in lists])
            if are_class_scores(table.header[place], rows) and not (rows.shape[1] == 2 and _add_up(rows)):
                lengths[place] = rows.shape[1]
    return _SpreadTable(table, lengths) if lengths else table


def _items(cell: str) -> list[str]:
    found = re.match(_LIST, cell) if "[" in cell else None
    return re.sub(_BETWEEN_ITEMS, " ", found[1]).split() if found else []


def _as_rows(column: Arrow, length: int) -> Floats:
    """A row of numbers for each cell, of NaN where the cell is no list of that length."""
    if not pa.types.is_list(column.type):
        import pyarrow.compute as pc

        inside = pc.replace_substring_regex(column.cast(pa.string()), _LIST, r"\1")
        spaced = pc.replace_substring_regex(inside, _BETWEEN_ITEMS, " ")
        column = pc.ascii_split_whitespace(pc.ascii_trim_whitespace(spaced))
    items, lengths = column.flatten(), list_lengths(column)
    if pa.types.is_string(items.type):
        with suppress(pa.ArrowInvalid):
            items = items.cast(pa.float64())
    rows = np.full((len(column), length), np.nan)
    fits = lengths == length
    rows[fits] = numbers(items, decimal_comma=False)[np.repeat(fits, lengths)].reshape(-1, length)
    return rows


@dataclass(frozen=True)
class _SpreadBlock:
    block: RecordBlock
    lengths: Mapping[int, int]  # of the lists, by their place in the stored table
    origins: Sequence[tuple[int, int]]  # of each column: its stored place, and its place in the list

    @property
    def share(self) -> float:
        return self.block.share

    @property
    def size(self) -> int:
        return self.block.size

    def parse(self, wanted: Wanted) -> Parsed:
        origins = {place: self.origins[place] for place in wanted.all}
        lists = {stored for stored, _ in origins.values() if stored in self.lengths}
        others = wanted.at({place: stored for place, (stored, _) in origins.items() if stored not in lists})
        parsed = self.block.parse(replace(others, keys=(*others.keys, *lists)))
        rows = {stored: _as_rows(parsed.columns[stored], self.lengths[stored]) for stored in lists}
        columns = {
            place: from_numbers(rows[stored][:, item]) if stored in lists else parsed.columns[stored]
            for place, (stored, item) in origins.items()
        }
        return replace(parsed, columns=columns)

    def rows(self, positions: Sequence[int]) -> list[Row]:
        return [
            Row(line, [own for place, cell in enumerate(cells) for own in self._spread(cell, place)])
            for line, cells in self.block.rows(positions)
        ]

    def _spread(self, cell: str, place: int) -> list[str]:
        if place not in self.lengths:
            return [cell]
        return items if len(items := _items(cell)) == self.lengths[place] else [cell, *[""] * (self.lengths[place] - 1)]


class _SpreadTable(Table):
    def __init__(self, table: Table, lengths: Mapping[int, int]) -> None:
        super().__init__(table.stream)
        self.may_have_totals = table.may_have_totals
        self._table = table
        self._lengths = lengths
        self._origins = [(place, item) for place in range(len(table.header)) for item in range(lengths.get(place, 1))]
        check_width(len(self._origins))
        names = table.header
        self._names = [item_name(names[at], item) if at in lengths else names[at] for at, item in self._origins]

    @property
    def header(self) -> Sequence[str]:
        return self._names

    @property
    def assumptions(self) -> tuple[Assumption, ...]:
        return (*self._table.assumptions, *super().assumptions)

    @property
    def encoding(self) -> str | None:
        return self._table.encoding

    def check_label(self, label: str) -> None:
        self._table.check_label(label)

    def blocks(self, columns: Sequence[int] | None = None) -> Generator[RecordBlock, None, None]:
        stored = None if columns is None else sorted({self._origins[place][0] for place in columns})
        with closing(self._table.blocks(stored)) as blocks:
            for block in blocks:
                yield _SpreadBlock(block, self._lengths, self._origins)

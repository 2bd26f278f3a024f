"""A matrix with the classes along its top and down its side."""

import math
import string
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from confusion_gui.core.plan import Axis
from confusion_gui.data.counts import axes
from confusion_gui.data.counts.bare_sides import are_row_numbers, one_side
from confusion_gui.data.counts.cells import bare, is_figure, several_matrices
from confusion_gui.data.counts.found import DEEPEST_HEADER, Found
from confusion_gui.data.formats.table import Grid
from confusion_gui.data.labels.names import name_of, names_cases
from confusion_gui.data.labels.spelling import key_of, number

_NOTHING = frozenset({"", "-", ".", "–", "NA", "NaN", "nan"})  # what a pivot table has for no cases
_LABEL_COLUMNS = 4


class _Candidate(NamedTuple):
    found: list[Found]  # several where the rows' names come round again
    classes_in_common: int
    is_side_by_side: bool

    @property
    def unmatched(self) -> int:
        sides = (self.found[0].rows, self.found[0].columns)
        return sum(len(axes.classes_among(names or ())) - self.classes_in_common for names in sides)


def named(grid: Grid) -> list[Found]:
    grid = _without_row_numbers(_with_names_first(grid))
    for top, header in enumerate(grid[:DEEPEST_HEADER]):
        if candidates := [found for side in range(_LABEL_COLUMNS) if (found := _under(grid, top, side))]:
            best = max(candidates, key=lambda candidate: (candidate.classes_in_common, -candidate.unmatched))
            if best.is_side_by_side:
                raise several_matrices()
            return [*best.found, *named(grid[top + 1 + sum(len(own.cells) for own in best.found) :])]
        if names_cases(header) and all(header[1:]) and all(len(row) == len(header) for row in grid[top : top + 3]):
            break
    return []


def _is_body(row: Sequence[str], side: int) -> bool:
    first = row[side + 1 : side + 4]
    return any(map(is_figure, first)) or (any(row[side + 1 :]) and _NOTHING.issuperset(first))


def _under(grid: Grid, top: int, side: int) -> _Candidate | None:
    """The matrix with its names in this row and this column, if the two match."""
    below = grid[top + 1 :]
    index_name = ""
    if len(below) > 1 and sum(map(bool, below[0])) == 1:  # pandas prints the rows' own name on a line of its own
        index_name, below = max(below[0]), below[1:]
    body = list(takewhile(lambda row: _is_body(row, side) and len(row) == len(below[0]) and row != grid[top], below))
    width = len(body[0]) if body else 0
    if not (body and body[0][side] and width - side - 1 <= len(grid[top]) <= width + 2):
        return None
    header = [*[""] * (width - len(grid[top])), *grid[top]][-width:]  # printed tables line up on the right
    places = [at for at in range(side + 1, width) if _is_column_of_counts(header[at], (row[at] for row in body))]
    names = [_row_name(row, side) for row in body]
    if _is_one_of_the_rows(header[: side + 1], names) or (top and _has_figures(grid[top - 1], places, width)):
        return None
    if axes.is_total(names[-1]) and names.count(names[-1]) == 1 and len(set(names)) < len(names):
        body, names = body[:-1], names[:-1]  # the sum of several matrices is part of none
    distinct = list(dict.fromkeys(names))
    rows, columns, common = axes.match(distinct, [header[at] for at in places])
    is_side_by_side = len(set(columns.names)) < len(places)
    is_repeated = len(distinct) < len(body) or is_side_by_side
    if not _are_sides(rows, columns, common) or (
        is_repeated and (common < 2 or names != distinct * (len(names) // len(distinct)))
    ):
        return None
    if common == 1 and len(body) < len(below):  # too little to pick a matrix out of other text
        return None
    cells = [["0" if row[at] in _NOTHING else row[at] for at in places] for row in body]
    may_be_cases = is_repeated or common < 2 or all(name_of(header[at]).score for at in places)
    if may_be_cases and not _holds_counts(cells, columns.names):
        return None
    captions = _captions(
        grid[:top], " ".join(filter(None, header[: side + 1])), index_name, [row[:side] for row in body]
    )
    rows_are = rows.axis or axes.other(columns.axis) or next(filter(None, captions), None)
    rows_are = rows_are or axes.wording_says(rows.names, columns.names)
    had_gaps = any(row[at] in _NOTHING for row in body for at in places)
    others = [at for at in range(width) if at != side and at not in places]
    above = (" ".join(header[: side + 1]), *(" ".join(row) for row in reversed(grid[:top])))
    found = []
    for start in range(0, len(body), len(distinct)):
        own = slice(start, start + len(distinct))
        titles = _beside(body[own], header, others) if is_repeated else above
        found.append(Found(cells[own], rows.names, columns.names, rows_are, had_gaps=had_gaps, titles=titles))
    return _Candidate(found, common, is_side_by_side)


def _beside(rows: Grid, header: list[str], places: list[int]) -> tuple[str, ...]:
    """What the other columns say of one matrix among several: each alone, and then all together."""
    cells = [(header[at], next((row[at] for row in rows if row[at]), "")) for at in places]
    texts = [f"{title} {cell}" if is_figure(cell) else cell for title, cell in cells]
    return (*texts, " ".join(texts))


def _is_one_of_the_rows(corner: list[str], names: list[str]) -> bool:
    """Whether a supposed header starts with a number, or with a name like those under it."""
    stem = corner[-1].rstrip(string.digits)
    is_numbered = stem != corner[-1] and all(name.rstrip(string.digits) == stem for name in names)
    return is_numbered or any(map(is_figure, corner)) or (bool(corner[-1]) and corner[-1] in names)


def _has_figures(row: list[str], places: list[int], width: int) -> bool:
    return len(row) == width and len(places) > 1 and all(is_figure(row[place]) for place in places)


def _row_name(row: list[str], side: int) -> str:
    """A row's name. A margin's may stand further out than the classes do."""
    further_out = (cell for cell in row[:side] if cell and (axes.is_total(cell) or axes.is_derived(cell)))
    return row[side] or next(further_out, "")


def _are_sides(rows: axes.MatrixSide, columns: axes.MatrixSide, common: int) -> bool:
    """Whether two sides share classes, or else say that they are the actual and the predicted side."""
    fewer, more = sorted(len(axes.classes_among(side.names)) for side in (rows, columns))
    declared = rows.axis is not None and rows.axis == axes.other(columns.axis) and fewer == more
    return 1 < more <= 3 * fewer and (declared or common >= max(min(fewer, 2), fewer / 2, 1))


def _captions(above: Grid, corner: str, index_name: str, beside: Grid) -> Iterator[Axis | None]:
    """What the text around a matrix says that its rows are, from the nearest to the furthest."""
    yield axes.corner_says(index_name)
    yield axes.other(axes.axis_named(corner)) if index_name else axes.corner_says(corner)
    yield from (axes.axis_named(cell) for row in beside for cell in row)
    yield from (axes.other(axes.axis_named(cell)) for row in above[-1:] for cell in reversed(row))
    yield from (axes.caption_says(" ".join(row)) for row in above)


def _is_column_of_counts(name: str, cells: Iterable[str]) -> bool:
    """Whether a column holds counts, rather than remarks or nothing."""
    return any(is_figure(cell) or cell in _NOTHING for cell in cells) if name else all(map(is_figure, cells))


def _holds_counts(cells: Grid, names: list[str]) -> bool:
    """Whether these are counts, rather than rows of cases with a probability or a flag for each class."""
    values = [number(bare(row[place])) for place in axes.without_rates(names) for row in cells]
    values = list(filter(math.isfinite, values))
    return all(value.is_integer() for value in values) and max(values, default=0) > 1


def _without_row_numbers(grid: Grid) -> Grid:
    """The grid with one side's classes on both, where pandas or R numbered the other for want of names."""
    if len(grid) < 3 or grid[0][0] or any(len(row) != len(grid) for row in grid) or names_cases(grid[0]):
        return grid
    top, side = grid[0][1:], [row[0] for row in grid[1:]]
    for numbers, names in ((side, top), (top, side)):
        matches = any(set(map(key_of, own.names)) == set(numbers) for own in axes.sides(names))
        if are_row_numbers(numbers) and all(names) and not matches and (own := one_side(names, None)):
            top, side = (names, own.names) if numbers is side else (own.names, names)
            return [["", *top], *([name, *row[1:]] for name, row in zip(side, grid[1:], strict=True))]
    return grid


def _with_names_first(grid: Grid) -> Grid:
    """The grid with the rows' names first, where they were added after the counts."""
    if len(grid) < 3 or len(set(map(len, grid))) > 1:
        return grid
    size = len(list(takewhile(is_figure, grid[1])))
    is_stack = size > 1 and (len(grid) - 1) % size == 0 and 0 < len(grid[0]) - size <= _LABEL_COLUMNS
    if is_stack and all(is_figure(row[0]) and not any(map(is_figure, row[size:])) for row in grid[1:]):
        return [[*row[size:], *row[:size]] for row in grid]
    return grid

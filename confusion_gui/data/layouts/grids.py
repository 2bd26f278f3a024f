"""Where in a grid of cells, or in a text, a matrix stands."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import NamedTuple

from confusion_gui.core.message import msg
from confusion_gui.core.plan import Axis
from confusion_gui.core.refusal import Refusal
from confusion_gui.data import vocabulary as known
from confusion_gui.data.layouts import axes
from confusion_gui.data.layouts.cells import bare, is_figure, several_matrices
from confusion_gui.data.names import name_of
from confusion_gui.data.spelling import key_of, number
from confusion_gui.data.tables.table import Grid

_ARRAY = re.compile(r"\[\s*+(?:(?:\[[-+\d\s.,e]++\]|\.\.\.)[\s,]*+){2,}+\]")
_ARRAY_ROW = re.compile(r"\[([^\[\]]*)\]")
_NAME_LIST = re.compile(r"""\[\s*(?:(["'])[^"'\n]*\1[\s,]*){2,}\]""")
_LEGEND_ROW = re.compile(r"(?m)^([\d \t]+)\|\s*\w+ = (.+?)\s*$")
_NOTHING = frozenset({"", "-", ".", "–", "NA", "NaN", "nan"})  # what a pivot table has for no cases
_DEEPEST_HEADER = 40
_LABEL_COLUMNS = 4


@dataclass(frozen=True)
class Found:
    cells: Grid
    rows: list[str] | None = None  # names; both sides have them, or neither
    columns: list[str] | None = None
    rows_are: Axis | None = None  # by the file's own words
    bracketed: bool = False


class _Candidate(NamedTuple):
    found: Found
    classes_in_common: int
    is_repeated: bool


def printed_array(text: str) -> Found | None:
    """As NumPy, PyTorch and JSON write one."""
    arrays = []
    for array in _ARRAY.finditer(text):
        if "..." in array[0]:
            raise Refusal(msg("Part of this matrix was left out when it was printed. Save all of it as CSV."))
        cells = [row.replace(",", " ").split() for row in _ARRAY_ROW.findall(array[0])]
        if all(len(row) == len(cells) for row in cells):
            arrays.append(cells)
    if len(arrays) > 1:
        raise several_matrices()
    if not arrays:
        return None
    lists = [re.findall(r"""["']([^"'\n]*)["']""", names[0]) for names in _NAME_LIST.finditer(text)]
    fitting = [names for names in lists if len(names) == len(arrays[0])]
    names = fitting[0] if len(fitting) == 1 else None
    return Found(arrays[0], names, names, axes.caption_says(text), bracketed=True)


def with_legend(text: str) -> Found | None:
    """As Weka and Mahout print one: `420 80 | a = negative`, under `classified as`."""
    rows = _LEGEND_ROW.findall(text)
    if len(rows) < 2:
        return None
    cells, names = [figures.split() for figures, _ in rows], [name for _, name in rows]
    if len(set(names)) < len(names):
        raise several_matrices()
    return Found(cells, names, names, "actual") if all(len(row) == len(cells) for row in cells) else None


def names_cases(row: Sequence[str]) -> bool:
    """Whether this is the header of rows of cases, however few there are under it."""
    names = [name_of(cell) for cell in row if not is_figure(cell)]
    return any(name.truth for name in names) and any(name.predicted or name.score for name in names)


def without_row_numbers(grid: Grid) -> Grid:
    """pandas and R number a side that was given no names. The other side's classes then serve for both."""
    if len(grid) < 3 or grid[0][0] or any(len(row) != len(grid) for row in grid) or names_cases(grid[0]):
        return grid
    top, side = grid[0][1:], [row[0] for row in grid[1:]]
    for numbers, names in ((side, top), (top, side)):
        matches = any(set(map(key_of, own.names)) == set(numbers) for own in axes.sides(names))
        if _are_row_numbers(numbers) and all(names) and not matches and (own := _one_side(names, None)):
            top, side = (names, own.names) if numbers is side else (own.names, names)
            return [["", *top], *([name, *row[1:]] for name, row in zip(side, grid[1:], strict=True))]
    return grid


def with_names_first(grid: Grid) -> Grid:
    """The rows' names are sometimes added as a last column."""
    if len(grid) > 2 and all(
        len(row) == len(grid) and is_figure(row[0]) and not is_figure(row[-1]) for row in grid[1:]
    ):
        return [[row[-1], *row[:-1]] for row in grid]
    return grid


def named(grid: Grid) -> Found | None:
    """With the classes along the top and down the side."""
    for top, header in enumerate(grid[:_DEEPEST_HEADER]):
        if candidates := [found for side in reversed(range(_LABEL_COLUMNS)) if (found := _under(grid, top, side))]:
            best = max(candidates, key=lambda candidate: candidate.classes_in_common)
            if best.is_repeated or named(grid[top + 1 + len(best.found.cells) :]):
                raise several_matrices()
            return best.found
        if names_cases(header) and all(header[1:]) and all(len(row) == len(header) for row in grid[top : top + 3]):
            break
    return None


def _is_body(row: Sequence[str], side: int) -> bool:
    first = row[side + 1 : side + 4]
    return any(map(is_figure, first)) or (any(row[side + 1 :]) and _NOTHING.issuperset(first))


def _under(grid: Grid, top: int, side: int) -> _Candidate | None:
    """The matrix with its names in this row and this column, if the two match."""
    below = grid[top + 1 :]
    index_name = ""
    if len(below) > 1 and sum(map(bool, below[0])) == 1:  # pandas prints the rows' own name on a line of its own
        index_name, below = max(below[0]), below[1:]
    body = list(takewhile(lambda row: _is_body(row, side) and len(row) == len(below[0]), below))
    width = len(body[0]) if body else 0
    if not (
        body and body[0][side] and any(grid[top][1:] or grid[top]) and width - side - 1 <= len(grid[top]) <= width + 2
    ):
        return None
    header = [*[""] * (width - len(grid[top])), *grid[top]][-width:]  # printed tables line up on the right
    places = [at for at in range(side + 1, width) if _is_column_of_counts(header[at], (row[at] for row in body))]
    names = [
        row[side] or next((cell for cell in row[:side] if cell and (axes.is_total(cell) or axes.is_derived(cell))), "")
        for row in body
    ]
    if any(map(is_figure, header[: side + 1])):
        return None
    rows, columns, common = axes.match(list(dict.fromkeys(names)), [header[at] for at in places])
    sizes = [len(axes.classes_among(own.names)) for own in (rows, columns)]
    declared = rows.axis is not None and rows.axis == axes.other(columns.axis) and sizes[0] == sizes[1]
    if (common < max(min(*sizes, 2), min(sizes) / 2, 1) and not declared) or max(sizes) < 2:
        return None
    is_repeated = len(rows.names) < len(body) or len(set(columns.names)) < len(places)
    if is_repeated and (common < 2 or names[: len(rows.names)] != list(dict.fromkeys(names))):
        return None
    cells = [["0" if row[at] in _NOTHING else row[at] for at in places] for row in body]
    if (is_repeated or common < 2) and not _holds_counts(cells, columns.names):
        return None
    corner = " ".join(filter(None, header[: side + 1]))
    hints = (
        rows.axis,
        axes.other(columns.axis),
        axes.corner_says(index_name),
        axes.other(axes.axis_named(corner)) if index_name else axes.corner_says(corner),
        *(axes.axis_named(cell) for row in body for cell in row[:side]),
        *(axes.other(axes.axis_named(cell)) for row in grid[max(top - 1, 0) : top] for cell in reversed(row)),
        *(axes.caption_says(" ".join(row)) for row in grid[:top]),
    )
    return _Candidate(Found(cells, rows.names, columns.names, next(filter(None, hints), None)), common, is_repeated)


def _is_column_of_counts(name: str, cells: Iterable[str]) -> bool:
    """Unlike one of remarks, or an empty one."""
    return any(is_figure(cell) or cell in _NOTHING for cell in cells) if name else all(map(is_figure, cells))


def _holds_counts(cells: Grid, names: list[str]) -> bool:
    """Unlike rows of cases with a probability or a 0/1 flag for each class."""
    values = [number(bare(row[place])) for place in axes.without_rates(names) for row in cells]
    return all(value.is_integer() for value in values) and max(values, default=0) > 1


def half_named(grid: Grid) -> Found | None:
    """With the classes along one side only, or not named at all."""
    blocks = list(_square_blocks(grid))
    if len(blocks) > 1:
        raise several_matrices()
    return blocks[0] if blocks else None


def _shape(row: list[str]) -> tuple[bool, int]:
    """Whether a row starts with a name, and how many figures follow; 0 if anything else does."""
    has_name = not is_figure(row[0])
    return has_name, len(row) - has_name if all(map(is_figure, row[has_name:])) else 0


def _square_blocks(grid: Grid) -> Iterator[Found]:
    rows = [[cell for cell in row if cell] for row in grid]
    runs = [(shape, list(run)) for shape, run in groupby(rows, _shape)]
    figures = [run for (has_name, width), run in runs if width > 1 or (width and not has_name)]
    caption = axes.caption_says(" ".join(cell for row in rows[:_DEEPEST_HEADER] for cell in row[:10]))
    for at, ((has_name, width), run) in enumerate(runs):
        above = runs[at - 1][1][-1] if at else []
        numbered = not has_name and len(run) == width + 1 and _are_row_numbers(run[0])
        if numbered:
            above, run = run[0], run[1:]
        cells = [row[has_name:] for row in run]
        if width < 2 or len(run) < 2 or not (len(run) == width or (not has_name and _has_margin(cells))):
            continue
        alone = len(rows) == len(run)
        if not alone and all(key_of(cell) in ("0", "1", "-1") for row in cells for cell in row):
            continue
        if not has_name and any(
            other is not runs[at][1] and len(other[0]) == width and len(other) not in (width, width + 1)
            for other in figures
        ):
            continue  # part of a longer table
        names = [row[0] for row in run] if has_name else above if len(above) == width == len(run) else None
        if names is None or "matrix" in name_of(" ".join(names)).words:
            yield Found(cells, rows_are=caption)
        elif side := _one_side(names, None if not has_name or len(above) < width else above):
            rows_are = side.axis if has_name else axes.other(side.axis)
            yield Found(cells, side.names, side.names, rows_are or caption)


def _are_row_numbers(cells: list[str]) -> bool:
    return any(cells == list(map(str, range(start, start + len(cells)))) for start in (0, 1))


def _has_margin(cells: Grid) -> bool:
    lines = cells if len(cells[0]) == len(cells) + 1 else list(zip(*cells, strict=True))
    values = [[number(bare(cell)) for cell in line] for line in lines]
    fits = len(values[0]) == len(values) + 1 and all(sum(line[:-1]) == line[-1] for line in values)
    return fits and max(map(max, values)) > 2


def _one_side(names: list[str], header: list[str] | None) -> axes.Side | None:
    """None where the names are those of columns of data, or a header that does not match them stands above."""
    side = max(axes.sides(names), key=lambda side: side.is_plain)
    words = [name_of(name) for name in side.names]
    roles = known.PREDICTED | known.SCORE | known.ID - known.NO | known.RATE
    if header or len(set(names)) < len(names) or any(name.has(roles) for name in words):
        return None
    return side

"""A matrix with the classes along one side only, or along neither."""

from collections.abc import Iterator
from itertools import groupby

from confusion_gui.data.counts import axes
from confusion_gui.data.counts.cells import bare, is_figure
from confusion_gui.data.counts.found import DEEPEST_HEADER, Found
from confusion_gui.data.formats.table import Grid
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import name_of
from confusion_gui.data.labels.spelling import key_of, number


def half_named(grid: Grid) -> list[Found]:
    return list(_square_blocks(grid))


def _shape(row: list[str]) -> tuple[bool, int]:
    """Whether a row starts with a name, and how many figures follow; 0 if anything else does."""
    has_name = not is_figure(row[0])
    return has_name, len(row) - has_name if all(map(is_figure, row[has_name:])) else 0


def _square_blocks(grid: Grid) -> Iterator[Found]:
    rows = [[cell for cell in row if cell] for row in grid]
    runs = [(shape, list(run)) for shape, run in groupby(rows, _shape)]
    figures = [run for (has_name, width), run in runs if width > 1 or (width and not has_name)]
    caption = axes.caption_says(" ".join(cell for row in rows[:DEEPEST_HEADER] for cell in row[:10]))
    for at, ((has_name, width), run) in enumerate(runs):
        above = runs[at - 1][1][-1] if at else []
        numbered = not has_name and len(run) == width + 1 and are_row_numbers(run[0])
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
        if names is None or _is_title(" ".join(names)):
            yield Found(cells, rows_are=caption, titles=(" ".join(above),))
        elif side := one_side(names, None if not has_name or len(above) < width else above):
            rows_are = side.axis if has_name else axes.other(side.axis)
            yield Found(cells, side.names, side.names, rows_are or caption)


def _is_title(text: str) -> bool:
    return "matrix" in name_of(text).words or axes.caption_says(text) is not None


def are_row_numbers(cells: list[str]) -> bool:
    return any(cells == list(map(str, range(start, start + len(cells)))) for start in (0, 1))


def _has_margin(cells: Grid) -> bool:
    lines = cells if len(cells[0]) == len(cells) + 1 else list(zip(*cells, strict=True))
    values = [[number(bare(cell)) for cell in line] for line in lines]
    fits = len(values[0]) == len(values) + 1 and all(sum(line[:-1]) == line[-1] for line in values)
    return fits and max(map(max, values)) > 2


def one_side(names: list[str], header: list[str] | None) -> axes.MatrixSide | None:
    """The names as a side, unless they are those of columns of data or a header that they do not match is above."""
    side = max(axes.sides(names), key=lambda side: side.is_plain)
    words = [name_of(name) for name in side.names]
    roles = known.PREDICTED | known.SCORE | known.ID - known.NO | known.RATE
    if header or len(set(names)) < len(names) or any(name.has(roles) for name in words):
        return None
    return side

"""Where in a table or its text the matrices are."""

from collections.abc import Sequence
from itertools import groupby

from confusion_gui.core.refusal import Refusal
from confusion_gui.data.counts import axes
from confusion_gui.data.counts.bare_sides import half_named
from confusion_gui.data.counts.flattened import flattened
from confusion_gui.data.counts.found import Found
from confusion_gui.data.counts.logs import in_log
from confusion_gui.data.counts.named_sides import named
from confusion_gui.data.counts.printed import printed_array, printed_series, with_indices, with_legend
from confusion_gui.data.formats.header import extent
from confusion_gui.data.formats.table import Grid, Table
from confusion_gui.data.labels.names import name_of, names_cases
from confusion_gui.data.labels.spelling import tidy
from confusion_gui.data.limits import MAX_CLASSES, too_many_classes

_GLANCE = 4
_WIDE = 100
_SPARE_ROWS = 120  # titles, margins, and statistics printed underneath


def find_matrices(table: Table) -> list[Found]:
    if found := flattened(table):
        return found
    first_line = table.top(1)[0].cells
    text = "" if _heads_cases(first_line, table) else table.text
    if found := printed_array(text) or with_indices(text) or with_legend(text) or printed_series(table.text):
        return found
    width = len(table.columns)
    if width > _WIDE and not _starts_like_a_matrix(table):
        return []
    if width > MAX_CLASSES + _GLANCE:
        raise Refusal(too_many_classes())
    most = 3 * width + _SPARE_ROWS
    top = [list(row.cells) for row in table.top(most)]
    grid = _filled(top[:_SPARE_ROWS] if len(top) == most else top)
    has_header_of_cases = any(_heads_cases(row, table) for row in grid[:_SPARE_ROWS])
    if len(top) == most:  # far longer than it is wide
        return [] if has_header_of_cases else in_log(text)
    candidates = [grid]
    if not has_header_of_cases or len(grid) <= 2 * width + _GLANCE:
        candidates += map(_filled, table.other_grids())
    if (found := next(filter(None, map(named, candidates)), [])) or has_header_of_cases:
        return found
    paragraphs = [own for is_filled, rows in groupby(top, any) if is_filled for own in half_named(list(rows))]
    return in_log(text) or (paragraphs if len(paragraphs) > 1 else next(filter(None, map(half_named, candidates)), []))


def _heads_cases(row: Sequence[str], table: Table) -> bool:
    """Whether a row is the header of rows of cases. `rows: actual, columns: predicted` is a matrix's title."""
    cells = row[:_WIDE]
    return len(row) == len(table.columns) and names_cases(cells) and not any(map(axes.caption_says, cells))


def _filled(grid: Grid) -> Grid:
    """The grid without empty rows, or empty columns at the end."""
    rows = [[cell if cell.isdecimal() else tidy(cell) for cell in row] for row in grid if any(row)]
    width = max(map(extent, rows), default=0)
    return [row[:width] for row in rows if any(row)]


def _starts_like_a_matrix(table: Table) -> bool:
    """Whether a wide table is worth reading whole, as one of features is not."""
    header, *rows = [row.cells for row in table.top(_GLANCE)]
    figures = all(not cell or cell.removesuffix(".0").isdecimal() for cell in rows[-1][2:]) if rows else False
    roles = sum(name_of(cell).is_plain for cell in (*header[:_WIDE], *header[-_WIDE:]))
    return figures and roles < 2 and not (roles and names_cases(header))

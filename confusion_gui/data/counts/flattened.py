"""A matrix on each row, under a header that names its cells: `cm_0_1`, or `true_cat_pred_dog`."""

import re
from collections.abc import Mapping
from itertools import product

from confusion_gui.core.plan import Axis
from confusion_gui.data.counts.cells import is_figure
from confusion_gui.data.counts.found import Found
from confusion_gui.data.formats.table import Table
from confusion_gui.data.limits import MAX_MODELS

# Each finds a cell's row and column, and says what the rows are if the header does.
_CELL_NAMES: tuple[tuple[re.Pattern[str], Axis | None], ...] = (
    (re.compile(r"(?i)(?:cm|conf[a-z_]*|matrix)[_\[ ]*(\d+?)[_,\]\[ ]*(\d+)\]?"), None),
    (re.compile(r"(?i)(?:(?:true|actual)[_ ]?)?(.{1,60}?)[_ ]pred(?:icted)?[_ ]?(.+)"), "actual"),
)
_WIDEST = 1000


def flattened(table: Table) -> list[Found]:
    for pattern, rows_are in _CELL_NAMES:
        matches = map(pattern.fullmatch, table.header[:_WIDEST])
        places = {(match[1], match[2]): place for place, match in enumerate(matches) if match}
        classes = list(dict.fromkeys(row for row, _ in places))
        if len(classes) > 1 and places.keys() == set(product(classes, repeat=2)):
            _, *rows = (table.fit(row.cells) for row in table.top(MAX_MODELS + 2) if any(row.cells))
            return [_matrix(row, places, classes, rows_are) for row in rows] if len(rows) <= MAX_MODELS else []
    return []


def _matrix(
    row: tuple[str, ...], places: Mapping[tuple[str, str], int], classes: list[str], rows_are: Axis | None
) -> Found:
    cells = [[row[places[first, second]] for second in classes] for first in classes]
    others = [cell for place, cell in enumerate(row) if place not in places.values()]
    return Found(cells, classes, classes, rows_are, titles=tuple(sorted(others, key=is_figure)))

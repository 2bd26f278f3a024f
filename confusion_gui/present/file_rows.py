"""A file's own rows as tables: the preview of an input, and a page of the rows behind a cell."""

from collections.abc import Container, Sequence

from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.message import Numeral
from confusion_gui.core.plan import Choices
from confusion_gui.core.roles import ROLES
from confusion_gui.core.source import RowPage
from confusion_gui.present.tables import LazyRows, Row, Table
from confusion_gui.present.translation import show, tr

_AT_A_GLANCE = 8  # columns; in a wider file, those with a role come first
_MOST_PREVIEWED = 200
_LONGEST_CELL = 1000  # characters


def _brief(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…"


def _places(columns: Sequence[str], with_roles: Container[str]) -> list[int]:
    places = range(len(columns))
    return sorted(places, key=lambda place: len(columns) > _AT_A_GLANCE and columns[place] not in with_roles)


def roles_in(choices: Choices, index: int) -> dict[str, str]:
    """By column, its role in this input. Joined files often give the truth and the predictions the same title."""
    plan = choices.guessed
    roles: dict[str, str] = {}
    for role, (title, *_) in ROLES.items():
        if index == 0 or role not in ("actual", "count"):
            roles = dict.fromkeys(plan.columns(role), show(title)) | roles
    return roles


def preview_table(choices: Choices, index: int) -> tuple[Table, frozenset[int]]:
    """With each role over its column's title, and the places of the columns that have one."""
    preview, roles = choices.previews[index], roles_in(choices, index)
    names, places = preview.columns, _places(preview.columns, roles)[:_MOST_PREVIEWED]
    headings = tuple(f"{roles.get(names[place], '')}\n{_brief(names[place])}" for place in places)
    rows = [tuple(_brief(row[place]) for place in places) for row in preview.rows]
    return Table(headings, rows), frozenset(shown for shown, place in enumerate(places) if names[place] in roles)


def page_table(page: RowPage, with_roles: Container[str]) -> Table:
    places = _places(page.columns, with_roles)

    def row(index: int) -> Row:
        reason, cells = page.reasons[index : index + 1], page.rows[index]
        return (show(Numeral(page.lines[index])), *map(show, reason), *(_brief(cells[place]) for place in places))

    headings = (tr("Line"), *([tr("Reason")] if page.reasons else ()), *(page.columns[place] for place in places))
    return Table(headings, LazyRows(range(len(page.rows)), row))


def most_telling_cell(counts: Counts) -> Cell:
    """The commoner kind of mistake, where there is any."""
    cell = max((Cell.FN, Cell.FP), key=counts.__getitem__)
    return cell if counts[cell] else Cell.TP

"""A file's own rows as tables: the preview of an input, and a page of the rows behind a cell."""

from collections.abc import Container, Sequence

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.counts import Cell
from confusion_gui.core.message import Numeral
from confusion_gui.core.plan import Choices
from confusion_gui.core.roles import ROLES
from confusion_gui.core.source import RowPage
from confusion_gui.present.matrix import cell_meaning
from confusion_gui.present.tables import LazyRows, Row, Table
from confusion_gui.present.translation import show, tr, tr_n

Pair = tuple[int, int]  # an actual and a predicted class

_AT_A_GLANCE = 8  # columns; in a wider file, those with a role come first
MOST_PREVIEWED = 200
_LONGEST_CELL = 1000  # characters


def _brief(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…"


def _places(columns: Sequence[str], with_roles: Container[str]) -> list[int]:
    places = range(len(columns))
    return sorted(places, key=lambda place: len(columns) > _AT_A_GLANCE and columns[place] not in with_roles)


def roles_in(choices: Choices, index: int) -> dict[str, str]:
    """By column, its role in this input. Joined files often give the truth and the predictions the same title."""
    roles: dict[str, str] = {}
    for name, role in ROLES.items():
        if index == 0 or role.in_any_file:
            roles = dict.fromkeys(choices.guessed.columns(name), name) | roles
    return roles


def preview_table(choices: Choices, index: int, earlier: Sequence[str] = ()) -> tuple[Table, list[str]]:
    """An input's first rows, and the columns shown. They keep an `earlier` order while that has all with a role."""
    preview, roles = choices.previews[index], roles_in(choices, index)
    names, by_name = preview.columns, {name: place for place, name in enumerate(preview.columns)}
    places = _places(names, roles)[:MOST_PREVIEWED]
    if len(earlier) == len(places) and set(names) >= set(earlier) >= set(names) & set(roles):
        places = [by_name[name] for name in earlier]
    rows = [tuple(_brief(row[place]) for place in places) for row in preview.rows]
    return Table(tuple(_brief(names[place]) for place in places), rows), [names[place] for place in places]


def page_table(page: RowPage, with_roles: Container[str]) -> tuple[Table, list[int]]:
    """A page as a table, and for each of its columns, its place in the page, or -1 if it is not the file's."""
    places = _places(page.columns, with_roles)

    def row(index: int) -> Row:
        reason, cells = page.reasons[index : index + 1], page.rows[index]
        return (show(Numeral(page.lines[index])), *map(show, reason), *(_brief(cells[place]) for place in places))

    headings = (tr("Line"), *([tr("Reason")] if page.reasons else ()), *(page.columns[place] for place in places))
    added = [-1] * (len(headings) - len(places))
    return Table(headings, LazyRows(range(len(page.rows)), row)), [*added, *places]


def most_telling_cell(analysis: Analysis) -> Cell | Pair:
    """The commonest kind of mistake, where there is any."""
    if analysis.document.scope == "all_classes" and analysis.classes:
        return next(((each.actual, each.predicted) for each in analysis.classes.most_confused), (0, 0))
    cell = max((Cell.FN, Cell.FP), key=analysis.counts.__getitem__)
    return cell if analysis.counts[cell] else Cell.TP


def selection_text(analysis: Analysis, cell: Cell | Pair | None) -> str:
    """A sentence that says which rows these are: a cell's, a pair's, or with None, those left out."""
    document = analysis.document
    if isinstance(cell, Cell):
        return cell_meaning(analysis.scorecard, cell)
    if cell is None:
        rows = document.source.rows_left_out if document.source else 0
        return tr_n("{n} row is no part of the result.", "{n} rows are no part of the result.", rows)
    return tr_n(
        "{n} case is actually “{actual}”, and the model said “{predicted}”.",
        "{n} cases are actually “{actual}”, and the model said “{predicted}”.",
        document.cases.tally.matrices[document.model].pairs.get(cell, 0),
        actual=document.cases.labels[cell[0]],
        predicted=document.cases.labels[cell[1]],
    )

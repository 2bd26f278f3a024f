"""Which of a text's first records names the columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from confusion_gui.data.formats.table import Grid
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import name_of, roles_named
from confusion_gui.data.labels.spelling import MAYBE_MISSING, is_number, key_of, number

_DECLARATIONS = ("@relation", "@attribute", "@data")  # Weka's
_DEEPEST = 60
_MOST_UNITS_ROWS = 2
_COLUMNS_TO_JUDGE = 60
_MOST_CANDIDATES = 12
_MOST_WORDS = 4
_MOSTLY = 0.8


@dataclass(frozen=True)
class Header:
    names: Sequence[str]  # all empty where there is no header
    skip: int  # records before the first row of data
    fields: int  # in a usual row, with any empty ones at its end
    units_rows: Sequence[int] = ()


class _Body:
    """The rows under a possible header, which show what a cell of data looks like."""

    def __init__(self, rows: Grid, header: list[str]) -> None:
        rows = [
            _ends(row) for row in rows if any(row) and (row != header or len(set(header)) == 1 or not _is_named(row))
        ]
        self._keys = {key_of(cell) for row in rows for cell in row} - MAYBE_MISSING
        self._columns = [
            [row[place] for row in rows if place < len(row) and key_of(row[place]) not in MAYBE_MISSING]
            for place in range(len(_ends(header)))
        ]

    def likeness(self, row: list[str]) -> list[bool | None]:
        """For each cell: True if it could be one of its column's values, False if not, None if nothing tells."""
        return [self._likeness(cell, column) for cell, column in zip(_ends(row), self._columns, strict=False)]

    def holds(self, row: list[str]) -> bool:
        """Whether a row could well be one of these."""
        likeness = self.likeness(row)
        return len(_ends(row)) == len(self._columns) and False not in likeness and likeness.count(True) > 1

    def is_under_classes(self, row: list[str]) -> bool:
        """Whether a row such as `0,1` numbers the classes that these are the probabilities of."""
        if not all(cell.removeprefix("-").isdecimal() for cell in row) or len(set(row)) < len(row):
            return False
        if row == ["0"]:  # pandas writes a value as 0.0, and others write whole numbers bare all the way down
            cells = self._columns[0]
            return bool(cells) and all(is_number(cell) and not cell.removeprefix("-").isdecimal() for cell in cells)
        columns = [list(map(number, column)) for column in self._columns]
        are_shares = all(
            any(0 < own < 1 for own in column) and all(0 <= own <= 1 for own in column) for column in columns
        )
        return are_shares and len(row) > 1 and row == sorted(row, key=int)

    def _likeness(self, cell: str, column: list[str]) -> bool | None:
        if key_of(cell) in MAYBE_MISSING or not column:
            return None
        if sum(is_number(value) or key_of(value) in "01" for value in column) > _MOSTLY * len(column):
            return is_number(cell) or key_of(cell) in "01"
        if key_of(cell) in self._keys:
            return True
        names_labels = name_of(cell).has(known.PREDICTED) and 2 * len(set(column)) <= len(column)
        return False if is_number(cell) or names_labels else None


def find_header(grid: Grid) -> Header:
    filled = [place for place, row in enumerate(grid) if any(row) and not row[0].lower().startswith(_DECLARATIONS)]
    comments, filled = _comments_and_rest(grid, filled)
    place = _place(grid, filled)
    if place is None:
        place = _commented_header(grid, comments, filled)
    names = list(grid[place]) if place is not None else []
    skip = place + 1 if place is not None else _first_full(grid, filled)
    body = [row for row in grid[skip:] if any(row)]
    widths = Counter(map(len, body))
    fields = max(widths, key=lambda width: (widths[width], width == len(names)), default=len(names))
    used = max((extent(row) for row in body if len(row) == fields), default=0)
    if names[:1] == ["#"] and len(names) == fields + 1:  # NumPy writes its header as a comment
        del names[0]
    if names and used == len(names) + 1 and _starts_with_row_names(body):  # R and pandas leave out the corner
        names.insert(0, "")
    if extent(names) > fields or (names and used > len(names)):
        fields, used = len(names), 0
    width = max(used, extent(names), 1)
    names = [*names, *[""] * width][:width]
    return Header(names, skip, max(fields, width), _units_rows(grid[skip:], names) if place is not None else ())


def _comments_and_rest(grid: Grid, filled: list[int]) -> tuple[list[int], list[int]]:
    """The leading comments, and the other records. `#` may also head a column of numbers, or start an id."""
    widths = Counter(len(grid[place]) for place in filled if not grid[place][0].startswith("#"))
    usual = max(widths, key=widths.__getitem__, default=0)

    def is_comment(place: int) -> bool:
        row = grid[place]
        return row[0].startswith(("# ", "##")) or (row[0].startswith("#") and len(row) != usual)

    comments = list(takewhile(is_comment, filled)) if widths else []
    return comments, filled[len(comments) :]


def _commented_header(grid: Grid, comments: list[int], filled: list[int]) -> int | None:
    """The last comment, where it has a name for each column, as NumPy writes a header."""
    if not comments:
        return None
    names = [cell for cell in grid[comments[-1]] if cell != "#"]
    is_sentence = any(len(name_of(cell).words) > _MOST_WORDS for cell in names)
    return comments[-1] if len(names) == len(grid[filled[0]]) and not is_sentence else None


def _ends(row: list[str]) -> list[str]:
    """The cells at either end of a row, which is where a wide table has its labels."""
    half = _COLUMNS_TO_JUDGE // 2
    return row if len(row) <= _COLUMNS_TO_JUDGE else row[:half] + row[-half:]


def extent(row: Sequence[str]) -> int:
    """A row's length up to the last cell that is filled."""
    return next((len(row) - place for place, cell in enumerate(reversed(row)) if cell), 0)


def _is_named(row: list[str]) -> bool:
    return any(name_of(cell).is_plain and key_of(cell) != "1" for cell in row)


def _first_full(grid: Grid, filled: list[int]) -> int:
    """The first record that is too wide to be a title."""
    if not filled:
        return 0
    ((usual, _),) = Counter(extent(grid[place]) for place in filled).most_common(1)
    for place in filled:
        row = grid[place]
        if len(row) >= usual - 1 and sum(map(bool, row)) >= min(2, usual - (len(row) > 1 and not row[0])):
            return place
    return filled[0]


def _place(grid: Grid, filled: list[int]) -> int | None:
    """The record that names most roles, of those before the data; a record that names two may come after metadata."""
    first = _first_full(grid, filled)
    candidates: list[tuple[int, int, int]] = []
    in_data = False
    for place in (place for place in filled[:_DEEPEST] if place >= first):
        row = grid[place]
        roles = roles_named(_ends(row))
        if in_data and (roles < 2 or sum(name_of(cell).is_plain for cell in _ends(row)) < 2):
            continue
        body = _Body(grid[place + 1 :], row)
        above = [grid[at] for at in filled if first <= at < place]
        if in_data and (sum(map(body.holds, above)) > 1 or _are_cases(above)):
            break  # the rows above must not be lost
        likeness = body.likeness(row)
        own = [cell for cell, like in zip(_ends(row), likeness, strict=False) if not like]
        indexed = not row[0] and row[1:3] == ["0", "1"][: len(row) - 1]  # pandas numbers unnamed columns
        indexed |= place == first and body.is_under_classes(row)
        if True in likeness and False not in likeness and not _is_named(own) and roles_named(own) < 2 and not indexed:
            in_data = True
        elif not in_data or roles_named(own) > 1:
            candidates.append((roles_named(own), sum(map(bool, row)), place))
        in_data |= len(candidates) > _MOST_CANDIDATES
    if not candidates:
        return None
    most = max(roles for roles, _, _ in candidates)
    # Metadata comes before a header that names a role; a repeated header or a units row comes after it.
    best = [(cells, place) for roles, cells, place in candidates if roles == most]
    widest = [place for cells, place in best if cells == max(best)[0]]
    return widest[-1] if most == 1 and name_of(grid[widest[0]][0]).words == ("model",) else widest[0]


def _are_cases(rows: Grid) -> bool:
    """Whether these are a header that names a prediction, and rows whose values recur."""
    header, *body = [row for row in rows if len(row) == len(rows[-1])]
    recur = any(2 * len(set(column)) < len(body) for column in zip(*body, strict=True))
    return len(header) > 1 and recur and any(name_of(cell).has(known.PREDICTED) for cell in _ends(header))


def _starts_with_row_names(body: Grid) -> bool:
    return len({row[0] for row in body}) == len(body)


def _units_rows(rows: Grid, names: list[str]) -> list[int]:
    found: list[int] = []
    for place, row in enumerate(rows[:_MOST_UNITS_ROWS]):
        cells = [cell for cell in _ends(row) if cell]
        likeness = _Body(rows[place + 1 :], names).likeness(row)
        units = [known.fold(cell) in known.UNIT or cell[0] + cell[-1] in ("()", "[]") for cell in cells]
        recurs = any(set(cells) & set(other) for other in rows[_MOST_UNITS_ROWS:])
        if (
            not cells
            or recurs
            or True in likeness
            or not (False in likeness or (all(units) and any(rows[place + 1 :])))
        ):
            break
        found.append(place)
    return found

"""Sheets, keys and arrays that are named for the training, validation and test rows."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.formats.stacked import Part, StackedTable
from confusion_gui.data.formats.table import PREVIEW_ROWS, Table
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.classes import quoted
from confusion_gui.data.labels.names import roles_named, split_words

_PURPOSES = (known.TEST, known.VALIDATION, known.TRAINING)


class SplitName(NamedTuple):
    purpose: int  # 0 for the test rows, which are preferred
    word: str
    stem: str  # the rest of the name


def split_name(name: str) -> SplitName | None:
    """What a name such as `y_test` says, if it names just one split."""
    text = f" {' '.join(split_words(name))} "
    found = [(purpose, word) for purpose, words in enumerate(_PURPOSES) for word in words if f" {word} " in text]
    if len({purpose for purpose, _ in found}) != 1:
        return None
    purpose, word = min(found)
    return SplitName(purpose, word, "_".join(text.replace(f" {word} ", " ", 1).split()))


def sheets_of_splits(sheets: Sequence[str]) -> list[dict[str, SplitName]]:
    """Each set of sheets whose names differ only in their split; or all, where no split has two."""
    names = {sheet: name for sheet in sheets if (name := split_name(sheet))}
    one_each = len({name.purpose for name in names.values()}) == len(names)
    by_stem: dict[str, dict[str, SplitName]] = defaultdict(dict)
    for sheet, name in names.items():
        by_stem["" if one_each else name.stem][sheet] = name
    return [own for own in by_stem.values() if len({name.purpose for name in own.values()}) > 1]


def stacked_splits(tables: Mapping[str, Table], names: Mapping[str, SplitName]) -> Table:
    """One table of these sheets' rows, with a column for the split that each is of."""
    taken = {title.casefold() for table in tables.values() for title in table.columns}
    shared = set.intersection(*({title.casefold() for title in table.header if title} for table in tables.values()))
    sheets = quoted(list(tables))
    if not shared or not any(map(_holds_cases, tables.values())):
        raise Refusal(msg("{sheets} are not rows of one table. Choose one of them.", sheets=sheets))
    column = "split"
    while column in taken:
        column += "_"
    parts = [Part(table, {column: names[sheet].word}) for sheet, table in tables.items()]
    text = msg("{sheets} are read as one table, with a column “{name}” for which is which.", sheets=sheets, name=column)
    table = StackedTable(parts[0].table.stream, parts, numbered_on=False)
    return table.stating(Assumption("sheets_joined", text))


def _holds_cases(table: Table) -> bool:
    """Whether a table is too long to be a matrix or named counts."""
    rows = len(table.preview.rows)
    return rows == PREVIEW_ROWS or (rows > len(table.columns) and roles_named(table.header) > 0)


def columns_by_split(lengths: Mapping[str, int]) -> dict[str, dict[str, str]]:
    """Lists such as `y_train` and `y_test` sorted into sheets, each list with its name in its sheet.

    A list that names no split goes with one of its length. With fewer than two whole splits there is one sheet, "".
    """
    names = {column: name for column in lengths if (name := split_name(column))}
    if len({name.purpose for name in names.values()}) < 2:
        return {"": {column: column for column in lengths}}
    sheets: dict[str, dict[str, str]] = defaultdict(dict)
    preferred = sorted(names, key=names.__getitem__)
    for column, length in lengths.items():
        if column in names:
            sheets[names[column].word][column] = names[column].stem
        elif alike := next((other for other in preferred if lengths[other] == length), None):
            sheets[names[alike].word][column] = column
    whole = {word: own for word, own in sheets.items() if roles_named(own.values()) > 1 or "" in own.values()}
    if len(whole) > 1:
        return whole
    return {"": {column: column for column in next(iter(whole.values()), lengths)}}

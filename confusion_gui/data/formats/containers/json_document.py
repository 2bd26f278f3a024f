"""JSON documents."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.formats.container import Container, Opening, Turn
from confusion_gui.data.formats.converted import table_of
from confusion_gui.data.formats.json_keys import JSON_LINES, Keys, unfenced
from confusion_gui.data.formats.split_sheets import columns_by_split
from confusion_gui.data.formats.table import Table
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import name_of, roles_named

TURN = Turn.TEXT
_DOCUMENT = re.compile(rb'\s*(?:\{\s*["}]|\[\s*(?:\{|\]\s*$|\[\s*"[^"\n]*"\s*,))')
_ROWS_OF_SCORES = re.compile(rb"\s*\[\s*\[[^\[\]\"]*\.\d*[1-9][^\[\]\"]*\]\s*,")
_LAST_COMMA = re.compile(rb",\s*\]\s*$")
_NEAR = 200
_MATRIX = re.compile(rb'(?<!"data"):\s*\[\s*\[[-\d\s.,]+\]')
_NAMES_TO_JUDGE = 200
_DEEPEST = 3


class _Rows(NamedTuple):
    rows: Sequence[Sequence[Any]]  # the header first
    assumptions: Sequence[Assumption] = ()


def read(opening: Opening) -> Container | None:
    start = unfenced(opening.text_start)
    if _ROWS_OF_SCORES.match(start):
        return _rows_of_scores(opening)
    if not _DOCUMENT.match(start) or JSON_LINES.match(start):
        return None
    text = unfenced(opening.whole_text())
    try:
        document = json.loads(text[:-_NEAR] + _LAST_COMMA.sub(b"]", text[-_NEAR:]))
    except (ValueError, RecursionError) as error:
        line = Numeral(getattr(error, "lineno", 1))
        raise Refusal(msg("The JSON is not valid at line {line}.", line=line)) from error
    sheets = _tables(document) or {"": _single_table(document)}
    if _MATRIX.search(text) and all(
        roles_named(map(str, own.rows[0][:_NAMES_TO_JUDGE])) < 2 for own in sheets.values()
    ):
        return None  # a matrix among other results is found in the text as it stands

    def table(sheet: str) -> Table:
        rows, assumptions = sheets[sheet] if len(sheets) > 1 else next(iter(sheets.values()))
        return table_of(opening.stream, rows, 0, opening.progress).stating(*assumptions)

    longest_first = sorted(sheets, key=lambda sheet: -len(sheets[sheet].rows))
    return Container(table, tuple(longest_first) if len(sheets) > 1 else ())


def _rows_of_scores(opening: Opening) -> Container | None:
    """Lists of fractions as rows without a header. A square of them is left to be refused as a matrix of shares."""
    with suppress(ValueError, RecursionError):
        rows = json.loads(unfenced(opening.whole_text()))
        if all(isinstance(row, list) for row in rows) and len(rows) != len(rows[0]):
            return Container(lambda _: table_of(opening.stream, rows, 1, opening.progress))
    return None


def _tables(document: Any, depth: int = _DEEPEST) -> dict[str, _Rows]:
    """Each list of records, or set of lists that are named as columns, by the keys that lead to it."""
    if isinstance(document, list):
        return {"": _records(document)} if document and isinstance(document[0], dict) else {}
    if not (isinstance(document, dict) and depth):
        return {}
    if depth < _DEEPEST and _names_the_counts(document):
        return {}  # any records beside a model's counts are only some of its cases
    if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
        return {"": _Rows([document["columns"], *(row for row in document["data"] if isinstance(row, list))])}
    if any(isinstance(value, list) and name_of(key).truth for key, value in document.items()):
        document = dict(pair for key, value in document.items() for pair in _spread(key, value))
    inner = {
        f"{key}.{name}" if name else key: rows
        for key, value in document.items()
        if key != "schema"  # pandas describes its columns there, in records
        for name, rows in _tables(value, depth - 1).items()
    }
    lists = {key: own for key, own in document.items() if isinstance(own, list) and own and key not in inner}
    if len(lists) < 2 or roles_named(lists) < (2 if inner else 1):
        return inner
    by_split = columns_by_split({key: len(own) for key, own in lists.items()})
    unnamed = ", ".join(key for key in lists if roles_named([key])) if inner else ""
    return inner | {
        sheet or unnamed: _lists({name: lists[key] for key, name in own.items()}) for sheet, own in by_split.items()
    }


def _spread(key: str, value: Any) -> list[tuple[str, Any]]:
    """A key and its value; or, where it holds a list of predictions for each model, each of those."""
    is_by_model = isinstance(value, dict) and value and name_of(key).is_usual_prediction and roles_named(value) < 2
    if is_by_model and all(isinstance(own, list) and own and not isinstance(own[0], dict) for own in value.values()):
        return [(f"{key}.{name}", own) for name, own in value.items()]
    return [(key, value)]


def _names_the_counts(document: dict[str, Any]) -> bool:
    names = [name_of(key) for key, value in islice(document.items(), _NAMES_TO_JUDGE) if type(value) is int]
    return all(any(name.has(terms) for name in names) for terms in known.OUTCOMES.values())


def _single_table(document: Any) -> _Rows:
    """Rows as lists, pandas' objects of objects either way round, or one record."""
    if isinstance(document, list):
        return _Rows(document) if all(isinstance(item, list) for item in document) else _records(document)
    if not (document and all(isinstance(value, dict) for value in document.values())):
        return _records([document])
    if roles_named(list(document)[:_NAMES_TO_JUDGE]):
        index = list(dict.fromkeys(key for column in document.values() for key in column))
        if len(index) * len(document) <= 10 * sum(map(len, document.values())):
            return _Rows([["", *document], *([key, *(own.get(key) for own in document.values())] for key in index)])
    return _records({"": name} | value for name, value in document.items())


def _records(items: Iterable[Any]) -> _Rows:
    records, keys = [item if isinstance(item, dict) else {} for item in items], Keys()
    for record in records:
        keys.add(record)
    columns, assumptions = keys.columns()
    rows = ([column.value(record) for column in columns] for record in records)
    return _Rows([[column.name for column in columns], *rows], assumptions)


def _lists(lists: dict[str, list[Any]]) -> _Rows:
    longest = max(map(len, lists.values()))
    columns = {name: own for name, own in lists.items() if len(own) == longest or roles_named([name])}
    return _Rows([list(columns), *zip_longest(*columns.values())])

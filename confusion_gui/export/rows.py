"""Pages of a file's rows, written one page at a time so that memory stays flat."""

from collections.abc import Callable, Iterable, Iterator

from confusion_gui.core.source import RowPage
from confusion_gui.export.as_json import on_one_line
from confusion_gui.export.characters import one_line, padded, width
from confusion_gui.export.spreadsheet import defused, delimited
from confusion_gui.present.translation import show, tr, tr_n

_WIDEST_ALIGNED = 40  # a longer cell is shown whole, and pushes its own row along


def _headings(page: RowPage) -> list[str]:
    return [tr("Line"), *([tr("Reason")] if page.reasons else []), *page.columns]


def _rows(page: RowPage) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each row's line, and its other cells."""
    if not page.reasons:
        return zip(page.lines, page.rows, strict=True)
    return ((line, (show(why), *row)) for line, why, row in zip(page.lines, page.reasons, page.rows, strict=True))


def rows_delimited(pages: Iterable[RowPage], separator: str = ",") -> Iterator[str]:
    """CSV, or with a tab the TSV that a spreadsheet pastes."""
    for index, page in enumerate(pages):
        if index == 0:
            yield delimited([map(defused, _headings(page))], separator)
        yield delimited(((line, *map(defused, cells)) for line, cells in _rows(page)), separator)


def rows_json(pages: Iterable[RowPage]) -> Iterator[str]:
    before = ""
    for page in pages:
        if not before:
            yield f'{{"total": {page.total}, "columns": {on_one_line(page.columns)}, "rows": ['
            before = "\n  "
        for index, (line, cells) in enumerate(zip(page.lines, page.rows, strict=True)):
            reason = {"reason": show(page.reasons[index])} if page.reasons else {}
            yield before + on_one_line({"line": line, **reason, "cells": cells})
            before = ",\n  "
    yield "\n]}\n" if before else '{"total": 0, "columns": [], "rows": []}\n'


def rows_text(pages: Iterable[RowPage]) -> Iterator[str]:
    """A line for each row, in columns as wide as the first page needs."""
    widths: list[int] = []
    total = 0
    for page in pages:
        rows = [[str(line), *map(one_line, cells)] for line, cells in _rows(page)]
        if rows and not widths:
            headings = list(map(one_line, _headings(page)))
            widths = [_column_width([headings, *rows], column) for column in range(max(map(len, [headings, *rows])))]
            rows = [headings, ["─" * each for each in widths], *rows]
        yield "".join(_aligned(row, widths) for row in rows)
        total = page.total
    yield "\n" * bool(total) + tr_n("{n} row", "{n} rows", total) + "\n"


def _column_width(rows: list[list[str]], column: int) -> int:
    return min(max(width(row[column]) for row in rows if column < len(row)), _WIDEST_ALIGNED)


def _aligned(row: list[str], widths: list[int]) -> str:
    return "  ".join([*map(padded, row, widths), *row[len(widths) :]]).rstrip() + "\n"


ROW_FORMATS: dict[str, Callable[[Iterable[RowPage]], Iterator[str]]] = {
    "text": rows_text,
    "csv": rows_delimited,
    "json": rows_json,
}

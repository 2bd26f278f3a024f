"""Pages of a file's rows, written one page at a time so that memory stays flat."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from json.encoder import encode_basestring

from confusion_gui.core.source import RowPage
from confusion_gui.export.as_json import on_one_line
from confusion_gui.export.characters import harmless, one_line, padded, width
from confusion_gui.export.spreadsheet import defused, delimited, may_hold_formula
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
        is_safe = not page.reasons and not may_hold_formula(chain.from_iterable(page.rows))
        yield delimited(
            ((line, *(cells if is_safe else map(defused, cells))) for line, cells in _rows(page)), separator
        )


def rows_json(pages: Iterable[RowPage]) -> Iterator[str]:
    before = ""
    for page in pages:
        if not before:
            yield f'{{"total": {page.total}, "columns": {on_one_line(page.columns)}, "rows": ['
            before = "\n  "
        reasons = [f' "reason": {on_one_line(show(why))},' for why in page.reasons] or [""] * len(page.rows)
        rows = [
            f'{{"line": {line},{reason} "cells": [{", ".join(map(encode_basestring, cells))}]}}'
            for line, reason, cells in zip(page.lines, reasons, page.rows, strict=True)
        ]
        if rows:
            yield before + harmless(",\n  ".join(rows))
            before = ",\n  "
    yield "\n]}\n" if before else '{"total": 0, "columns": [], "rows": []}\n'


def rows_text(pages: Iterable[RowPage]) -> Iterator[str]:
    """A line for each row, in columns as wide as the first page needs."""
    widths: list[int] = []
    total = 0
    for page in pages:
        is_plain = _is_plain(page)
        rows = [(str(line), *(cells if is_plain else map(one_line, cells))) for line, cells in _rows(page)]
        if rows and not widths:
            headings = tuple(map(one_line, _headings(page)))
            columns = zip_longest(headings, *rows, fillvalue="")
            widths = [min(max(map(len if is_plain else width, column)), _WIDEST_ALIGNED) for column in columns]
            widths[: len(headings)] = map(max, widths, (min(width(each), _WIDEST_ALIGNED) for each in headings))
            yield _aligned(headings, widths) + _aligned(["─" * each for each in widths], widths)
        if is_plain and set(map(len, rows)) == {len(widths)}:
            layout = "  ".join(f"%-{each}s" for each in widths)
            yield "".join([(layout % row).rstrip() + "\n" for row in rows])
        else:
            yield "".join(_aligned(row, widths) for row in rows)
        total = page.total
    yield "\n" * bool(total) + tr_n("{n} row", "{n} rows", total) + "\n"


def _is_plain(page: RowPage) -> bool:
    """Whether every cell is printable ASCII, and so needs no escape and is as wide as it is long."""
    text = "".join(chain.from_iterable(page.rows))
    return not page.reasons and text.isascii() and text.isprintable()


def _aligned(row: Sequence[str], widths: list[int]) -> str:
    return "  ".join([*map(padded, row, widths), *row[len(widths) :]]).rstrip() + "\n"


ROW_FORMATS: dict[str, Callable[[Iterable[RowPage]], Iterator[str]]] = {
    "text": rows_text,
    "csv": rows_delimited,
    "json": rows_json,
}

"""Cells that a spreadsheet takes for what they are: text is never run as a formula, nor turned into a date."""

import csv
import re
from collections.abc import Iterable
from types import SimpleNamespace

CellValue = str | int | float | None

_NUMBER = re.compile(r"\s*[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?%?\s*")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_FORMULA_IN_CELLS = re.compile(rf"\0(?:{_FORMULA.pattern})")
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(rf"\s*(\d+([/:-]\d+)+|(0?[1-9]\d?\.){{2}}\d+|{_MONTH}[ /-]?\d+|\d+[ /-]?{_MONTH})\s*", re.IGNORECASE)


def defused(text: str) -> str:
    """A leading apostrophe is the spreadsheets' own mark of text. A signed number needs none."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def may_hold_formula(cells: Iterable[str]) -> bool:
    """Whether `defused` could change any of these cells. One search is far quicker than one for each."""
    return bool(_FORMULA_IN_CELLS.search("\0" + "\0".join(cells)))


def as_label(text: str) -> str:
    """A name written so that a spreadsheet takes it for neither a formula nor a date."""
    return f"'{text}" if _DATE.fullmatch(text) else defused(text)


def delimited(rows: Iterable[Iterable[CellValue]], separator: str = ",") -> str:
    lines: list[str] = []  # told to end lines with \n alone, Python 3.11 would leave a cell's \r unquoted
    csv.writer(SimpleNamespace(write=lines.append), delimiter=separator).writerows(rows)
    return "\n".join([line[: -len("\r\n")] for line in (*lines, "")])

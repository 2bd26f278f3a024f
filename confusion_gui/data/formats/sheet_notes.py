"""What a workbook's XML says of a sheet that its cells do not. It is searched, as parsing it again would be slow."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from confusion_gui.data.formats.spool import PIECE_BYTES
from confusion_gui.data.formats.stream import Progress

Place = tuple[int, int]  # row and column, from 0

_FAR_CELL = re.compile(rb' r="([A-Z]{2,3})\d+"[^>/]*>')
_CELL = re.compile(rb' r="([A-Z]+)(\d+)"')
_HIDDEN_ROW = re.compile(rb' hidden="(?:1|true)"[^>/]*><(?:\w+:)?c ')
_FORMULA = re.compile(
    rb' r="([A-Z]+)(\d+)"([^>/]*)>\s*<(?:\w+:)?f\b[^>]*(?:(?<=/)>|>[^<]*</[^>]*>)\s*(?:<(?:\w+:)?v>([^<]*))?'
)
_ODS_PART = re.compile(rb"<table:table( [^>]*)>|<table:table-row\b([^>]*)>(.*?)(?=</table:table-row>)", re.DOTALL)
_ODS_CELL = re.compile(rb"<table:(?:covered-)?table-cell\b([^>]*)>")


@dataclass
class SheetNotes:
    rows: int = 0  # up to the last cell that is filled
    columns: int = 0
    written_cells: int = 0
    hidden_rows: int = 0
    has_merged: bool = False
    merged: list[tuple[Place, Place]] = field(default_factory=list)  # the corners, where calamine cannot tell them
    uncalculated: list[Place] = field(default_factory=list)


def xlsx_notes(archive: zipfile.ZipFile, sheet: str, progress: Progress) -> SheetNotes:
    book = _parsed(archive, "xl/workbook.xml")
    notes = SheetNotes()
    empty: list[Place] = []
    zeros: list[Place] = []
    # A program that writes formulas without working them out stores 0 for each, and asks for them to be calculated.
    may_be_stand_ins = any(own.get("fullCalcOnLoad") in ("1", "true") for own in book.iterfind("{*}calcPr"))
    for piece in _whole_rows(archive, _sheet_path(archive, book, sheet), b"row>"):
        _measure(piece, notes)
        for letters, row, attributes, value in _FORMULA.findall(piece) if b"<f" in piece or b":f" in piece else ():
            place = (int(row) - 1, _column_number(letters) - 1)
            if value == b"0":
                zeros.append(place)
            elif value or b'"str"' in attributes:
                may_be_stand_ins = False
            else:
                empty.append(place)
        progress(0)
    notes.uncalculated = [*empty, *(zeros if may_be_stand_ins else ())]
    return notes


def _parsed(archive: zipfile.ZipFile, path: str) -> Any:
    from xml.etree import ElementTree

    return ElementTree.fromstring(archive.read(path))


def _sheet_path(archive: zipfile.ZipFile, book: Any, sheet: str) -> str:
    entry = {own.get("name"): own for own in book.iterfind("{*}sheets/{*}sheet")}[sheet]
    links = _parsed(archive, "xl/_rels/workbook.xml.rels")
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    target = targets[{name.rpartition("}")[2]: value for name, value in entry.items()}["id"]]
    paths = {path.replace("\\", "/").lower(): path for path in archive.namelist()}
    return paths["xl/" + target.lower().removeprefix("/").removeprefix("xl/")]


def _whole_rows(archive: zipfile.ZipFile, path: str, row_end: bytes) -> Iterator[bytes]:
    pending = b""
    with archive.open(path) as file:
        while piece := file.read(PIECE_BYTES):
            rows, end, rest = (pending + piece).rpartition(row_end)
            yield rows + end
            pending = rest
    yield pending


def _measure(piece: bytes, notes: SheetNotes) -> None:
    notes.has_merged |= b"mergeCell " in piece
    if b" hidden=" in piece:
        notes.hidden_rows += len(_HIDDEN_ROW.findall(piece))
    cell_end = b"</c>" if b"</c>" in piece else b":c>"
    if last := _CELL.match(piece, max(piece.rfind(b' r="', 0, max(piece.rfind(cell_end), 0)), 0)):
        notes.written_cells += piece.count(cell_end)
        notes.rows = max(notes.rows, int(last[2]))
        notes.columns = max(notes.columns, *map(_column_number, {last[1], *_FAR_CELL.findall(piece)}))


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters, 0)


def ods_notes(archive: zipfile.ZipFile, progress: Progress) -> list[SheetNotes]:
    """The notes of every sheet, in the file's order."""
    sheets: list[SheetNotes] = []
    row = 0
    for piece in _whole_rows(archive, "content.xml", b"</table:table-row>"):
        for sheet, attributes, cells in _ODS_PART.findall(piece):
            if sheet:
                sheets.append(SheetNotes())
                row = 0
            elif sheets:
                repeats = _times(attributes, b"rows-repeated")
                if _measure_ods_row(cells, row, sheets[-1]):
                    sheets[-1].rows = row + repeats
                    sheets[-1].hidden_rows += repeats * bool(re.search(rb'visibility="(?:filter|collapse)', attributes))
                row += repeats
        progress(0)
    return sheets


def _measure_ods_row(cells: bytes, row: int, notes: SheetNotes) -> bool:
    """Notes a row's cells, and says whether any is filled."""
    column = filled = 0
    for attributes in _ODS_CELL.findall(cells):
        if b"-spanned" in attributes:
            rows, columns = _times(attributes, b"rows-spanned"), _times(attributes, b"columns-spanned")
            notes.merged.append(((row, column), (row + rows - 1, column + columns - 1)))
        column += _times(attributes, b"columns-repeated") if b"-repeated" in attributes else 1
        if b"value" in attributes:
            filled = column
            notes.written_cells += 1
    notes.columns = max(notes.columns, filled)
    return filled > 0


def _times(attributes: bytes, name: bytes) -> int:
    found = re.search(name + rb"""=["'](\d{1,18})""", attributes)
    return int(found[1]) if found else 1

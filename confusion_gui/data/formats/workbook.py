"""A workbook's sheets as tables."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from confusion_gui.core.message import Numeral, msg, msg_n
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.formats.container import Opening
from confusion_gui.data.formats.converted import table_of
from confusion_gui.data.formats.sheet_notes import Place, SheetNotes, ods_notes, xlsx_notes
from confusion_gui.data.formats.table import Table
from confusion_gui.data.labels.names import roles_named
from confusion_gui.data.limits import MAX_SHEET_CELLS, MAX_SPARSE_CELLS, SPARSEST_SHEET

_XLSX, _ODS = "xl/workbook.xml", "content.xml"
_UNCALCULATED = "=…"


class Workbook:
    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._content = opening.stream.whole(opening.progress)
        with self._refusing_damage():
            notes = ods_notes(self._archive(), opening.progress) if _ODS in opening.zipped else []
            for number, own in enumerate(notes, 1):  # all its sheets are laid out as it opens
                _check_size(own, str(number))
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(self._content))
        self._ods_notes = dict(zip(self._book.sheet_names, notes, strict=False))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        hidden_last = sorted(sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        self.sheets = tuple(sheet.name for sheet in hidden_last)
        if not self.sheets:
            raise self._unreadable()

    def table(self, name: str) -> Table:
        with self._refusing_damage():
            if _XLSX in self._opening.zipped:
                notes = xlsx_notes(self._archive(), name, self._opening.progress)
                _check_size(notes, name)
            else:
                notes = self._ods_notes.get(name) or SheetNotes(has_merged=True)
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=notes.has_merged)
            left = sheet.start[1] if sheet.start else 0
            rows: Iterable[list[Any]] = sheet.iter_rows() if sheet.start else ()
            if notes.uncalculated:
                rows = _marked(rows, notes.uncalculated, left)
            if merged := sheet.merged_cell_ranges if notes.has_merged else notes.merged:
                rows = _filled(rows, merged, left)
            table = table_of(self._opening.stream, rows, 1, self._opening.progress)
        if notes.uncalculated:
            _refuse_formulas(table, name, {column - left for _, column in notes.uncalculated})
        hidden = msg_n(
            "{n} row that is hidden in sheet “{sheet}” is read like the others.",
            "{n} rows that are hidden in sheet “{sheet}” are read like the others.",
            notes.hidden_rows,
            sheet=name,
        )
        return table.stating(Assumption("hidden_rows", hidden)) if notes.hidden_rows else table

    def _archive(self) -> zipfile.ZipFile:
        return zipfile.ZipFile(io.BytesIO(self._content))

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except Refusal:
            raise
        except (CalamineError, zipfile.BadZipFile, RuntimeError, ValueError, KeyError, SyntaxError) as error:
            raise self._unreadable() from error
        except BaseException as error:
            if type(error).__name__ == "PanicException":  # from Rust, and importable from nowhere
                raise self._unreadable() from error
            raise

    def _unreadable(self) -> Refusal:
        message = msg("“{name}” cannot be read as a workbook: it is damaged or has a password.")
        return Refusal(message.bind(name=self._opening.stream.name))


def _check_size(notes: SheetNotes, sheet: str) -> None:
    """Refuses a sheet that would take far more memory than its size deserves, since it is laid out whole."""
    if notes.rows * notes.columns > min(MAX_SHEET_CELLS, max(MAX_SPARSE_CELLS, SPARSEST_SHEET * notes.written_cells)):
        message = msg(
            "Sheet “{sheet}” is too large: it reaches row {row} and column {column}. "
            "Delete any stray cells beyond the table, or save it as CSV.",
            sheet=sheet,
            row=Numeral(notes.rows),
            column=Numeral(notes.columns),
        )
        raise Refusal(message)


def _marked(rows: Iterable[list[Any]], formulas: Sequence[Place], left: int) -> Iterator[list[Any]]:
    """The rows, with a mark in place of what each uncalculated formula seems to give."""
    by_row = defaultdict(list)
    for row, column in formulas:
        by_row[row].append(column - left)
    for number, cells in enumerate(rows):
        for column in (column for column in by_row.get(number, ()) if column >= 0):
            cells += [""] * (column + 1 - len(cells))
            cells[column] = _UNCALCULATED
        yield cells


def _filled(rows: Iterable[list[Any]], merged: Sequence[tuple[Place, Place]], left: int) -> Iterator[list[Any]]:
    """The rows, with each merged cell's value in all of its range. A title across the table stays one cell."""
    starting = defaultdict(list)
    for (top, first), (bottom, last) in merged:
        starting[top].append((first - left, last - left + 1, bottom))
    running: list[tuple[int, int, int, Any]] = []
    for number, cells in enumerate(rows):
        for start, stop, bottom in starting.get(number, ()):
            value = cells[start] if 0 <= start < len(cells) else ""
            is_title = isinstance(value, str) and stop - start > 1 and cells.count("") == len(cells) - 1
            running += [] if is_title or value == "" else [(start, stop, bottom, value)]
        for start, stop, _, value in running:
            cells[start:stop] = [value] * len(cells[start:stop])
        running = running and [own for own in running if own[2] > number]
        yield cells


def _refuse_formulas(table: Table, sheet: str, columns: set[int]) -> None:
    """Refuses uncalculated formulas: at once, unless they stand beside named columns that do without them."""
    message = msg(
        "Sheet “{sheet}” has formulas that were never calculated. Recalculate it in a spreadsheet, and save it.",
        sheet=sheet,
    )
    names = [title for place, title in enumerate(table.header) if place in columns]
    if roles_named(table.header) < 2 or roles_named(names) or min(columns) < 0:
        raise Refusal(message)
    table.bad_labels[_UNCALCULATED] = message
    table.stating(
        Assumption("formulas", msg("Formulas in sheet “{sheet}” were never calculated, and are not used.", sheet=sheet))
    )

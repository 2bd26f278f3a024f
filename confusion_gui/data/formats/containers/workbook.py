"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.container import Container, Opening, Turn
from confusion_gui.data.formats.converted import table_of
from confusion_gui.data.formats.spool import PIECE_BYTES
from confusion_gui.data.formats.stream import Progress, Stream
from confusion_gui.data.formats.table import Table
from confusion_gui.data.limits import MAX_SHEET_CELLS, MAX_UNPACKED_BYTES, too_large

TURN = Turn.SIGNATURE
_FAR_CELL = re.compile(rb' r="([A-Z]{2,3})\d+"[^>/]*>')
_ROW = re.compile(rb' r="[A-Z]+(\d+)"[^>/]*>')


def read(opening: Opening) -> Container | None:
    if not opening.stream.start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return None
    workbook = Workbook(opening.stream, opening.progress)
    return Container(workbook.table, workbook.sheets)


class Workbook:
    def __init__(self, stream: Stream, progress: Progress) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        self._stream = stream
        self._progress = progress
        content = io.BytesIO(stream.whole(progress))
        with self._refusing_damage():
            if zipfile.is_zipfile(content):
                _check_size(zipfile.ZipFile(content), progress)
            content.seek(0)
            self._book = CalamineWorkbook.from_filelike(content)
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        hidden_last = sorted(sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        self.sheets = tuple(sheet.name for sheet in hidden_last)
        if not self.sheets:
            raise self._unreadable()

    def table(self, name: str) -> Table:
        with self._refusing_damage():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            return table_of(self._stream, sheet.iter_rows() if sheet.start else (), 1, self._progress)

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        from python_calamine import CalamineError

        try:
            yield
        except Refusal:
            raise
        except (CalamineError, zipfile.BadZipFile, NotImplementedError, RuntimeError, ValueError) as error:
            raise self._unreadable() from error
        except BaseException as error:
            if type(error).__name__ == "PanicException":  # from Rust, and importable from nowhere
                raise self._unreadable() from error
            raise

    def _unreadable(self) -> Refusal:
        message = msg(
            "“{name}” cannot be read as a workbook: it is damaged, too large, has a password, or is another archive.",
            name=self._stream.name,
        )
        return Refusal(message)


def _check_size(archive: zipfile.ZipFile, progress: Progress) -> None:
    """A sheet is laid out whole, so one cell in its far corner would end the process for want of memory."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise too_large()
    for member in archive.infolist():
        if "worksheets/" in member.filename:
            rows, columns = 0, 26
            with archive.open(member) as sheet:
                while piece := sheet.read(PIECE_BYTES):
                    columns = max([columns, *map(_column_number, set(_FAR_CELL.findall(piece)))])
                    rows = max([rows, *map(int, _ROW.findall(piece[-PIECE_BYTES // 64 :]))])
                    progress(0)
            if rows * columns > MAX_SHEET_CELLS:
                raise too_large()


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters, 0)

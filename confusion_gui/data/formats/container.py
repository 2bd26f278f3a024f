"""Which kind of file an input is, told by its first bytes."""

from collections.abc import Callable
from dataclasses import dataclass

from confusion_gui.core.plan import Input
from confusion_gui.data.formats.encoding import Decoder
from confusion_gui.data.formats.json_text import open_json
from confusion_gui.data.formats.stream import Progress, Stream
from confusion_gui.data.formats.table import Table
from confusion_gui.data.formats.text import TextTable

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PARQUET = b"PAR1\x15"


@dataclass(frozen=True)
class Container:
    table: Callable[[str], Table]  # by sheet
    sheets: tuple[str, ...] = ()


def open_container(source: Input, encoding: str | None, progress: Progress) -> Container:
    stream = Stream(source.name, source.origin, progress)
    signature = stream.start(len(_PARQUET))
    if signature.startswith(_WORKBOOKS):
        from confusion_gui.data.formats.workbook import Workbook

        workbook = Workbook(stream, progress)
        return Container(workbook.table, workbook.sheets)
    if signature == _PARQUET:
        from confusion_gui.data.formats.parquet import ParquetTable

        return Container(lambda _: ParquetTable(stream))
    decoder = Decoder(stream, encoding)
    return Container(lambda _: open_json(stream, decoder, progress) or TextTable(stream, decoder))

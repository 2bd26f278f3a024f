"""Feather and Arrow files, and Arrow streams."""

from collections.abc import Generator, Iterator, Sequence
from typing import BinaryIO

import pyarrow as pa

from confusion_gui.data.formats.arrow import Arrow
from confusion_gui.data.formats.columnar import ColumnarTable
from confusion_gui.data.formats.container import Container, Opening, Turn

TURN = Turn.SIGNATURE
_FILE = b"ARROW1\0\0"
_STREAM = b"\xff\xff\xff\xff"
_END = _STREAM + bytes(4)


def read(opening: Opening) -> Container | None:
    stream = opening.stream
    if not (stream.start.startswith(_FILE) or (stream.start.startswith(_STREAM) and stream.start[7:8] == b"\0")):
        return None

    def reader(file: BinaryIO, fields: Sequence[int] = ()) -> Arrow:
        open_reader = pa.ipc.open_file if stream.start.startswith(_FILE) else pa.ipc.open_stream
        return open_reader(file, options=pa.ipc.IpcReadOptions(included_fields=list(fields), use_threads=False))

    def runs(fields: Sequence[int], _: int) -> Generator[Sequence[Arrow], None, None]:
        with stream.open() as (file, _share):
            for batch in _batches(reader(file, fields)):
                batch.validate(full=True)  # Arrow takes a file's offsets on trust, and wrong ones end the process
                yield batch.columns

    with stream.open() as (file, _):
        schema = reader(file).schema
        file.seek(0)
        rows = sum(map(len, _batches(reader(file, [_narrowest(schema)])))) if len(schema) else 0
        if stream.start.startswith(_STREAM) and not _has_ended(file):
            raise EOFError("no end-of-stream marker")
    return Container(lambda _: ColumnarTable(stream, schema, runs, rows, stream.size))


def _batches(reader: Arrow) -> Iterator[Arrow]:
    if isinstance(reader, pa.ipc.RecordBatchFileReader):
        return map(reader.get_batch, range(reader.num_record_batches))
    return (batch for batch in reader)


def _has_ended(file: BinaryIO) -> bool:
    """Whether a stream that has been read through was finished. One cut between two batches reads without a fault."""
    file.seek(file.tell() - len(_END))
    return file.read(len(_END)) == _END


def _narrowest(schema: Arrow) -> int:
    """The field that is cheapest to count the rows of."""
    widths = [field.type.bit_width if pa.types.is_primitive(field.type) else 2**10 for field in schema]
    return widths.index(min(widths))

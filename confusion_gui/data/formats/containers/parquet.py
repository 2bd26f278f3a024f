"""Parquet files."""

from collections import defaultdict
from collections.abc import Generator, Sequence

from confusion_gui.data.formats.arrow import Arrow
from confusion_gui.data.formats.columnar import ColumnarTable
from confusion_gui.data.formats.container import Container, Opening, Turn

TURN = Turn.SIGNATURE
_GROUPS_TO_JUDGE = 8


def read(opening: Opening) -> Container | None:
    stream = opening.stream
    if not stream.start.startswith(b"PAR1\x15"):
        return None
    from pyarrow.parquet import ParquetFile

    with stream.open() as (file, _):
        parquet = ParquetFile(file)
    metadata, schema = parquet.metadata, parquet.schema_arrow
    names, places = schema.names, _places(schema.names)

    def runs(fields: Sequence[int], size: int) -> Generator[Sequence[Arrow], None, None]:
        wanted = list(dict.fromkeys(names[field] for field in fields))
        with stream.open() as (file, _):
            parquet = ParquetFile(file, metadata=metadata, pre_buffer=False, buffer_size=2**16)
            for groups in _gathered(metadata, size):
                for batch in parquet.iter_batches(size, groups, wanted, use_threads=False):
                    found = _places(batch.schema.names)  # asking for a name gives every column that has it
                    yield [batch.column(found[names[at]][places[names[at]].index(at)]) for at in fields]

    first = [metadata.row_group(group) for group in range(min(metadata.num_row_groups, _GROUPS_TO_JUDGE))]
    row_bytes = sum(group.total_byte_size for group in first) // max(sum(group.num_rows for group in first), 1)
    return Container(lambda _: ColumnarTable(stream, schema, runs, metadata.num_rows, row_bytes * metadata.num_rows))


def _places(names: Sequence[str]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, name in enumerate(names):
        places[name].append(place)
    return places


def _gathered(metadata: Arrow, rows: int) -> Generator[list[int], None, None]:
    """Row groups in runs of at least so many rows, since each call to read has a cost of its own."""
    groups, size = [], 0
    for group in range(metadata.num_row_groups):
        groups.append(group)
        size += metadata.row_group(group).num_rows
        if size >= rows or group == metadata.num_row_groups - 1:
            yield groups
            groups, size = [], 0

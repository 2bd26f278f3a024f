"""Parquet files."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain

import pyarrow as pa

from confusion_gui.data.formats.arrow import Arrow, cell_text
from confusion_gui.data.formats.container import Container, Opening, Turn
from confusion_gui.data.formats.stream import Stream
from confusion_gui.data.formats.table import Block, Parsed, Row, Table, Wanted
from confusion_gui.data.limits import check_width

TURN = Turn.SIGNATURE
_BLOCK_CELLS = 2**19
_FEWEST_BLOCK_ROWS = 256


def read(opening: Opening) -> Container | None:
    return Container(lambda _: ParquetTable(opening.stream)) if opening.stream.start.startswith(b"PAR1\x15") else None


@dataclass(frozen=True)
class ParquetBlock:
    columns: dict[int, Arrow]
    size: int
    line: int
    share: float

    def parse(self, wanted: Wanted) -> Parsed:
        return Parsed(self.size, {place: self.columns[place] for place in wanted.all})

    def rows(self, positions: Sequence[int]) -> list[Row]:
        return [
            Row(self.line + position, [_cell(column[position]) for column in self.columns.values()])
            for position in positions
            if position < self.size
        ]


def _cell(value: Arrow) -> str:
    return cell_text((value.cast(pa.string()) if pa.types.is_float32(value.type) else value).as_py())


class ParquetTable(Table):
    def __init__(self, stream: Stream) -> None:
        from pyarrow.parquet import ParquetFile

        super().__init__(stream)
        with stream.open() as (file, _):
            schema = ParquetFile(file).schema_arrow
        check_width(len(schema))
        self._names: list[str] = schema.names

    @cached_property
    def header(self) -> Sequence[str]:
        return ["" if name.startswith("__index_level_") else name for name in self._names]

    def blocks(self, columns: Sequence[int] | None = None) -> Generator[Block, None, None]:
        from pyarrow.parquet import ParquetFile

        places = range(len(self._names)) if columns is None else columns
        names = [self._names[place] for place in places]
        size = max(_FEWEST_BLOCK_ROWS, _BLOCK_CELLS // max(len(self._names), 4))
        with self.stream.open() as (file, _):
            parquet = ParquetFile(file, pre_buffer=False, buffer_size=2**16)
            line = 1
            # Group by group, as blocks must end in the same places whichever columns are read.
            read = partial(parquet.iter_batches, size, columns=None if columns is None else names, use_threads=False)
            for batch in chain.from_iterable(read(row_groups=[group]) for group in range(parquet.num_row_groups)):
                arrays = batch.columns if columns is None else map(batch.column, names)
                share = (line - 1 + len(batch)) / parquet.metadata.num_rows
                yield ParquetBlock(dict(zip(places, arrays, strict=True)), len(batch), line, share)
                line += len(batch)

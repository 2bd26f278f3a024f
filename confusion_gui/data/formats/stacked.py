"""Several tables as one: the parts of a folder, or sheets of training and test rows."""

from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from confusion_gui.core.source import Assumption
from confusion_gui.data.formats.arrow import Arrow, Coded, from_coded, joined
from confusion_gui.data.formats.stream import Stream, marking_last
from confusion_gui.data.formats.table import End, Parsed, RecordBlock, Row, Table, Wanted
from confusion_gui.data.limits import check_width

_BLOCK_CELLS = 2**18


class Part(NamedTuple):
    table: Table
    added: Mapping[str, str]  # columns that have one value in all its rows


class _Piece(NamedTuple):
    """A block of one part."""

    block: RecordBlock
    places: Mapping[int, int]  # where the part has each column of the whole that it has
    added: Mapping[int, str]
    lines_before: int
    is_last: bool

    def parse(self, wanted: Wanted) -> Parsed:
        own = wanted.at(self.places)
        parsed = self.block.parse(own if own.all else Wanted(keys=(0,)))
        rows = parsed.size - len(parsed.malformed)

        def column(place: int) -> Arrow:
            if place in self.places:
                return parsed.columns[self.places[place]]
            if place in self.added:
                return from_coded(Coded(np.zeros(rows, np.int32), [self.added[place]]))
            return pa.nulls(rows, pa.string())

        blank = np.zeros(rows, bool) if parsed.blank is None else parsed.blank
        return Parsed(
            parsed.size, {place: column(place) for place in wanted.all}, parsed.malformed, blank, parsed.units
        )

    def row(self, row: Row, width: int) -> Row:
        own = dict(enumerate(row.cells))
        cells = [own.get(self.places[at], "") if at in self.places else self.added.get(at, "") for at in range(width)]
        return Row(self.lines_before + row.line, [*cells, *row.cells[len(self.places) :]] if any(row.cells) else [])


@dataclass(frozen=True)
class _StackedBlock:
    pieces: Sequence[_Piece]
    starts: Sequence[int]  # of each piece, and then where the last one ends
    width: int
    share: float

    @property
    def size(self) -> int:
        return self.starts[-1]

    def parse(self, wanted: Wanted) -> Parsed:
        parts = [piece.parse(wanted) for piece in self.pieces]
        return Parsed(
            self.size,
            {place: joined([part.columns[place] for part in parts]) for place in wanted.all},
            [start + at for start, part in zip(self.starts, parts, strict=False) for at in part.malformed],
            np.concatenate([part.blank for part in parts if part.blank is not None]),
            [start + at for start, part in zip(self.starts, parts, strict=False) for at in part.units],
            [
                End(start, piece.block, len(piece.places))
                for start, piece in zip(self.starts, self.pieces, strict=False)
                if piece.is_last
            ],
        )

    def rows(self, positions: Sequence[int]) -> list[Row]:
        found: dict[int, Row] = {}
        for piece, start, stop in zip(self.pieces, self.starts, self.starts[1:], strict=False):
            if within := [at for at in positions if start <= at < stop]:
                rows = piece.block.rows([at - start for at in within])
                found |= {at: piece.row(row, self.width) for at, row in zip(within, rows, strict=True)}
        return [found[at] for at in positions if at in found]


class StackedTable(Table):
    """The parts' rows in turn. Columns are matched by name, and are empty where a part lacks them."""

    def __init__(self, stream: Stream, parts: Sequence[Part], *, numbered_on: bool) -> None:
        """With `numbered_on`, line numbers run on from part to part; otherwise each row keeps its own."""
        super().__init__(stream)
        self.may_have_totals = any(part.table.may_have_totals for part in parts)
        self._parts = parts
        self._numbered_on = numbered_on
        titles: dict[str, str] = {}
        for table, _ in parts:
            titles |= {key: title for key, title in zip(_keys(table), table.header, strict=True) if key not in titles}
        titles |= {name.casefold(): name for part in parts for name in part.added if name.casefold() not in titles}
        check_width(len(titles))
        self._places = {key: place for place, key in enumerate(titles)}
        self._names = list(titles.values())

    @property
    def header(self) -> Sequence[str]:
        return self._names

    @property
    def assumptions(self) -> tuple[Assumption, ...]:
        return (*super().assumptions, *(own for part in self._parts for own in part.table.assumptions))

    def check_label(self, label: str) -> None:
        for part in self._parts:
            part.table.check_label(label)

    def blocks(self, columns: Sequence[int] | None = None) -> Generator[RecordBlock, None, None]:
        width = len(self._names)
        pieces: list[_Piece] = []
        starts = [0]
        with closing(self._pieces(columns)) as found:
            for piece, share in found:
                pieces.append(piece)
                starts.append(starts[-1] + piece.block.size)
                if starts[-1] * width >= _BLOCK_CELLS:
                    yield _StackedBlock(pieces, starts, width, share)
                    pieces, starts = [], [0]
        if pieces:
            yield _StackedBlock(pieces, starts, width, 1.0)

    def _pieces(self, columns: Sequence[int] | None) -> Generator[tuple[_Piece, float], None, None]:
        records = 0
        for index, (table, added) in enumerate(self._parts):
            places = {self._places[key]: own for own, key in enumerate(_keys(table))}
            constants = {self._places[name.casefold()]: value for name, value in added.items()}
            before = records if self._numbered_on else 0
            with closing(
                table.blocks(None if columns is None else [places[at] for at in columns if at in places])
            ) as own:
                for block, is_last in marking_last(own):
                    records += block.size
                    yield _Piece(block, places, constants, before, is_last), (index + block.share) / len(self._parts)


def _keys(table: Table) -> Sequence[str]:
    """The names by which a part's columns are matched: regardless of letter case, unless only that tells them apart."""
    folded = [name.casefold() for name in table.columns]
    return folded if len(set(folded)) == len(folded) else table.columns

"""What every container offers: its first rows as text, and all of them block by block."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol, Self

import numpy as np

from confusion_gui.arrays.chunks import Integers, Mask
from confusion_gui.core.message import Message
from confusion_gui.core.plan import Preview
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.formats.arrow import Arrow
from confusion_gui.data.formats.stream import Progress, Stream

Grid = list[list[str]]
PREVIEW_ROWS = 20


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


@dataclass(frozen=True)
class Wanted:
    """Columns by position, under the form in which each is needed."""

    labels: tuple[int, ...] = ()
    numbers: Mapping[int, bool] = field(default_factory=dict)  # whether each has decimal commas
    keys: tuple[int, ...] = ()  # ids

    @property
    def texts(self) -> set[int]:
        """The columns whose spelling matters."""
        return {*self.labels, *self.keys}

    @property
    def all(self) -> list[int]:
        return sorted({*self.texts, *self.numbers})

    def at(self, places: Mapping[int, int]) -> "Wanted":
        """The same columns of a table that has them in other places, without those that it lacks."""
        return Wanted(
            labels=tuple(places[place] for place in self.labels if place in places),
            numbers={places[place]: comma for place, comma in self.numbers.items() if place in places},
            keys=tuple(places[place] for place in self.texts.difference(self.labels) if place in places),
        )


@dataclass(frozen=True)
class Parsed:
    """One block's wanted columns. They lack its malformed records, and have empty cells for its blank ones."""

    size: int  # records of every kind
    columns: Mapping[int, Arrow]
    malformed: Sequence[int] = ()
    blank: Mask | None = None  # over the records that are not malformed
    units: Sequence[int] = ()  # records that give the columns' units
    ends: Sequence["End"] = ()  # where the block is made of several tables


class RecordBlock(Protocol):
    @property
    def share(self) -> float:
        """How much of the file has been read once this block has."""

    @property
    def size(self) -> int:
        """How many records it has, of every kind."""

    def parse(self, wanted: Wanted) -> Parsed: ...

    def rows(self, positions: Sequence[int]) -> list[Row]: ...


class End(NamedTuple):
    """The last block of a table that is part of another, and so may have totals at its foot."""

    start: int  # its position in the block that holds it
    block: RecordBlock
    width: int


class Table(ABC):
    """A header and its records. Records are counted from 0 under the header, blank and malformed ones included."""

    may_have_totals = False  # only what a person can edit has any
    may_have_lists = True  # False spares a look at its first rows

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.block_sizes: list[int] = []  # of the blocks parsed so far, so that a later reading can skip them
        self.spare_ids: dict[int, Integers] = {}  # columns that inference read whole, until the scan has had them
        self.bad_labels: dict[str, Message] = {}  # marks that stand for no value, each with why it cannot be used
        self._stated: tuple[Assumption, ...] = ()
        self._top: list[Row] = []
        self._top_asked: float = 0

    @property
    @abstractmethod
    def header(self) -> Sequence[str]: ...

    @abstractmethod
    def blocks(self, columns: Sequence[int] | None = None) -> Generator[RecordBlock, None, None]:
        """The records in runs, which end in the same places whichever columns are kept. None keeps them all."""

    @property
    def text(self) -> str:
        """All of a short text, and otherwise nothing."""
        return ""

    @property
    def assumptions(self) -> tuple[Assumption, ...]:
        return self._stated

    def stating(self, *assumptions: Assumption) -> Self:
        """This table, with more to say about how it was read."""
        self._stated += assumptions
        return self

    @property
    def encoding(self) -> str | None:
        return None

    def check_label(self, label: str) -> None:
        """Refuses a label that was damaged in reading."""
        if label in self.bad_labels:
            raise Refusal(self.bad_labels[label])

    def top(self, count: int) -> list[Row]:
        """The first records of the whole file, titles and header included."""
        if count > self._top_asked:
            self._top = self._first_rows(count)
            self._top_asked = count if len(self._top) == count else math.inf
        return self._top[:count]

    def _first_rows(self, count: int) -> list[Row]:
        with closing(self.blocks()) as blocks:
            rows = [Row(0, self.header)]
            while len(rows) < count and (block := next(blocks, None)):
                rows += block.rows(range(count - len(rows)))
        return rows

    def other_grids(self) -> list[Grid]:
        """Further ways to split a short text into cells."""
        return []

    @cached_property
    def has_header(self) -> bool:
        return any(self.header)

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """Names that tell the columns apart. One that has none goes by its number."""
        names = [" ".join(name.split()) or str(place) for place, name in enumerate(self.header, 1)]
        times = Counter(names)
        unnamed = {place for place, name in enumerate(self.header) if not name.strip()}
        seen = {name for place, name in enumerate(names) if place not in unnamed}
        for place, name in enumerate(names):
            if times[name] > 1 and (place in unnamed or name not in seen):
                names[place] = f"{name} ({place + 1})"
            elif place not in unnamed:
                seen.discard(name)
        return tuple(names)

    @cached_property
    def preview(self) -> Preview:
        with closing(self.blocks()) as blocks:
            block = next(blocks, None)
            rows = block.rows(range(2 * PREVIEW_ROWS)) if block else []
        filled = [self.fit(row.cells) for row in rows if any(row.cells)]
        return Preview(name=self.stream.name, columns=self.columns, rows=tuple(filled[:PREVIEW_ROWS]))

    def fit(self, cells: Sequence[str]) -> tuple[str, ...]:
        """One cell for each column: the last takes any that are over."""
        width = len(self.columns)
        if len(cells) == width:
            return tuple(cells)
        if any(cells[width:]):
            return (*cells[: width - 1], ", ".join(cells[width - 1 :]))
        return (*cells[:width], *[""] * (width - len(cells)))

    def fetch(self, records: Integers, progress: Progress) -> list[Row]:
        """Records that have been parsed before, in the order asked for."""
        ordered, places = np.unique(records, return_inverse=True)
        found: list[Row] = []
        start = 0
        with closing(self.blocks()) as blocks:
            for size in self.block_sizes:
                if len(found) == len(ordered):
                    break
                block = next(blocks)
                if within := (ordered[len(found) : np.searchsorted(ordered, start + size)] - start).tolist():
                    found += block.rows(within)
                start += size
                progress(block.share)
        self.stream.check_unchanged()
        return list(map(found.__getitem__, places.tolist()))

"""What is known of each column before the file has been read: its name, and the values of its first rows."""

import string
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cached_property
from itertools import islice

import numpy as np

from confusion_gui.arrays.chunks import Floats
from confusion_gui.core.message import Text, msg
from confusion_gui.core.plan import Setting
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.cases.batches import parse_batch, read_batches
from confusion_gui.data.cases.fates import Fate, nothing_usable
from confusion_gui.data.formats.arrow import Coded
from confusion_gui.data.formats.stream import Progress, marking_last
from confusion_gui.data.formats.table import Table, Wanted
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.classes import missing_keys, quoted
from confusion_gui.data.labels.names import Name, name_of
from confusion_gui.data.labels.spelling import MAYBE_MISSING, has_decimal_comma, key_of, number
from confusion_gui.data.limits import MAX_CLASSES, MAX_SPELLINGS

_VALUES_TO_JUDGE = 300
_ROWS_TO_JUDGE = 2000
_FEW = 20
_MANY = 100
_NEARLY_ALL = 0.95
_VERY_WIDE = MAX_CLASSES + 200


class Column:
    def __init__(self, table: Table, place: int, sample: Coded) -> None:
        self.table = table
        self.place = place
        self.title = table.columns[place]
        self.sample = sample
        self._later: dict[str, None] = {}

    def learn(self, spellings: Iterable[str]) -> bool:
        """Takes in values from further down the file. True if any were new."""
        known = self.spellings
        new = dict.fromkeys(islice((text for text in spellings if text not in known), MAX_SPELLINGS + 1))
        if new:
            self._later |= new
            for name in ("spellings", "keys", "_judged"):
                self.__dict__.pop(name, None)
        return bool(new)

    @cached_property
    def name(self) -> Name:
        return name_of(self.table.header[self.place])

    @cached_property
    def spellings(self) -> dict[str, None]:
        present = np.flatnonzero(np.bincount(self.sample.codes))[: MAX_SPELLINGS + 1]
        return self._later | dict.fromkeys(self.sample.spellings[code] for code in present.tolist())

    @cached_property
    def keys(self) -> frozenset[str]:
        """Its labels; none where it cannot hold any."""
        if not self.may_be_labels:
            return frozenset()
        return frozenset(map(key_of, self.spellings)) - missing_keys([self.spellings])

    @property
    def first_key(self) -> str:
        return "".join(key_of(self.sample.spellings[code]) for code in self.sample.codes[:1].tolist())

    @cached_property
    def _judged(self) -> Floats:
        texts = [text for text in islice(self.spellings, _VALUES_TO_JUDGE) if text.strip().lower() not in MAYBE_MISSING]
        return np.array([number(text, decimal_comma=self.decimal_comma) for text in texts], np.float64)

    @cached_property
    def decimal_comma(self) -> bool:
        return has_decimal_comma(self.sample.spellings[:_VALUES_TO_JUDGE])

    @property
    def _numbers(self) -> Floats:
        return self._judged[np.isfinite(self._judged)]

    @property
    def is_numeric(self) -> bool:
        return len(self._numbers) >= max(1, len(self._judged) / 2)

    @property
    def has_fractions(self) -> bool:
        return self.is_numeric and bool((self._numbers % 1).any())

    @property
    def is_probability(self) -> bool:
        return self.has_fractions and bool(np.mean((self._numbers >= 0) & (self._numbers <= 1)) > _NEARLY_ALL)

    @property
    def looks_like_score(self) -> bool:
        """Whatever its name. Without a header, any fractions do."""
        if not self.table.has_header:
            return self.has_fractions
        return self.is_probability and not self.name.has(known.FEATURE)

    @property
    def may_be_labels(self) -> bool:
        many = len(self.spellings) > _MANY or len(self.spellings) > max(_FEW, len(self.sample.codes) / 4)
        return len(self.spellings) <= MAX_SPELLINGS and not (many and self.has_fractions)

    @property
    def is_id(self) -> bool:
        if self.table.has_header:
            if not self.name.is_id or self.has_fractions:
                return False
            # `churn_idx` numbers a class and `fake_image` is one, but an id is never a label.
            may_be_class = len(self.name.words) > 1 and self.name.words[0] != "unnamed" and "id" not in self.name.words
            return not (may_be_class and len(self.spellings) <= min(_FEW, len(self.sample.codes) / 2))
        return self.is_unique and len(self.sample.codes) > 2 and not self.has_fractions

    @cached_property
    def is_unique(self) -> bool:
        return bool(np.bincount(self.sample.codes).max(initial=0) == 1)

    @cached_property
    def values(self) -> Floats:
        """Of its first rows, as numbers."""
        codes = self.sample.codes[:_ROWS_TO_JUDGE].tolist()
        parsed = {code: number(self.sample.spellings[code], decimal_comma=self.decimal_comma) for code in set(codes)}
        return np.array([parsed[code] for code in codes], np.float64)

    def is_namesake_of(self, other: "Column") -> bool:
        """In another file, as a submission's column is named after the truth."""
        return self.table is not other.table and self.title.casefold() == other.title.casefold()

    def mirrors(self, other: "Column") -> bool:
        """Whether the two say the same of every row, as a class's number and its name do."""
        if self.table is not other.table:
            return False
        ours, theirs = self.sample.codes.tolist(), other.sample.codes.tolist()
        return len(set(zip(ours, theirs, strict=True))) == len(set(ours)) == len(set(theirs))


def _worth_sampling(table: Table, asked: Iterable[str]) -> tuple[int, ...]:
    """Of thousands of columns: those at either end, those asked for and those whose names hint at a role."""
    width = len(table.columns)
    if width <= _VERY_WIDE:
        return tuple(range(width))
    stems = (name_of(title.rstrip(string.digits)) for title in table.header)
    hinted = (
        place
        for place, name in enumerate(stems)
        if name.words and (name.truth or name.predicted or name.score or name.is_id)
    )
    wanted = set(map(_loosely, asked))
    chosen = (
        place for place, title in enumerate(table.columns) if title.casefold() in wanted or str(place + 1) in wanted
    )
    return tuple(sorted({*range(_FEW), *range(width - _FEW, width), *islice(hinted, _VERY_WIDE), *chosen}))


def sample_columns(table: Table, asked: Iterable[str]) -> tuple[list[Column], bool]:
    """A table's columns, and whether their samples are the whole of it."""
    places = _worth_sampling(table, asked)
    with closing(table.blocks(places)) as blocks:
        for block, is_last in marking_last(blocks):
            batch = parse_batch(table, block, Wanted(places), is_first=True, is_last=is_last)
            used = batch.fates == Fate.USED
            if is_last and not used.any():
                raise nothing_usable(batch.fates, np.ones_like(batch.fates))
            columns = [Column(table, at, Coded(codes[used], texts)) for at, (codes, texts) in batch.labels.items()]
            return columns, is_last
    raise nothing_usable(np.empty(0, np.int8), np.empty(0, np.int8))


def survey(columns: Sequence[Column], progress: Progress) -> None:
    """Reads the whole file for the labels that its first rows lack."""
    if not (open_ended := [column for column in columns if column.may_be_labels]):
        return
    wanted = Wanted(tuple(column.place for column in open_ended))
    with closing(read_batches(columns[0].table, wanted, progress, lambda batch: batch)) as batches:
        for batch in batches:
            used = batch.fates == Fate.USED
            for column in open_ended:
                codes, spellings = batch.labels[column.place]
                column.learn(spellings[code] for code in np.flatnonzero(np.bincount(codes[used])).tolist())
            if not (open_ended := [column for column in open_ended if column.may_be_labels]):
                return


def _loosely(title: str) -> str:
    return " ".join(title.split()).casefold()


def look_up(columns: Sequence[Column], wanted: str) -> Column | None:
    """By its title, then regardless of letter case and spaces, then by its number."""
    loose = _loosely(wanted)
    numbered = (column for column in columns if str(column.place + 1) == key_of(loose))
    exact = (column for column in columns if column.title == wanted)
    similar = (column for column in columns if column.title.casefold() == loose)
    return next(exact, None) or next(similar, None) or next(numbered, None)


def find(columns: Sequence[Column], wanted: str, setting: Setting) -> Column:
    if column := look_up(columns, wanted):
        return column
    raise no_such_column(columns, wanted, setting)


class NoSuchColumn(Refusal):
    """Reading more of the file would not help."""


def no_such_column(columns: Sequence[Column], wanted: str, setting: Setting) -> Refusal:
    message = msg("There is no column “{name}”. The columns are {names}.", name=wanted, names=titles(columns))
    return NoSuchColumn(message, settings=(setting,))


def titles(columns: Iterable[Column]) -> tuple[Text, ...]:
    return quoted([column.title for column in columns])

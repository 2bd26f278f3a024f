"""Feature columns read from end to end, in the terms by which a filter would find their rows again."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice

import numpy as np

from confusion_gui.arrays.chunks import Integers
from confusion_gui.arrays.spots.features import FeatureColumn, Levels, Numbers
from confusion_gui.data.formats.arrow import Coded
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table, Wanted
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.spelling import is_number, key_of, number, tidy
from confusion_gui.data.scan.batches import read_batches

_CELLS_AT_ONCE = 2**25
_FEW_SPELLINGS = 200  # up to here a column of numbers may have values worth naming


def read_features(
    table: Table, columns: Sequence[Profile], records: Integers, progress: Progress
) -> Iterator[tuple[Profile, FeatureColumn]]:
    """Each column at these records, of which -1 is a gap. A large table is read a few columns at a time."""
    step = max(1, _CELLS_AT_ONCE // max(sum(table.block_sizes), 1))
    for start in range(0, len(columns), step):

        def report(share: float, start: int = start) -> None:
            progress((start + share * min(step, len(columns) - start)) / len(columns))

        yield from _read(table, columns[start : start + step], records, report)


def _read(
    table: Table, columns: Sequence[Profile], records: Integers, progress: Progress
) -> Iterator[tuple[Profile, FeatureColumn]]:
    numbers = {
        own.place: own.decimal_comma for own in columns if own.is_numeric and len(own.spellings) > _FEW_SPELLINGS
    }
    wanted = Wanted(tuple(own.place for own in columns if own.place not in numbers), numbers)
    with closing(read_batches(table, wanted, progress, lambda batch: batch)) as read:
        batches = list(read)
    for column in columns:
        progress(1)
        if column.place in numbers:
            values = np.concatenate([*(batch.numbers.pop(column.place) for batch in batches), np.full(1, np.nan, "f2")])
            yield column, Numbers(values[records], _has_words(column))
        else:
            yield column, _levels(column, [batch.labels.pop(column.place) for batch in batches], records)


def _has_words(column: Profile) -> bool:
    texts = islice(column.spellings, 10 * _FEW_SPELLINGS)
    return any(not is_number(text) and key_of(text) not in known.MISSING for text in texts)


def _levels(column: Profile, pieces: Sequence[Coded], records: Integers) -> Levels:
    names, code_of_key, code_of_text = [""], dict.fromkeys(known.MISSING, 0), {}
    for text in dict.fromkeys(text for piece in pieces for text in piece.spellings):
        code_of_text[text] = code_of_key.setdefault(key_of(text), len(names))
        if code_of_text[text] == len(names):
            names.append(tidy(text))
    codes = [np.array([code_of_text[text] for text in texts], np.int32)[own] for own, texts in pieces]
    is_numeric = column.is_numeric or column.is_empty
    numbers = np.array([number(name, decimal_comma=column.decimal_comma) for name in names]) if is_numeric else None
    return Levels(np.concatenate([*codes, np.zeros(1, np.int32)])[records], names, numbers)

"""Single columns read from end to end, for what the scan's counts of combinations cannot tell."""

import math
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.arrays.codes import dense
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table, Wanted
from confusion_gui.data.infer.profile import Files, Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.classes import natural_order
from confusion_gui.data.labels.spelling import has_decimal_comma, key_of, number
from confusion_gui.data.row_status import RowStatus
from confusion_gui.data.scan.bands import quartiles
from confusion_gui.data.scan.batches import Batch, read_batches, with_one_hot
from confusion_gui.data.scan.ids import IdColumns, with_plain_ids

_TO_JUDGE = 300


def read_numbers(table: Table, place: int, progress: Progress, *, decimal_comma: bool) -> Floats:
    """A number, or NaN, for each record."""

    def usable(batch: Batch) -> Floats:
        return np.where(batch.statuses == RowStatus.USED, batch.numbers[place], np.nan)

    with closing(read_batches(table, Wanted(numbers={place: decimal_comma}), progress, usable)) as pieces:
        return np.concatenate(list(pieces))


def read_ranks(table: Table, place: int, progress: Progress) -> Floats:
    """For each record a number that sorts as its cell does: by value where most are numbers. NaN for a gap."""
    with closing(read_batches(table, Wanted((place,)), progress, lambda batch: batch.labels[place])) as batches:
        pieces = list(batches)
    texts = [text for text in dict.fromkeys(text for piece in pieces for text in piece.spellings) if text.strip()]
    decimal_comma = has_decimal_comma(texts[:_TO_JUDGE])
    ranks = {text: number(text, decimal_comma=decimal_comma) for text in texts}
    if 2 * sum(map(math.isnan, ranks.values())) > len(ranks):
        ranks = {text: rank for rank, text in enumerate(sorted(texts, key=natural_order))}
    return np.concatenate([np.array([ranks.get(text, np.nan) for text in own])[codes] for codes, own in pieces])


def read_ids(table: Table, column: Profile, progress: Progress) -> Integers:
    """A code, or NO_ID, for each record."""
    ids = IdColumns()
    with closing(read_batches(table, Wanted(keys=(column.place,)), progress, with_plain_ids)) as batches:
        for batch in batches:
            ids.add(batch)
    return ids.numbered(0, progress)


def with_quartiles(tables: Sequence[Table], schema: Schema, progress: Progress) -> Schema:
    """The schema with cuts for each banded column that was given none."""

    def cuts_of(column: Profile) -> tuple[float, ...]:
        return quartiles(read_numbers(tables[column.file], column.place, progress, decimal_comma=column.decimal_comma))

    return replace(schema, bands={column: cuts or cuts_of(column) for column, cuts in schema.bands.items()})


def with_wanted_rows(table: Table, schema: Schema, progress: Progress) -> Files:
    """The profiles, with a code for every row of the first file's columns that the schema wants whole."""
    truth = schema.truth
    others = [column for column in schema.wanted if column != truth]
    wanted = Wanted(tuple(part.place for part in truth.parts or [truth]), keys=tuple(own.place for own in others))
    ids, keys = IdColumns(), dict[str, int]()
    used, actual = [], []
    with closing(read_batches(table, wanted, progress, with_plain_ids)) as batches:
        for batch in batches:
            ids.add(batch)
            used.append(batch.statuses == RowStatus.USED)
            if truth in schema.wanted:
                codes, spellings = with_one_hot(batch, [truth]).labels[truth.place]
                actual.append(
                    np.array([keys.setdefault(key_of(text), len(keys)) for text in spellings], np.int32)[codes]
                )
    read = {column: ids.numbered(part, progress) for part, column in enumerate(others)}
    read |= {truth: np.concatenate(actual)} if actual else {}
    is_used = np.concatenate(used)
    return [
        [replace(column, rows=dense(read[column][is_used])) if column in read else column for column in columns]
        for columns in schema.files
    ]

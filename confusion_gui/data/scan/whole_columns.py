"""Single columns read from end to end, for what the scan's counts of combinations cannot tell."""

import math
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.arrays.codes import dense, recoded
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table, Wanted
from confusion_gui.data.infer.profile import Files, Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.classes import natural_order
from confusion_gui.data.labels.spelling import has_decimal_comma, key_of, number
from confusion_gui.data.row_status import RowStatus
from confusion_gui.data.scan.bands import quartiles
from confusion_gui.data.scan.batches import Batch, read_batches, with_one_hot
from confusion_gui.data.scan.ids import IdColumns, number_spellings, with_plain_ids

_TO_JUDGE = 300
_FEW_VALUES = 1000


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
    if column.place in table.spare_ids:
        return table.spare_ids[column.place]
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
    # A column of few values is quicker to number by its spellings than row by row.
    few = [own for own in schema.wanted if own == truth or len(own.spellings) <= _FEW_VALUES]
    others = [column for column in schema.wanted if column not in few]
    labels = dict.fromkeys(part.place for column in (truth, *few) for part in column.parts or [column])
    wanted = Wanted(tuple(labels), keys=tuple(own.place for own in others))
    ids, used = IdColumns(), []
    books: dict[Profile, dict[str, int]] = {column: {} for column in few}
    pieces: dict[Profile, list[Integers]] = {column: [] for column in few}
    with closing(read_batches(table, wanted, progress, with_plain_ids)) as batches:
        for batch in batches:
            ids.add(batch)
            used.append(batch.statuses == RowStatus.USED)
            with_one_hot(batch, few)
            for column, book in books.items():
                codes, spellings = batch.labels[column.place]
                keys = map(key_of, spellings) if column == truth else spellings
                new = np.array([book.setdefault(key, len(book)) for key in keys], np.int32)
                pieces[column].append(recoded(codes, new))
    read = {column: ids.numbered(part, progress) for part, column in enumerate(others)}
    table.spare_ids |= {column.place: numbers for column, numbers in read.items()}
    for column, book in books.items():
        codes = np.concatenate(pieces.pop(column))
        read[column] = codes if column == truth else recoded(codes, number_spellings(list(book), progress))
    is_used = slice(None) if all(own.all() for own in used) else np.concatenate(used)
    return [
        [replace(column, rows=dense(read[column][is_used])) if column in read else column for column in columns]
        for columns in schema.files
    ]

"""A table's wanted columns as arrays, block by block, parsed on two threads."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.data.formats.arrow import Arrow, Coded, coded, numbers
from confusion_gui.data.formats.stream import Progress, marking_last
from confusion_gui.data.formats.table import End, RecordBlock, Table, Wanted
from confusion_gui.data.infer.one_hot import one_hot_labels
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.row_status import RowStatus
from confusion_gui.data.scan.bands import banded
from confusion_gui.data.scan.totals import interruptions, totals_rows

Result = TypeVar("Result")
THREADS = 2


@dataclass
class Batch:
    """One entry for each record, whatever its status."""

    statuses: Integers
    labels: dict[int, Coded]
    numbers: dict[int, Floats]
    ids: Sequence[Arrow] = ()  # these alone lack the malformed records
    malformed: Sequence[int] = ()


def read_file(
    tables: Sequence[Table], file: int, schema: Schema, progress: Progress, then: Callable[[Batch], Result]
) -> Generator[Result, None, None]:
    """The batches of one file, with the columns that the schema needs and its filter applied."""
    labels = [column for column in schema.labels if column.file == file]
    conditions = [condition for condition in schema.conditions if condition.column.file == file]
    bands = {column: schema.bands[column] for column in labels if column in schema.bands}
    texts = [*(own for own in labels if own not in bands), *(own.column for own in conditions if not own.needs_numbers)]
    figures = [*schema.numbers, *bands, *(own.column for own in conditions if own.needs_numbers)]
    wanted = Wanted(
        tuple(dict.fromkeys(part.place for column in texts for part in column.parts or [column])),
        {own.place: own.decimal_comma and own != schema.column("count") for own in figures if own.file == file},
        keys=tuple(column.place for column in schema.columns("id") if column.file == file and len(tables) > 1),
    )

    def prepared(batch: Batch) -> Result:
        batch = with_one_hot(batch, texts)
        for own in conditions:
            place = own.column.place
            met = (
                own.met_by_numbers(batch.numbers[place])
                if own.needs_numbers
                else own.met_by_labels(batch.labels[place])
            )
            batch.statuses += (~met & (batch.statuses == RowStatus.USED)) * np.int8(RowStatus.FILTERED)
        batch.labels |= {column.place: banded(batch.numbers[column.place], cuts) for column, cuts in bands.items()}
        return then(batch)

    return read_batches(tables[file], wanted, progress, prepared)


def with_one_hot(batch: Batch, columns: Sequence[Profile]) -> Batch:
    """The batch with the labels of each of these columns that merges one-hot ones."""
    for column in columns:
        if column.parts:
            parts = [batch.labels[part.place] for part in column.parts]
            batch.labels[column.place] = one_hot_labels(parts, column.sample.spellings[: len(parts)])
    return batch


def read_batches(
    table: Table, wanted: Wanted, progress: Progress, then: Callable[[Batch], Result]
) -> Generator[Result, None, None]:
    """What `then` makes of each batch.

    It runs on the parsing threads. Close this generator, so that they end with it.
    """

    def work(block: RecordBlock, is_last: bool) -> tuple[int, float, Result]:
        batch = parse_batch(table, block, wanted, is_last=is_last)
        return len(batch.statuses), block.share, then(batch)

    sizes = []
    running: deque[Future[tuple[int, float, Result]]] = deque()
    with ThreadPoolExecutor(THREADS) as pool, closing(table.blocks(wanted.all)) as blocks:
        for block, is_last in marking_last(blocks):
            running.append(pool.submit(work, block, is_last))
            while len(running) > (0 if is_last else THREADS):
                size, share, result = running.popleft().result()
                sizes.append(size)
                if len(sizes) > len(table.block_sizes):
                    table.block_sizes = sizes
                progress(share)
                yield result
    table.stream.check_unchanged()


def parse_batch(table: Table, block: RecordBlock, wanted: Wanted, *, is_last: bool) -> Batch:
    parsed = block.parse(wanted)
    labels = {place: coded(parsed.columns[place]) for place in wanted.labels}
    floats = {place: numbers(parsed.columns[place], decimal_comma=comma) for place, comma in wanted.numbers.items()}
    statuses = np.zeros(parsed.size - len(parsed.malformed), np.int8)
    if parsed.blank is not None:
        statuses[parsed.blank] = RowStatus.BLANK
    _mark_repeated_headers(statuses, table, labels, floats)
    if parsed.malformed:
        gaps = np.array(parsed.malformed) - np.arange(len(parsed.malformed))
        statuses = np.insert(statuses, gaps, RowStatus.MALFORMED)
        labels = {at: Coded(np.insert(codes, gaps, len(texts)), [*texts, ""]) for at, (codes, texts) in labels.items()}
        floats = {at: np.insert(values, gaps, np.nan) for at, values in floats.items()}
    marks = {RowStatus.UNITS: parsed.units}
    if table.may_have_totals:
        ends = parsed.ends or ([End(0, block, len(table.columns))] if is_last else [])
        foot = [start + at for start, own, width in ends for at in totals_rows(own, own.size, width)]
        marks[RowStatus.TOTALS] = [*foot, *(at for column in labels.values() for at in interruptions(block, column))]
    for status, positions in marks.items():
        statuses[[position for position in positions if position < parsed.size]] = status
    return Batch(statuses, labels, floats, [parsed.columns[place] for place in wanted.keys], parsed.malformed)


def _mark_repeated_headers(
    statuses: Integers, table: Table, labels: dict[int, Coded], floats: dict[int, Floats]
) -> None:
    """Marks the headers of files that were put end to end."""
    repeats = []
    for place, column in labels.items():
        title = table.header[place]
        same = {text for text in column.spellings if title in text and text.strip('\ufeff "') == title}
        if not (title and same):
            return
        repeats.append(column.where(same))
    if repeats and not all(table.header[place].isdigit() for place in labels):
        statuses[np.logical_and.reduce([*repeats, *map(np.isnan, floats.values())])] = RowStatus.HEADER

"""Profiles of a table's columns: from its first rows, and where those do not settle the roles, from all of them."""

import re
import string
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import islice

import numpy as np

from confusion_gui.arrays.chunks import Integers, Mask
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.roles import ROLES
from confusion_gui.data.formats.arrow import Coded
from confusion_gui.data.formats.stream import Progress, marking_last
from confusion_gui.data.formats.table import Table, Wanted
from confusion_gui.data.infer.lookup import loosely
from confusion_gui.data.infer.profile import Files, Profile, spread_over
from confusion_gui.data.labels.names import name_of
from confusion_gui.data.limits import MAX_CLASSES, MAX_SPELLINGS
from confusion_gui.data.row_status import RowStatus, nothing_usable
from confusion_gui.data.scan.batches import parse_batch, read_batches
from confusion_gui.data.scan.combinations import Scan

_AT_EITHER_END = 20
_VERY_WIDE = MAX_CLASSES + 200


def first_rows(tables: Sequence[Table], plan: ImportPlan) -> Files:
    asked = [title for role in ROLES for title in plan.columns(role)]
    asked += [re.split("[=!<>]", text)[0] for text in (*plan.columns("where"), *plan.columns("bands"))]
    return [_sample(table, file, asked) for file, table in enumerate(tables)]


def whole_files(tables: Sequence[Table], files: Files, progress: Progress) -> Files:
    """The profiles with the labels that the first rows lack."""
    return [_survey(table, columns, progress) for table, columns in zip(tables, files, strict=True)]


def with_scanned_labels(scan: Scan) -> Files:
    """The profiles with the labels that a scan met."""
    schema, entries = scan.reader.schema, scan.rows.entries
    sound = entries.statuses == RowStatus.USED
    seen = {
        column: _present(codes[sound], spellings)
        for column, codes, spellings in zip(schema.labels, entries.labels, scan.spellings, strict=True)
        if column not in schema.bands
    }
    return [[column.seeing(seen.get(column, ())) for column in columns] for columns in schema.files]


def _present(codes: Integers, spellings: Sequence[str]) -> list[str]:
    return [spellings[code] for code in np.flatnonzero(np.bincount(codes)).tolist()]


def _worth_sampling(table: Table, asked: Iterable[str]) -> tuple[int, ...]:
    """Every column or, of thousands, those at either end, those asked for and those whose names hint at a role."""
    width = len(table.columns)
    if width <= _VERY_WIDE:
        return tuple(range(width))
    stems = (name_of(title.rstrip(string.digits)) for title in table.header)
    hinted = (
        place
        for place, name in enumerate(stems)
        if name.words and (name.truth or name.predicted or name.score or name.is_id)
    )
    wanted = set(map(loosely, asked))
    chosen = (
        place for place, title in enumerate(table.columns) if title.casefold() in wanted or str(place + 1) in wanted
    )
    ends = (*range(_AT_EITHER_END), *range(width - _AT_EITHER_END, width))
    return tuple(sorted({*ends, *islice(hinted, _VERY_WIDE), *chosen}))


def _sample(table: Table, file: int, asked: Iterable[str]) -> list[Profile]:
    places = _worth_sampling(table, asked)
    with closing(table.blocks(places)) as blocks:
        for block, is_last in marking_last(blocks):
            batch = parse_batch(table, block, Wanted(places), is_last=is_last)
            used = batch.statuses == RowStatus.USED
            if is_last and not used.any():
                raise nothing_usable(batch.statuses, np.ones_like(batch.statuses))
            return [
                Profile(
                    file=file,
                    place=place,
                    title=table.columns[place],
                    header=table.header[place],
                    sample=Coded(codes[used], spellings),
                    file_name=table.stream.name,
                    has_header=table.has_header,
                    is_whole=is_last,
                )
                for place, (codes, spellings) in batch.labels.items()
            ]
    raise nothing_usable(np.empty(0, np.int8), np.empty(0, np.int8))


def _survey(table: Table, columns: Sequence[Profile], progress: Progress) -> list[Profile]:
    seen = {column.place: column for column in columns}
    wanted = Wanted(tuple(column.place for column in columns if column.may_be_labels and not column.is_whole))
    if not wanted.labels:
        return list(columns)
    used = []
    with closing(read_batches(table, wanted, lambda share: progress(share / 2), lambda batch: batch)) as batches:
        for batch in batches:
            used.append(batch.statuses == RowStatus.USED)
            open_ended = [place for place in wanted.labels if len(seen[place].spellings) <= MAX_SPELLINGS]
            if not open_ended:
                break
            for place in open_ended:
                codes, spellings = batch.labels[place]
                seen[place] = seen[place].seeing(_present(codes[used[-1]], spellings))
    surveyed = list(seen.values())
    if any(column.later and column.keys and column.is_sorted for column in surveyed):
        return _with_spread_rows(table, surveyed, np.concatenate(used), lambda share: progress((1 + share) / 2))
    return surveyed


def _with_spread_rows(table: Table, columns: Sequence[Profile], used: Mask, progress: Progress) -> list[Profile]:
    """The profiles with rows from all over a sorted file, whose first rows show no column going with another."""
    records, sampled = np.flatnonzero(used), len(columns[0].sample.codes)
    places = spread_over(len(records))
    rows = [table.fit(row.cells) for row in table.fetch(records[places[places >= sampled]], progress)]
    spread = np.concatenate([places[places < sampled], sampled + np.arange(len(rows))])
    return [column.adding([row[column.place] for row in rows], spread) for column in columns]

"""From a scan of the rows to the arrays that cases are built from."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays.build import CodedModel, CodedRows, Coding
from confusion_gui.arrays.chunks import Floats, Integers, Mask, chunks
from confusion_gui.arrays.codes import dense
from confusion_gui.core.message import Numeral, Text, msg
from confusion_gui.core.plan import Guess
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.core.tally import GROUP
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.infer.model_names import model_names
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.classes import ClassIndex
from confusion_gui.data.limits import MAX_GROUPS, too_many_groups
from confusion_gui.data.loaded import positive_guess
from confusion_gui.data.row_status import UNPREDICTED, RowStatus
from confusion_gui.data.scan.combinations import EveryRow, Scan
from confusion_gui.data.scan.dimensions import cross
from confusion_gui.data.scan.ids import NO_ID
from confusion_gui.data.scan.label_codes import LabelCodes
from confusion_gui.data.scan.pivot import CASE, RUNS
from confusion_gui.data.scan.reader import RowReader, lines_of
from confusion_gui.data.scan.scores import ScoredModel, ScoreReader, score_assumptions, score_guesses
from confusion_gui.data.scan.whole_columns import read_ids


class CodedFile(NamedTuple):
    rows: CodedRows  # of every split and run, which are among its dimensions
    kept: Mask | None  # which of the file's rows those are, where they are single rows
    positive: int | None
    guesses: tuple[Guess[Any], ...]
    assumptions: tuple[Assumption, ...]
    group_filters: dict[Text, tuple[str, ...]]


def code_rows(scan: Scan, codes: LabelCodes, progress: Progress) -> CodedFile:
    schema, classes = scan.reader.schema, codes.classes
    entries, counts = scan.cases
    combinations = EveryRow(entries.like([column.copy() for column in entries.columns]), [], counts.copy())
    rows, kept = _used_rows(scan.every_row or combinations, codes, scan.spellings)
    progress(1)
    models, scored = _models(schema, classes, rows)
    progress(1)
    dimensions, group_filters = _dimensions(codes, rows)
    if schema.columns("runs") and (key := schema.column("id")) and key.file == 0 and len(schema.files) == 1:
        dimensions[CASE] = Coding((), dense_ids(scan.reader, key, kept, progress))
    cluster = schema.column("cluster")
    coded = CodedRows(
        labels=classes.labels,
        actual=rows.entries.labels[0],
        models=models,
        dimensions=dimensions,
        counts=rows.counts,
        weights=_weights(scan.reader, rows, kept, progress),
        cluster=None if cluster is None else dense_ids(scan.reader, cluster, kept, progress),
    )
    positive, assumed = classes.positive(schema.plan.positive, classes.actual_totals)
    guesses = (*score_guesses(scored, classes.names), *positive_guess(classes.labels, positive))
    assumptions = (*assumed, *score_assumptions(scored, classes.labels))
    return CodedFile(coded, kept if scan.every_row else None, positive, guesses, assumptions, group_filters)


def _dimensions(codes: LabelCodes, rows: EveryRow) -> tuple[dict[str, Coding], dict[Text, tuple[str, ...]]]:
    """A dimension for each role that holds labels other than classes, and the conditions that keep each group."""
    dimensions, filters = {}, {}
    for role in dict.fromkeys(role for role, _ in codes.schema.holding("labels")):
        if slots := [slot for slot in codes.schema.slots(role) if slot in codes.levels]:
            levels, columns = [codes.levels[slot] for slot in slots], [rows.entries.labels[slot] for slot in slots]
            dimensions[role], filters[role] = cross(levels, columns, in_file_order=role == RUNS)
    if len(filters.get(GROUP, ())) > MAX_GROUPS:
        raise Refusal(too_many_groups(), settings=("group",))
    return dimensions, filters.get(GROUP, {})


def dense_ids(reader: RowReader, column: Profile, kept: Mask, progress: Progress) -> Integers:
    """A dense code for each kept row's id. A row that has none gets one of its own."""
    records = reader.records(np.flatnonzero(kept))[column.file]
    ids = np.append(read_ids(reader.tables[column.file], column, progress), NO_ID)[records]
    lacking = ids == NO_ID
    ids[lacking] = -1 - np.arange(np.count_nonzero(lacking))
    return dense(ids)


def _weights(reader: RowReader, rows: EveryRow, kept: Mask, progress: Progress) -> Floats | None:
    column = reader.schema.column("weight")
    if column is None:
        return None
    weights = rows.numbers[reader.schema.numbers.index(column)].astype(np.float64, copy=False)
    if weights.min() >= 0 and 0 < weights.max() < np.inf:
        return weights
    if not weights.any():
        raise Refusal(msg("Every weight in “{name}” is 0.", name=column.title), settings=("weight",))
    first = np.flatnonzero(~(weights >= 0) | np.isinf(weights))[:1]
    (line,) = lines_of(reader.fetch(np.flatnonzero(kept)[first], progress))
    if weights[first[0]] < 0:
        message = msg("“{name}” has a negative weight on line {line}.")
    else:
        message = msg("“{name}” has no readable weight on line {line}. Each row needs a number from 0 up.")
    raise Refusal(message.bind(name=column.title, line=Numeral(line)), settings=("weight",))


def _models(schema: Schema, classes: ClassIndex, rows: EveryRow) -> tuple[tuple[CodedModel, ...], list[ScoredModel]]:
    reader = ScoreReader(classes, schema.plan.positive, rows.entries.labels[0])
    labels, numbers = iter(rows.entries.labels[1:]), iter(rows.numbers)
    models: list[CodedModel] = []
    scored: list[ScoredModel] = []
    for name, columns in zip(model_names(schema), schema.models, strict=True):
        model = CodedModel(name, next(labels) if columns.labels else None)
        if columns.scores:
            scored.append(reader.read(model, columns.scores, [next(numbers) for _ in columns.scores.columns]))
            model = scored[-1].model
        models.append(model)
    return tuple(models), scored


def _used_rows(every: EveryRow, codes: LabelCodes, spellings: Sequence[Sequence[str]]) -> tuple[EveryRow, Mask]:
    """The used rows with classes in place of spellings, and which rows those are.

    Gaps are closed in place, as copies would double the memory.
    """
    entries = every.entries
    kept = np.empty(len(entries.statuses), bool)
    counts = [] if every.counts is None else [every.counts]
    arrays: list[NDArray[Any]] = [*entries.labels, *every.numbers, *counts]
    end = 0
    for chunk in chunks(len(kept), sorting=True):
        coded = codes.apply(entries.like([column[chunk] for column in entries.columns]), spellings)
        used = coded.statuses == RowStatus.USED
        if codes.schema.columns("runs"):  # a case that one run did not predict is still a case of the others
            used |= np.isin(coded.statuses, UNPREDICTED)
        kept[chunk] = used
        start, end = end, end + int(np.count_nonzero(used))
        pieces = (*coded.labels, *(array[chunk] for array in arrays[len(coded.labels) :]))
        for array, piece in zip(arrays, pieces, strict=True):
            array[start:end] = piece if end - start == len(used) else piece[used]
    labels = [column[:end] for column in entries.labels]
    numbers = [column[:end] for column in every.numbers]
    return EveryRow(entries._replace(labels=labels), numbers, counts[0][:end] if counts else None), kept

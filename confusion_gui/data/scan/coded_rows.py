"""From a scan of the rows to the arrays that cases are built from."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays.build import CodedModel, CodedRows, Coding
from confusion_gui.arrays.chunks import Mask, chunks
from confusion_gui.core.message import msg
from confusion_gui.core.plan import Guess
from confusion_gui.core.source import Assumption
from confusion_gui.core.tally import GROUP
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.infer.models import model_names
from confusion_gui.data.row_status import RowStatus
from confusion_gui.data.scan.combinations import EveryRow, Scan
from confusion_gui.data.scan.label_codes import LabelCodes
from confusion_gui.data.scan.scores import ScoredModel, ScoreReader, score_guesses


class CodedFile(NamedTuple):
    rows: CodedRows
    positive: int
    used: NDArray[np.uint8] | None  # a bit for each row, where the arrays hold single rows and leave some out
    guesses: tuple[Guess[Any], ...]
    assumptions: tuple[Assumption, ...]


def code_rows(scan: Scan, codes: LabelCodes, progress: Progress) -> CodedFile:
    schema, classes = scan.reader.schema, codes.classes
    combinations = EveryRow(scan.cases.entries, [], scan.cases.counts)
    rows, kept = _used_rows(scan.every_row or combinations, codes, scan.spellings)
    progress(1)
    reader = ScoreReader(classes, schema.plan.positive)
    labels, numbers = iter(rows.entries.labels[1:]), iter(rows.numbers)
    models: list[CodedModel] = []
    scored: list[ScoredModel] = []
    for name, columns in zip(model_names(schema), schema.models, strict=True):
        model = CodedModel(name, next(labels) if columns.labels else None)
        if columns.scores:
            scored.append(reader.read(model, columns.scores, [next(numbers) for _ in columns.scores.columns]))
            model = scored[-1].model
        models.append(model)
    progress(1)

    # Among many classes, a model with scores alone has counts only for the class that it scores.
    by_scores_alone = len(classes.labels) > 2 and models[0].predicted is None
    scored_class = classes.names[models[0].scores[0].speaks_for] if by_scores_alone else None
    positive, assumed = classes.positive(schema.plan.positive or scored_class, classes.actual_totals)
    guesses = (
        Guess("positive", classes.names[positive], msg("by the names and sizes of the classes")),
        *score_guesses(scored, classes.names),
    )
    coded = CodedRows(
        labels=classes.labels,
        actual=rows.entries.labels[0],
        models=tuple(models),
        dimensions={GROUP: Coding(codes.groups, next(labels))} if schema.column(GROUP) else {},
        counts=rows.counts,
    )
    used = None if kept.all() or not scan.every_row else np.packbits(kept)
    return CodedFile(
        coded, positive, used, guesses, (*assumed, *(stated for own in scored for stated in own.assumptions))
    )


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
        kept[chunk] = used = coded.statuses == RowStatus.USED
        start, end = end, end + int(np.count_nonzero(used))
        pieces = (*coded.labels, *(array[chunk] for array in arrays[len(coded.labels) :]))
        for array, piece in zip(arrays, pieces, strict=True):
            array[start:end] = piece if end - start == len(used) else piece[used]
    labels = [column[:end] for column in entries.labels]
    numbers = [column[:end] for column in every.numbers]
    return EveryRow(entries._replace(labels=labels), numbers, counts[0][:end] if counts else None), kept

"""From a census of the rows to a document."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays import tally_rows
from confusion_gui.arrays.build import CodedModel, CodedRows, CodedScores, Coding, build
from confusion_gui.arrays.chunks import Mask, chunks
from confusion_gui.core.cases import Cases
from confusion_gui.core.document import Document
from confusion_gui.core.message import Message, Text, msg
from confusion_gui.core.source import Assumption, Layout, LeftOut
from confusion_gui.core.tally import GROUP
from confusion_gui.data.cases.census import Census, EveryRow
from confusion_gui.data.cases.fates import FIRST_LINES, REASONS, Fate
from confusion_gui.data.cases.feed import Feed, line_of
from confusion_gui.data.cases.judge import Judge, judge_census
from confusion_gui.data.cases.roles import Roles
from confusion_gui.data.cases.scoring import Interpreter, Scoring
from confusion_gui.data.cases.trail import Trail
from confusion_gui.data.reading import Reading


def assemble(reading: Reading, feed: Feed, census: Census) -> Document:
    roles, plan = feed.roles, reading.plan
    judge, classes, groups = judge_census(census, roles, plan)
    reading.labels = classes.names
    settled = judge.settle(census.cases.entries, census.spellings)
    used = settled.fates == Fate.USED
    actual, *others = (column[used] for column in settled.labels)
    counts = census.cases.counts[used]
    totals = tally_rows(actual, (), weights=counts)
    actual_totals = dict(zip(totals.actual, totals.count, strict=True))
    names = _model_names(roles)
    trail = Trail(feed, judge)
    scorings: list[Scoring] = []
    if census.every_row is None:
        models = tuple(map(CodedModel, names, others))
        dimensions = {GROUP: Coding(groups, others[-1])} if roles.group else {}
        cases = build(
            CodedRows(labels=classes.labels, actual=actual, models=models, dimensions=dimensions, counts=counts)
        )
    else:
        rows, kept = _used_rows(census.every_row, judge, census.spellings)
        trail = replace(trail, used=None if kept.all() else np.packbits(kept))
        reading.progress(1)
        scorings = _scorings(roles, rows, Interpreter(classes, actual_totals, plan))
        reading.progress(1)
        cases = _scored_cases(classes.labels, groups, names, rows, scorings, has_group=bool(roles.group))
    owners = {owner for scoring in scorings for _, owner, _ in scoring.columns}
    lone_owner = owners.pop() if len(owners) == 1 else None
    reading.guess(score_for=None if lone_owner is None else classes.names[lone_owner])
    # Among many classes, a model with scores alone has counts only for the class that it scores.
    first = cases.models[0]
    scored_class = None if cases.is_binary or first.has_labels else classes.names[first.scores[0].speaks_for]
    positive, assumed = classes.positive(plan.positive or scored_class, actual_totals)
    reading.assumptions += [
        *assumed,
        *(own for scoring in scorings for own in scoring.assumptions),
        *_how_matched(feed),
        *roles.assumptions,
        *classes.assumptions,
    ]
    rows_used, left_out, partly_used = _account(reading, trail, census)
    layout: Layout = "joined" if len(feed.tables) > 1 else "long_counts" if roles.count else "rows"
    return reading.document(cases, positive, layout, rows_used, left_out=left_out, partly_used=partly_used, trail=trail)


def _model_names(roles: Roles) -> list[Text]:
    """A column's title, or its file's name where that tells the models apart."""
    firsts = [model.columns[0] for model in roles.models]
    titles = [
        " ".join(model.scores.name.words) or str(first.table.stream.name)
        if model.scores and not model.labels and len(model.columns) > 1
        else first.title
        for model, first in zip(roles.models, firsts, strict=True)
    ]
    per_file = Counter(first.table for first in firsts)
    names: list[Text] = []
    for first, title in zip(firsts, titles, strict=True):
        file = first.table.stream.name
        if titles.count(title) == 1 and (first.table is roles.truth.table or title != roles.truth.title):
            names.append(title)
        else:
            names.append(file if per_file[first.table] == 1 else msg("{name} ({detail})", name=file, detail=title))
    return [
        name if names.count(name) == 1 else msg("{name} ({detail})", name=name, detail=at)
        for at, name in enumerate(names, 1)
    ]


def _used_rows(every: EveryRow, judge: Judge, spellings: Sequence[Sequence[str]]) -> tuple[EveryRow, Mask]:
    """Settles the arrays and closes their gaps where they stand, as copies would double the memory."""
    entries = every.entries
    kept = np.empty(len(entries.fates), bool)
    weights = [] if every.weights is None else [every.weights]
    arrays: list[NDArray[Any]] = [*entries.labels, *every.scores, *weights]
    end = 0
    for chunk in chunks(len(kept), sorting=True):
        settled = judge.settle(entries.like([column[chunk] for column in entries.columns]), spellings)
        kept[chunk] = used = settled.fates == Fate.USED
        start, end = end, end + int(np.count_nonzero(used))
        pieces = (*settled.labels, *(array[chunk] for array in arrays[len(settled.labels) :]))
        for array, piece in zip(arrays, pieces, strict=True):
            array[start:end] = piece if end - start == len(used) else piece[used]
    labels = [column[:end] for column in entries.labels]
    scores = [column[:end] for column in every.scores]
    return EveryRow(entries._replace(labels=labels), scores, weights[0][:end] if weights else None), kept


def _scorings(roles: Roles, rows: EveryRow, interpreter: Interpreter) -> list[Scoring]:
    labels, values = iter(rows.entries.labels[1:]), iter(rows.scores)
    scorings = []
    for model in roles.models:
        predicted = next(labels) if model.labels else None
        if model.scores:
            scorings.append(
                interpreter.interpret(model.scores, [next(values) for _ in model.scores.columns], predicted)
            )
        else:
            scorings.append(Scoring(predicted))
    return scorings


def _scored_cases(
    labels: tuple[Text, ...],
    groups: tuple[str, ...],
    names: Sequence[Text],
    rows: EveryRow,
    scorings: Sequence[Scoring],
    *,
    has_group: bool,
) -> Cases:
    models = tuple(
        CodedModel(name, own.predicted, tuple(CodedScores(*column) for column in own.columns))
        for name, own in zip(names, scorings, strict=True)
    )
    dimensions = {GROUP: Coding(groups, rows.entries.labels[-1])} if has_group else {}
    return build(
        CodedRows(
            labels=labels, actual=rows.entries.labels[0], models=models, dimensions=dimensions, counts=rows.weights
        )
    )


def _how_matched(feed: Feed) -> list[Assumption]:
    if keys := feed.roles.keys:
        return [Assumption("join", msg("Rows are matched by “{name}”.", name=keys[0].title), "id")]
    if len(feed.tables) > 1:
        return [Assumption("join", msg("Rows are paired in their order."), "by_row_order")]
    return []


def _account(reading: Reading, trail: Trail, census: Census) -> tuple[int, tuple[LeftOut, ...], tuple[LeftOut, ...]]:
    """How many rows were used, those left out, and those that only some results could use."""
    judge = trail.judge
    rows, suspects = (judge.settle(own.entries, census.spellings) for own in (census.rows, census.suspects))
    wholly = [(reason, rows.fates == fate, suspects.fates == fate) for fate, reason in REASONS.items()]
    partly = [
        (reason, mask, few) for (reason, mask), (_, few) in zip(judge.gaps(rows), judge.gaps(suspects), strict=True)
    ]
    places = np.unique(np.concatenate([census.suspects.counts[few][:FIRST_LINES] for _, _, few in (*wholly, *partly)]))
    line = dict(zip(places.tolist(), map(line_of, trail.feed.fetch(places, reading.progress)), strict=True))

    def listed(reasons: Sequence[tuple[Message, Mask, Mask]]) -> tuple[LeftOut, ...]:
        return tuple(
            LeftOut(
                reason,
                int(census.rows.counts[mask].sum()),
                tuple(line[at] for at in census.suspects.counts[few][:FIRST_LINES].tolist()),
            )
            for reason, mask, few in reasons
            if mask.any()
        )

    return int(census.rows.counts[rows.fates == Fate.USED].sum()), listed(wholly), listed(partly)

"""The one builder: coded rows, from a file or from a caller's arrays, become cases."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, chunks
from confusion_gui.arrays.codes import dense
from confusion_gui.arrays.kinds import kind_of
from confusion_gui.arrays.sampling import tally_sample
from confusion_gui.arrays.score_column import ScoreColumn
from confusion_gui.arrays.scored_rows import RowArrays
from confusion_gui.core.cases import Cases, Model
from confusion_gui.core.message import Text
from confusion_gui.core.scores import Kind
from confusion_gui.core.tally import MISSING


class CodedScores(NamedTuple):
    name: str
    speaks_for: int
    values: Floats  # NaN where a row has none
    kind: Kind | None = None  # None leaves it to the values


class CodedModel(NamedTuple):
    name: Text
    predicted: Integers | None  # None without saved predictions
    scores: tuple[CodedScores, ...] = ()


class Coding(NamedTuple):
    """A dimension's values, and which of them each row has."""

    names: tuple[Text, ...]
    codes: Integers


@dataclass(frozen=True, kw_only=True)
class CodedRows:
    """Parallel arrays, which are never written to. Classes are indices into `labels`, or MISSING."""

    labels: tuple[Text, ...]
    actual: Integers
    models: tuple[CodedModel, ...]
    dimensions: Mapping[str, Coding] = field(default_factory=dict)  # by role, such as "group"
    counts: Integers | None = None  # how many cases each row stands for
    weights: Floats | None = None  # sampling weights: finite, not negative, and not all 0
    cluster: Integers | None = None  # from 0, and never MISSING: a row with no id is a cluster of its own
    paired: bool = True


def build(rows: CodedRows) -> Cases:
    """The cases. They keep the arrays only where a model has scores."""
    arrays = RowArrays(
        actual=rows.actual,
        predicted=tuple(model.predicted for model in rows.models),
        dimensions={role: coding.codes for role, coding in rows.dimensions.items()},
        counts=rows.counts,
        weights=rows.weights,
        cluster=rows.cluster,
    )
    predicted = tuple(arrays.predictions(model, None) for model in range(len(rows.models)))
    models = tuple(
        Model(name, labels is not None, tuple(_score_column(column, arrays) for column in scores))
        for name, labels, scores in rows.models
    )
    return Cases(
        labels=rows.labels,
        models=models,
        tally=tally_sample(arrays, predicted),
        dimensions={role: coding.names for role, coding in rows.dimensions.items()},
        paired=rows.paired,
        scored_rows=arrays if any(model.scores for model in models) else None,
    )


def rows_at(rows: CodedRows, places: Integers) -> CodedRows:
    """Some of the rows. A dimension keeps only the values that they have."""

    def part(coding: Coding) -> Coding:
        codes = coding.codes[places]
        present = np.flatnonzero(np.bincount(codes - MISSING)[1:]) if coding.names else ()
        if len(present) == len(coding.names):
            return Coding(coding.names, codes)
        renumbered = np.full(len(coding.names) + 1, MISSING, codes.dtype)
        renumbered[present] = np.arange(len(present))
        return Coding(tuple(coding.names[code] for code in present), renumbered[codes])

    return replace(
        rows,
        actual=rows.actual[places],
        models=tuple(
            CodedModel(
                name,
                None if predicted is None else predicted[places],
                tuple(column._replace(values=column.values[places]) for column in scores),
            )
            for name, predicted, scores in rows.models
        ),
        dimensions={role: part(coding) for role, coding in rows.dimensions.items()},
        counts=None if rows.counts is None else rows.counts[places],
        weights=None if rows.weights is None else rows.weights[places],
        cluster=None if rows.cluster is None else dense(rows.cluster[places]),
    )


def _score_column(column: CodedScores, arrays: RowArrays) -> ScoreColumn:
    name, speaks_for, values, kind = column
    return ScoreColumn(name, speaks_for, values, arrays, kind=kind or kind_of([values]))


def highest_class(scores: tuple[CodedScores, ...]) -> Integers:
    """Each row's class with the highest score, or MISSING where it lacks any of the scores."""
    owners = np.array([column.speaks_for for column in scores], np.int16)
    predicted = np.empty(len(scores[0].values), np.int16)
    for chunk in chunks(len(predicted)):
        values = np.array([column.values[chunk] for column in scores])
        predicted[chunk] = np.where(np.isnan(values).any(axis=0), MISSING, owners[values.argmax(axis=0)])
    return predicted

"""Runs in long form turned into models side by side, each case on one row."""

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays.build import CodedModel, CodedRows, rows_at
from confusion_gui.arrays.chunks import Integers, chunks
from confusion_gui.arrays.codes import crossed, first_places, occurrences
from confusion_gui.core.cases import Cases
from confusion_gui.core.message import Text, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.tally import MISSING
from confusion_gui.data.limits import MAX_MODELS, too_large

RUNS, CASE = "runs", "case"  # dimensions of the long rows
ABSENT = -1
_MOST_SPARSE = 50  # cells for each row, where runs share few cases
_FEW_CELLS = 10**7


def pivot(rows: CodedRows) -> tuple[CodedRows, Integers]:
    """The rows with a model for each run and column, and for each run the long row of each case, or ABSENT."""
    dimensions = dict(rows.dimensions)
    runs, key = dimensions.pop(RUNS), dimensions.pop(CASE, None)
    rows = replace(rows, dimensions=dimensions)
    if len(runs.names) * len(rows.models) > MAX_MODELS:
        raise Refusal(
            msg("There are more than {limit} runs. Keep some with a filter.", limit=MAX_MODELS),
            settings=("where", "runs"),
        )
    identity = [rows.actual, *([key.codes] if key else ())]
    amounts = [np.unique(own, return_inverse=True)[1] for own in (rows.counts, rows.weights) if own is not None]
    traits = [
        *(coding.codes for coding in dimensions.values()),
        *amounts,
        *([] if rows.cluster is None else [rows.cluster]),
    ]
    kind = crossed([*identity, *traits])
    case = crossed([kind, occurrences(crossed([kind, runs.codes]))])
    firsts = first_places(case)
    if len(firsts) * len(runs.names) > max(_FEW_CELLS, _MOST_SPARSE * len(case)):
        raise too_large()
    order = np.argsort(firsts)
    places = np.full((len(runs.names), len(firsts)), ABSENT, np.int32)
    position = np.argsort(order)
    for chunk in chunks(len(case)):
        places[runs.codes[chunk], position[case[chunk]]] = np.arange(chunk.start, chunk.stop)
    # A case whose fold or weight differs from run to run falls on several rows, which no paired test could use.
    is_paired = key is not None and (not traits or kind.max() == crossed(identity).max())
    models = tuple(
        _model(model, run, own, is_alone=len(rows.models) == 1)
        for run, own in zip(runs.names, places, strict=True)
        for model in rows.models
    )
    shared = rows_at(replace(rows, models=()), firsts[order])
    return replace(shared, models=models, paired=is_paired or len(runs.names) == 1), places


def with_own_totals(cases: Cases, rows: CodedRows, places: Integers) -> Cases:
    """Unpaired runs with the cases of each class that each had, so that a run's gaps are told from the others' rows."""

    def totals(own: Integers) -> Counter[int]:
        has = own != ABSENT
        sums = np.bincount(rows.actual[has], None if rows.counts is None else rows.counts[has])
        return Counter(dict(enumerate(map(int, sums))))

    by_run = list(map(totals, places))
    each = len(cases.models) // len(by_run)
    return replace(
        cases, models=tuple(own._replace(own_totals=by_run[at // each]) for at, own in enumerate(cases.models))
    )


def _model(model: CodedModel, run: Text, places: Integers, *, is_alone: bool) -> CodedModel:
    def gathered(values: NDArray[Any], gap: float) -> NDArray[Any]:
        taken = values[places]
        taken[places == ABSENT] = gap
        return taken

    return CodedModel(
        run if is_alone else msg("{name} ({detail})", name=run, detail=model.name),
        None if model.predicted is None else gathered(model.predicted, MISSING),
        tuple(own._replace(name=f"{own.name} ({run})", values=gathered(own.values, np.nan)) for own in model.scores),
    )

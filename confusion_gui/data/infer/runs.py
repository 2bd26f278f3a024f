"""The columns for each of whose values the same cases come once: models, seeds or epochs in long form."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations as subsets

import numpy as np

from confusion_gui.arrays.chunks import Integers
from confusion_gui.arrays.codes import crossed, occurrences
from confusion_gui.core.message import Message, msg
from confusion_gui.data.infer.lookup import find
from confusion_gui.data.infer.profile import Profile, combinations, distinct
from confusion_gui.data.infer.schema import NONE_FOUND, Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import name_of
from confusion_gui.data.limits import MAX_MODELS
from confusion_gui.data.question import Question

_MOST_CANDIDATES = 6
_MOST_CROSSED = 3
_MOST_KEYS = 6
_FEWEST_CASES = 8  # with fewer, an unnamed feature would too often pair the rows by chance
_COMPLETE = 0.9  # of every case in every run
_COMPLETE_IF_NAMED = 0.6
_FEWEST_CHANGES = 5
_NAMED_APART = 0.8  # of the cases, by their key


def find_runs(schema: Schema) -> Schema:
    if len(schema.files) > 1:
        return schema if schema.columns("runs") else _listing_named(schema)
    if schema.plan.runs is not None and not schema.columns("runs"):
        return _listing_named(schema)
    candidates = list(schema.columns("runs")) or _candidates(schema)
    if unread := [column for column in candidates if not column.is_read]:
        return schema.wanting(unread)
    candidates = list(schema.columns("runs")) or _balanced(candidates, schema)
    keys = _keys(schema, candidates) if candidates else []
    needed = (*keys, schema.truth, *schema.columns("split"))
    if unread := [column for column in needed if candidates and not column.is_read]:
        return schema.wanting(unread)
    return _chosen(schema, candidates, keys)


def _chosen(schema: Schema, candidates: Sequence[Profile], keys: Sequence[Profile]) -> Schema:
    given = schema.columns("runs")
    choices = [given] if given else list(_crossings(candidates))
    for runs in choices:
        if key := next((key for key in keys if key not in runs and _has_same_cases(runs, key, schema)), None):
            return _stated(schema, runs, msg("each case comes once for each of its values"), key)
    strata = [column for column in candidates if not column.name.has(known.FOLD)]
    if strata and not given and schema.column("count") and not schema.truth.is_whole:
        message = msg(
            "Is each value of “{names}” a model? This table of counts is too long to tell. "
            "Choose the columns that name the runs, or choose none.",
            names=tuple(column.title for column in strata),
        )
        raise Question(message, settings=("runs",))
    for runs in sorted(choices, key=distinct, reverse=True):  # so that no two models are left pooled
        if given or _has_same_truth(runs, schema):
            return _stated(schema, runs, msg("each of its values has the same actual totals"))
    if models := [column for column in schema.free[0] if _holds_model_names(column)]:
        return _stated(schema, models[:1], msg("its values are the names of models"))
    return _listing_named(schema.giving("runs", (), NONE_FOUND))


def _stated(schema: Schema, runs: Sequence[Profile], reason: Message, key: Profile | None = None) -> Schema:
    names = tuple(column.title for column in runs)
    if classes := [own for own in runs if not schema.plan.runs and _names_classes(own, schema)]:
        message = msg(
            "Each case has a row for each class in “{name}”. Keep the rows of one class with a filter, "
            "or give each class a column of scores.",
            name=classes[0].title,
        )
        raise Question(message, settings=("where", "runs"))
    schema = schema.giving("runs", runs, reason)
    if key is None:
        text = msg("Each value of “{names}” is a model. Its cases cannot be matched with the others’.", names=names)
        return schema.stating("runs", text, "runs")
    text = msg("Each value of “{names}” is a model, and cases are matched by “{key}”.", names=names, key=key.title)
    return schema.giving("id", [key], msg("it names the same cases in every run")).stating("runs", text, "runs")


def _names_classes(column: Profile, schema: Schema) -> bool:
    is_filtered = any(condition.column == column for condition in schema.conditions)
    return column.keys == schema.truth.keys and not (_is_named(column) or is_filtered or schema.columns("predicted"))


def _listing_named(schema: Schema) -> Schema:
    named = (own for file in schema.free for own in file if _is_named(own) and 1 < len(own.keys) <= MAX_MODELS)
    return schema.doubting(named, "runs", "runs")


def _is_named(column: Profile) -> bool:
    return column.name.is_only(known.RUN | known.ID) and column.name.has(known.RUN)


def _holds_model_names(column: Profile) -> bool:
    models = sum(name_of(key).names_a_model for key in column.keys)
    return column.name.is_only(known.MODEL) and 1 < len(column.keys) <= min(MAX_MODELS, 2 * models)


def _candidates(schema: Schema) -> list[Profile]:
    """The columns that could name runs. Of a long file, only those whose first rows give cause to read the rest."""
    columns = [own for own in schema.free[0] if own.may_be_labels and 0 < len(own.keys) <= MAX_MODELS]
    # A patient's slices repeat just as a patient's tests do, so only the name can tell.
    columns = [own for own in columns if not own.name.has(known.PART) or own.name.has(known.RUN)]
    if schema.truth.is_whole or schema.column("count"):
        return columns
    has_repeats = any(not key.is_unique and not key.has_fractions for key in _keys(schema, ()))
    return [own for own in columns if has_repeats or _is_named(own) or own.is_sorted]


def _balanced(columns: Sequence[Profile], schema: Schema) -> list[Profile]:
    """Those whose values have about as many rows each, the named ones first."""

    def is_balanced(column: Profile) -> bool:
        sizes = np.bincount(column.every_row)
        least = _COMPLETE_IF_NAMED if _is_named(column) else _COMPLETE
        is_even = sizes.mean() >= least * sizes.max() or bool(schema.column("count"))
        return 1 < len(sizes) <= min(MAX_MODELS, sizes.sum() / 2) and is_even

    found = sorted(
        filter(is_balanced, columns), key=lambda own: (not _is_named(own), own.is_numeric, distinct([own]), own.title)
    )
    return found[:_MOST_CANDIDATES]


def _crossings(candidates: Sequence[Profile]) -> Iterator[Sequence[Profile]]:
    for size in range(1, _MOST_CROSSED + 1):
        for runs in subsets(candidates, size):
            if distinct(runs) <= MAX_MODELS:
                yield sorted(runs, key=lambda column: column.place)


def _keys(schema: Schema, candidates: Sequence[Profile]) -> list[Profile]:
    """The columns that could tell one case from another: ids first, then texts, then numbers."""
    if schema.plan.id is not None or schema.column("count"):
        return [find(schema.files[0], title, "id") for title in schema.plan.columns("id")[:1]]
    rows = len(schema.truth.sample.codes)
    runs = math.prod(sorted(distinct([column]) for column in candidates)[-_MOST_CROSSED:]) if candidates else MAX_MODELS
    columns = [own for own in schema.free[0] if combinations([own]) >= max(2, rows / min(runs, MAX_MODELS) / 2)]
    if not candidates:
        columns = [column for column in columns if column.is_id or (not column.may_be_labels and not column.is_numeric)]
    columns = [column for column in columns if not (column.is_whole and column.is_unique)]
    columns.sort(key=lambda own: (not own.is_id, own.is_numeric, -combinations([own]), own.title))
    return columns[:_MOST_KEYS]


def _has_same_cases(runs: Sequence[Profile], key: Profile, schema: Schema) -> bool:
    """Whether each run has the same cases, each with the same truth. A text may come twice, and a run lack a few."""
    run, named = crossed([column.every_row for column in runs]), [key, *schema.columns("split")]
    case = crossed([column.every_row for column in (*named, schema.truth)])
    cases = int(crossed([case, occurrences(crossed([case, run]))]).max()) + 1
    share = len(run) / (cases * (int(run.max()) + 1))
    is_named = bool(schema.columns("runs")) or all(map(_is_named, runs))
    is_enough = cases >= (2 if is_named else _FEWEST_CASES) and distinct([schema.truth]) > 1
    if not is_enough or distinct(named) < _NAMED_APART * cases:
        return False
    if key.is_row_number and not is_named and not _is_haphazard(schema.truth.every_row[run == 0]):
        return False  # folds that are each sorted by class have the same truth in the same places
    has_one_truth = distinct(named) == int(case.max()) + 1
    return share == 1 or (has_one_truth and share >= (_COMPLETE_IF_NAMED if is_named else _COMPLETE))


def _has_same_truth(runs: Sequence[Profile], schema: Schema) -> bool:
    """Whether, with nothing to match cases by, the runs' actual totals are equal for some reason other than design.

    Folds are made so, and so is a balanced trial. It takes a table of counts, a name, or an order beyond chance.
    """
    if any(column.name.has(known.FOLD) for column in runs):
        return False
    run, truth, count = crossed([column.every_row for column in runs]), schema.truth.every_row, schema.column("count")
    totals = np.zeros((run.max() + 1, truth.max() + 1))
    np.add.at(totals, (run, truth), np.nan_to_num(count.numbers_at(count.sample.codes)) if count else 1)
    if (totals != totals[0]).any() or np.count_nonzero(totals[0]) < 2:
        return False
    if count or all(map(_is_named, runs)):
        return True
    orders = truth[np.argsort(run, kind="stable")].reshape(len(totals), -1)
    return bool((orders == orders[0]).all()) and _is_haphazard(orders[0])


def _is_haphazard(codes: Integers) -> bool:
    """Whether an order of labels is neither sorted nor a short cycle, which two sets of cases could share."""
    start = codes[:2000]
    shifts = range(1, min(len(start) // 2, 60) + 1)
    return min((int((start[shift:] != start[:-shift]).sum()) for shift in shifts), default=0) >= max(
        _FEWEST_CHANGES, len(set(start))
    )

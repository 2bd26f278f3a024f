"""The role of every column that is read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan, Setting
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.cases.column import Column, find, look_up, no_such_column
from confusion_gui.data.cases.keys import guess_keys
from confusion_gui.data.cases.predictions import Chosen, ModelColumns, guess_models
from confusion_gui.data.cases.regression import check_classification, regression
from confusion_gui.data.cases.truth import guess_truth, lone_column, no_truth
from confusion_gui.data.cases.weights import check_counts, guess_count
from confusion_gui.data.formats.table import Table, Wanted
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint
from confusion_gui.data.question import Question
from confusion_gui.data.reading import Reading

Files = Sequence[Sequence[Column]]


@dataclass(frozen=True)
class Roles:
    truth: Column
    models: tuple[ModelColumns, ...]
    group: Column | None
    count: Column | None
    keys: tuple[Column, ...]
    settled: bool = field(compare=False)  # no later row could favour another column
    assumptions: tuple[Assumption, ...] = field(compare=False)

    @property
    def predicted(self) -> list[Column]:
        return [model.labels for model in self.models if model.labels]

    @property
    def labels(self) -> list[Column]:
        """The columns that are read as text."""
        return [self.truth, *self.predicted, *([self.group] if self.group else ())]

    @property
    def scores(self) -> list[Column]:
        return [column for model in self.models if model.scores for column in model.scores.columns]

    @property
    def numbers(self) -> list[Column]:
        return [*self.scores, *([self.count] if self.count else ())]

    def wanted_of(self, table: Table) -> Wanted:
        return Wanted(
            tuple(dict.fromkeys(column.place for column in self.labels if column.table is table)),
            {
                column.place: column.decimal_comma and column is not self.count
                for column in self.numbers
                if column.table is table
            },
            next((key.place for key in self.keys if key.table is table), None),
        )


def guess_roles(files: Files, reading: Reading) -> Roles:
    plan, first = reading.plan, files[0]
    keys = guess_keys(files, plan)
    reading.guess(id=keys[0].title if keys else plan.id)
    group = find([column for columns in files for column in columns], plan.group, "group") if plan.group else None
    count = find(first, plan.count, "count") if plan.count else None
    given = find(first, plan.actual, "actual") if plan.actual else None
    if plan.actual == "":
        raise no_truth()
    labels, scores = _chosen(plan, files, given, "predicted"), _chosen(plan, files, given, "score")
    chosen = [Chosen(*pair) for pair in zip(labels, scores, strict=True)]
    taken = (*keys, count, None if group and group.name.truth else group)
    files = [[column for column in columns if column not in taken] for columns in files]

    truth, settled = (given, True) if given else guess_truth(files[0], _outputs(files, chosen))
    reading.guess(actual=truth.title)
    models: list[ModelColumns] = []
    for columns, own in zip(files, chosen, strict=True):
        is_truth_file = columns is files[0] and len(files) > 1
        found = guess_models(
            [column for column in columns if column is not truth], truth, own, by_names_only=is_truth_file
        )
        if not found and not is_truth_file:
            raise _no_predictions(columns, truth)
        models += found
    reading.guess(
        predicted=tuple(dict.fromkeys(model.labels.title for model in models if model.labels)),
        score=tuple(dict.fromkeys(column.title for model in models if model.scores for column in model.scores.columns)),
    )
    for column in (column for own in chosen for column in own.scores or ()):
        if column.keys and not column.is_numeric:
            raise Refusal(
                msg("“{name}” does not hold numbers, so it cannot be a score.", name=column.title), settings=("score",)
            )
    check_classification(truth, models, plan)

    used = [truth, *(column for model in models for column in model.columns), *([group] if group else ())]
    unused = [column for column in files[0] if column not in used]
    if plan.group is None:
        _check_one_model(truth, unused)
    assumptions: list[Assumption] = []
    if plan.count is None and len(files) == 1:
        count, assumptions = guess_count(used, unused)
    if count:
        check_counts(count)
    reading.guess(count=count.title if count else "")
    settled &= bool(plan.predicted or plan.score) or all(
        column.name.predicted is Hint.SURE or column.name.score or column.table is not truth.table
        for model in models
        for column in model.columns
    )
    return Roles(truth, tuple(models), group, count, keys, settled, tuple(assumptions))


def _chosen(plan: ImportPlan, files: Files, truth: Column | None, setting: Setting) -> list[list[Column] | None]:
    """The user's columns in each file. A later file that has none of them is left to be guessed."""
    names = plan.predicted if setting == "predicted" else plan.score
    if names is None:
        return [None] * len(files)
    found: list[list[Column] | None] = [[] for _ in files]
    for name in names:
        matches = [look_up(columns, name) for columns in files]
        own = matches[0]
        if own and any(matches[1:]) and (own is truth or not (own.name.predicted or own.name.score)):
            matches[0] = None
        if not any(matches):
            raise no_such_column(files[-1], name, setting)
        if matches[0] and matches[0] is truth:
            message = msg("“{name}” cannot be both the truth and a prediction.", name=truth.title)
            raise Refusal(message, settings=("actual", setting))
        for columns, match in zip(found, matches, strict=True):
            if match and columns is not None and match not in columns:
                columns.append(match)
    asked = (*(plan.predicted or ()), *(plan.score or ()))
    for index in range(1, len(files)):
        if asked and not any(look_up(files[index], name) for name in asked):
            found[index] = None
    return found


def _outputs(files: Files, chosen: Sequence[Chosen]) -> list[Column]:
    """The columns that are predictions or scores, whichever the truth turns out to be."""
    outputs = []
    for columns, own in zip(files, chosen, strict=True):
        found = [*(own.labels or ()), *(own.scores or ())]
        if own.labels is None:
            found += [column for column in columns if column.name.predicted is Hint.SURE]
        if own.scores is None:
            named = [column for column in columns if column.name.score and column.is_numeric]
            found += [column for column in named if column.name.is_plain or column.is_probability]
        if not found and (columns is not files[0] or len(files) == 1):
            rest = [column for column in columns if not column.is_id]
            probabilities = [column for column in rest if column.looks_like_score]
            found = rest if columns is not files[0] else probabilities if len(rest) == len(probabilities) + 1 else []
        outputs += found
    return list(dict.fromkeys(outputs))


def _no_predictions(columns: Sequence[Column], truth: Column) -> Refusal:
    others = [column for column in columns if column is not truth and not column.is_id]
    if not others and truth in columns:
        return lone_column(truth)
    if truth.has_fractions and any(column.name.predicted for column in others):
        return regression(truth)
    name = (columns[0] if columns else truth).table.stream.name
    message = msg("No column of predicted labels or scores was found in “{name}”. Choose one.", name=name)
    return Refusal(message, settings=("predicted", "score"))


def _check_one_model(truth: Column, others: Sequence[Column]) -> None:
    """Where a column such as `model` gives each of its values the same cases, their sum describes no model."""
    for column in others:
        if column.name.is_only(known.MODEL) and len(column.keys) > 1:
            models = column.sample.codes
            first, *rest = (truth.sample.codes[models == code] for code in np.unique(models))
            if rest and len(np.unique(first)) > 1 and all(np.array_equal(own, first) for own in rest):
                message = msg(
                    "The rows are of several models, which “{name}” names. "
                    "Break the result down by it, or give each model a column of its own.",
                    name=column.title,
                )
                raise Question(message, settings=("group",))

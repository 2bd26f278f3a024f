"""The models of one file: columns of predicted labels, paired with columns of scores."""

from collections.abc import Sequence
from dataclasses import replace

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.chosen import Chosen, chosen_columns
from confusion_gui.data.infer.fit import Fit, explains, fit, is_mostly_wrong, is_score_for
from confusion_gui.data.infer.model_order import is_surely_a_model, likeliest_first
from confusion_gui.data.infer.pairing import is_another_model, model_words, pair_with_scores
from confusion_gui.data.infer.predicted import (
    likely_labels,
    misfit_labels,
    named_labels,
    without_flags,
    without_runners_up,
)
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.regression import regression
from confusion_gui.data.infer.schema import BY_NAME, NONE_FOUND, ModelColumns, Schema
from confusion_gui.data.infer.score import guess_scores
from confusion_gui.data.infer.score_classes import by_values, with_class
from confusion_gui.data.infer.score_sets import ScoreSet, score_sets
from confusion_gui.data.infer.targets import of_other_targets
from confusion_gui.data.infer.truth_candidates import lone_column, which_is_which
from confusion_gui.data.infer.unnamed_models import likeness_to_a_model, unnamed_models
from confusion_gui.data.labels.meaning import says_no_answer
from confusion_gui.data.labels.names import Hint
from confusion_gui.data.question import Question


def find_models(schema: Schema) -> Schema:
    """Gives the predicted labels and the scores their roles."""
    truth, chosen, plan = schema.truth, chosen_columns(schema), schema.plan
    models: list[ModelColumns] = []
    for file, (columns, own) in enumerate(zip(schema.free, chosen, strict=True)):
        is_truth_file = file == 0 and len(schema.files) > 1
        foreign = of_other_targets(columns, schema)
        candidates = [column for column in columns if column not in foreign and not _is_only_filtered(column, schema)]
        found = _models_of(candidates, truth, own, is_truth_file=is_truth_file)
        if not found and not is_truth_file:
            raise _no_predictions(columns, schema.files[file][0], truth)
        models += found
    for column in (column for own in chosen for column in own.scores or ()):
        if column.keys and not column.is_numeric:
            message = msg("“{name}” does not hold numbers, so it cannot be a score.", name=column.title)
            raise Refusal(message, settings=("score",))
    labels = [model.labels for model in models if model.labels]
    if labels and not plan.predicted:
        _check_guessed_labels(labels, schema)
    scores = [column for model in models if model.scores for column in model.scores.columns]
    for role, columns in (("predicted", labels), ("score", scores)):
        by_name = all(column.name.predicted or column.name.score for column in columns)
        reason = NONE_FOUND if not columns else BY_NAME if by_name else msg("its values go with the actual labels")
        schema = schema.giving(role, columns, reason)
    is_settled = bool(plan.predicted or plan.score) or all(
        column.name.predicted is Hint.SURE or column.name.score or column.file != truth.file
        for column in (*labels, *scores)
    )
    # A model may have no predictions in the first rows.
    is_settled &= not any(own.is_empty and own.header for columns in schema.free for own in columns)
    # The first rows of a sorted file cannot tell a second model from a feature.
    is_settled &= len(models) == 1 or (len(truth.keys) > 1 and (bool(labels) or not truth.is_sorted))
    return replace(schema, models=tuple(models)).settled_if(is_settled)


def _check_guessed_labels(labels: Sequence[Profile], schema: Schema) -> None:
    """Asks where the usual reading of these predictions may well be the wrong way round."""
    truth = schema.truth
    if not schema.plan.actual and all(own.name.truth >= Hint.LIKELY and own.file == truth.file for own in labels):
        raise which_is_which()  # in a test of software, `expected` is the truth and `actual` the output
    for column in labels:
        if column.keys == {"-1", "1"} and is_mostly_wrong(truth, column):
            message = msg(
                "“{name}” is wrong on most rows if -1 means negative, and detectors of outliers write -1 for positive. "
                "Write it with the actual labels, or choose it as the prediction if -1 does mean negative.",
                name=column.title,
            )
            raise Question(message, settings=("predicted",))


def _is_only_filtered(column: Profile, schema: Schema) -> bool:
    """Whether the user filters by it, and neither its name nor its values are a model's."""
    if all(column != condition.column for condition in schema.conditions):
        return False
    return not (column.name.predicted or column.name.score or column.has_fractions or fit(schema.truth, column))


def _no_predictions(free: Sequence[Profile], first: Profile, truth: Profile) -> Refusal:
    others = [column for column in free if not column.is_id]
    if not others and first.file == truth.file:
        return lone_column(truth)
    if truth.has_fractions and any(column.name.predicted for column in others):
        return regression(truth)
    message = msg("No column of predicted labels or scores was found in “{name}”. Choose one.", name=first.file_name)
    return Refusal(message, settings=("predicted", "score"))


def _models_of(
    columns: Sequence[Profile], truth: Profile, chosen: Chosen, *, is_truth_file: bool
) -> list[ModelColumns]:
    """The models among one file's free columns. Beside chosen columns, a guessed one is kept only as a partner."""
    labels = [column for column in chosen.labels or () if not is_score_for(truth, column)]
    given = list(dict.fromkeys([*(chosen.scores or ()), *(own for own in chosen.labels or () if own not in labels)]))
    taken = {*labels, *given}
    free = [column for column in columns if column not in taken and not (column.is_id or column.is_time)]

    def scores_beside(labels: Sequence[Profile]) -> list[ScoreSet]:
        keys = truth.keys.union(*(column.keys for column in labels if fit(truth, column) != Fit.RECODED))
        keys = frozenset(key for key in keys if key in truth.keys or not says_no_answer(key))
        if given or chosen.scores is not None:
            sets = score_sets(given, keys, chosen=True)
            return [matched] if (matched := by_values(sets, truth)) else [with_class(own, truth) for own in sets]
        return guess_scores([column for column in free if column not in labels], truth, keys, labels)

    if chosen.labels is None:
        candidates = [column for column in free if not column.is_verdict]
        labels = named_labels(candidates, truth)
        sets = scores_beside(labels)
        if not (labels or given or is_truth_file) and (models := _unnamed(candidates, truth, sets, chosen)):
            return models
        labels = _guess_labels(labels, candidates, truth, sets)
    sets = scores_beside(labels)
    pairs = pair_with_scores(labels, sets, truth, is_chosen=bool(given), in_order=bool(given and chosen.labels))
    alone = [own for own in sets if own not in pairs.values()]
    if given and chosen.labels is None:
        labels = [column for column in labels if column in pairs]
    elif labels and not given:
        alone = [] if chosen.labels else [own for own in alone if is_another_model(own, pairs)]
    models = [*(ModelColumns(own, pairs.get(own)) for own in labels), *(ModelColumns(None, own) for own in alone)]
    if taken:
        return models
    return likeliest_first([own for own in models if not is_truth_file or is_surely_a_model(own, truth)], truth)


def _guess_labels(
    named: list[Profile], columns: Sequence[Profile], truth: Profile, sets: Sequence[ScoreSet]
) -> list[Profile]:
    scored = {column for own in sets for column in own.columns}
    rest = [column for column in columns if column not in scored]
    labels = named or misfit_labels(columns, truth, sets) or likely_labels(rest, truth, sets)
    return without_runners_up(without_flags(labels, truth, sets), truth)


def _unnamed(
    columns: Sequence[Profile], truth: Profile, sets: Sequence[ScoreSet], chosen: Chosen
) -> list[ModelColumns]:
    """Every column as a model, where none is named as a prediction or a score and all look like one."""
    is_named = any(own.classes or own.name.score or own.name.predicted is Hint.SURE for own in sets)
    if is_named or misfit_labels(columns, truth, sets) or any(column.is_namesake_of(truth) for column in columns):
        return []
    labels, scores = unnamed_models(columns, truth, with_scores=chosen.scores is None)
    labels = without_runners_up(labels, truth)
    is_lone = len(labels) == len(scores) == 1
    pairs = {
        column: own
        for column in labels
        for own in scores
        if model_words(own.name) == model_words(column.name) or (is_lone and explains(own.columns[0], column))
    }
    alone = (ModelColumns(None, own) for own in scores if own not in pairs.values())
    models = sorted(
        [*(ModelColumns(own, pairs.get(own)) for own in labels), *alone], key=lambda own: own.columns[0].place
    )
    return sorted(models, key=lambda model: likeness_to_a_model(model.columns[0], truth), reverse=True)

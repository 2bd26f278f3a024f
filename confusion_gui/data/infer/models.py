"""The models of one file: columns of predicted labels, paired with columns of scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from confusion_gui.core.message import Text, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.actual import lone_column
from confusion_gui.data.infer.chosen import Chosen, chosen_columns
from confusion_gui.data.infer.fit import Fit, fit, is_score_for
from confusion_gui.data.infer.predicted import likely_labels, named_labels
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.regression import regression
from confusion_gui.data.infer.schema import BY_NAME, NONE_FOUND, ModelColumns, Schema
from confusion_gui.data.infer.score import guess_scores, without_complement
from confusion_gui.data.infer.score_sets import ScoreSet, score_sets
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint, Name


def find_models(schema: Schema) -> Schema:
    """Gives the predicted labels and the scores their roles."""
    truth, chosen, plan = schema.truth, chosen_columns(schema), schema.plan
    models: list[ModelColumns] = []
    for file, (columns, own) in enumerate(zip(schema.free, chosen, strict=True)):
        is_truth_file = file == 0 and len(schema.files) > 1
        found = _models_of(columns, truth, own, by_names_only=is_truth_file)
        if not found and not is_truth_file:
            raise _no_predictions(columns, schema.files[file][0], truth)
        models += found
    for column in (column for own in chosen for column in own.scores or ()):
        if column.keys and not column.is_numeric:
            message = msg("“{name}” does not hold numbers, so it cannot be a score.", name=column.title)
            raise Refusal(message, settings=("score",))
    labels = [model.labels for model in models if model.labels]
    scores = [column for model in models if model.scores for column in model.scores.columns]
    for role, columns in (("predicted", labels), ("score", scores)):
        by_name = all(column.name.predicted or column.name.score for column in columns)
        reason = NONE_FOUND if not columns else BY_NAME if by_name else msg("its values go with the actual labels")
        schema = schema.giving(role, columns, reason)
    is_settled = bool(plan.predicted or plan.score) or all(
        column.name.predicted is Hint.SURE or column.name.score or column.file != truth.file
        for column in (*labels, *scores)
    )
    return replace(schema, models=tuple(models)).settled_if(is_settled)


def model_names(schema: Schema) -> list[Text]:
    """Each model's name: its column's title, or its file's name where that tells the models apart."""
    firsts = [model.columns[0] for model in schema.models]
    titles = [
        " ".join(model.scores.name.words) or str(first.file_name)
        if model.scores and not model.labels and len(model.columns) > 1
        else first.title
        for model, first in zip(schema.models, firsts, strict=True)
    ]
    per_file = Counter(first.file for first in firsts)
    names: list[Text] = []
    for first, title in zip(firsts, titles, strict=True):
        if titles.count(title) == 1 and (first.file == schema.truth.file or title != schema.truth.title):
            names.append(title)
        elif per_file[first.file] == 1:
            names.append(first.file_name)
        else:
            names.append(msg("{name} ({detail})", name=first.file_name, detail=title))
    return [
        name if names.count(name) == 1 else msg("{name} ({detail})", name=name, detail=at)
        for at, name in enumerate(names, 1)
    ]


def _no_predictions(free: Sequence[Profile], first: Profile, truth: Profile) -> Refusal:
    others = [column for column in free if not column.is_id]
    if not others and first.file == truth.file:
        return lone_column(truth)
    if truth.has_fractions and any(column.name.predicted for column in others):
        return regression(truth)
    message = msg("No column of predicted labels or scores was found in “{name}”. Choose one.", name=first.file_name)
    return Refusal(message, settings=("predicted", "score"))


def _models_of(
    columns: Sequence[Profile], truth: Profile, chosen: Chosen, *, by_names_only: bool
) -> list[ModelColumns]:
    """The models among one file's free columns. Beside chosen columns, a guessed one is kept only as a partner."""
    labels = [column for column in chosen.labels or () if not is_score_for(truth, column)]
    given = list(dict.fromkeys([*(chosen.scores or ()), *(own for own in chosen.labels or () if own not in labels)]))
    free = [column for column in columns if column not in (*labels, *given) and not column.name.is_verdict]
    if chosen.labels is None:
        labels = named_labels(free, truth)
    keys = truth.keys.union(*(column.keys for column in labels if fit(truth, column) != Fit.RECODED))
    if given or chosen.scores is not None:
        sets = score_sets(given, keys, chosen=True)
    else:
        sets = guess_scores([column for column in free if column not in labels], truth, keys, has_labels=bool(labels))
    if chosen.labels is None and not labels:
        scored = {column for own in sets for column in own.columns}
        free = [column for column in free if not column.is_id and column not in scored]
        labels = likely_labels(free, truth, sets)
        if not (labels or sets or by_names_only):
            labels, sets = _unnamed(free, truth, with_scores=chosen.scores is None)

    pairs = _pairs(labels, sets, in_order=bool(given and chosen.labels))
    alone = [own for own in sets if own not in pairs.values()]
    if given and chosen.labels is None:
        labels = [column for column in labels if column in pairs]
    elif labels and not given:
        alone = [] if chosen.labels else [own for own in alone if _is_another_model(own, pairs)]
    return [*(ModelColumns(own, pairs.get(own)) for own in labels), *(ModelColumns(None, own) for own in alone)]


def _unnamed(columns: Sequence[Profile], truth: Profile, *, with_scores: bool) -> tuple[list[Profile], list[ScoreSet]]:
    """Where no name helps, the columns are models' only if the file holds nothing else but ids and text."""
    apart = any(column.file != truth.file for column in columns)
    rest = [column for column in columns if not (column.name.has(known.BOOKKEEPING) or _is_free_text(column, truth))]
    enough = Fit.SOME if apart else Fit.MOST
    labels = [column for column in rest if fit(truth, column) >= enough and not column.name.truth]
    scores = [own for own in rest if with_scores and (own.looks_like_score or (apart and is_score_for(truth, own)))]
    if apart and len(rest) == 1 and not scores:
        return rest, []
    if len(labels) + len(scores) < len(rest):  # no feature shares several words with the truth by chance
        labels, scores = (
            [own for own in labels if own.keys == truth.keys and len(own.keys) > 2 and not own.is_numeric],
            [],
        )
    if truth.name.truth is Hint.GENERIC and not apart:  # `label` could as well be the prediction
        labels = []
    return labels, without_complement([ScoreSet((own,), (), own.name) for own in scores if len(truth.keys) <= 2], truth)


def _is_free_text(column: Profile, truth: Profile) -> bool:
    return column.is_unique and not column.is_numeric and fit(truth, column) < Fit.MOST


def _pairs(labels: Sequence[Profile], sets: Sequence[ScoreSet], *, in_order: bool) -> dict[Profile, ScoreSet]:
    """By the model that both name; else in the order chosen, or a lone model with a score that names no other."""
    free = sorted(sets, key=lambda own: (not own.columns[0].is_probability, not own.classes))
    pairs: dict[Profile, ScoreSet] = {}
    for column in labels:
        if match := next((own for own in free if _model(own.name) == _model(column.name)), None):
            pairs[column] = match
            free.remove(match)
    alone = [column for column in labels if column not in pairs]
    if in_order and len(alone) == len(free):
        return pairs | dict(zip(alone, sorted(free, key=sets.index), strict=True))
    if len(labels) == len(alone) == 1:
        words = _model(alone[0].name)
        akin = [own for own in free if _model(own.name) <= words or words <= _model(own.name)]
        return dict(zip(alone, akin, strict=False))
    return pairs


def _is_another_model(scores: ScoreSet, pairs: dict[Profile, ScoreSet]) -> bool:
    """A logit beside a probability is the same model again, and most other scores are features."""
    is_new = all(_model(scores.name) != _model(own.name) for own in pairs.values())
    return is_new and (scores.name.predicted >= Hint.LIKELY or scores.name.has(known.PROBABILITY))


def _model(name: Name) -> frozenset[str]:
    return name.qualifiers - {"model"}

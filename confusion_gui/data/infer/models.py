"""The models of one file: columns of predicted labels, paired with columns of scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from confusion_gui.core.message import Text, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.actual import lone_column
from confusion_gui.data.infer.chosen import Chosen, chosen_columns
from confusion_gui.data.infer.fit import Fit, explains, fit, is_cut_of, is_score_for, is_unrelated
from confusion_gui.data.infer.predicted import likely_labels, misfit_labels, named_labels, without_flags
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.regression import regression
from confusion_gui.data.infer.schema import BY_NAME, NONE_FOUND, ModelColumns, Schema
from confusion_gui.data.infer.score import guess_scores
from confusion_gui.data.infer.score_sets import ScoreSet, score_sets
from confusion_gui.data.infer.unnamed_models import likeness_to_a_model, unnamed_models
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.meaning import says_no_answer
from confusion_gui.data.labels.names import Hint, Name

_MOST_PAIRED = 40


def find_models(schema: Schema) -> Schema:
    """Gives the predicted labels and the scores their roles."""
    truth, chosen, plan = schema.truth, chosen_columns(schema), schema.plan
    models: list[ModelColumns] = []
    for file, (columns, own) in enumerate(zip(schema.free, chosen, strict=True)):
        is_truth_file = file == 0 and len(schema.files) > 1
        found = _models_of(_of_this_truth(columns, schema), truth, own, by_names_only=is_truth_file)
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
    # A model may have no predictions in the first rows.
    is_settled &= not any(own.is_empty and own.header for columns in schema.free for own in columns)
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


def _of_this_truth(columns: Sequence[Profile], schema: Schema) -> list[Profile]:
    """The columns less those named after another target: beside `churn_pred`, `fraud_pred` is not of `churn`."""
    truth = schema.truth
    own = {column for column in columns if truth.name.qualifiers and column.name.mentions(truth.name)}
    if not own and not any(
        column.name.is_plain and (column.name.predicted is Hint.SURE or column.name.score) for column in columns
    ):
        return list(columns)
    targets = [
        own for own in schema.free[0] if own.name.qualifiers and own.keys and not (own.name.predicted or own.name.score)
    ]
    outputs = [column for column in columns if column.file or column.name.predicted is Hint.SURE or column.name.score]

    def is_foreign(column: Profile) -> bool:
        if column in own or not truth.keys.isdisjoint(column.name.words):
            return False
        subject = column.name.qualifiers - known.LIKELY_PREDICTED - known.SERIES
        if not own and column.name.names_a_model:
            return False
        is_of_another = any(_pattern(column.name) == _pattern(ours.name) for ours in own) and any(
            map(str.isalpha, subject)
        )
        return is_of_another or any(other != column and column.name.mentions(other.name) for other in targets)

    foreign = set(filter(is_foreign, outputs))
    return [column for column in columns if column not in foreign]


def _models_of(
    columns: Sequence[Profile], truth: Profile, chosen: Chosen, *, by_names_only: bool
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
            return score_sets(given, keys, chosen=True)
        return guess_scores([column for column in free if column not in labels], truth, keys, has_labels=bool(labels))

    if chosen.labels is None:
        candidates = [column for column in free if not column.is_verdict]
        labels = named_labels(candidates, truth)
        if not (labels or given or by_names_only) and (
            models := _unnamed(candidates, truth, scores_beside(()), chosen)
        ):
            return models
        labels = _guess_labels(labels, candidates, truth, scores_beside(labels))
    sets = scores_beside(labels)
    pairs = _pairs(labels, sets, truth, is_chosen=bool(given), in_order=bool(given and chosen.labels))
    alone = [own for own in sets if own not in pairs.values()]
    if given and chosen.labels is None:
        labels = [column for column in labels if column in pairs]
    elif labels and not given:
        alone = [] if chosen.labels else [own for own in alone if _is_another_model(own, pairs)]
    models = [*(ModelColumns(own, pairs.get(own)) for own in labels), *(ModelColumns(None, own) for own in alone)]
    return models if taken else _likeliest_first(models, truth)


def _guess_labels(
    named: list[Profile], columns: Sequence[Profile], truth: Profile, sets: Sequence[ScoreSet]
) -> list[Profile]:
    scored = {column for own in sets for column in own.columns}
    rest = [column for column in columns if column not in scored]
    labels = named or misfit_labels(columns, truth, sets) or likely_labels(rest, truth, sets)
    return without_flags(labels, truth, sets)


def _unnamed(
    columns: Sequence[Profile], truth: Profile, sets: Sequence[ScoreSet], chosen: Chosen
) -> list[ModelColumns]:
    """Every column as a model, where none is named as a prediction or a score and all look like one."""
    is_named = any(own.classes or own.name.score or own.name.predicted is Hint.SURE for own in sets)
    if is_named or misfit_labels(columns, truth, sets) or any(column.is_namesake_of(truth) for column in columns):
        return []
    labels, scores = unnamed_models(columns, truth, with_scores=chosen.scores is None)
    is_lone = len(labels) == len(scores) == 1
    pairs = {
        column: own
        for column in labels
        for own in scores
        if _model(own.name) == _model(column.name) or (is_lone and explains(own.columns[0], column))
    }
    alone = (ModelColumns(None, own) for own in scores if own not in pairs.values())
    models = sorted(
        [*(ModelColumns(own, pairs.get(own)) for own in labels), *alone], key=lambda own: own.columns[0].place
    )
    return sorted(models, key=lambda model: likeness_to_a_model(model.columns[0], truth), reverse=True)


def _likeliest_first(models: Sequence[ModelColumns], truth: Profile) -> list[ModelColumns]:
    """The models, with whole and usual names first, and without a likely feature such as `prob_rain`."""

    def name_of_model(model: ModelColumns) -> Name:
        return model.labels.name if model.labels else (model.scores or model.columns[0]).name

    def rank(model: ModelColumns) -> int:
        name, first = name_of_model(model), model.columns[0]
        if not model.labels and not (first.is_probability or name.kind or len(model.columns) > 1):
            return 3
        if not name.is_plain or name.names_a_model:
            return 2
        return 0 if name.has((known.PREDICTED - known.RARELY_PREDICTED) | known.PROBABILITY) else 1 if name.score else 2

    def is_vouched_for(model: ModelColumns) -> bool:
        name = name_of_model(model)
        has_a_name = rank(model) < 2 or name.names_a_model or name.mentions(truth.name) or name.has(known.SERIES)
        return has_a_name or len(model.columns) > 1 or not is_unrelated(truth, model.columns[0])

    # A poor model is still one where it is named as another is, like `lazy_pred` beside `useful_pred`.
    patterns = {_pattern(name_of_model(model)) for model in models if is_vouched_for(model)}
    kept = [
        own
        for own in models
        if not patterns or _pattern(name_of_model(own)) in patterns or _ends_as_prediction(name_of_model(own))
    ]
    if len({_pattern(name_of_model(model)) for model in kept}) == 1:
        return sorted(kept, key=lambda model: min(rank(model), 2))
    return sorted(kept, key=rank)


def _ends_as_prediction(name: Name) -> bool:
    return not known.PREDICTED.isdisjoint(name.words[-1:])


def _pattern(name: Name) -> frozenset[str]:
    """The words of a name that give its role."""
    return frozenset(name.words) - name.qualifiers - known.FILLER - known.LABEL


def _pairs(
    labels: Sequence[Profile], sets: Sequence[ScoreSet], truth: Profile, *, is_chosen: bool, in_order: bool
) -> dict[Profile, ScoreSet]:
    """Labels with their scores: by the model that both name, in the order chosen, or else where they go together."""
    free = sorted(
        sets, key=lambda own: (not own.columns[0].is_probability, not own.classes, not own.name.has(known.PROBABILITY))
    )
    pairs: dict[Profile, ScoreSet] = {}
    for column in labels:
        namesakes = [own for own in free if _model(own.name) == _model(column.name)]
        if namesakes:
            pairs[column] = max(namesakes, key=lambda own: explains(own.columns[0], column))
            free.remove(pairs[column])
    alone = [column for column in labels if column not in pairs]
    if in_order and len(alone) == len(free):
        return pairs | dict(zip(alone, sorted(free, key=sets.index), strict=True))
    merits = {
        (column, own): _kinship(column, own, truth, is_lone=len(labels) == 1, is_chosen=is_chosen)
        for column in alone[:_MOST_PAIRED]
        for own in free[:_MOST_PAIRED]
    }
    for column, own in sorted(merits, key=merits.__getitem__, reverse=True):
        if merits[column, own] and column not in pairs and own not in pairs.values():
            pairs[column] = own
    return pairs


def _kinship(labels: Profile, scores: ScoreSet, truth: Profile, *, is_lone: bool, is_chosen: bool) -> int:
    """How surely labels and scores of different names are one model's: by name and values, by values, or not at all."""
    ours, theirs = (_model(name) - truth.name.qualifiers for name in (labels.name, scores.name))
    if ours <= theirs or theirs <= ours:
        if (ours and theirs) or ours == theirs:
            return 3
        may_own = is_lone or labels.name.is_plain
        if may_own and (is_chosen or len(scores.columns) > 1 or explains(scores.columns[0], labels)):
            return 2 if is_cut_of(scores.columns[0], labels) else 1
    is_rival = scores.name.names_a_model or scores.name.has(known.SERIES)
    return int(not is_rival and len(scores.columns) == 1 and is_cut_of(scores.columns[0], labels))


def _is_another_model(scores: ScoreSet, pairs: dict[Profile, ScoreSet]) -> bool:
    """Whether unpaired scores are a model's. A logit beside a probability is the same one, and most are features."""
    is_new = all(_model(scores.name) != _model(own.name) for own in pairs.values())
    is_named = scores.name.predicted >= Hint.LIKELY or scores.name.has(known.PROBABILITY)
    return is_new and is_named and not scores.name.has(known.CONFIDENCE)


def _model(name: Name) -> frozenset[str]:
    return name.qualifiers - {"model"}

"""Which columns of one file hold predicted labels and scores, and which of them belong to one model."""

from collections.abc import Sequence
from dataclasses import dataclass

from confusion_gui.data import vocabulary as known
from confusion_gui.data.cases.column import Column
from confusion_gui.data.cases.fit import Fit, fit, is_score_for
from confusion_gui.data.cases.score_sets import ScoreSet, score_sets, sum_to_one
from confusion_gui.data.names import Name


@dataclass(frozen=True)
class ModelColumns:
    labels: Column | None
    scores: ScoreSet | None

    @property
    def columns(self) -> tuple[Column, ...]:
        return (*([self.labels] if self.labels else ()), *(self.scores.columns if self.scores else ()))


@dataclass(frozen=True)
class Chosen:
    """The user's columns in this file; None where they are left to be guessed."""

    labels: Sequence[Column] | None
    scores: Sequence[Column] | None


def guess_models(
    columns: Sequence[Column], truth: Column, chosen: Chosen, *, by_names_only: bool
) -> list[ModelColumns]:
    """`columns` are those that have no other role."""
    labels = [column for column in chosen.labels or () if not is_score_for(truth, column)]
    given_scores = [*(chosen.scores or ()), *(column for column in chosen.labels or () if column not in labels)]
    free = [column for column in columns if column not in (*labels, *given_scores) and not column.name.is_verdict]
    if chosen.labels is None:
        labels = _named_labels(free, truth)
    keys = truth.keys.union(*(column.keys for column in labels if fit(truth, column) != Fit.RECODED))
    if given_scores or chosen.scores is not None:
        sets = score_sets(list(dict.fromkeys(given_scores)), keys, chosen=True)
    else:
        sets = _guess_scores([column for column in free if column not in labels], truth, keys, bool(labels))
    free = [column for column in free if not column.is_id and all(column not in own.columns for own in sets)]
    if chosen.labels is None and not labels:
        labels = _likely_labels(free, truth, sets)
        if not (labels or sets or by_names_only):
            labels, sets = _unnamed(free, truth, with_scores=chosen.scores is None)
    return _paired(
        labels,
        sets,
        keep_labels=chosen.labels is not None or not given_scores,
        keep_scores=bool(given_scores) or not chosen.labels,
        scores_given=bool(given_scores),
    )


def _named_labels(columns: Sequence[Column], truth: Column) -> list[Column]:
    named = [
        column
        for column in columns
        if column.name.predicted == 2
        and not is_score_for(truth, column)
        and not (column.name.score and column.is_numeric)
    ]
    fits = {column: fit(truth, column) for column in named}
    enough = min(max(fits.values(), default=Fit.NONE), Fit.MOST)
    fitting = [column for column in named if fits[column] >= enough and (enough or column.name.is_plain or column.keys)]
    # With several targets in one file, the predictions of this one.
    if own := [
        column for column in fitting if truth.name.qualifiers and truth.name.qualifiers <= set(column.name.words)
    ]:
        others = [other.name.qualifiers for other in columns if other.name.predicted < 2 and other.name.qualifiers]
        fitting = [
            column
            for column in fitting
            if column in own or not any(words <= set(column.name.words) for words in others)
        ]
    if not enough:
        return fitting[:1]  # whose mismatch a later step names
    return [
        column
        for column in fitting
        if not any(
            fits[other] > fits[column] and other.keys != column.keys and other.mirrors(column) for other in fitting
        )
    ]


def _likely_labels(columns: Sequence[Column], truth: Column, sets: Sequence[ScoreSet]) -> list[Column]:
    """Named `test`, `svm` or `label`, or in a file of predictions, named like the truth."""
    apart = bool(columns) and columns[0].table is not truth.table
    fitting = [column for column in columns if fit(truth, column) >= Fit.MOST and column.name.words[:1] != ("is",)]
    if any(own.name.is_plain for own in sets):
        fitting = [column for column in fitting if column.name.is_plain or column.title == truth.title]
    fitting = [column for column in fitting if not (column.mirrors(truth) and (sets or column.keys != truth.keys))]
    varied = [column for column in fitting if len(column.keys) > 1] or fitting
    if len(varied) == len(columns) and not any(
        column.name.truth or column.name.has(known.BOOKKEEPING) for column in varied
    ):
        known_models = [column for column in varied if column.name.predicted and column.name.qualifiers]
        if 2 * len(known_models) > len(varied):  # the rest are models too, of less known names
            return varied
    return (
        [column for column in varied if column.name.predicted]
        or [
            column
            for column in fitting
            if apart and column.title.casefold() == truth.title.casefold() and not (sets and truth.name.truth > 1)
        ]
        or [
            column
            for column in varied
            if column.name.truth == 1 and column.name.is_plain and (apart or truth.name.truth != 1)
        ]
    )


def _guess_scores(columns: Sequence[Column], truth: Column, keys: frozenset[str], has_labels: bool) -> list[ScoreSet]:
    sets = score_sets([column for column in columns if not column.is_id], keys, chosen=False)
    per_class = [own for own in sets if own.classes and (len(keys) <= 2 or len(own.classes) > 1 or not has_labels)]
    single = [own for own in sets if not own.classes and _is_named_as_score(own.columns[0], truth)]
    if len(keys) > 2 and (has_labels or per_class):
        return per_class  # a lone score cannot be of every class
    # A credit score beside the predictions is a feature.
    sure = [
        own
        for own in single
        if own.name.is_plain or own.columns[0].is_probability or (own.name.predicted == 2 and not has_labels)
    ]
    kinds = {word for own in sure for word in own.name.words if word in known.SCORE}
    akin = [own for own in single if own.name.has(frozenset(kinds)) and own.columns[0].has_fractions]
    found = {*per_class, *sure, *akin} or (set() if has_labels else set(single))
    return [own for own in sets if own in found]


def _is_named_as_score(column: Column, truth: Column) -> bool:
    name = column.name
    if name.score:
        return column.is_numeric and not (name.has(frozenset({"p", "pr"})) and not column.is_probability)
    like_truth = column.table is not truth.table and column.title.casefold() == truth.title.casefold()
    if name.predicted == 2 or like_truth:
        return is_score_for(truth, column)
    return bool(name.predicted) and (column.is_probability or (name.is_plain and column.has_fractions))


def _unnamed(columns: Sequence[Column], truth: Column, *, with_scores: bool) -> tuple[list[Column], list[ScoreSet]]:
    """Where no name helps, the columns are models' only if the file holds nothing else but ids and text."""
    apart = bool(columns) and columns[0].table is not truth.table
    rest = [column for column in columns if column.is_numeric or not column.is_unique or fit(truth, column) >= Fit.MOST]
    rest = [column for column in rest if not column.name.has(known.BOOKKEEPING)]
    labels = [
        column for column in rest if fit(truth, column) >= (Fit.SOME if apart else Fit.MOST) and not column.name.truth
    ]
    scores = [
        column
        for column in rest
        if with_scores and (column.looks_like_score or (apart and is_score_for(truth, column)))
    ]
    if apart and len(rest) == 1 and not scores:
        return rest, []
    in_words = [
        column for column in labels if column.keys == truth.keys and not column.is_numeric and len(truth.keys) > 2
    ]
    if len(labels) + len(scores) < len(rest):
        labels, scores = in_words, []
    if truth.name.truth == 1 and not apart:  # `label` could as well be the prediction
        labels = []
    if len(truth.keys) > 2 or (len(scores) == 2 and sum_to_one(scores)):
        scores = []
    return labels, [ScoreSet((column,), (), column.name) for column in scores]


def _paired(
    labels: Sequence[Column], sets: Sequence[ScoreSet], *, keep_labels: bool, keep_scores: bool, scores_given: bool
) -> list[ModelColumns]:
    """Columns that the user did not ask for are kept only beside one that they did."""
    free = sorted(sets, key=lambda own: not all(column.is_probability for column in own.columns))
    pairs: dict[Column, ScoreSet] = {}
    for column in labels:
        if match := next((own for own in free if _model_words(own.name) == _model_words(column.name)), None):
            pairs[column] = match
            free.remove(match)
    alone = [column for column in labels if column not in pairs]
    if len(labels) == len(alone) == 1 and free:
        plain = [own for own in free if not _model_words(own.name) or not _model_words(alone[0].name)]
        if match := next(iter(plain or (free if scores_given and keep_labels else ())), None):
            pairs[alone[0]] = match
            free.remove(match)
    elif scores_given and keep_labels and len(alone) == len(free):
        pairs |= zip(alone, sorted(free, key=sets.index), strict=True)
        free = []
    models = [ModelColumns(column, pairs.get(column)) for column in labels if keep_labels or column in pairs]
    if (
        not scores_given and labels
    ):  # a logit beside a probability is the same model again, and most others are features
        taken = [_model_words(own.name) for own in pairs.values()]
        free = [
            own
            for own in free
            if _model_words(own.name) not in taken and (own.name.predicted or own.name.has(known.PROBABILITY))
        ]
    models += [ModelColumns(None, own) for own in free if keep_scores]
    return sorted(
        models,
        key=lambda model: (not model.labels, sets.index(model.scores) if model.scores and not model.labels else 0),
    )


def _model_words(name: Name) -> frozenset[str]:
    return name.qualifiers - {"model"}

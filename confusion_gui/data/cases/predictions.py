"""The models of one file: columns of predicted labels, paired with columns of scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from confusion_gui.data.cases.column import Column
from confusion_gui.data.cases.fit import Fit, fit, is_score_for
from confusion_gui.data.cases.label_columns import likely_labels, named_labels
from confusion_gui.data.cases.score_columns import guess_scores, without_complement
from confusion_gui.data.cases.score_sets import ScoreSet, score_sets
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint, Name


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
    """`columns` are those that have no other role. Beside chosen columns, a guessed one is kept only as a partner."""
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


def _unnamed(columns: Sequence[Column], truth: Column, *, with_scores: bool) -> tuple[list[Column], list[ScoreSet]]:
    """Where no name helps, the columns are models' only if the file holds nothing else but ids and text."""
    apart = any(column.table is not truth.table for column in columns)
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


def _is_free_text(column: Column, truth: Column) -> bool:
    return column.is_unique and not column.is_numeric and fit(truth, column) < Fit.MOST


def _pairs(labels: Sequence[Column], sets: Sequence[ScoreSet], *, in_order: bool) -> dict[Column, ScoreSet]:
    """By the model that both name; else in the order chosen, or a lone model with a score that names no other."""
    free = sorted(sets, key=lambda own: (not own.columns[0].is_probability, not own.classes))
    pairs: dict[Column, ScoreSet] = {}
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


def _is_another_model(scores: ScoreSet, pairs: dict[Column, ScoreSet]) -> bool:
    """A logit beside a probability is the same model again, and most other scores are features."""
    is_new = all(_model(scores.name) != _model(own.name) for own in pairs.values())
    return is_new and (scores.name.predicted >= Hint.LIKELY or scores.name.has(known.PROBABILITY))


def _model(name: Name) -> frozenset[str]:
    return name.qualifiers - {"model"}

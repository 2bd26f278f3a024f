"""Which column holds the truth."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.chosen import chosen_columns
from confusion_gui.data.infer.fit import Fit, fit
from confusion_gui.data.infer.lookup import titles
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import BY_NAME, Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint
from confusion_gui.data.question import Question

_ENOUGH_TO_JUDGE = 10
_CONFIDENT = 0.75


class _Merit(NamedTuple):
    """What speaks for a column being the truth, the weightiest first."""

    is_declared: bool
    is_mentioned_by_labels: bool
    has_sure_word: bool
    is_mentioned_by_scores: bool
    plain_hint: Hint
    hint: Hint
    fit: Fit


def find_actual(schema: Schema) -> Schema:
    if schema.plan.actual == "":
        raise no_truth()
    if schema.plan.actual:
        return schema
    # A result may be broken down by its truth.
    groups = [column for column in schema.columns("group") if column.name.truth and column.file == 0]
    truth, is_settled = _guess_truth([*schema.free[0], *groups], _outputs(schema))
    reason = BY_NAME if truth.name.truth else msg("its values go with the predictions")
    return schema.giving("actual", [truth], reason).settled_if(is_settled)


def _outputs(schema: Schema) -> list[Profile]:
    """The columns that are predictions or scores, whichever the truth turns out to be."""
    outputs = []
    for file, (columns, own) in enumerate(zip(schema.free, chosen_columns(schema), strict=True)):
        found = [*(own.labels or ()), *(own.scores or ())]
        if own.labels is None:
            found += [column for column in columns if column.name.predicted is Hint.SURE]
        if own.scores is None:
            named = [column for column in columns if column.name.score and column.is_numeric]
            found += [column for column in named if column.name.is_plain or column.is_probability]
        if not found and (file or len(schema.files) == 1):
            rest = [column for column in columns if not column.is_id]
            probabilities = [column for column in rest if column.looks_like_score]
            found = rest if file else probabilities if len(rest) == len(probabilities) + 1 else []
        outputs += found
    return list(dict.fromkeys(outputs))


def _guess_truth(columns: Sequence[Profile], outputs: Sequence[Profile]) -> tuple[Profile, bool]:
    """The column, and whether its name alone settles it. `outputs` are those known to be predictions or scores."""
    candidates = [
        column
        for column in columns
        if column not in outputs and not (column.is_id or column.name.is_verdict or column.name.predicted is Hint.SURE)
    ]
    named = [column for column in candidates if column.name.truth is Hint.SURE or _plain_hint(column)]
    if len(named) == 1 and _is_declared(named[0]):
        return named[0], True
    outputs = outputs or [column for column in candidates if column.name.predicted and column.keys]
    if label := _label_as_prediction(named, candidates, outputs):
        named.remove(label)
        outputs = [*outputs, label]
    candidates = [column for column in candidates if column not in outputs and not (named and column.name.predicted)]
    labels = [column for column in outputs if not column.has_fractions and not column.name.score]
    fits = {column: _suitability(column, labels, outputs) for column in candidates}
    suited = [column for column in candidates if fits[column] >= (Fit.SOME if column.name.truth else Fit.MOST)]
    if declared := list(filter(_is_declared, named)):
        suited = [column for column in suited if column.name.truth is Hint.SURE] or declared[:1]
    suited = suited or named or _last_resort(candidates, outputs)

    best, *rivals = _best(suited, named, fits, labels, outputs)
    if not all(_says_the_same(best, rival) for rival in rivals):
        raise _which([best, *rivals])
    if not _is_mentioned(best, outputs):
        _check_unmentioned(best, suited, fits, outputs)
    return best, len(candidates) == 1 or named == [best] == suited


def _plain_hint(column: Profile) -> Hint:
    return column.name.truth if column.name.is_plain else Hint.NONE


def _is_declared(column: Profile) -> bool:
    return _plain_hint(column) is Hint.SURE


def _best(
    suited: Sequence[Profile],
    named: Sequence[Profile],
    fits: Mapping[Profile, Fit],
    labels: Sequence[Profile],
    outputs: Sequence[Profile],
) -> list[Profile]:
    """All those of the highest merit."""
    # `churn_prob` may be of the truth `churn`, but `svm_prob` is of the prediction `svm`.
    mentioned = {column for column in suited if _is_mentioned(column, outputs) and not column.name.predicted}
    # Beside `fraud_score`, which may be a feature, `label` and `fraud` are as good as each other.
    is_contested = bool(mentioned) and mentioned.isdisjoint(named)

    def merit(column: Profile) -> _Merit:
        name, is_predicted = column.name, _is_mentioned(column, labels)
        is_feature_like = not name.is_plain and name.has(known.ALSO_IN_FEATURES)
        # `class` with 1, 2 and 3 is not what predictions of 0 and 1 are of.
        is_misnamed = name.truth is Hint.GENERIC and fits[column] is Fit.SOME
        return _Merit(
            is_declared=_is_declared(column),
            is_mentioned_by_labels=is_predicted,
            has_sure_word=name.truth is Hint.SURE,
            is_mentioned_by_scores=column in mentioned or (is_contested and bool(_plain_hint(column))),
            plain_hint=Hint.NONE if is_contested or is_misnamed else _plain_hint(column),
            hint=Hint.NONE if is_contested or is_misnamed or is_feature_like else name.truth,
            fit=min(fits[column], Fit.MOST if is_predicted else Fit.RECODED),
        )

    highest = max(map(merit, suited))
    best = [column for column in suited if merit(column) == highest]
    return sorted(best, key=lambda column: (-fits[column], column.is_numeric))


def _says_the_same(column: Profile, other: Profile) -> bool:
    """As a class's name and its number do. Of two one-hot columns, each says the opposite of the other."""
    return column.mirrors(other) and (column.keys != other.keys or column.first_key == other.first_key)


def _check_unmentioned(
    truth: Profile, suited: Sequence[Profile], fits: Mapping[Profile, Fit], outputs: Sequence[Profile]
) -> None:
    """Asks where the best column may well be a feature."""
    better = [column for column in suited if fits[truth] < Fit.RECODED <= fits[column] and not column.name.truth]
    if better and truth.name.truth is Hint.GENERIC:
        raise _which([truth, *better])
    said = (word for column in outputs for word in (*column.keys, *column.name.words))
    shares_words = not truth.is_numeric and not truth.keys.isdisjoint(said)
    if truth.name.is_only(known.BOOKKEEPING) and not shares_words:
        raise no_truth()


def _suitability(column: Profile, labels: Sequence[Profile], outputs: Sequence[Profile]) -> Fit:
    if not column.keys or (len(column.keys) == 1 and not column.name.truth):
        return Fit.NONE
    if best := max((fit(column, predicted) for predicted in labels), default=Fit.NONE):
        return best
    if column.has_fractions or not outputs or any(len(predicted.keys) <= 2 for predicted in labels):
        return Fit.NONE
    # With scores alone, it has two classes or a column of scores for each.
    return Fit.SAME if len(column.keys) <= 2 or len(outputs) >= len(column.keys) > 2 else Fit.NONE


def _is_mentioned(column: Profile, outputs: Sequence[Profile]) -> bool:
    return any(output.name.mentions(column.name) for output in outputs)


def _label_as_prediction(
    named: Sequence[Profile], candidates: Sequence[Profile], outputs: Sequence[Profile]
) -> Profile | None:
    """PyCaret and Hugging Face call the prediction `label`, and put its confidence beside it."""
    if len(named) != 1 or named[0].name.truth is not Hint.GENERIC or len(outputs) != 1 or not outputs[0].is_probability:
        return None
    label, score = named[0], outputs[0]
    rivals = [
        column
        for column in candidates
        if column is not label and len(column.keys) > 1 and fit(column, label) >= Fit.MOST
    ]
    if score.file != label.file:
        return None
    if not rivals:
        if _is_confidence_in(label, score):
            raise lone_column(label)
        return None
    if len(label.keys) > 2 or np.nanmin(score.values, initial=1) >= 0.5:
        return label
    sides = set(zip(label.sample.codes.tolist(), (score.values >= 0.5).tolist(), strict=False))
    if len(sides) == 2 and len(score.values) >= _ENOUGH_TO_JUDGE:  # a perfect model, or its own predictions
        raise _which([label, *rivals])
    return None


def _is_confidence_in(label: Profile, score: Profile) -> bool:
    """It is high in both classes, which a score for one of them would not be."""
    values, codes = score.values, label.sample.codes[: len(score.values)]
    if len(label.keys) != 2 or len(values) < _ENOUGH_TO_JUDGE or not (values >= 0.5).all():
        return False
    return all(np.median(values[codes == code]) > _CONFIDENT for code in set(codes.tolist()))


def _last_resort(candidates: Sequence[Profile], outputs: Sequence[Profile]) -> list[Profile]:
    """The only column left, whose fault a later step can name."""
    left = [column for column in candidates if _is_mentioned(column, outputs)]
    left = left or [column for column in candidates if column.keys and not column.is_unique]
    if outputs and len(candidates) == 1 and candidates[0].is_numeric:
        return list(candidates)
    if outputs and len(left) == 1 and (len(candidates) == 1 or _is_mentioned(left[0], outputs)):
        return left
    if not outputs and left and len(candidates) > 1:
        message = msg("Which column holds the actual labels, and which the predicted ones? Their names do not say.")
        raise Refusal(message, settings=("actual", "predicted"))
    if not outputs and len(candidates) == 1:
        raise lone_column(candidates[0])
    raise no_truth()


def no_truth() -> Refusal:
    message = msg("No column of actual labels was found. Choose one, or open the truth together with the predictions.")
    return Refusal(message, settings=("actual",))


def lone_column(column: Profile) -> Refusal:
    message = msg(
        "Only “{name}” holds labels, and both actual labels and predictions are needed. "
        "Open the truth together with the predictions.",
        name=column.title,
    )
    return Refusal(message, settings=("actual", "predicted"))


def _which(columns: Sequence[Profile]) -> Question:
    return Question(
        msg("Which column holds the actual labels? It could be {names}.", names=titles(columns)), settings=("actual",)
    )

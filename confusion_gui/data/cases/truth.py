"""Which column holds the truth."""

from collections.abc import Sequence

import numpy as np

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.cases.column import Column, titles
from confusion_gui.data.cases.fit import Fit, fit
from confusion_gui.data.names import Hint
from confusion_gui.data.question import Question

_ENOUGH_TO_JUDGE = 30


def guess_truth(columns: Sequence[Column], outputs: Sequence[Column]) -> tuple[Column, bool]:
    """The column, and whether its name alone settles it. `outputs` are those known to be predictions or scores."""
    candidates = [
        column
        for column in columns
        if column not in outputs and not (column.is_id or column.name.is_verdict or column.name.predicted is Hint.SURE)
    ]
    named = [
        column
        for column in candidates
        if column.name.truth is Hint.SURE or (column.name.truth and column.name.is_plain)
    ]
    if len(named) == 1 and named[0].name.truth is Hint.SURE and named[0].name.is_plain:
        return named[0], True
    outputs = outputs or [column for column in candidates if column.name.predicted and column.keys]
    if label := _label_as_prediction(named, candidates, outputs):
        named.remove(label)
        outputs = [*outputs, label]
    candidates = [column for column in candidates if column not in outputs and not (named and column.name.predicted)]
    labels = [column for column in outputs if not column.has_fractions and not column.name.score]
    fits = {column: _suitability(column, labels, outputs) for column in candidates}
    suited = [column for column in candidates if fits[column] >= (Fit.SOME if column.name.truth else Fit.MOST)]
    if sure := [column for column in named if column.name.truth is Hint.SURE and column.name.is_plain]:
        suited = [column for column in suited if column.name.truth is Hint.SURE] or sure[:1]
    if not suited:
        suited = named or _last_resort(candidates, outputs)

    # `churn_prob` may be of the truth `churn`, but `svm_prob` is of the prediction `svm`.
    hinted = [column for column in suited if _is_mentioned(column, outputs) and not column.name.predicted]

    def merit(column: Column) -> tuple[int, ...]:
        name = column.name
        plain = name.truth * name.is_plain
        by_name = (
            (bool(plain) or column in hinted, 0)
            if hinted and not set(hinted) & set(named)
            else (column in hinted, plain, name.truth)
        )
        return (
            plain == Hint.SURE,
            _is_mentioned(column, labels),
            name.truth is Hint.SURE,
            *by_name,
            min(fits[column], Fit.RECODED),
        )

    highest = max(map(merit, suited))
    best = sorted(
        (column for column in suited if merit(column) == highest), key=lambda column: (-fits[column], column.is_numeric)
    )
    if not all(column.mirrors(best[0]) for column in best[1:]):
        raise _which(best)
    return best[0], len(candidates) == 1 or named == best[:1] == suited


def _suitability(column: Column, labels: Sequence[Column], outputs: Sequence[Column]) -> Fit:
    if not column.keys or (len(column.keys) == 1 and not column.name.truth):
        return Fit.NONE
    if best := max((fit(column, predicted) for predicted in labels), default=Fit.NONE):
        return best
    if column.has_fractions or not outputs or any(len(predicted.keys) <= 2 for predicted in labels):
        return Fit.NONE
    # With scores alone, it has two classes or a column of scores for each.
    return Fit.SAME if len(column.keys) <= 2 or len(outputs) >= len(column.keys) > 2 else Fit.NONE


def _is_mentioned(column: Column, outputs: Sequence[Column]) -> bool:
    return any(output.name.mentions(column.name) for output in outputs)


def _label_as_prediction(
    named: Sequence[Column], candidates: Sequence[Column], outputs: Sequence[Column]
) -> Column | None:
    """PyCaret and Hugging Face call the prediction `label`, and put its confidence beside it."""
    if len(named) != 1 or named[0].name.truth is not Hint.GENERIC or len(outputs) != 1 or not outputs[0].is_probability:
        return None
    label, score = named[0], outputs[0]
    rivals = [
        column
        for column in candidates
        if column is not label and len(column.keys) > 1 and fit(column, label) >= Fit.MOST
    ]
    if not rivals or score.table is not label.table:
        return None
    if len(label.keys) > 2 or np.nanmin(score.values, initial=1) >= 0.5:
        return label
    sides = set(zip(label.sample.codes.tolist(), (score.values >= 0.5).tolist(), strict=False))
    if len(sides) == 2 and len(score.values) >= _ENOUGH_TO_JUDGE:  # a perfect model, or its own predictions
        raise _which([label, *rivals])
    return None


def _last_resort(candidates: Sequence[Column], outputs: Sequence[Column]) -> list[Column]:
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


def lone_column(column: Column) -> Refusal:
    message = msg(
        "Only “{name}” holds labels, and both actual labels and predictions are needed. "
        "Open the truth together with the predictions.",
        name=column.title,
    )
    return Refusal(message, settings=("actual", "predicted"))


def _which(columns: Sequence[Column]) -> Question:
    return Question(
        msg("Which column holds the actual labels? It could be {names}.", names=titles(columns)), settings=("actual",)
    )

"""Which columns of one file hold predicted labels."""

from collections.abc import Sequence

from confusion_gui.data.infer.fit import Fit, fit, is_score_for
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.score_sets import ScoreSet
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint


def named_labels(columns: Sequence[Profile], truth: Profile) -> list[Profile]:
    """Those whose names say that they are predictions."""
    named = [column for column in columns if column.name.predicted is Hint.SURE and not _holds_scores(column, truth)]
    fits = {column: fit(truth, column) for column in named}
    enough = min(max(fits.values(), default=Fit.NONE), Fit.MOST)
    if not enough:  # a later step names the mismatch
        return [column for column in named if column.name.is_plain or column.keys][:1]
    fitting = _of_this_truth([column for column in named if fits[column] >= enough], columns, truth)

    def is_recoding_of(column: Profile, other: Profile) -> bool:
        return fits[other] > fits[column] and other.keys != column.keys and other.mirrors(column)

    return [column for column in fitting if not any(is_recoding_of(column, other) for other in fitting)]


def _holds_scores(column: Profile, truth: Profile) -> bool:
    return is_score_for(truth, column) or (column.name.score and column.is_numeric)


def _of_this_truth(predictions: list[Profile], columns: Sequence[Profile], truth: Profile) -> list[Profile]:
    """With several targets in one file, `churn_pred` is of `churn` and `fraud_pred` is not."""
    own = [column for column in predictions if column.name.mentions(truth.name)]
    if not (own and truth.name.qualifiers):
        return predictions
    targets = [column.name for column in columns if column.name.predicted is not Hint.SURE and column.name.qualifiers]
    return [column for column in predictions if column in own or not any(map(column.name.mentions, targets))]


def likely_labels(columns: Sequence[Profile], truth: Profile, scores: Sequence[ScoreSet]) -> list[Profile]:
    """Named `test`, `svm` or `label`, or in a file of predictions, named like the truth."""
    fitting = [column for column in columns if _may_be_predictions(column, truth, scores)]
    varied = [column for column in fitting if len(column.keys) > 1] or fitting
    models = [column for column in varied if column.name.predicted]
    mostly_models = 2 * sum(bool(column.name.qualifiers) for column in models) > len(columns) == len(varied)
    if mostly_models and not any(column.name.truth or column.name.has(known.BOOKKEEPING) for column in varied):
        return varied  # the rest are models too, of less known names
    copies_truth = bool(scores) and truth.name.truth >= Hint.LIKELY
    namesakes = [column for column in fitting if column.is_namesake_of(truth) and not copies_truth]
    labels = [column for column in varied if column.name.truth is Hint.GENERIC and column.name.is_plain]
    return (
        models
        or namesakes
        or [column for column in labels if truth.name.truth is not Hint.GENERIC or column.file != truth.file]
    )


def _may_be_predictions(column: Profile, truth: Profile, scores: Sequence[ScoreSet]) -> bool:
    if fit(truth, column) < Fit.MOST or column.name.words[:1] == ("is",):
        return False
    if any(own.name.is_plain for own in scores) and not (column.name.is_plain or column.is_namesake_of(truth)):
        return False
    return not (column.mirrors(truth) and (scores or column.keys != truth.keys))  # the truth once more

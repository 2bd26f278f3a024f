"""Models whose names do not say that they are, which a table of nothing else gives away."""

from collections.abc import Sequence

from confusion_gui.data.infer.fit import Fit, fit, is_score_for, is_unrelated, never_agree, tracks
from confusion_gui.data.infer.profile import Profile, combinations
from confusion_gui.data.infer.score import without_complement
from confusion_gui.data.infer.score_sets import ScoreSet
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint

_MOST_UNSEEN = 1.2  # labels for each of the truth's


def unnamed_models(
    columns: Sequence[Profile], truth: Profile, *, with_scores: bool
) -> tuple[list[Profile], list[ScoreSet]]:
    """Labels and scores, if the table holds only ids, texts, the truth and columns that look like a model's."""
    rest = [column for column in columns if not _is_beside_the_point(column, truth)]
    apart = any(column.file != truth.file for column in rest)
    labels = [column for column in rest if _may_be_labels(column, truth, Fit.SOME if apart else Fit.MOST)]
    scores = [own for own in rest if with_scores and (own.looks_like_score or (apart and is_score_for(truth, own)))]
    if apart and len(rest) == 1 and not scores:
        return rest, []
    if len({*labels, *scores}) < len(rest):
        return [], []
    # Unless several columns go with it, `label` could as well be the prediction.
    is_unsure = truth.name.truth is Hint.GENERIC and not (apart or any(own.name.predicted for own in rest))
    if is_unsure and (len(labels) < 2 or any(is_unrelated(truth, column) for column in labels)):
        labels = []
    strays = _strays([*labels, *scores], truth)
    labels, scores = ([own for own in columns if own not in strays] for columns in (labels, scores))
    sets = [ScoreSet((own,), (), own.name) for own in scores if own not in labels and len(truth.keys) <= 2]
    return labels, without_complement(sets, truth)


def _strays(columns: Sequence[Profile], truth: Profile) -> list[Profile]:
    """The columns that are unrelated to the truth, and hold another kind of values than any that goes with it."""

    def kind(column: Profile) -> tuple[bool, bool]:
        return column.has_fractions, column.is_numeric

    kinds = {kind(column) for column in columns if tracks(truth, column)}
    odd = [column for column in columns if kinds and kind(column) not in kinds and not column.name.predicted]
    return [column for column in odd if is_unrelated(truth, column)]


def likeness_to_a_model(column: Profile, truth: Profile) -> tuple[bool, bool, bool]:
    """What speaks for an unnamed column being a model's, the weightiest first."""
    return column.name.names_a_model, not is_unrelated(truth, column), bool(column.name.predicted)


def _is_beside_the_point(column: Profile, truth: Profile) -> bool:
    is_text = not column.is_numeric and fit(truth, column) < Fit.MOST
    is_free_text = is_text and not 1 < combinations([column]) <= len(column.sample.codes) / 2
    is_truth_again = column.name.truth is Hint.SURE and column.file != truth.file and not column.is_namesake_of(truth)
    is_numbered = any(map(str.isdigit, column.name.words))  # `seed` is about a row, and `seed_42` a model
    is_bookkeeping = column.name.has(known.BOOKKEEPING) and not is_numbered
    return column.is_id or column.is_subject or is_bookkeeping or is_free_text or is_truth_again


def _may_be_labels(column: Profile, truth: Profile, enough: Fit) -> bool:
    is_recoded_truth = column.keys != truth.keys and column.mirrors(truth)
    is_flag = column.name.words[:1] == ("is",) and column.file == truth.file
    # Small whole numbers are the labels of 0 and 1 and a few more, whatever they count.
    is_tally = column.is_numeric and column.file == truth.file and len(column.keys) > _MOST_UNSEEN * len(truth.keys)
    # Beside `y_true`, `human` is one more reader.
    is_truth = column.name.truth and not (
        column.name.truth < truth.name.truth == Hint.SURE and not column.mirrors(truth)
    )
    is_other = is_truth or column.name.has(known.COUNT) or is_flag or is_recoded_truth or is_tally
    is_other = is_other or never_agree(truth, column)
    return fit(truth, column) >= enough and (bool(column.name.predicted) or not is_other)

"""The columns that could be the truth, and the predictions that they are judged against."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.chosen import chosen_columns
from confusion_gui.data.infer.fit import Fit, agreement, fit, is_score_for
from confusion_gui.data.infer.lookup import titles
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint, name_of
from confusion_gui.data.question import Question

_ENOUGH_TO_JUDGE = 10
_CONFIDENT = 0.75
_FEW_CLASSES = 10
_HARDLY_EVER = 0.1


@dataclass(frozen=True)
class Candidates:
    """The columns that could be the truth, and those that are predictions or scores whichever it is."""

    columns: Sequence[Profile]
    outputs: Sequence[Profile]
    score_words: frozenset[str]  # in the names of all scores, since one may be named only by its class

    @cached_property
    def labels(self) -> list[Profile]:
        return [column for column in self.outputs if not column.has_fractions and not column.name.score]

    @cached_property
    def fits(self) -> dict[Profile, Fit]:
        by_classes = {column: self._by_classes(column) for column in self.columns}
        # Where one column has the many classes that are predicted, a flag beside it is a feature.
        are_many = any(len(column.keys) > 2 and own > Fit.MOST for column, own in by_classes.items())
        rivals = [own for own in self.columns if not are_many or is_named_plainly(own) or self.named_after(own)]
        return by_classes | {own: Fit.SAME for own in rivals if not by_classes[own] and self._may_be_scored(own)}

    @cached_property
    def suited(self) -> list[Profile]:
        return [own for own in self.columns if self.fits[own] >= (Fit.SOME if own.name.truth else Fit.MOST)]

    def is_estimated(self, column: Profile) -> bool:
        """Whether it is an amount that the outputs named after it hardly ever equal, as `actual_cost` is."""
        estimates = [own for own in self.named_after(column) if own.file == column.file and own.name.qualifiers]
        is_amount = column.is_numeric and not 0 < len(column.keys) <= _FEW_CLASSES
        return is_amount and bool(estimates) and all(agreement(column, own) < _HARDLY_EVER for own in estimates)

    def _by_classes(self, column: Profile) -> Fit:
        """How far it has the labels that are predicted, or the classes that the scores are named after."""
        if not _has_classes(column):
            return Fit.NONE
        # Points out of 100 have a 0 and a 1 among them.
        labels = [own for own in self.labels if is_named_as_truth(column) or not is_score_for(own, column)]
        if best := max((fit(column, predicted) for predicted in labels), default=Fit.NONE):
            return best
        is_scored = len(column.keys) > 2 and all(self.score_words.issuperset(name_of(key).words) for key in column.keys)
        return Fit.SAME if is_scored and self.outputs and not column.has_fractions else Fit.NONE

    def _may_be_scored(self, column: Profile) -> bool:
        """Whether the outputs could be scores of it: it has two classes, or there is a column for each."""
        is_enough = len(self.outputs) >= (len(column.keys) if len(column.keys) > 2 else 1)
        return is_enough and _has_classes(column) and not column.has_fractions and not self._are_two_predicted

    @cached_property
    def _are_two_predicted(self) -> bool:
        has_no_scores = len(self.labels) == len(self.outputs)
        return any(len(own.keys) <= 2 for own in self.labels if own.name.is_plain or has_no_scores)

    def named_after(self, column: Profile) -> list[Profile]:
        """The outputs that share its stem. `churn_prob` is of the truth `churn`, but `svm_prob` is of a prediction."""
        return [] if column.name.predicted else [own for own in self.outputs if own.name.mentions(column.name)]


def find_outputs(schema: Schema) -> list[Profile]:
    """The columns that are predictions or scores, whichever the truth turns out to be."""
    outputs = []
    for file, (columns, own) in enumerate(zip(schema.free, chosen_columns(schema), strict=True)):
        found = [*(own.labels or ()), *(own.scores or ())]
        rest = [column for column in columns if not (column.is_id or column.is_time)]
        if own.labels is None:
            found += [column for column in rest if column.name.predicted is Hint.SURE]
        if own.scores is None:
            named = [column for column in rest if column.name.score and column.is_numeric]
            found += [column for column in named if column.name.is_plain or column.is_probability]
        if not found and (file or len(schema.files) == 1):
            probabilities = [column for column in rest if column.looks_like_score]
            found = rest if file else probabilities if len(rest) == len(probabilities) + 1 else []
        outputs += found
    return list(dict.fromkeys(outputs))


def find_candidates(columns: Sequence[Profile], outputs: Sequence[Profile]) -> Candidates:
    taken = set(outputs)
    candidates = [
        column
        for column in columns
        if not (column in taken or column.is_id or column.is_time or column.is_verdict)
        and column.name.predicted is not Hint.SURE
        and not (column.name.is_only(known.RUN - known.MODEL | known.FOLD) and column.is_numeric)
    ]
    named = list(filter(is_named_as_truth, candidates))
    outputs = outputs or [column for column in candidates if column.name.predicted and column.keys]
    if label := _label_as_prediction(named, candidates, outputs):
        named.remove(label)
        outputs = [*outputs, label]
    taken = set(outputs)
    scores = (own for own in (*columns, *outputs) if own.is_probability or (own.name.score and own.has_fractions))
    score_words = frozenset(word for column in scores for word in column.name.words)
    candidates = [own for own in candidates if own not in taken and not (named and own.name.predicted)]
    return _without_amounts(Candidates(candidates, outputs, score_words))


def _without_amounts(found: Candidates) -> Candidates:
    """The candidates less each amount and its estimates, unless those are what the file is about."""
    amounts = list(filter(found.is_estimated, found.columns))
    estimates = {own for amount in amounts for own in found.named_after(amount)}
    columns = [own for own in found.columns if own not in amounts]
    outputs = [own for own in found.outputs if own not in estimates]
    is_aside = outputs or not any(own.name.is_usual_prediction for own in estimates)
    return replace(found, columns=columns, outputs=outputs) if amounts and columns and is_aside else found


def _has_classes(column: Profile) -> bool:
    return len(column.keys) > (0 if column.name.truth else 1)


def is_named_plainly(column: Profile) -> bool:
    """Whether its whole name says that it is the truth, in words that features seldom have."""
    return bool(column.name.truth) and column.name.is_plain and not column.name.has(known.ALSO_IN_FEATURES)


def is_named_as_truth(column: Profile) -> bool:
    """Whether its whole name, or a usual word in it, says that it is the truth."""
    return bool(column.name.truth) and (column.name.is_plain or column.name.has(known.USUAL_TRUTH))


def _label_as_prediction(
    named: Sequence[Profile], candidates: Sequence[Profile], outputs: Sequence[Profile]
) -> Profile | None:
    """The column called `label` where it is the prediction, as some tools have it, with its confidence beside it."""
    if len(named) != 1 or named[0].name.truth is not Hint.GENERIC or len(outputs) != 1 or not outputs[0].is_probability:
        return None
    label, score = named[0], outputs[0]
    rivals = [own for own in candidates if own != label and len(own.keys) > 1 and fit(own, label) >= Fit.MOST]
    if score.file != label.file:
        return None
    if not rivals:
        if _is_confidence_in(label, score):
            raise lone_column(label)
        return None
    if len(label.keys) > 2 or np.nanmin(score.values, initial=1) >= 0.5:
        return label
    sides = set(zip(label.spread_codes.tolist(), (score.values >= 0.5).tolist(), strict=True))
    if len(sides) == 2 and len(score.values) >= _ENOUGH_TO_JUDGE:  # a perfect model, or its own predictions
        raise which_truth([label, *rivals])
    return None


def _is_confidence_in(label: Profile, score: Profile) -> bool:
    """Whether the score is high in both classes, which a score for one of them would not be."""
    values, codes = score.values, label.spread_codes
    if len(label.keys) != 2 or len(values) < _ENOUGH_TO_JUDGE or not (values >= 0.5).all():
        return False
    return all(np.median(values[codes == code]) > _CONFIDENT for code in set(codes.tolist()))


def lone_column(column: Profile) -> Refusal:
    message = msg(
        "Only “{name}” holds labels, and both actual labels and predictions are needed. "
        "Open the truth together with the predictions.",
        name=column.title,
    )
    return Refusal(message, settings=("actual", "predicted"))


def which_is_which() -> Refusal:
    message = msg("Which column holds the actual labels, and which the predicted ones? Their names do not say.")
    return Refusal(message, settings=("actual", "predicted"))


def which_truth(columns: Sequence[Profile]) -> Question:
    names = titles(sorted(columns, key=lambda column: column.place))
    return Question(
        msg("Which column holds the actual labels? It could be {names}.", names=names), settings=("actual",)
    )

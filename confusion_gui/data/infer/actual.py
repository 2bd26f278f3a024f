"""Which column holds the truth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.chosen import chosen_columns
from confusion_gui.data.infer.fit import Fit, association, explains, fit, shows_no_link, tracks
from confusion_gui.data.infer.lookup import titles
from confusion_gui.data.infer.profile import Profile, combinations
from confusion_gui.data.infer.schema import BY_NAME, Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint
from confusion_gui.data.question import Question

_ENOUGH_TO_JUDGE = 10
_CONFIDENT = 0.75
_BY_VALUES = msg("it alone has the labels that are predicted")


@dataclass(frozen=True)
class _Contest:
    """The columns that could be the truth, and those that are predictions or scores whichever it is."""

    candidates: Sequence[Profile]
    outputs: Sequence[Profile]

    @cached_property
    def labels(self) -> list[Profile]:
        return [column for column in self.outputs if not column.has_fractions and not column.name.score]

    @cached_property
    def fits(self) -> dict[Profile, Fit]:
        return {column: self._fit(column) for column in self.candidates}

    @cached_property
    def suited(self) -> list[Profile]:
        return [own for own in self.candidates if self.fits[own] >= (Fit.SOME if own.name.truth else Fit.MOST)]

    def _fit(self, column: Profile) -> Fit:
        if not column.keys or (len(column.keys) == 1 and not column.name.truth):
            return Fit.NONE
        if best := max((fit(column, predicted) for predicted in self.labels), default=Fit.NONE):
            return best
        rivals = [
            predicted for predicted in self.labels if predicted.name.is_plain or len(self.labels) == len(self.outputs)
        ]
        if column.has_fractions or not self.outputs or any(len(predicted.keys) <= 2 for predicted in rivals):
            return Fit.NONE
        # With scores alone, it has two classes or a column of scores for each.
        return Fit.SAME if len(column.keys) <= 2 or len(self.outputs) >= len(column.keys) > 2 else Fit.NONE

    def named_after(self, column: Profile) -> list[Profile]:
        """The outputs that share its stem. `churn_prob` is of the truth `churn`, but `svm_prob` is of a prediction."""
        return [] if column.name.predicted else [own for own in self.outputs if own.name.mentions(column.name)]


def find_actual(schema: Schema) -> Schema:
    if schema.plan.actual == "":
        raise no_truth()
    if schema.plan.actual:
        return schema
    # A result may be broken down by its truth.
    groups = [column for column in schema.columns("group") if column.name.truth and column.file == 0]
    contest = _contest([*schema.free[0], *groups], _outputs(schema))
    named = [column for column in contest.candidates if _is_named(column)]
    declared = list(filter(_is_declared, named))
    suited = contest.suited
    if declared and not any(column.name.truth is Hint.SURE for column in suited):
        suited = [*declared[:1], *(column for column in suited if _is_target(contest, column))]
    suited = suited or named or _last_resort(contest)
    truth, reason = _best(contest, suited)
    if not contest.named_after(truth):
        _check_unmentioned(contest, truth)
    runners_up = [column for column in contest.suited if not _says_the_same(truth, column)]
    is_settled = len(contest.candidates) == 1 or (named == [truth] and (bool(declared) or suited == named))
    schema = schema.giving("actual", [truth], reason, runners_up).settled_if(is_settled)
    return schema.doubting([own for own in runners_up if _is_named(own) or contest.named_after(own)], "truth", "actual")


def _outputs(schema: Schema) -> list[Profile]:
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


def _contest(columns: Sequence[Profile], outputs: Sequence[Profile]) -> _Contest:
    taken = set(outputs)
    candidates = [
        column
        for column in columns
        if not (column in taken or column.is_id or column.is_time or column.is_verdict)
        and column.name.predicted is not Hint.SURE
    ]
    named = list(filter(_is_named, candidates))
    outputs = outputs or [column for column in candidates if column.name.predicted and column.keys]
    if label := _label_as_prediction(named, candidates, outputs):
        named.remove(label)
        outputs = [*outputs, label]
    taken = set(outputs)
    return _Contest([own for own in candidates if own not in taken and not (named and own.name.predicted)], outputs)


def _is_named(column: Profile) -> bool:
    """Whether its whole name, or a usual word in it, says that it is the truth."""
    return bool(column.name.truth) and (column.name.is_plain or column.name.has(known.USUAL_TRUTH))


def _is_declared(column: Profile) -> bool:
    return column.name.is_plain and column.name.truth is Hint.SURE


def _is_target(contest: _Contest, column: Profile) -> bool:
    """Whether predictions are named after it, as `dir_pred` is after `dir_true`."""
    return bool(column.name.qualifiers and contest.named_after(column))


def _by_stem(contest: _Contest, suited: list[Profile]) -> list[Profile]:
    """The columns that are still in question once shared stems have paired truths with predictions."""
    stems = [column for column in suited if _is_target(contest, column)]
    targets = [own for own in stems if not any(own.name.qualifiers < other.name.qualifiers for other in stems)]
    whole = [column for column in suited if column.name.is_plain and column.name.truth]
    if plain := [column for column in contest.outputs if column.name.is_plain]:
        # Beside `label` and `prediction`, `rain` and `prob_rain` are features.
        targets = [own for own in targets if own.name.truth is Hint.SURE or _shares_a_model(contest, own, plain)]
        # A target that the plain truth settles, as a league does its country, is a coarser coding of it.
        targets = [
            own
            for own in targets
            if not any(combinations([own, it]) == combinations([it]) > combinations([own]) for it in whole)
        ]
    by_labels = any(own in contest.labels for target in targets for own in contest.named_after(target))
    declared = list(filter(_is_declared, whole))
    if not targets or (declared and not by_labels and not any(own.name.truth for own in targets)):
        return suited
    if by_labels and not declared and not plain:
        return _one_of(targets)
    return _one_of(
        [
            *targets,
            *(own for own in declared or whole if contest.fits[own] >= Fit.MOST and _may_own(contest, own, targets)),
        ]
    )


def _shares_a_model(contest: _Contest, target: Profile, plain: Sequence[Profile]) -> bool:
    """Whether the outputs named after a column, and those named after none, are of one model."""
    return any(
        explains(*((own, other) if other in contest.labels else (other, own)))
        for own in contest.named_after(target)
        for other in plain
        if (own in contest.labels) != (other in contest.labels)
    )


def _may_own(contest: _Contest, column: Profile, targets: Sequence[Profile]) -> bool:
    """Whether a column with a whole name is a rival to these targets: it has predictions, or it fits theirs as well."""
    claimed = {own for target in targets for own in contest.named_after(target)}
    return len(claimed) < len(contest.outputs) or contest.fits[column] >= max(contest.fits[own] for own in targets)


def _one_of(columns: Sequence[Profile]) -> list[Profile]:
    if not all(_says_the_same(columns[0], other) for other in columns):
        raise _which(columns)
    return list(columns)


def _by_declared_name(contest: _Contest, suited: list[Profile]) -> list[Profile]:
    return list(filter(_is_declared, suited))


def _by_usual_name(contest: _Contest, suited: list[Profile]) -> list[Profile]:
    """A whole name that features seldom have beats a word in a longer one."""
    return [
        own for own in _by_any_name(contest, suited) if own.name.is_plain and not own.name.has(known.ALSO_IN_FEATURES)
    ]


def _by_any_name(contest: _Contest, suited: list[Profile]) -> list[Profile]:
    def may_be_prediction(column: Profile) -> bool:
        scores = [own for own in contest.outputs if own not in contest.labels]
        return not contest.labels and all(explains(score, column, share=1) for score in scores)

    def is_doubtful(column: Profile) -> bool:
        # `class` with 1, 2 and 3 is not what predictions of 0 and 1 are of.
        return column.name.truth is Hint.GENERIC and (contest.fits[column] is Fit.SOME or may_be_prediction(column))

    named = list(filter(_is_named, suited))
    return [column for column in named if not is_doubtful(column)] or [
        own for own in named if contest.fits[own] > Fit.SOME
    ]


def _by_word_and_values(contest: _Contest, suited: list[Profile]) -> list[Profile]:
    """A rarer word in a longer name, as in `outcome_30d`, counts where the predictions follow that column best."""
    outputs = contest.outputs[:1]
    closest = sorted(suited, key=lambda column: [-association(column, output) for output in outputs])[:1]
    return [own for own in closest if own.name.truth and any(tracks(own, output) for output in outputs)]


def _by_labels(contest: _Contest, suited: list[Profile]) -> list[Profile]:
    best = min(max(contest.fits[column] for column in suited), Fit.RECODED)
    return [column for column in suited if contest.fits[column] >= best]


# Each keeps the columns that it speaks for. One that speaks for none leaves them all.
_RULES: tuple[tuple[Callable[[_Contest, list[Profile]], list[Profile]], Message], ...] = (
    (_by_stem, msg("the predictions are named after it")),
    (_by_declared_name, BY_NAME),
    (_by_usual_name, BY_NAME),
    (_by_any_name, BY_NAME),
    (_by_word_and_values, msg("its name hints at it, and the predictions follow it")),
    (_by_labels, _BY_VALUES),
)


def _best(contest: _Contest, suited: list[Profile]) -> tuple[Profile, Message]:
    """The truth and the reason for it. Asks where a runner-up is as good and would give other counts."""
    reason = BY_NAME if suited[0].name.truth else _BY_VALUES
    for rule, why in _RULES:
        if len(suited) > 1 and (kept := rule(contest, suited)) and len(kept) < len(suited):
            suited, reason = kept, why
    return _one_of(sorted(suited, key=lambda column: (-contest.fits[column], column.is_numeric)))[0], reason


def _says_the_same(column: Profile, other: Profile) -> bool:
    """Whether two columns are one truth, as a class's name and its number are, and two one-hot columns are not."""
    return column == other or (
        column.mirrors(other) and (column.keys != other.keys or column.spread_keys[:1] == other.spread_keys[:1])
    )


def _check_unmentioned(contest: _Contest, truth: Profile) -> None:
    """Asks where the best column may well be a feature."""
    fits = contest.fits
    better = [
        column for column in contest.suited if fits[truth] < Fit.RECODED <= fits[column] and not column.name.truth
    ]
    if better and truth.name.truth is Hint.GENERIC:
        raise _which([truth, *better])
    said = (word for column in contest.outputs for word in (*column.keys, *column.name.words))
    shares_words = not truth.is_numeric and not truth.keys.isdisjoint(said)
    is_stray = (
        not truth.name.truth
        and len(contest.candidates) > 1
        and all(shows_no_link(truth, own) for own in contest.outputs)
    )
    if (truth.name.is_only(known.BOOKKEEPING) or is_stray) and not shares_words:
        raise no_truth()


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
        raise _which([label, *rivals])
    return None


def _is_confidence_in(label: Profile, score: Profile) -> bool:
    """Whether the score is high in both classes, which a score for one of them would not be."""
    values, codes = score.values, label.spread_codes
    if len(label.keys) != 2 or len(values) < _ENOUGH_TO_JUDGE or not (values >= 0.5).all():
        return False
    return all(np.median(values[codes == code]) > _CONFIDENT for code in set(codes.tolist()))


def _last_resort(contest: _Contest) -> list[Profile]:
    """The only column left, whose fault a later step can name."""
    candidates, outputs = contest.candidates, contest.outputs
    mentioned = [column for column in candidates if contest.named_after(column)]
    left = mentioned or [column for column in candidates if column.keys and not column.is_unique]
    if outputs and len(candidates) == 1 and candidates[0].is_numeric:
        return list(candidates)
    if outputs and len(left) == 1 and (len(candidates) == 1 or mentioned):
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
    names = titles(sorted(columns, key=lambda column: column.place))
    return Question(
        msg("Which column holds the actual labels? It could be {names}.", names=names), settings=("actual",)
    )

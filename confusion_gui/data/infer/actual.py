"""Which column holds the truth."""

from collections.abc import Callable, Sequence

from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.fit import FEWEST_TO_JUDGE, Fit, association, explains, is_cut_of, shows_no_link, tracks
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import BY_NAME, Schema
from confusion_gui.data.infer.truth_candidates import (
    Candidates,
    find_candidates,
    find_outputs,
    is_named_as_truth,
    is_named_plainly,
    lone_column,
    which_is_which,
    which_truth,
)
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint
from confusion_gui.data.question import Question

_OUTPUTS_TO_JUDGE = 3
_BY_VALUES = msg("it alone has the labels that are predicted")


def find_actual(schema: Schema) -> Schema:
    if schema.plan.actual == "":
        raise no_truth()
    if schema.plan.actual:
        return schema
    # A result may be broken down by its truth.
    groups = [column for column in schema.columns("group") if column.name.truth and column.file == 0]
    found = find_candidates([*schema.free[0], *groups], find_outputs(schema))
    named = [column for column in found.columns if is_named_as_truth(column)]
    declared = list(filter(_is_declared, named))
    suited = found.suited
    if declared and not any(column.name.truth is Hint.SURE for column in suited):
        suited = [*declared[:1], *(column for column in suited if _is_target(found, column))]
    suited = suited or named or _last_resort(found)
    truth, reason = _best(found, suited)
    if not found.named_after(truth):
        _check_unmentioned(found, truth)
    if truth.name.truth < Hint.LIKELY and not found.labels:
        _check_not_derived(found, truth)
    runners_up = [column for column in found.suited if not _says_the_same(truth, column)]
    is_settled = len(found.columns) == 1 or (named == [truth] and (bool(declared) or suited == named))
    schema = schema.giving("actual", [truth], reason, runners_up).settled_if(is_settled)
    return schema.doubting(
        [own for own in runners_up if is_named_as_truth(own) or found.named_after(own)], "truth", "actual"
    )


def _is_declared(column: Profile) -> bool:
    return column.name.is_plain and column.name.truth is Hint.SURE


def _is_target(found: Candidates, column: Profile) -> bool:
    """Whether predictions are named after it, as `dir_pred` is after `dir_true`."""
    return bool(column.name.qualifiers and found.named_after(column))


def _by_stem(found: Candidates, suited: list[Profile]) -> list[Profile]:
    """The columns that are still in question once shared stems have paired truths with predictions."""
    stems = [column for column in suited if _is_target(found, column)]
    targets = [own for own in stems if not any(own.name.qualifiers < other.name.qualifiers for other in stems)]
    whole = [column for column in suited if column.name.is_plain and column.name.truth]
    if plain := [column for column in found.outputs if column.name.is_plain]:
        # Beside `label` and `prediction`, `rain` and `prob_rain` are features.
        targets = [own for own in targets if own.name.truth is Hint.SURE or _shares_a_model(found, own, plain)]
        # A target that the plain truth settles, as a league does its country, is a coarser coding of it.
        targets = [own for own in targets if not any(it.settles(own) and not own.settles(it) for it in whole)]
    by_labels = any(own in found.labels for target in targets for own in found.named_after(target))
    declared = list(filter(_is_declared, whole))
    if not targets or (declared and not by_labels and not any(own.name.truth for own in targets)):
        return suited
    if by_labels and not declared and not plain:
        return _one_of(targets)
    return _one_of(
        [
            *targets,
            *(own for own in declared or whole if found.fits[own] >= Fit.MOST and _may_own(found, own, targets)),
        ]
    )


def _shares_a_model(found: Candidates, target: Profile, plain: Sequence[Profile]) -> bool:
    """Whether the outputs named after a column, and those named after none, are of one model."""
    return any(
        explains(*((own, other) if other in found.labels else (other, own)))
        for own in found.named_after(target)
        for other in plain
        if (own in found.labels) != (other in found.labels)
    )


def _may_own(found: Candidates, column: Profile, targets: Sequence[Profile]) -> bool:
    """Whether a column with a whole name is a rival to these targets: it has predictions, or it fits theirs as well."""
    claimed = {own for target in targets for own in found.named_after(target)}
    return len(claimed) < len(found.outputs) or found.fits[column] >= max(found.fits[own] for own in targets)


def _one_of(columns: Sequence[Profile]) -> list[Profile]:
    if not all(_says_the_same(columns[0], other) for other in columns):
        raise which_truth(columns)
    return list(columns)


def _by_declared_name(found: Candidates, suited: list[Profile]) -> list[Profile]:
    return list(filter(_is_declared, suited))


def _by_usual_name(found: Candidates, suited: list[Profile]) -> list[Profile]:
    """A whole name that features seldom have beats a word in a longer one."""
    return list(filter(is_named_plainly, _by_any_name(found, suited)))


def _by_any_name(found: Candidates, suited: list[Profile]) -> list[Profile]:
    def may_be_prediction(column: Profile) -> bool:
        scores = [own for own in found.outputs if own not in found.labels]
        return not found.labels and all(explains(score, column, share=1) for score in scores)

    def is_doubtful(column: Profile) -> bool:
        # `class` with 1, 2 and 3 is not what predictions of 0 and 1 are of.
        return column.name.truth is Hint.GENERIC and (found.fits[column] is Fit.SOME or may_be_prediction(column))

    def is_outdone(column: Profile) -> bool:
        closest = _closest(found, suited)
        return column.name.has(known.ALSO_IN_FEATURES) and closest is not None and not _says_the_same(closest, column)

    named = [column for column in suited if is_named_as_truth(column) and not is_outdone(column)]
    return [column for column in named if not is_doubtful(column)] or [
        own for own in named if found.fits[own] > Fit.SOME
    ]


def _by_word_and_values(found: Candidates, suited: list[Profile]) -> list[Profile]:
    """A rarer word in a longer name, as in `outcome_30d`, counts where the predictions follow that column best.

    Between names that are as good as each other, the model's favourite would only flatter it.
    """
    closest = _closest(found, suited)
    if closest is None or not closest.name.truth:
        return []
    alike = [own for own in suited if _rank(own) == _rank(closest)]
    return alike if _is_declared(closest) else [own for own in alike if _closest(found, [own])]


def _rank(column: Profile) -> tuple[Hint, bool]:
    return column.name.truth, column.name.is_plain


def _closest(found: Candidates, suited: list[Profile]) -> Profile | None:
    """The column that some prediction follows most clearly, if any does."""
    pairs = [(own, output) for own in suited for output in found.outputs[:_OUTPUTS_TO_JUDGE] if tracks(own, output)]
    return max(pairs, key=lambda pair: association(*pair))[0] if pairs else None


def _by_labels(found: Candidates, suited: list[Profile]) -> list[Profile]:
    best = min(max(found.fits[column] for column in suited), Fit.RECODED)
    return [column for column in suited if found.fits[column] >= best]


# Each keeps the columns that it speaks for. One that speaks for none leaves them all.
_RULES: tuple[tuple[Callable[[Candidates, list[Profile]], list[Profile]], Message], ...] = (
    (_by_stem, msg("the predictions are named after it")),
    (_by_declared_name, BY_NAME),
    (_by_usual_name, BY_NAME),
    (_by_any_name, BY_NAME),
    (_by_word_and_values, msg("its name hints at it, and the predictions follow it")),
    (_by_labels, _BY_VALUES),
)


def _best(found: Candidates, suited: list[Profile]) -> tuple[Profile, Message]:
    """The truth and the reason for it. Asks where a runner-up is as good and would give other counts."""
    reason = BY_NAME if suited[0].name.truth else _BY_VALUES
    for rule, why in _RULES:
        if len(suited) > 1 and (kept := rule(found, suited)) and len(kept) < len(suited):
            suited, reason = kept, why
    return _one_of(sorted(suited, key=lambda column: (-found.fits[column], column.is_numeric)))[0], reason


def _says_the_same(column: Profile, other: Profile) -> bool:
    """Whether two columns are one truth, as a class's name and its number are, and two one-hot columns are not."""
    return column == other or (
        column.mirrors(other) and (column.keys != other.keys or column.spread_keys[:1] == other.spread_keys[:1])
    )


def _check_unmentioned(found: Candidates, truth: Profile) -> None:
    """Asks where the best column may well be a feature."""
    fits = found.fits
    better = [column for column in found.suited if fits[truth] < Fit.RECODED <= fits[column] and not column.name.truth]
    if better and truth.name.truth is Hint.GENERIC:
        raise which_truth([truth, *better])
    may_be_feature = truth.name.words == ("class",) or (truth.name.truth and not truth.name.is_plain)
    if may_be_feature and (closest := _closest(found, found.suited)) and not _says_the_same(truth, closest):
        raise which_truth([truth, closest])
    said = (word for column in found.outputs for word in (*column.keys, *column.name.words))
    shares_words = not truth.is_numeric and not truth.keys.isdisjoint(said)
    if not shares_words and (truth.name.is_only(known.BOOKKEEPING) or _is_stray(found, truth)):
        raise no_truth()


def _is_stray(found: Candidates, column: Profile) -> bool:
    """Whether nothing but the number of its values speaks for a column."""
    if column.name.truth:
        return False
    is_unrelated = len(found.columns) > 1 and all(shows_no_link(column, own) for own in found.outputs)
    # Only predicted labels could show that a season's 2019 and 2020 are classes.
    are_years = not found.labels and column.is_numeric and min(map(len, column.keys), default=0) > 1
    names_rows = column.is_unique and not column.is_numeric  # as in a table of measures
    return is_unrelated or are_years or names_rows


def _check_not_derived(found: Candidates, truth: Profile) -> None:
    """Asks where a file may hold only a model's output, which would look perfect against itself."""
    scores = [own for own in found.outputs if is_cut_of(own, truth)]
    if scores and len(truth.spread_codes) >= FEWEST_TO_JUDGE:
        message = msg(
            "“{name}” follows “{score}” without one error, so it may be the prediction. "
            "Which column holds the actual labels?",
            name=truth.title,
            score=scores[0].title,
        )
        raise Question(message, settings=("actual",))


def _last_resort(found: Candidates) -> list[Profile]:
    """The only column left, whose fault a later step can name."""
    candidates, outputs = found.columns, found.outputs
    mentioned = [column for column in candidates if found.named_after(column)]
    left = mentioned or [column for column in candidates if column.keys and not column.is_unique]
    if outputs and len(candidates) == 1 and candidates[0].is_numeric:
        return list(candidates)
    if outputs and len(left) == 1 and (len(candidates) == 1 or mentioned):
        return left
    if not outputs and left and len(candidates) > 1:
        raise which_is_which()
    if not outputs and len(candidates) == 1 and candidates[0].may_be_labels:
        raise lone_column(candidates[0])
    raise no_truth()


def no_truth() -> Refusal:
    message = msg("No column of actual labels was found. Choose one, or open the truth together with the predictions.")
    return Refusal(message, settings=("actual",))

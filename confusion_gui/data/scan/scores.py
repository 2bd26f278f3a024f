"""The kind and the class of each model's scores, from all of their values, and the predictions that they imply."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from confusion_gui.arrays.build import CodedModel, CodedScores, highest_class
from confusion_gui.arrays.chunks import Floats, Integers, chunks
from confusion_gui.arrays.kinds import check_kind, extremes, kind_of, softmax_log_odds
from confusion_gui.core.message import Message, Text, msg
from confusion_gui.core.plan import Guess
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Kind
from confusion_gui.core.source import Assumption
from confusion_gui.data.infer.score_sets import ScoreSet, sum_to_one
from confusion_gui.data.labels.classes import ClassIndex, equations, quoted
from confusion_gui.data.question import Question

_ENOUGH = 2**16  # scores to tell which way they run
_CLEAR = 3  # standard deviations
_BY_HEADER = msg("its header says so")
_AS_SET = msg("as set")


class ScoredModel(NamedTuple):
    model: CodedModel
    why: Message  # a high score is of its class
    assumptions: tuple[Assumption, ...] = ()


@dataclass(frozen=True)
class ScoreReader:
    classes: ClassIndex
    positive: str | None  # the user's
    actual: Integers

    def read(self, model: CodedModel, scores: ScoreSet, values: Sequence[Floats]) -> ScoredModel:
        """The model with its scores, and what was assumed of them."""
        if scores.kind:
            check_kind(scores.columns[0].title, values, scores.kind)
        kind = scores.kind or kind_of(values, is_model_output=scores.name.is_model_output, named=scores.name.kind)
        if len(values) == 1:
            return self._single(model, scores, values, kind)
        if kind == "marker" and not (scores.kind or scores.name.score) and extremes(values)[0] < 0:
            kind = "logit"  # a network's bare output for each class
        return self._one_for_each_class(model, scores, values, kind)

    @property
    def _is_binary(self) -> bool:
        return len(self.classes.labels) == 2

    def _owner(self, scores: ScoreSet) -> tuple[int, Message]:
        """The class that the user gave, or else the usual positive one: the user's only where no rule picks one."""
        if scores.speaks_for:
            return self.classes.find(scores.speaks_for, "score_for"), _AS_SET
        totals = self.classes.actual_totals
        usual, _ = self.classes.usual_positive(totals)
        owner = self.classes.positive(self.positive, totals)[0] if usual is None else usual
        assert owner is not None  # among more classes, a score has to name its own
        return owner, msg("that is the usual positive class, and the file does not say")

    def _one_for_each_class(
        self, model: CodedModel, scores: ScoreSet, values: Sequence[Floats], kind: Kind
    ) -> ScoredModel:
        if kind == "confidence":
            raise _no_confidence(scores)
        stated = []
        if scores.known_by == "values":
            pairs = equations([(own.title, key) for own, key in zip(scores.columns, scores.classes, strict=True)])
            text = msg("Each score is taken to be of the class in which it is highest: {pairs}.", pairs=pairs)
            stated.append(Assumption("class_order", text, "score"))
        if scores.known_by == "order":
            text = msg(
                "The numbered scores are taken to follow the classes in order: {names}.", names=quoted(scores.classes)
            )
            stated.append(Assumption("class_order", text, "score"))
        if kind == "logit":
            values = softmax_log_odds(values)
            text = msg("The logits go through softmax, and each score is the log odds of its class.")
            stated.append(Assumption("softmax", text, "score_kind"))
        columns = zip(map(self.classes.index_of_key, scores.classes), scores.columns, values, strict=True)
        named = {at: CodedScores(column.title, at, own, kind) for at, column, own in columns if at is not None}
        model = model._replace(scores=tuple(named.values()))
        complete = len(named) == len(self.classes.labels)
        one_says_all = self._is_binary and len(values) == 2 and (kind == "logit" or sum_to_one(scores.columns))
        if model.predicted is None and complete and not one_says_all:
            model = model._replace(predicted=highest_class(model.scores))
            text = msg("Each row's prediction is the class with its highest score.")
            stated.append(Assumption("highest_score", text, "predicted"))
        if self._is_binary and complete:
            model = model._replace(scores=(named[self._owner(scores)[0]],))
        return ScoredModel(model, _BY_HEADER, tuple(stated))

    def _single(self, model: CodedModel, scores: ScoreSet, values: Sequence[Floats], kind: Kind) -> ScoredModel:
        title, (column,), predicted = scores.columns[0].title, values, model.predicted
        named = self.classes.index_of_key(scores.classes[0]) if scores.classes else None
        if not self._is_binary and named is None and not scores.speaks_for:
            message = msg("There are more than two classes. Which one does a high “{score}” speak for?", score=title)
            raise Question(message, settings=("score_for", "score"))
        spread = _Spread(column, predicted) if self._is_binary and predicted is not None else None
        if kind == "confidence" or (spread and named is None and not scores.kind and spread.is_confidence()):
            if spread is None or predicted is None:
                raise _no_confidence(scores)
            owner, why = self._owner(scores)
            _convert_confidence(column, predicted, owner)
            text = msg("“{score}” is the confidence in the predicted class, and is converted to a score for “{name}”.")
            stated = Assumption("confidence", text.bind(score=title, name=self.classes.labels[owner]), "score_kind")
            return ScoredModel(
                model._replace(scores=(CodedScores(title, owner, column, "confidence"),)), _AS_SET, (stated,)
            )
        if scores.speaks_for:
            owner, why = self._owner(scores)
        elif named is not None:
            owner, why = named, _BY_HEADER
        elif spread and (high := spread.high_class()) is not None:
            owner, why = high, msg("the saved predictions show it")
        elif scores.known_by == "values" and (high := _Spread(column, self.actual).high_class(_CLEAR)) is not None:
            owner, why = high, msg("it is highest in that class")
        else:
            owner, why = self._owner(scores)
        return ScoredModel(model._replace(scores=(CodedScores(title, owner, column, kind),)), why)


def score_assumptions(scored: Sequence[ScoredModel], labels: Sequence[Text]) -> list[Assumption]:
    """What was assumed of the scores. Where all have one class for one reason, that is said once."""
    guessed = [
        (own.model.scores[0], own.why) for own in scored if len(own.model.scores) == 1 and own.why is not _AS_SET
    ]
    texts = [
        msg("A high “{score}” means “{name}”: {why}.", score=column.name, name=labels[column.speaks_for], why=why)
        for column, why in guessed
    ]
    if len(guessed) == len(scored) > 1 and len({(column.speaks_for, why) for column, why in guessed}) == 1:
        column, why = guessed[0]
        texts = [msg("In every model, a high score means “{name}”: {why}.", name=labels[column.speaks_for], why=why)]
    stated = dict.fromkeys(assumption for own in scored for assumption in own.assumptions)
    return [*stated, *(Assumption("score_for", text, "score_for") for text in texts)]


def score_guesses(scored: Sequence[ScoredModel], labels: Sequence[str]) -> list[Guess[Any]]:
    """The class and the kind of the scores, written as the settings that would give them."""
    columns = [own.model.scores[0] for own in scored if own.model.scores]
    singles = [own for own in scored if len(own.model.scores) == 1]
    owners = {own.model.scores[0].name: labels[own.model.scores[0].speaks_for] for own in singles}
    kinds = {column.name: str(column.kind) for column in columns}

    def setting(by_title: dict[str, str]) -> str | tuple[str, ...]:
        values = set(by_title.values())
        is_for_all = len(values) == 1 and len(by_title) == len(kinds)
        return values.pop() if is_for_all else tuple(f"{title}={value}" for title, value in by_title.items())

    guesses = [Guess("score_kind", setting(kinds), msg("by its name and its range"))] if kinds else []
    return [*guesses, Guess("score_for", setting(owners), singles[0].why)] if owners else guesses


def _no_confidence(scores: ScoreSet) -> Refusal:
    message = msg(
        "“{name}” cannot be of the kind “confidence”, which is one column beside predicted labels of two classes.",
        name=scores.columns[0].title,
    )
    return Refusal(message, settings=("score_kind",))


def _convert_confidence(values: Floats, predicted: Integers, owner: int) -> None:
    """Turns confidence in the predicted class into a score for one class, in place."""
    top = 100 if extremes([values])[1] > 1 else 1
    for chunk in chunks(len(values)):
        own, said = values[chunk], predicted[chunk]
        opposite = (top - own.astype(np.float64)).round(12)
        own[:] = np.where(said == owner, own, np.where(said < 0, np.nan, opposite))


class _Spread:
    """The scores of the rows that are labelled as each of two classes."""

    def __init__(self, values: Floats, predicted: Integers) -> None:
        self._low, self._high = [np.inf, np.inf], [-np.inf, -np.inf]
        self._some: list[list[Floats]] = [[], []]
        for chunk in chunks(len(values)):
            readable = ~np.isnan(values[chunk])
            for side in (0, 1):
                own = values[chunk].compress(readable & (predicted[chunk] == side))
                if own.size:
                    self._low[side] = min(self._low[side], float(own.min()))
                    self._high[side] = max(self._high[side], float(own.max()))
                    self._some[side].append(own[:: 1 + len(values) // _ENOUGH].copy())

    def _top(self) -> int | None:
        """1 or 100, where every score lies in the upper half of that."""
        return next((top for top in (1, 100) if top / 2 <= min(self._low) and max(self._high) <= top), None)

    def is_confidence(self) -> bool:
        one_cut = self._high[0] < self._low[1] or self._high[1] < self._low[0]
        return not one_cut and self._top() is not None

    def high_class(self, deviations: float = 0) -> int | None:
        """The class with the higher scores, by more than this. It goes by rank, so that no one wild value decides."""
        if not all(self._some):
            return int(bool(self._some[1])) if any(self._some) and self._top() == 1 and not deviations else None
        first, second = np.sort(np.concatenate(self._some[0])), np.concatenate(self._some[1])
        lead = (first.searchsorted(second) + first.searchsorted(second, "right") - len(first)).sum()
        deviation = (len(first) * len(second) * (len(first) + len(second) + 1) / 3) ** 0.5
        return int(lead > 0) if abs(lead) > deviations * deviation else None

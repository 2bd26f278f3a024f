"""Whose score each column is, and the predictions that scores imply."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from confusion_gui.arrays.build import CodedModel, CodedScores, highest_class
from confusion_gui.arrays.chunks import Floats, Integers, chunks
from confusion_gui.core.message import Message, msg
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.source import Assumption
from confusion_gui.core.tally import MISSING
from confusion_gui.data.infer.score_sets import ScoreSet, sum_to_one
from confusion_gui.data.labels.classes import ClassIndex
from confusion_gui.data.question import Question

Stated = tuple[CodedModel, list[Assumption]]


@dataclass(frozen=True)
class ScoreReader:
    classes: ClassIndex
    plan: ImportPlan

    def read(self, model: CodedModel, scores: ScoreSet, values: Sequence[Floats]) -> Stated:
        """The model with its scores, and what was assumed of them."""
        owners = map(self.classes.index_of_key, scores.classes)
        columns = zip(owners, scores.columns, values, strict=False)
        named = {owner: CodedScores(column.title, owner, own) for owner, column, own in columns if owner is not None}
        if len(scores.columns) > 1:
            return self._one_for_each_class(model._replace(scores=tuple(named.values())), scores)
        return self._single(model, scores.columns[0].title, values[0], next(iter(named), None))

    @property
    def _is_binary(self) -> bool:
        return len(self.classes.labels) == 2

    @property
    def _asked(self) -> int | None:
        return self.classes.find(self.plan.columns("score_for")[0], "score_for") if self.plan.score_for else None

    def _usual(self) -> int:
        """Never the user's positive class, unless the rules leave it to them."""
        usual, _ = self.classes.usual_positive(self.classes.actual_totals)
        return self.classes.positive(self.plan.positive, self.classes.actual_totals)[0] if usual is None else usual

    def _one_for_each_class(self, model: CodedModel, scores: ScoreSet) -> Stated:
        stated = []
        complete = len(model.scores) == len(self.classes.labels)
        if model.predicted is None and complete and not (self._is_binary and sum_to_one(scores.columns)):
            model = model._replace(predicted=highest_class(model.scores))
            text = msg("Each row's prediction is the class with its highest score.")
            stated.append(Assumption("highest_score", text, "predicted"))
        if self._is_binary and complete:
            owner = self._usual() if self._asked is None else self._asked
            model = model._replace(scores=tuple(column for column in model.scores if column.speaks_for == owner))
            why = msg("A high “{score}” speaks for “{name}”, as its header says.")
            stated += self._stated(why, model.scores[0].name, owner)
        return model, stated

    def _single(self, model: CodedModel, title: str, values: Floats, named: int | None) -> Stated:
        predicted = model.predicted
        owner, why = self._asked, None
        if owner is None and named is not None:
            owner, why = named, msg("A high “{score}” speaks for “{name}”, as its header says.")
        if not self._is_binary and owner is None:
            message = msg("There are more than two classes. Which one does a high “{score}” speak for?", score=title)
            raise Question(message, settings=("score_for", "score"))
        stated = []
        if self._is_binary and named is None and predicted is not None:
            spread = _Spread(values, predicted)
            if top := spread.top_of_confidence():
                owner = self._usual() if owner is None else owner
                for chunk in chunks(len(values)):
                    own, said = values[chunk], predicted[chunk]
                    own[:] = np.where(said == owner, own, np.where(said == MISSING, np.nan, (top - own).round(12)))
                text = msg(
                    "“{score}” is the confidence in the predicted class, and is converted to a score for “{name}”."
                )
                stated.append(
                    Assumption("confidence", text.bind(score=title, name=self.classes.labels[owner]), "score")
                )
            elif owner is None and (owner := spread.high_class()) is not None:
                why = msg("A high “{score}” speaks for “{name}”, as the saved predictions show.")
        if owner is None:
            owner, why = self._usual(), msg("A high “{score}” is taken to speak for “{name}”.")
        stated += self._stated(why, title, owner) if why else []
        return model._replace(scores=(CodedScores(title, owner, values),)), stated

    def _stated(self, why: Message, title: str, owner: int) -> list[Assumption]:
        return [Assumption("score_for", why.bind(score=title, name=self.classes.labels[owner]), "score_for")]


class _Spread:
    """The scores of the rows predicted as each of two classes."""

    def __init__(self, values: Floats, predicted: Integers) -> None:
        self._low, self._high = [np.inf, np.inf], [-np.inf, -np.inf]
        self._sum, self._count = [0.0, 0.0], [0, 0]
        for chunk in chunks(len(values)):
            readable = ~np.isnan(values[chunk])
            for side in (0, 1):
                own = values[chunk].compress(readable & (predicted[chunk] == side))
                if own.size:
                    self._low[side] = min(self._low[side], own.min())
                    self._high[side] = max(self._high[side], own.max())
                    self._sum[side] += own.clip(-1e100, 1e100).sum()
                    self._count[side] += own.size

    def _top(self) -> int | None:
        """1 or 100, where every score lies in the upper half of that."""
        return next((top for top in (1, 100) if top / 2 <= min(self._low) and max(self._high) <= top), None)

    def top_of_confidence(self) -> int | None:
        one_cut = self._high[0] < self._low[1] or self._high[1] < self._low[0]
        return None if one_cut else self._top()

    def high_class(self) -> int | None:
        if not all(self._count):
            said = int(self._count[1] > 0)
            return said if any(self._count) and self._top() == 1 else None
        first, second = (total / count for total, count in zip(self._sum, self._count, strict=True))
        return None if first == second else int(second > first)

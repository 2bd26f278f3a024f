"""Thresholds that are found from the data, on other rows than those on show where the file has any."""

from collections.abc import Callable, Sequence

from confusion_gui.core.cases import Cases
from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Scores, Target, Threshold
from confusion_gui.core.setup import ScoreName
from confusion_gui.core.source import Split


def named_scores(cases: Cases) -> dict[ScoreName, Scores]:
    return {
        ScoreName(model.name, scores.name, cases.labels[scores.speaks_for]): scores
        for model in cases.models
        for scores in model.scores
    }


class Tuning:
    """Finds a column's thresholds on the validation rows, or else the training rows, or else its own."""

    def __init__(self, splits: Sequence[Split]) -> None:
        self._splits = [each for purpose in ("validation", "training") for each in splits if each.purpose == purpose]
        self._searched: dict[tuple[Scores, Target, bool], Threshold | Message] = {}

    def start(self, name: ScoreName, scores: Scores) -> Threshold:
        """The threshold before the user sets one."""
        return self._found(name, scores, lambda column: column.start) if scores.start.tuned else scores.start

    def meet(self, name: ScoreName, scores: Scores, target: Target, *, mirrored: bool) -> Threshold:
        """The threshold for a target. Raises a Refusal where none meets it."""
        return self._found(name, scores, lambda column: self._search(column, target, mirrored=mirrored))

    def _found(self, name: ScoreName, scores: Scores, find: Callable[[Scores], Threshold]) -> Threshold:
        columns = ((split, column) for split in self._splits if (column := named_scores(split.cases).get(name)))
        split, column = next(columns, (None, scores))
        if split is None or column is scores:
            return find(scores)
        try:
            threshold = find(column)
        except Refusal as refusal:
            raise Refusal(msg("{subject}: {detail}", subject=f"“{split.name}”", detail=refusal.message)) from None
        origin = msg("{origin}, on the “{split}” rows", origin=threshold.origin, split=split.name)
        return Threshold(threshold.value, origin)

    def _search(self, scores: Scores, target: Target, *, mirrored: bool) -> Threshold:
        """Each search is made only once, even one that is refused."""
        key = scores, target, mirrored
        if key not in self._searched:
            try:
                self._searched[key] = scores.find(target, mirrored=mirrored)
            except Refusal as refusal:
                self._searched[key] = refusal.message
        if isinstance(found := self._searched[key], Message):
            raise Refusal(found)
        return found

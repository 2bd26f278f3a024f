"""Every measure of one 2x2 matrix, each computed when it is first asked for."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property

from confusion_gui.core.cases import ClassNames
from confusion_gui.core.counts import Counts
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.evidence import Evidence
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Argument, Message, Share, Text
from confusion_gui.core.options import Options
from confusion_gui.core.scores import Scores


class _Phrasing:
    """Fills a message's placeholders with these classes, counts and options.

    It stands apart from the scorecard so that estimates form no cycle with it, which would keep scores in memory.
    """

    def __init__(self, counts: Counts, names: ClassNames, options: Options) -> None:
        self._counts, self._names, self._options = counts, names, options

    def __call__(self, message: Message) -> Message:
        return message.bind(**self._placeholders)

    @cached_property
    def _placeholders(self) -> dict[str, Argument]:
        counts, names = self._counts, self._names
        return {
            **counts.as_dict(),
            "positives": counts.positives,
            "negatives": counts.negatives,
            "right": counts.tp + counts.tn,
            "wrong": counts.fp + counts.fn,
            "total": counts.total,
            "positive": names.positive,
            "negative": names.negative,
            "commoner": names.positive if counts.positives > counts.negatives else names.negative,
            "beta": float(self._options.beta),
            "prevalence": Share(Fraction(self._options.prevalence or 0), in_full=True),
        }


class Scorecard(Mapping[str, Estimate]):
    """Maps a measure's id to its estimate. Measures that need scores or a prevalence are absent without them."""

    def __init__(
        self,
        name: Text,
        counts: Counts,
        names: ClassNames,
        options: Options,
        scores: Scores | None = None,
        *,
        mirrored: bool = False,
    ) -> None:
        self.name = name  # of the model, class or group
        self.counts = counts
        self.names = names
        self.options = options
        self.scores = scores
        self.mirrored = mirrored
        self.phrase = _Phrasing(counts, names, options)
        self._evidence = Evidence(counts, options)
        self._estimates: dict[str, Estimate] = {}

    def __contains__(self, measure_id: object) -> bool:
        measure = MEASURES.get(str(measure_id))
        if measure is None:
            return False
        return self.scores is not None if measure.needs_scores else measure.variables <= self._evidence.inputs.keys()

    def __iter__(self) -> Iterator[str]:
        return (measure_id for measure_id in MEASURES if measure_id in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, measure_id: str) -> Estimate:
        if measure_id not in self._estimates:
            if measure_id not in self:
                raise KeyError(measure_id)
            measure, evidence = MEASURES[measure_id], self._evidence
            if measure.needs_scores and self.scores is not None:
                evidence = Evidence(self.counts, self.options, self.scores.ranking(mirrored=self.mirrored))
            self._estimates[measure_id] = Estimate(measure, evidence, self.phrase)
        return self._estimates[measure_id]

    @property
    def from_counts(self) -> list[Estimate]:
        return [self[measure_id] for measure_id in self if not MEASURES[measure_id].needs_scores]

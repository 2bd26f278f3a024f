"""Every measure of one model, class or group, each computed when it is first asked for."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import ClassVar, NamedTuple

from confusion_gui.core import measures
from confusion_gui.core.cases import NEEDS_A_CLASS, ClassNames
from confusion_gui.core.counts import Amount, Counts
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.evidence import Evidence, MatrixEvidence
from confusion_gui.core.measures.measure import Measure, Topic
from confusion_gui.core.message import Message, Share, Text
from confusion_gui.core.options import Options, Wording
from confusion_gui.core.phrasing import BinaryPhrasing, MatrixPhrasing, Phrasing
from confusion_gui.core.probabilities import Probabilities
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Scores
from confusion_gui.core.tally import Matrix, NoAnswerRule


class ClassSize(NamedTuple):
    name: Text
    actual: Amount
    predicted: Amount


class Scorecard(Mapping[str, Estimate]):
    """Maps a measure's id to its estimate. Measures that need scores or a prevalence are absent without them."""

    topics: ClassVar[tuple[Topic, ...]]
    measures: ClassVar[Mapping[str, Measure]]  # all that a scorecard of this kind can have
    _compared: ClassVar[Mapping[Wording, tuple[str, ...]]]
    scores: Scores | None = None  # the column that tells the positive class from the rest
    mirrored: bool = False  # whether a high score means the negative class

    def __init__(self, name: Text, evidence: Evidence, phrase: Phrasing) -> None:
        self.name = name  # of the model, class or group
        self.options = evidence.options
        self.phrase = phrase
        self.evidence = evidence
        self._estimates: dict[str, Estimate] = {}

    @property
    def compared(self) -> tuple[str, ...]:
        """The measures by which models are set side by side, in this wording. It may lack some of them."""
        return self._compared[self.options.wording]

    @property
    def headline(self) -> tuple[str, ...]:
        """The four measures that lead."""
        return tuple(islice(filter(self.__contains__, self.compared), 4))

    @property
    def total(self) -> int:
        """The number of cases."""
        return self.evidence.counts.total

    @property
    def counts(self) -> Counts:
        """The four counts. Raises a Refusal where no class is positive."""
        raise Refusal(NEEDS_A_CLASS, settings=("positive",))

    @property
    def names(self) -> ClassNames:
        """The positive and negative classes. Raises a Refusal where no class is positive."""
        raise Refusal(NEEDS_A_CLASS, settings=("positive",))

    @property
    def subject(self) -> Message | None:
        """What the measures are about, where that is one class against the rest."""
        return self.phrase.subject

    @property
    def probabilities(self) -> Probabilities | None:
        """Each scored case's probability of the positive class, where the scores are or convert to that."""
        return self.scores.probabilities(mirrored=self.mirrored) if self.scores else None

    @property
    @abstractmethod
    def sizes(self) -> Sequence[ClassSize]:
        """How many cases, or how much weight, each class has and is predicted for."""

    @abstractmethod
    def _can_give(self, measure: Measure) -> bool: ...

    @abstractmethod
    def _ranked(self) -> Evidence:
        """The evidence with how the scores rank the cases, which takes a sort."""

    def __contains__(self, measure_id: object) -> bool:
        measure = self.measures.get(str(measure_id))
        return measure is not None and self._can_give(measure)

    def __iter__(self) -> Iterator[str]:
        return (measure.id for measure in self.measures.values() if self._can_give(measure))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, measure_id: str) -> Estimate:
        if measure_id not in self._estimates:
            if measure_id not in self:
                raise KeyError(measure_id)
            measure = self.measures[measure_id]
            self._estimates[measure_id] = Estimate(measure, self._evidence_for(measure), self.phrase)
        return self._estimates[measure_id]

    def exact(self, measure_id: str) -> Fraction:
        """The value of a measure that is known to be finite."""
        exact = self[measure_id].exact
        assert exact is not None
        return exact

    def share(self, measure_id: str) -> Share:
        return Share(self.exact(measure_id))

    def _evidence_for(self, measure: Measure) -> Evidence:
        if measure.needs_probabilities and self.probabilities:
            from confusion_gui.core.calibration_evidence import CalibrationEvidence

            return CalibrationEvidence(self.counts, self.options, probabilities=self.probabilities)
        return self._ranked() if measure.needs_scores else self.evidence

    @property
    def apart_from_calibration(self) -> list[str]:
        """The ids of its measures, less those that reports give a section of their own."""
        return [each.id for each in self.measures.values() if not each.needs_probabilities and self._can_give(each)]

    @property
    def from_counts(self) -> list[Estimate]:
        """The estimates that need no scores."""
        return [self[measure_id] for measure_id in self if not self.measures[measure_id].needs_scores]

    def nearest(self, measure_id: str) -> str:
        """The measure itself, its counterpart on this kind of scorecard (macro recall for recall), or accuracy."""
        candidates = (measure_id, f"macro_{measure_id}", measure_id.removeprefix("macro_"))
        return next((each for each in candidates if each in self), "accuracy")


class BinaryScorecard(Scorecard):
    """The scorecard of two classes, or of one against the rest."""

    topics, measures, _compared = measures.TOPICS, measures.MEASURES, measures.COMPARED

    def __init__(
        self,
        name: Text,
        counts: Counts,
        names: ClassNames,
        options: Options,
        scores: Scores | None = None,
        *,
        mirrored: bool = False,
        no_answer: NoAnswerRule | None = None,
    ) -> None:
        """`no_answer` is how the counts take in the cases with no answer, where they hold any."""
        super().__init__(name, Evidence(counts, options), BinaryPhrasing(counts, names, options, no_answer))
        self._names, self.scores, self.mirrored = names, scores, mirrored

    @property
    def counts(self) -> Counts:
        return self.evidence.counts

    @property
    def names(self) -> ClassNames:
        return self._names

    @property
    def sizes(self) -> Sequence[ClassSize]:
        counts, names = self.counts.weighted, self.names
        return (
            ClassSize(names.positive, counts.positives, counts.predicted_positives),
            ClassSize(names.negative, counts.negatives, counts.predicted_negatives),
        )

    def _can_give(self, measure: Measure) -> bool:
        if measure.needs_probabilities:
            return self.probabilities is not None
        return self.scores is not None if measure.needs_scores else measure.variables <= self.evidence.inputs.keys()

    def _ranked(self) -> Evidence:
        assert self.scores is not None
        return Evidence(self.counts, self.options, self.scores.ranking(mirrored=self.mirrored))


class MatrixScorecard(Scorecard):
    """The scorecard of more than two classes, none of which is positive."""

    topics, measures, _compared = measures.MATRIX_TOPICS, measures.MATRIX_MEASURES, measures.MATRIX_COMPARED
    evidence: MatrixEvidence

    def __init__(
        self,
        name: Text,
        matrix: Matrix,
        labels: Sequence[Text],
        options: Options,
        columns: Sequence[Scores] = (),
        *,
        is_ordered: bool = False,
    ) -> None:
        """`columns` is empty, or has the scores of each class."""
        evidence = MatrixEvidence(
            matrix.right_and_wrong, options, matrix=matrix, categories=len(labels), is_ordered=is_ordered
        )
        super().__init__(name, evidence, MatrixPhrasing(matrix, labels))
        self.matrix, self.labels, self.columns = matrix, labels, columns

    @cached_property
    def sizes(self) -> Sequence[ClassSize]:
        margins = self.matrix.weighted.margins
        return [ClassSize(self.labels[each.label], each.actual, each.predicted) for each in margins]

    def _can_give(self, measure: Measure) -> bool:
        return bool(self.columns) if measure.needs_scores else self.evidence.is_ordered or not measure.needs_order

    def _ranked(self) -> Evidence:
        return replace(self.evidence, rankings=tuple(column.ranking(mirrored=False) for column in self.columns))

"""The user's work: the cases, and every choice about how to look at them."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from confusion_gui.core.cases import UNNAMED, Cases, ClassNames
from confusion_gui.core.counts import Counts
from confusion_gui.core.message import Numeral, Text, msg
from confusion_gui.core.options import Options
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.core.scores import Cut, Scores, Threshold
from confusion_gui.core.source import Source
from confusion_gui.core.tally import REST, Tally


class Pin(NamedTuple):
    """Counts kept aside, to be compared with the next ones."""

    name: Text
    counts: Counts


@dataclass(frozen=True, kw_only=True)
class Document:
    cases: Cases
    positive: int = 0  # an index into `cases.labels`
    model: int = 0  # the one on show
    rival: int = 1  # the one that it is tested against
    thresholds: Mapping[Scores, Threshold] = field(default_factory=dict)  # only those that the user set
    options: Options = field(default_factory=Options)
    source: Source | None = None
    pins: tuple[Pin, ...] = ()
    example: str | None = None  # the id of the lesson being followed

    @classmethod
    def from_counts(cls, counts: Counts, names: ClassNames = UNNAMED) -> "Document":
        return cls(cases=Cases.from_counts(counts, names))

    @property
    def names(self) -> ClassNames:
        return self.cases.names(self.positive)

    @property
    def counts(self) -> Counts:
        return self.counts_of(self.model)

    @property
    def scores(self) -> Scores | None:
        return self.scores_of(self.model)

    @property
    def threshold(self) -> Threshold | None:
        return self.threshold_of(self.model)

    @property
    def cuts(self) -> tuple[Cut | None, ...]:
        return tuple(map(self.cut_of, range(len(self.cases.models))))

    @property
    def tally(self) -> Tally:
        """The joint tally under the thresholds in force. This passes over every row where there are any."""
        cuts = self.cuts
        if self.cases.scored_rows is None or not any(cuts):
            return self.cases.tally
        return self.cases.scored_rows.tally_at(cuts)

    def scores_of(self, model: int) -> Scores | None:
        """The column that tells the positive class from the rest, if there is one."""
        columns = self.cases.models[model].scores
        return next((scores for scores in columns if self.cases.is_binary or not self.mirrors(scores)), None)

    def mirrors(self, scores: Scores) -> bool:
        return scores.speaks_for != self.positive

    def threshold_of(self, model: int) -> Threshold | None:
        """None while saved predictions decide, as they do until the user sets a threshold."""
        scores = self.scores_of(model)
        if scores is None:
            return None
        return self.thresholds.get(scores) or (None if self.cases.models[model].has_labels else scores.start)

    def cut_of(self, model: int) -> Cut | None:
        scores, threshold = self.scores_of(model), self.threshold_of(model)
        if scores is None or threshold is None:
            return None
        return Cut(scores, threshold.value, below=1 - scores.speaks_for if self.cases.is_binary else REST)

    def counts_of(self, model: int) -> Counts:
        cut = self.cut_of(model)
        if cut is None:
            return self.cases.tally.matrices[model].against_rest(self.positive)
        counts = cut.scores.counts_at(cut.threshold)
        return counts.swapped() if self.mirrors(cut.scores) else counts

    def scorecard(self, name: Text, counts: Counts, scores: Scores | None = None) -> Scorecard:
        """Counts of these classes, measured with these options."""
        mirrored = scores is not None and self.mirrors(scores)
        return Scorecard(name, counts, self.names, self.options, scores, mirrored=mirrored)

    def with_counts(self, counts: Counts, names: ClassNames) -> "Document":
        """Typed counts in place of the cases, which detaches from any file."""
        example = None if self.source else self.example
        return Document(cases=Cases.from_counts(counts, names), options=self.options, pins=self.pins, example=example)

    def with_positive(self, positive: int) -> "Document":
        if positive == self.positive:
            return self
        pins = tuple(pin._replace(counts=pin.counts.swapped()) for pin in self.pins)
        return replace(self, positive=positive, pins=pins, source=self.source and self.source.with_positive_chosen())

    def pinned(self) -> "Document":
        names = (msg("Pinned {number}", number=Numeral(number)) for number in itertools.count(1))
        name = next(name for name in names if all(pin.name != name for pin in self.pins))
        return replace(self, pins=(*self.pins, Pin(name, self.counts)))

    def with_pin_named(self, index: int, name: Text) -> "Document":
        return replace(self, pins=(*self.pins[:index], self.pins[index]._replace(name=name), *self.pins[index + 1 :]))

    def without_pin(self, index: int) -> "Document":
        return replace(self, pins=(*self.pins[:index], *self.pins[index + 1 :]))

    def continuing(self, earlier: "Document") -> "Document":
        """This reading of a file, with those choices made on an earlier reading of it that still apply."""
        document = replace(self, options=earlier.options, example=earlier.example)
        if not (self.source and earlier.source and self.source.choices.labels == earlier.source.choices.labels):
            return document
        document = document.with_positive(earlier.positive)
        thresholds = {(scores.name, scores.speaks_for): value for scores, value in earlier.thresholds.items()}
        models = [model.name for model in self.cases.models]
        shown = earlier.cases.models[earlier.model].name
        return replace(
            document.with_model(models.index(shown) if shown in models else 0),
            cases=replace(self.cases, labels=earlier.cases.labels),
            pins=earlier.pins,
            thresholds={
                scores: threshold
                for model in self.cases.models
                for scores in model.scores
                if (threshold := thresholds.get((scores.name, scores.speaks_for)))
            },
        )

    def with_label(self, index: int, name: Text) -> "Document":
        labels = (*self.cases.labels[:index], name, *self.cases.labels[index + 1 :])
        return replace(self, cases=replace(self.cases, labels=labels))

    def with_model(self, model: int) -> "Document":
        return replace(self, model=model, rival=self.model if model == self.rival else self.rival)

    def with_threshold(self, scores: Scores, threshold: Threshold | None) -> "Document":
        """None returns to the saved predictions, or to the starting threshold."""
        others = {column: value for column, value in self.thresholds.items() if column is not scores}
        return replace(self, thresholds=others | ({scores: threshold} if threshold else {}))

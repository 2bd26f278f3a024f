"""The user's work: the cases, seen through a setup."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from confusion_gui.core.cases import UNNAMED, Cases, ClassNames
from confusion_gui.core.counts import Counts
from confusion_gui.core.message import Numeral, Text, msg
from confusion_gui.core.options import Options
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.core.scores import Cut, Scores, Target, Threshold
from confusion_gui.core.setup import Pin, ScoreName, Setup
from confusion_gui.core.source import Source, Split
from confusion_gui.core.tally import REST, Tally

Scope = Literal["two_classes", "one_against_rest", "all_classes"]


@dataclass(frozen=True)
class _Given:
    """What was typed or read, before any choice. Every document that is made from it shares it."""

    cases: Cases
    positive: int | None
    source: Source | None
    splits: tuple[Split, ...]
    found: dict[tuple[Scores, Target, bool], Threshold] = field(default_factory=dict, compare=False)

    def find(self, scores: Scores, target: Target, *, mirrored: bool) -> Threshold:
        if (scores, target, mirrored) not in self.found:
            self.found[scores, target, mirrored] = scores.find(target, mirrored=mirrored)
        return self.found[scores, target, mirrored]


def _index(names: Sequence[Text], name: Text | None, default: int) -> int:
    return names.index(name) if name in names else default


class Document:
    """Cases and the choices made about them. It never changes: each `with_` method returns another."""

    def __init__(
        self,
        *,
        cases: Cases,
        positive: int | None = None,
        source: Source | None = None,
        splits: tuple[Split, ...] = (),
    ) -> None:
        """`positive` indexes `cases.labels`. Without it, that is the first of two classes, and none of more."""
        positive = 0 if positive is None and cases.is_binary else positive
        self._given = _Given(cases, positive, source, splits)
        self._setup = Setup(positive=None if positive is None else cases.labels[positive])
        self._example: str | None = None

    @classmethod
    def from_counts(cls, counts: Counts, names: ClassNames = UNNAMED) -> "Document":
        return cls(cases=Cases.from_counts(counts, names))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Document) and self._state == other._state

    @property
    def _state(self) -> tuple[object, ...]:
        return self._given, self._setup, self._example

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def example(self) -> str | None:
        """The id of the lesson being followed."""
        return self._example

    @property
    def options(self) -> Options:
        return self._setup.options

    @property
    def pins(self) -> tuple[Pin, ...]:
        return self._setup.pins

    @property
    def splits(self) -> tuple[Split, ...]:
        return self._given.splits

    @cached_property
    def split(self) -> Split | None:
        """The split on show, where the file has any."""
        splits = self.splits
        return splits[_index([split.name for split in splits], self._setup.split, 0)] if splits else None

    @property
    def _as_read(self) -> Cases:
        return (self.split or self._given).cases

    @cached_property
    def cases(self) -> Cases:
        """The cases on show, with their classes renamed."""
        cases, renamed = self._as_read, self._setup.renamed
        return replace(cases, labels=tuple(renamed.get(label, label) for label in cases.labels)) if renamed else cases

    @cached_property
    def source(self) -> Source | None:
        source, given = (self.split or self._given).source, self._given
        guessed = None if given.positive is None else given.cases.labels[given.positive]
        return source if source is None or self._setup.positive == guessed else source.with_positive_chosen()

    @cached_property
    def scope(self) -> Scope:
        """What the measures are about. The whole matrix needs every model to name a class for each case."""
        cases = self._as_read
        if cases.is_binary:
            return "two_classes"
        is_whole = self._setup.positive not in cases.labels and all(model.has_labels for model in cases.models)
        return "all_classes" if is_whole else "one_against_rest"

    @cached_property
    def positive(self) -> int:
        """The positive class, as an index into `cases.labels`. It means nothing while the scope is all classes."""
        cases = self._as_read
        scored = (scores.speaks_for for model in cases.models if not model.has_labels for scores in model.scores)
        default = (self._given.positive or 0) if cases.is_binary else next(scored, 0)
        return _index(cases.labels, self._setup.positive, default)

    @cached_property
    def model(self) -> int:
        """The model on show, as an index into `cases.models`."""
        return _index([model.name for model in self._as_read.models], self._setup.model, 0)

    @cached_property
    def rival(self) -> int:
        """The model, or else the pin, that the one on show is tested against."""
        rival = _index([model.name for model in self._as_read.models], self._setup.rival, self.model)
        return int(self.model == 0) if rival == self.model else rival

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
        if self.scope == "all_classes":
            return None
        columns = self.cases.models[model].scores
        return next((scores for scores in columns if self.cases.is_binary or not self.mirrors(scores)), None)

    def mirrors(self, scores: Scores) -> bool:
        """Whether a high score means the negative class."""
        return scores.speaks_for != self.positive

    def setting_of(self, scores: Scores) -> float | Target | None:
        """The threshold or target that the user set for these scores, if any."""
        return self._setup.thresholds.get(self._name_of(scores)) if self._setup.thresholds else None

    def threshold_of(self, model: int) -> Threshold | None:
        """A model's threshold, or None while its saved predictions decide."""
        scores = self.scores_of(model)
        if scores is None:
            return None
        setting = self.setting_of(scores)
        if setting is None:
            return None if self.cases.models[model].has_labels else scores.start
        if not isinstance(setting, Target):
            return Threshold(setting)
        try:
            return self._meet(scores, setting)
        except Refusal:  # other rows, or another class, than the target was set for
            origin = msg("{origin}, as no threshold meets the target here", origin=scores.start.origin)
            return scores.start._replace(origin=origin)

    def _meet(self, scores: Scores, target: Target) -> Threshold:
        return self._given.find(scores, target, mirrored=self.mirrors(scores))

    def _name_of(self, scores: Scores) -> ScoreName:
        cases = self._as_read
        owner = next(model for model in cases.models if any(column is scores for column in model.scores))
        return ScoreName(owner.name, scores.name, cases.labels[scores.speaks_for])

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

    def _with(self, setup: Setup, example: str | None) -> "Document":
        document = object.__new__(Document)  # unlike a copy, it has none of this one's cached values
        document._given, document._setup, document._example = self._given, setup, example
        return document

    def _choosing(self, **choices: Any) -> "Document":
        return self._with(replace(self._setup, **choices), self._example)

    def with_setup(self, setup: Setup) -> "Document":
        """These cases under choices that were made on others. Those that name nothing here have no effect."""
        labels = self._with(setup, None)._as_read.labels
        if setup.positive not in labels and (setup.positive is not None or len(labels) == 2):
            setup = replace(setup, positive=self._setup.positive, pins=())
        renamed = {label: name for label, name in setup.renamed.items() if label in labels}
        is_clear = len({renamed.get(label, label) for label in labels}) == len(labels)
        return self._with(replace(setup, renamed=renamed if is_clear else {}), self._example)

    def continuing(self, earlier: "Document") -> "Document":
        """This reading of a file, with the choices made on an earlier reading of it."""
        return self.with_setup(earlier.setup).with_example(earlier.example)

    def with_example(self, example: str | None) -> "Document":
        return self._with(self._setup, example)

    def with_options(self, options: Options) -> "Document":
        return self._choosing(options=options)

    def with_counts(self, counts: Counts, names: ClassNames) -> "Document":
        """Typed counts in place of the cases, which detaches from any file."""
        setup = Setup(positive=names.positive, pins=self.pins, options=self.options)
        return Document.from_counts(counts, names)._with(setup, None if self.source else self._example)

    def with_positive(self, positive: int | None) -> "Document":
        """Another positive class. With more than two classes, None is the whole matrix."""
        label = None if positive is None else self._as_read.labels[positive]
        if label == self._setup.positive or (label is None and self.cases.is_binary):
            return self
        pins = tuple(pin._replace(counts=pin.counts.swapped()) for pin in self.pins)
        return self._choosing(positive=label, pins=pins)

    def with_label(self, index: int, name: Text) -> "Document":
        label = self._as_read.labels[index]
        renamed = {**self._setup.renamed, label: name}
        return self._choosing(renamed={old: new for old, new in renamed.items() if old != new})

    def with_model(self, model: int) -> "Document":
        """Another model on show. Choosing the rival makes the two change places."""
        if model == self.model:
            return self
        names = [each.name for each in self.cases.models]
        return self._choosing(model=names[model], rival=names[self.model if model == self.rival else self.rival])

    def with_rival(self, rival: int) -> "Document":
        return self if rival == self.rival else self._choosing(rival=self.cases.models[rival].name)

    def with_split(self, name: str) -> "Document":
        return self.with_setup(replace(self._setup, split=name))

    def with_threshold(self, scores: Scores, setting: float | Target | None) -> "Document":
        """A threshold, or a target to find it by. None returns to the saved predictions or the starting threshold.

        Raises a Refusal where no threshold meets the target.
        """
        if isinstance(setting, Target):
            self._meet(scores, setting)
        settings: Mapping[ScoreName, float | Target | None] = {**self._setup.thresholds, self._name_of(scores): setting}
        return self._choosing(thresholds={name: each for name, each in settings.items() if each is not None})

    def with_pins(self, pins: tuple[Pin, ...]) -> "Document":
        return self._choosing(pins=pins)

    def pinned(self) -> "Document":
        names = (msg("Pinned {number}", number=Numeral(number)) for number in itertools.count(1))
        name = next(name for name in names if all(pin.name != name for pin in self.pins))
        return self.with_pins((*self.pins, Pin(name, self.counts)))

    def with_pin_named(self, index: int, name: Text) -> "Document":
        return self.with_pins((*self.pins[:index], self.pins[index]._replace(name=name), *self.pins[index + 1 :]))

    def without_pin(self, index: int) -> "Document":
        return self.with_pins((*self.pins[:index], *self.pins[index + 1 :]))

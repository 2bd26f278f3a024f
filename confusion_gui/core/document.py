"""The user's work: the cases, seen through a setup."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from confusion_gui.core.cases import NEEDS_A_CLASS, UNNAMED, Cases, ClassNames
from confusion_gui.core.counts import Counts
from confusion_gui.core.message import Numeral, Text, msg
from confusion_gui.core.options import Options, Wording
from confusion_gui.core.ordered import are_rising_numbers
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scorecard import BinaryScorecard, MatrixScorecard, Scorecard
from confusion_gui.core.scores import Cut, Scores, Target, Threshold
from confusion_gui.core.setup import Pin, ScoreName, Setup
from confusion_gui.core.source import Assumption, Source, Split
from confusion_gui.core.tally import REST, Matrix, NoAnswerRule, Tally, counted_as
from confusion_gui.core.tuning import Tuning, named_scores

Scope = Literal["two_classes", "one_against_rest", "all_classes"]


@dataclass(frozen=True)
class _Given:
    """What was typed or read, before any choice. Every document that is made from it shares it."""

    cases: Cases
    positive: int | None
    source: Source | None
    splits: tuple[Split, ...]
    tuning: Tuning = field(compare=False)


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
        self._given = _Given(cases, positive, source, splits, Tuning(splits))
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
        return self._setup.pins if self.scope != "all_classes" else ()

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
        """The cases on show, with their classes renamed and each no answer counted as the setup says."""
        cases, renamed = self._as_read, self._setup.renamed
        tally = self._answered(cases.tally)
        if not renamed and tally is cases.tally:
            return cases
        return replace(cases, labels=tuple(renamed.get(label, label) for label in cases.labels), tally=tally)

    @property
    def labels_as_read(self) -> tuple[Text, ...]:
        return self._as_read.labels

    @cached_property
    def is_ordered(self) -> bool:
        """Whether the classes have an order: numbers do, and words where the user gave one."""
        return self._as_read.is_ordered or are_rising_numbers(self.labels_as_read)

    @property
    def no_answers(self) -> int:
        return self.no_answers_of(self.model)

    def no_answers_of(self, model: int) -> int:
        """How many cases a model gave no answer, where its saved predictions decide."""
        count = self._as_read.tally.no_answers[model]
        return 0 if count and self.threshold_of(model) else count

    @property
    def stand_ins(self) -> tuple[int, int]:
        """The prediction that no answer counts as, by actual class."""
        return counted_as(self._setup.no_answer, self.positive)

    def _answered(self, tally: Tally) -> Tally:
        return tally.answered(self.stand_ins) if self._as_read.is_binary and any(tally.no_answers) else tally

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

    def require_two_classes(self) -> None:
        """Refuse what means nothing among more classes, as a rule for no answer does."""
        if not self.cases.is_binary:
            raise Refusal(msg("It applies only to two classes, and there are {count}.", count=len(self.cases.labels)))

    def require_positive(self) -> None:
        """Raise a Refusal that asks for a positive class, where there is none."""
        if self.scope == "all_classes":
            raise Refusal(NEEDS_A_CLASS, settings=("positive",), choices=self.source.choices if self.source else None)

    @cached_property
    def positive(self) -> int:
        """The positive class, as an index into `cases.labels`. Raises a Refusal where there is none."""
        self.require_positive()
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
        return self._answered(self.cases.scored_rows.tally_at(cuts))

    def scores_of(self, model: int) -> Scores | None:
        """The column that tells the positive class from the rest, if there is one."""
        if self.scope == "all_classes":
            return None
        columns = self.cases.models[model].scores
        return next((scores for scores in columns if self.cases.is_binary or not self.mirrors(scores)), None)

    def columns_of(self, model: int) -> tuple[Scores, ...]:
        """The scores that a model's measures rest on: the positive class's, or those of each class, or none."""
        if self.scope != "all_classes":
            return tuple(filter(None, [self.scores_of(model)]))
        columns = self.cases.models[model].scores
        has_each = {column.speaks_for for column in columns} >= set(+self.cases.tally.actual_totals)
        return columns if has_each else ()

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
            return None if self.cases.models[model].has_labels else self._start(scores)
        if not isinstance(setting, Target):
            return Threshold(setting)
        try:
            return self._meet(scores, setting)
        except Refusal:  # other rows, or another class, than the target was set for
            origin = msg("{origin}, as no threshold meets the target here", origin=self._start(scores).origin)
            return self._start(scores)._replace(origin=origin)

    def _start(self, scores: Scores) -> Threshold:
        return self._given.tuning.start(self._name_of(scores), scores)

    def _meet(self, scores: Scores, target: Target) -> Threshold:
        return self._given.tuning.meet(self._name_of(scores), scores, target, mirrored=self.mirrors(scores))

    def _name_of(self, scores: Scores) -> ScoreName:
        return next(name for name, column in named_scores(self._as_read).items() if column is scores)

    def cut_of(self, model: int) -> Cut | None:
        scores, threshold = self.scores_of(model), self.threshold_of(model)
        if scores is None or threshold is None:
            return None
        return Cut(scores, threshold.value, below=1 - scores.speaks_for if self.cases.is_binary else REST)

    def counts_of(self, model: int) -> Counts:
        cut = self.cut_of(model)
        if cut is None:
            return self.cases.tally.matrices[model].against_rest(self.positive)
        counts = cut.scores.counts_at(cut.threshold).with_design(cut.scores.design_at(cut.threshold))
        return counts.swapped() if self.mirrors(cut.scores) else counts

    def scorecard(
        self,
        name: Text,
        counts: Counts | Matrix,
        columns: Sequence[Scores] = (),
        *,
        no_answer: NoAnswerRule | None = None,
    ) -> Scorecard:
        """Counts of these classes, measured in this scope with these options. `columns` are as `columns_of` gives."""
        if isinstance(counts, Matrix):
            if self.scope == "all_classes":
                return MatrixScorecard(
                    name, counts, self.cases.labels, self.options, columns, is_ordered=self.is_ordered
                )
            counts = counts.against_rest(self.positive)
        scores = columns[0] if columns else None
        mirrored = scores is not None and self.mirrors(scores)
        return BinaryScorecard(name, counts, self.names, self.options, scores, mirrored=mirrored, no_answer=no_answer)

    def scorecard_of(self, model: int) -> Scorecard:
        """A model's scorecard, over all of its own rows."""
        counts = self.cases.tally.matrices[model] if self.scope == "all_classes" else self.counts_of(model)
        rule = self._setup.no_answer
        no_answer = rule if rule != "exclude" and self.no_answers_of(model) else None
        return self.scorecard(self.cases.models[model].name, counts, self.columns_of(model), no_answer=no_answer)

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

    def as_counts(self) -> "Document":
        """The model on show as bare counts: every class, unless a threshold leaves only one against the rest."""
        cases = self.cases
        if cases.is_binary or self.threshold:
            return Document.from_counts(self.counts, self.names)
        rows = cases.tally.matrices[self.model].rows(len(cases.labels))
        positive = None if self.scope == "all_classes" else self.positive
        return Document(
            cases=replace(Cases.from_rows(cases.labels, rows), is_ordered=cases.is_ordered), positive=positive
        )

    def with_assumption(self, assumption: Assumption) -> "Document":
        """One more thing said of how the file was read."""

        def noted(source: Source) -> Source:
            return replace(source, assumptions=(assumption, *source.assumptions))

        given = self._given
        splits = tuple(split._replace(source=noted(split.source)) for split in given.splits)
        document = self._with(self._setup, self._example)
        document._given = replace(given, source=noted(given.source) if given.source else None, splits=splits)
        return document

    def with_example(self, example: str | None) -> "Document":
        return self._with(self._setup, example)

    def with_options(self, options: Options) -> "Document":
        return self._choosing(options=options)

    def with_wording(self, wording: Wording) -> "Document":
        return self if wording == self.options.wording else self.with_options(replace(self.options, wording=wording))

    def with_counts(self, counts: Counts, names: ClassNames) -> "Document":
        """Typed counts in place of the cases, which detaches from any file."""
        setup = Setup(positive=names.positive, pins=self.pins, options=self.options)
        return Document.from_counts(counts, names)._with(setup, None if self.source else self._example)

    def with_positive(self, positive: int | None) -> "Document":
        """Another positive class. With more than two classes, None is the whole matrix."""
        label = None if positive is None else self._as_read.labels[positive]
        if label == self._setup.positive or (label is None and self.cases.is_binary):
            return self
        pins = tuple(pin._replace(counts=pin.counts.swapped()) for pin in self.pins if self.cases.is_binary)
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

    def with_no_answer(self, rule: NoAnswerRule) -> "Document":
        return self._choosing(no_answer=rule)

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

    def with_thresholds(self, setting: float | Target) -> "Document":
        """The same threshold or target for every model that has scores. Raises a Refusal where none has."""
        columns = [scores for model in range(len(self.cases.models)) if (scores := self.scores_of(model))]
        if not columns:
            raise Refusal(msg("It needs scores for “{positive}”.", positive=self.names.positive), settings=("score",))
        document = self
        for scores in columns:
            try:
                document = document.with_threshold(scores, setting)
            except Refusal as refusal:
                named = msg("{subject}: {detail}", subject=scores.name, detail=refusal.message)
                raise Refusal(named if len(columns) > 1 else refusal.message) from None
        return document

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

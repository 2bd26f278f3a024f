"""What is known about the cases, whether typed or read from a file."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from confusion_gui.core.counts import Counts
from confusion_gui.core.message import Message, Text, msg
from confusion_gui.core.scores import ScoredRows, Scores
from confusion_gui.core.tally import GROUP, Tally

POSITIVE = msg("positive")
NEGATIVE = msg("negative")
NEEDS_A_CLASS = msg("There are more than two classes, and this needs one of them to be the positive class.")
_THE_REST = msg("not {name}")


class ClassNames(NamedTuple):
    positive: Text = POSITIVE
    negative: Text = NEGATIVE

    @property
    def against_rest(self) -> Message | None:
        """The phrase "pear against the rest", where the negative class stands for several."""
        is_rest = isinstance(self.negative, Message) and self.negative.template == _THE_REST.template
        return msg("{name} against the rest", name=self.positive) if is_rest else None


UNNAMED = ClassNames()


class Model(NamedTuple):
    name: Text
    has_labels: bool = True  # without saved predictions, its column of the tally is all MISSING
    scores: tuple[Scores, ...] = ()  # one column with two classes; with more, at most one per class
    own_totals: Counter[int] | None = None  # where it has rows of its own, those of each class, predicted or not


@dataclass(frozen=True, kw_only=True)
class Cases:
    labels: tuple[Text, ...]  # two or more, even where only one class occurs
    models: tuple[Model, ...]
    tally: Tally
    dimensions: Mapping[str, tuple[Text, ...]] = field(default_factory=dict)  # the values of each of the tally's
    paired: bool = True  # false where each model has counts of its own rather than a prediction per case
    scored_rows: ScoredRows | None = None  # present where any model has scores
    unpredicted: Mapping[int, int] = field(default_factory=dict)  # by actual class, cases that no model predicted
    unmatched: int = 0  # predictions whose id the truth lacks
    is_ordered: bool = False  # the user says that the labels run in order, as grades do
    rebuilt_from: tuple[Message, ...] = ()  # the published rates that gave the counts, where they were not seen

    @classmethod
    def from_counts(cls, counts: Counts, names: ClassNames = UNNAMED) -> "Cases":
        """The cases of four counts, with the positive class as class 0."""
        return cls.from_rows(names, ((counts.tp, counts.fn), (counts.fp, counts.tn)))

    @classmethod
    def from_rows(cls, labels: Sequence[Text], rows: Sequence[Sequence[int]]) -> "Cases":
        """The cases of a square matrix, with actual classes in its rows."""
        cells = [(i, j, count) for i, row in enumerate(rows) for j, count in enumerate(row) if count] or [(0, 0, 0)]
        actual, predicted, count = zip(*cells, strict=True)
        tally = Tally(actual=actual, predicted=(predicted,), count=count)
        return cls(labels=tuple(labels), models=(Model(msg("Current counts")),), tally=tally)

    @property
    def groups(self) -> tuple[Text, ...]:
        return self.dimensions.get(GROUP, ())

    @property
    def is_binary(self) -> bool:
        return len(self.labels) == 2

    def names(self, positive: int) -> ClassNames:
        name = self.labels[positive]
        return ClassNames(name, self.labels[1 - positive] if self.is_binary else _THE_REST.bind(name=name))

"""Fills a message's placeholders with a scorecard's classes, counts and options.

It stands apart from the scorecard so that estimates form no cycle with it, which would keep scores in memory.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from confusion_gui.core.cases import ClassNames
from confusion_gui.core.counts import Counts
from confusion_gui.core.message import Argument, Message, Share, Text, msg
from confusion_gui.core.options import Options
from confusion_gui.core.tally import NO_ANSWER_RULES, Matrix, NoAnswerRule


class Phrasing(ABC):
    def __call__(self, message: Message) -> Message:
        return message.bind(**self._placeholders)

    @property
    def subject(self) -> Message | None:
        return None

    def about_subject(self, sentence: Message) -> Message:
        """The sentence, led by the class that it sets against the rest, if it does."""
        return msg("{subject}: {detail}", subject=self.subject, detail=sentence) if self.subject else sentence

    def as_counted(self, sentence: Message) -> Message:
        """A sentence on what the model said, led by how the cases of which it said nothing are counted."""
        return sentence

    @cached_property
    @abstractmethod
    def _placeholders(self) -> dict[str, Argument]: ...


@dataclass(frozen=True)
class BinaryPhrasing(Phrasing):
    counts: Counts
    names: ClassNames
    options: Options
    no_answer: NoAnswerRule | None = None

    def as_counted(self, sentence: Message) -> Message:
        if self.no_answer is None:
            return sentence
        return msg("With “no answer” {rule}: {detail}", rule=NO_ANSWER_RULES[self.no_answer], detail=sentence)

    @property
    def subject(self) -> Message | None:
        return self.names.against_rest

    @cached_property
    def _placeholders(self) -> dict[str, Argument]:
        counts, names = self.counts, self.names
        return {
            **counts.as_dict(),
            "positives": counts.positives,
            "negatives": counts.negatives,
            "right": counts.tp + counts.tn,
            "wrong": counts.fp + counts.fn,
            "total": counts.total,
            "positive": names.positive,
            "negative": names.negative,
            "commoner": names.positive if counts.weighted.positives > counts.weighted.negatives else names.negative,
            "beta": float(self.options.beta),
            "prevalence": Share(Fraction(self.options.prevalence or 0), in_full=True),
        }


@dataclass(frozen=True)
class MatrixPhrasing(Phrasing):
    matrix: Matrix
    labels: Sequence[Text]

    @cached_property
    def _placeholders(self) -> dict[str, Argument]:
        counts, sizes = self.matrix.right_and_wrong, +self.matrix.weighted.actual_totals
        return {
            "right": counts.tp,
            "wrong": counts.fn,
            "total": counts.total,
            "commoner": self.labels[min(sizes, key=lambda label: (-sizes[label], label), default=0)],
            "guess": Share(Fraction(1, len(sizes) or 1)),
        }

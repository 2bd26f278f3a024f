"""What the product knows about one measure."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from confusion_gui.core.counts import Cell
from confusion_gui.core.evidence import Evidence
from confusion_gui.core.formula import Constant, Node, Operation, Term
from confusion_gui.core.intervals.interval import Interval
from confusion_gui.core.message import Message
from confusion_gui.core.options import Wording


class Total(NamedTuple):
    """A sum that a measure needs to be above zero, and what it means when it is not."""

    formula: Node
    when_empty: Message


@dataclass(frozen=True, kw_only=True, eq=False)
class Measure:
    """Its messages may use the placeholders that `Scorecard.phrase` fills, such as {positive} and {tp}."""

    id: str
    name: Message
    names: Mapping[Wording, Message] = field(default_factory=dict)  # in the wordings where it has another
    other_names: Message | None = None
    question: Message
    formula: Operation
    other_forms: tuple[Term, ...] = ()
    needs: tuple[Total, ...]  # the first that is empty is why the measure is undefined
    needs_scores: bool = False
    needs_probabilities: bool = False  # of scores that are, or convert to, probabilities
    needs_order: bool = False  # of the classes
    needs_answers: bool = True  # false where the actual classes alone decide it
    picks_a_class: bool = False  # the largest, which weights may make another
    when_infinite: Message | None = None
    range: tuple[float, float] = (0, 1)
    is_share: bool = True  # shown as a percentage
    interval: Callable[[Operation, Evidence], Interval] | None
    reading: Message  # the result as a sentence: {value} is the result, and {n} the denominator
    matters: Message
    misleads: Message

    @cached_property
    def variables(self) -> frozenset[str]:
        return self.formula.variables

    @cached_property
    def counts_cases(self) -> bool:
        """Whether it is so many cases of so many, as recall is and F1 is not."""
        is_plain = not any(isinstance(node, Constant | Term) for node in self.formula.walk())
        return self.is_share and is_plain and not any(key.endswith("_sum") for key in self.variables)

    @cached_property
    def outlined(self) -> tuple[frozenset[Cell], frozenset[Cell]]:
        """The cells of the formula's two sides: for a fraction, its numerator and denominator."""
        first, second = self.formula.operands
        return first.cells, second.cells


class Topic(NamedTuple):
    """The measures that answer one broad question."""

    question: Message
    measures: tuple[Measure, ...]

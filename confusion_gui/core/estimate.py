"""One measure's result: finite, infinite, or undefined with a reason."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from confusion_gui.core.evidence import Evidence
from confusion_gui.core.formula import EmptyDenominator, Inputs, Node, Operation, Operator, Term
from confusion_gui.core.intervals.interval import Interval
from confusion_gui.core.measures.measure import Measure
from confusion_gui.core.measures.terms import CASES
from confusion_gui.core.message import Argument, Message, Share, msg
from confusion_gui.core.phrasing import Phrasing

Finiteness = Literal["finite", "infinite", "undefined"]


class Value(NamedTuple):
    state: Finiteness
    exact: Fraction | None = None

    @classmethod
    def of(cls, formula: Node, inputs: Inputs) -> "Value":
        try:
            return cls("finite", formula.exact(inputs))
        except EmptyDenominator as empty:
            return cls("infinite" if empty.infinite else "undefined")


def _as_natural_frequency(share: Fraction) -> dict[str, Argument]:
    """A round crowd in which both the share and its remainder come to at least one whole case."""
    rarer, crowd = min(share, 1 - share), 100
    while 0 < rarer * crowd < 1:
        crowd *= 10
    part = round(share * crowd)
    return {"crowd": crowd, "of_crowd": part, "rest_of_crowd": crowd - part}


@dataclass(frozen=True, eq=False, repr=False)
class Estimate:
    measure: Measure
    evidence: Evidence
    phrase: Phrasing

    def __repr__(self) -> str:
        if self.value is None:
            return f"{self.measure.id}: undefined ({self.reason})"
        limits = self.interval and self.interval.limits
        return f"{self.measure.id}: {self.value:.6g}" + (f" ({limits[0]:.6g} to {limits[1]:.6g})" if limits else "")

    @cached_property
    def result(self) -> Value:
        return Value.of(self.measure.formula, self.evidence.inputs)

    @property
    def state(self) -> Finiteness:
        return self.result.state

    @property
    def exact(self) -> Fraction | None:
        return self.result.exact

    @cached_property
    def value(self) -> float | None:
        """The value as a float, or None where it is undefined."""
        if self.exact is None:
            return math.inf if self.state == "infinite" else None
        return float(self.exact)

    @cached_property
    def reason(self) -> Message | None:
        """Why the value is not finite, as a phrase."""
        if self.state == "finite":
            return None
        if self.state == "infinite":
            return self.measure.when_infinite and self.phrase(self.measure.when_infinite)
        if not self.evidence.counts.weighted.total:
            return CASES.when_empty
        inputs = self.evidence.inputs
        return self.phrase(next(total.when_empty for total in self.measure.needs if not total.formula.sweep(inputs)))

    @cached_property
    def interval(self) -> Interval | None:
        """The confidence interval, kept within the measure's range and around its value."""
        value, method = self.value, self._method
        if value is None or not callable(method):
            return None
        interval = method(self.measure.formula, self.evidence)
        if interval.limits is None:
            return interval
        (low, high), (least, most) = interval.limits, self.measure.range
        return Interval(interval.method, (float(max(least, min(low, value))), float(min(most, max(high, value)))))

    @property
    def why_no_interval(self) -> Message | None:
        """Why weights or clusters leave out an interval that the measure would otherwise have, as a phrase."""
        return self._method if isinstance(self._method, Message) and self.value is not None else None

    @cached_property
    def _method(self) -> Callable[[Operation, Evidence], Interval] | Message | None:
        plain, design = self.measure.interval, self.evidence.counts.design
        if plain is None or design is None:
            return plain
        from confusion_gui.core.intervals.survey import allowing_for

        return allowing_for(design, plain)

    @property
    def of_rows(self) -> "Estimate | None":
        """Beside a weighted share, that of the same rows with each counting once, where there is such a share."""
        return self.unweighted if self.measure.counts_cases and not self.measure.picks_a_class else None

    @property
    def unweighted(self) -> "Estimate":
        """The same measure of the counts, with each case counting once."""
        evidence = self.evidence
        return replace(self, evidence=evidence.unweighted()) if evidence.counts.is_weighted else self

    @property
    def low(self) -> float | None:
        return self.interval.limits[0] if self.interval and self.interval.limits else None

    @property
    def high(self) -> float | None:
        return self.interval.limits[1] if self.interval and self.interval.limits else None

    @cached_property
    def parts(self) -> tuple[int, int] | None:
        """The numerator and denominator, where the measure is one count over another, as it is not with weights."""
        formula = self.measure.formula
        if self.evidence.counts.is_weighted or self.measure.needs_probabilities:
            return None
        if formula.operator is not Operator.QUOTIENT or any(isinstance(node, Term) for node in formula.walk()):
            return None
        numerator, denominator = (operand.sweep(self.evidence.inputs) for operand in formula.operands)
        return (numerator, denominator) if isinstance(numerator, int) and isinstance(denominator, int) else None

    @property
    def reading(self) -> Message:
        """The result as a sentence."""
        if self.exact is None:
            assert self.reason is not None
            if self.state == "infinite":
                return msg("{measure} is infinite: {reason}.", measure=self.measure.name, reason=self.reason)
            return msg("{measure} is undefined: {reason}.", measure=self.measure.name, reason=self.reason)
        if self.evidence.counts.is_weighted:
            return self._weighted_reading(self.exact)
        return self._reading(self.exact)

    def _weighted_reading(self, exact: Fraction) -> Message:
        plain = self.of_rows
        if plain is None or plain.exact is None:
            return msg("With the weights: {detail}", detail=self._reading(exact))
        sentence = msg("With the weights it is {value}, and without them {plain}. {detail}")
        return sentence.bind(value=Share(exact), plain=Share(plain.exact), detail=plain.reading)

    def _reading(self, exact: Fraction) -> Message:
        sentence = self.phrase(self.measure.reading).bind(n=self.parts[1] if self.parts else 0)
        if self.measure.is_share:
            sentence = sentence.bind(value=Share(exact), **_as_natural_frequency(exact))
        sentence = sentence.bind(value=exact)
        if self.measure.counts_cases and self.measure.needs_answers:
            sentence = self.phrase.as_counted(sentence)
        # A true negative may be an error among the rest, so a sentence that counts it as right must say so.
        return self.phrase.about_subject(sentence) if "tn" in self.measure.variables else sentence

"""How many cases a study needs for the interval of its recall or specificity to be as narrow as wanted."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from confusion_gui.core.formula import Constant, Inputs, Term, Variable, root, square
from confusion_gui.core.measures.terms import ONE, TWO
from confusion_gui.core.message import msg
from confusion_gui.core.options import Options
from confusion_gui.core.refusal import Refusal

PLANNED_IDS = ("recall", "specificity")
_LEAST_MARGIN = Fraction(1, 10**6)

_P, _H, _Z = Variable("rate", "p"), Variable("margin", "h"), Variable("z", "z")
_SHARE = Variable("share", msg("Share"))
SPREAD = Term("v", _P * (ONE - _P))
_ROOT = root(square(SPREAD) + square(_H) * (ONE - Constant(4) * SPREAD))
WILSON = square(_Z) * (SPREAD - TWO * square(_H) + _ROOT) / (TWO * square(_H))
TOTAL = Variable("of_class", msg("Cases of the class")) / _SHARE
BUDERER = square(_Z) * SPREAD / (square(_H) * _SHARE)


def checked_margin(margin: Fraction) -> Fraction:
    """Half the width of the interval. Raises a Refusal where no number of cases would give it."""
    if not _LEAST_MARGIN <= margin < Fraction(1, 2):
        raise Refusal(msg("The margin must be at least 0.0001%, and below 50%."))
    return margin


def checked_rate(rate: Fraction) -> Fraction:
    if not 0 < rate < 1:
        raise Refusal(msg("An expected rate must be above 0% and below 100%."))
    return rate


@dataclass(frozen=True)
class Need:
    """What one rate needs. `share` is that of its class among all the cases."""

    rate: Fraction
    margin: Fraction
    share: Fraction
    z: float

    @cached_property
    def inputs(self) -> Inputs:
        given = {"rate": self.rate, "margin": self.margin, "share": self.share, "z": Fraction(self.z)}
        return {**given, "of_class": math.ceil(WILSON.exact(given))}

    @property
    def of_class(self) -> int:
        return int(self.inputs["of_class"])

    @property
    def wilson(self) -> int:
        """The cases in all, for Wilson's interval."""
        return math.ceil(TOTAL.exact(self.inputs))

    @property
    def buderer(self) -> int:
        """The cases in all by Buderer's formula, which is for Wald's interval."""
        return math.ceil(BUDERER.exact(self.inputs))


@dataclass(frozen=True)
class SampleSize:
    """The needs of the expected rates, by measure id. With both, the larger total stands."""

    needs: Mapping[str, Need]
    margin: Fraction
    options: Options

    @property
    def wilson(self) -> int:
        return max(need.wilson for need in self.needs.values())

    @property
    def buderer(self) -> int:
        return max(need.buderer for need in self.needs.values())


def sample_size(rates: Mapping[str, Fraction], margin: Fraction, options: Options) -> SampleSize:
    """The cases needed for these rates, at the options' prevalence and confidence level."""
    if not rates or not set(rates) <= set(PLANNED_IDS):
        raise Refusal(msg("A sample is planned for an expected recall, an expected specificity, or both."))
    if options.prevalence is None:
        raise Refusal(msg("Give the prevalence, which says how many of the cases will be of each class."))
    shares = {"recall": Fraction(options.prevalence), "specificity": 1 - Fraction(options.prevalence)}
    needs = {
        each: Need(checked_rate(rates[each]), checked_margin(margin), shares[each], options.z)
        for each in PLANNED_IDS
        if each in rates
    }
    return SampleSize(needs, margin, options)

"""The settings that measures, their names and their intervals depend on."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from statistics import NormalDist
from typing import Literal, get_args

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal

Family = Literal["score", "classic"]
Wording = Literal["ml", "clinical", "agreement"]


@dataclass(frozen=True, kw_only=True)
class Options:
    level: Fraction | float = Fraction(95, 100)
    intervals: Family = "score"
    beta: Fraction | float = 2
    prevalence: Fraction | float | None = None
    wording: Wording = "ml"  # names the measures and the two sides, and says which measures lead; no number changes

    def __post_init__(self) -> None:
        if not 0.5 <= float(self.level) <= 0.999999:
            raise Refusal(msg("The confidence level must be from 50% to 99.9999%."))
        if self.intervals not in get_args(Family):
            raise Refusal(msg("The intervals must be “score” or “classic”."))
        if self.wording not in get_args(Wording):
            raise Refusal(msg("The wording must be one of: {choices}.", choices=get_args(Wording)))
        if not 0.001 <= float(self.beta) <= 1000:
            raise Refusal(msg("Beta must be from 0.001 to 1,000."))
        if self.prevalence is not None and not 0 < float(self.prevalence) < 1:
            raise Refusal(msg("The prevalence must be above 0% and below 100%."))

    @property
    def tail(self) -> float:
        """The chance left outside an interval on each side."""
        return float(1 - self.level) / 2

    @cached_property
    def z(self) -> float:
        return -NormalDist().inv_cdf(self.tail)

"""What a result means, from a leaflet's recall and specificity and a prevalence. No cases were seen."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from confusion_gui.core.analysis import Analysis, analyse
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.crowd import counts_with, scaled
from confusion_gui.core.message import msg
from confusion_gui.core.options import Options

MEASURE_IDS = ("adjusted_ppv", "adjusted_npv", "lr_pos", "lr_neg")


@dataclass(frozen=True)
class Leaflet:
    recall: Fraction
    specificity: Fraction
    options: Options  # with a prevalence

    @cached_property
    def analysis(self) -> Analysis:
        """Its values are exact. Its counts are only proportions, so its intervals and findings mean nothing."""
        assert self.options.prevalence is not None
        counts = counts_with(self.recall, self.specificity, Fraction(self.options.prevalence))
        return analyse(counts, self.options, positive=msg("affected"), negative=msg("unaffected"))

    @cached_property
    def crowd(self) -> Counts:
        """What becomes of 1,000 people, or of the next round number in which no outcome comes to under one."""
        counts, size = self.analysis.counts, 1000
        while any(0 < size * counts[cell] < counts.total for cell in Cell):
            size *= 10
        return scaled(counts, size)[0]

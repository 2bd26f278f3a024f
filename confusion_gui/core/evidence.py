"""Everything that a measure may be computed from."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from confusion_gui.core.counts import Counts
from confusion_gui.core.formula import Inputs
from confusion_gui.core.options import Options
from confusion_gui.core.scores import Ranking


@dataclass(frozen=True, eq=False)
class Evidence:
    counts: Counts
    options: Options
    ranking: Ranking | None = None

    @cached_property
    def inputs(self) -> Inputs:
        """The value of each variable that a formula may use."""
        inputs: dict[str, Fraction | int] = {**self.counts.as_dict(), "beta": Fraction(self.options.beta)}
        if self.options.prevalence is not None:
            inputs["prevalence"] = Fraction(self.options.prevalence)
        if self.ranking is not None:
            inputs |= {
                "scored_positives": self.ranking.positives,
                "scored_negatives": self.ranking.negatives,
                "ordered_pairs": self.ranking.ordered_pairs,
                "tied_pairs": self.ranking.tied_pairs,
                "precision_sum": Fraction(self.ranking.precision_sum),
            }
        return inputs

    @property
    def is_classic(self) -> bool:
        return self.options.intervals == "classic"

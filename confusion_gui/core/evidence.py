"""Everything that a measure may be computed from."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from confusion_gui.core.counts import Amount, Counts
from confusion_gui.core.formula import Constant, Inputs, Operation, Operator
from confusion_gui.core.options import Options
from confusion_gui.core.ordered import Steps, steps_of
from confusion_gui.core.scores import Ranking
from confusion_gui.core.tally import Matrix

_MOST_SPELLED_OUT = 6  # classes, in a sum that is worked on one line


@dataclass(frozen=True, eq=False)
class Evidence:
    counts: Counts
    options: Options
    ranking: Ranking | None = None

    @cached_property
    def inputs(self) -> Inputs:
        """The value of each variable that a formula may use."""
        inputs: dict[str, Fraction | int] = {**self.counts.weighted.as_dict(), "beta": Fraction(self.options.beta)}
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

    def unweighted(self) -> "Evidence":
        """The same cases, each counting once."""
        return replace(self, counts=self.counts.with_design(None))

    @property
    def is_classic(self) -> bool:
        return self.options.intervals == "classic"

    def spelled_out(self, key: str) -> Operation | None:
        """A variable as the sum over the classes that it is, where they are few enough to show."""
        return None


Addends = list[tuple[Amount, Amount]]


def _sum_of_quotients(addends: Addends) -> Fraction:
    ratios = [Fraction(*pair).as_integer_ratio() for pair in addends]
    common = math.lcm(*(denominator for _, denominator in ratios))
    return Fraction(sum(numerator * (common // denominator) for numerator, denominator in ratios), common)


@dataclass(frozen=True, eq=False, kw_only=True)
class MatrixEvidence(Evidence):
    """A whole matrix. Its `counts` only tell the right answers (TP) from the wrong ones (FN)."""

    matrix: Matrix
    categories: int  # the classes that there could be, whether or not each occurs
    is_ordered: bool = False
    rankings: tuple[Ranking, ...] = ()  # of each class against the rest

    def unweighted(self) -> "MatrixEvidence":
        return replace(self, counts=self.counts.with_design(None), matrix=replace(self.matrix, sampling=None))

    @cached_property
    def steps(self) -> dict[int, Steps]:
        """By the power that they are raised to; none unless the classes have an order."""
        return {power: steps_of(self.matrix.weighted, self.categories, power) for power in (1, 2) if self.is_ordered}

    @cached_property
    def quotients(self) -> dict[str, Addends]:
        """The variables that add up a quotient for each class, less those of the quotients that are undefined."""
        classes = self.matrix.weighted.margins
        quotients: dict[str, Addends] = {
            "recall_sum": [(each.right, each.actual) for each in classes],
            "precision_sum": [(each.right, each.predicted) for each in classes],
            "f1_sum": [(2 * each.right, each.actual + each.predicted) for each in classes],
            "auc_sum": [(2 * r.ordered_pairs + r.tied_pairs, 2 * r.positives * r.negatives) for r in self.rankings],
        }
        return {key: [pair for pair in addends if pair[1]] for key, addends in quotients.items()}

    @cached_property
    def products(self) -> dict[str, Addends]:
        """The variables that add up a product for each class."""
        classes = self.matrix.weighted.margins
        return {
            "margin_products": [(each.actual, each.predicted) for each in classes],
            "actual_squares": [(each.actual, each.actual) for each in classes],
            "predicted_squares": [(each.predicted, each.predicted) for each in classes],
        }

    @cached_property
    def inputs(self) -> Inputs:
        classes = self.matrix.weighted.margins
        return {
            "cases": sum(each.actual for each in classes),
            "right": sum(each.right for each in classes),
            "largest": max((each.actual for each in classes), default=0),
            "classes": len(classes),
            "actual_classes": len(self.quotients["recall_sum"]),
            "ranked_classes": len(self.quotients["auc_sum"]),
            "categories": self.categories,
            "share_squares": Fraction(
                sum((each.actual + each.predicted) ** 2 for each in classes), 4 * self.matrix.weighted.total**2 or 1
            ),
            **{f"observed_steps_{power}": steps.observed for power, steps in self.steps.items()},
            **{f"expected_steps_{power}": steps.expected for power, steps in self.steps.items()},
            **{key: _sum_of_quotients(addends) for key, addends in self.quotients.items()},
            **{key: sum(map(math.prod, addends)) for key, addends in self.products.items()},
        }

    def spelled_out(self, key: str) -> Operation | None:
        addends = self.quotients.get(key) or self.products.get(key) or []
        if not 1 < len(addends) <= _MOST_SPELLED_OUT:
            return None
        operator = Operator.QUOTIENT if key in self.quotients else Operator.PRODUCT
        return Operation(Operator.SUM, tuple(Operation(operator, tuple(map(Constant, pair))) for pair in addends))

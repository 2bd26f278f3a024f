"""What the measures of calibration are computed from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from confusion_gui.core.evidence import Evidence
from confusion_gui.core.formula import EmptyDenominator, Inputs
from confusion_gui.core.probabilities import Probabilities, Recalibration


def _fit(probabilities: Probabilities) -> Recalibration:
    if probabilities.recalibration is None:
        raise EmptyDenominator(infinite=False)
    return probabilities.recalibration


def _log_losses(probabilities: Probabilities) -> float:
    if probabilities.sums.sure_mistakes:
        raise EmptyDenominator(infinite=True)
    return probabilities.sums.log_losses


_VARIABLES: dict[str, Callable[[Probabilities], Fraction | float]] = {
    "scored_cases": lambda each: each.sums.positives + each.sums.negatives,
    "observed": lambda each: each.sums.positives,
    "scored_negatives": lambda each: each.sums.negatives,
    "expected": lambda each: each.sums.expected,
    "squared_errors": lambda each: each.sums.squared_errors,
    "log_losses": _log_losses,
    "unsure_cases": lambda each: each.sums.unsure_positives + each.sums.unsure_negatives,
    "unsure_positives": lambda each: each.sums.unsure_positives,
    "unsure_negatives": lambda each: each.sums.unsure_negatives,
    "varies": lambda each: each.varies,
    "overlaps": lambda each: each.overlaps,
    "has_fit": lambda each: each.recalibration is not None,
    "given_mean": lambda each: _fit(each).mean,
    "fitted_mean": lambda each: Fraction(_fit(each).mean) + Fraction(_fit(each).intercept.value),
    "given_rise": lambda each: _fit(each).span,
    "fitted_rise": lambda each: Fraction(_fit(each).span) * Fraction(_fit(each).slope.value),
}


@dataclass(frozen=True)
class _Inputs(Mapping[str, Fraction]):
    """Works a variable out only when a formula asks, so that the Brier score does not wait for a fit."""

    probabilities: Probabilities

    def __getitem__(self, key: str) -> Fraction:
        return Fraction(_VARIABLES[key](self.probabilities))

    def __iter__(self) -> Iterator[str]:
        return iter(_VARIABLES)

    def __len__(self) -> int:
        return len(_VARIABLES)


@dataclass(frozen=True, eq=False, kw_only=True)
class CalibrationEvidence(Evidence):
    probabilities: Probabilities

    @cached_property
    def inputs(self) -> Inputs:
        return _Inputs(self.probabilities)

"""The calibration intercept and slope: logistic fits of the outcome on the log odds, by Newton's method."""

import math

import numpy as np

from confusion_gui.arrays.chunks import Floats
from confusion_gui.arrays.quadrature import Points, dot
from confusion_gui.arrays.scales import expit, softplus
from confusion_gui.core.probabilities import Coefficient, Recalibration

_MOST_STEPS = 500
_SETTLED = 1e-8  # in log odds; the step that follows one so small is below rounding


class _Outcomes:
    def __init__(self, positives: Points, negatives: Points) -> None:
        self.log_odds, self.weights = map(np.concatenate, zip(positives, negatives, strict=True))
        self.signs = np.repeat([1.0, -1.0], [len(positives.weights), len(negatives.weights)])
        self.base_rate = math.log(positives.weights.sum() / negatives.weights.sum())

    def loss(self, fitted: Floats) -> float:
        return float(dot(self.weights, softplus(-self.signs * fitted)))

    def residuals_and_variances(self, fitted: Floats) -> tuple[Floats, Floats]:
        errors = expit(-self.signs * fitted)
        weighted = self.weights * errors
        return self.signs * weighted, weighted * (1 - errors)


def recalibrate(positives: Points, negatives: Points) -> Recalibration | None:
    """The fits, for classes that overlap. None where floating point cannot find one of them."""
    outcomes = _Outcomes(positives, negatives)
    log_odds = outcomes.log_odds
    with np.errstate(all="ignore"):  # where every variance underflows, a step is not finite
        intercept = _intercept(outcomes)
        slope = intercept and _slope(outcomes, intercept.value)
    if intercept is None or slope is None:
        return None
    coefficient, fitted = slope
    deviance = max(2 * (outcomes.loss(log_odds) - outcomes.loss(fitted)), 0)
    nearest = abs(log_odds).argmin()
    at_even_odds = float(fitted[nearest] - coefficient.value * log_odds[nearest])
    mean = float(np.average(log_odds, weights=outcomes.weights))
    return Recalibration(intercept, coefficient, at_even_odds, deviance, mean, float(np.ptp(log_odds)))


def _intercept(outcomes: _Outcomes) -> Coefficient | None:
    """The shift at which the residuals add up to 0. A step that leaves the bracket gives way to bisection."""
    low, high = outcomes.base_rate - outcomes.log_odds.max(), outcomes.base_rate - outcomes.log_odds.min()
    shift = min(max(0, low), high)
    for _ in range(_MOST_STEPS):
        residual, variance = (each.sum() for each in outcomes.residuals_and_variances(outcomes.log_odds + shift))
        step = residual / variance
        if abs(step) < _SETTLED:
            return Coefficient(float(shift + step), float(variance**-0.5))
        low, high = (shift, high) if residual > 0 else (low, shift)
        shift = shift + step if low < shift + step < high else (low + high) / 2
    return None


def _slope(outcomes: _Outcomes, intercept: float) -> tuple[Coefficient, Floats] | None:
    """The slope, and the fitted log odds."""
    log_odds = outcomes.log_odds
    starts = ((1.0, log_odds + intercept), (0.0, np.full_like(log_odds, outcomes.base_rate)))
    loss, slope, fitted = min(((outcomes.loss(each[1]), *each) for each in starts), key=lambda start: start[0])
    for _ in range(_MOST_STEPS):
        residuals, variances = outcomes.residuals_and_variances(fitted)
        # About their weighted mean, the log odds are orthogonal to the intercept, and each takes its own step.
        centred = log_odds - dot(variances, log_odds) / variances.sum()
        information = dot(variances, centred * centred)
        step = dot(residuals, centred) / information
        change = residuals.sum() / variances.sum() + step * centred
        if not np.isfinite(change).all():
            return None
        if (abs(change) <= _SETTLED * np.maximum(abs(fitted), 1)).all():
            return Coefficient(float(slope + step), float(information**-0.5)), fitted + change
        while (reached := outcomes.loss(fitted + change)) > loss * (1 + 1e-12):
            step, change = step / 2, change / 2
        loss, slope, fitted = reached, slope + step, fitted + change
    return None

"""Intervals for the calibration intercept and slope, and for observed over expected."""

import math
from typing import TYPE_CHECKING, cast

from confusion_gui.core.evidence import Evidence
from confusion_gui.core.formula import Operation
from confusion_gui.core.intervals.interval import Interval, Method
from confusion_gui.core.message import msg
from confusion_gui.core.probabilities import Coefficient, Probabilities

if TYPE_CHECKING:  # typed counts start without it
    from confusion_gui.core.calibration_evidence import CalibrationEvidence

WALD = Method("logistic_wald", msg("Wald, logistic fit"))
LOG_RATIO = Method("log_observed", msg("Wald, log scale"))


def _probabilities(evidence: Evidence) -> Probabilities:
    return cast("CalibrationEvidence", evidence).probabilities


def _wald(coefficient: Coefficient, z: float) -> Interval:
    value, error = coefficient
    return Interval(WALD, (value - z * error, value + z * error))


def intercept(formula: Operation, evidence: Evidence) -> Interval:
    fit = _probabilities(evidence).recalibration
    assert fit is not None
    return _wald(fit.intercept, evidence.options.z)


def slope(formula: Operation, evidence: Evidence) -> Interval:
    fit = _probabilities(evidence).recalibration
    assert fit is not None
    return _wald(fit.slope, evidence.options.z)


def observed_expected(formula: Operation, evidence: Evidence) -> Interval:
    sums = _probabilities(evidence).sums
    if not (sums.positives and sums.negatives and sums.expected):
        return Interval(LOG_RATIO, None)
    ratio, rest = sums.positives / sums.expected, sums.negatives / (sums.positives + sums.negatives)
    factor = math.exp(evidence.options.z * math.sqrt(rest / sums.positives))
    return Interval(LOG_RATIO, (ratio / factor, ratio * factor))

"""The scales on which a probability is written, and the way from each to log odds and back."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Floats
from confusion_gui.core.scores import Kind

_SUREST_LOG_ODDS = 1e100  # so that sums of their squares stay finite


class Scale(NamedTuple):
    never: float  # the score of a probability of 0
    always: float
    log_odds: Callable[[Floats], Floats]  # of scores between those two
    from_percent: Callable[[Floats], Floats]


def expit(log_odds: Floats) -> Floats:
    with np.errstate(over="ignore"):
        probabilities: Floats = 1 / (1 + np.exp(-log_odds))
    return probabilities


def softplus(values: Floats) -> Floats:
    """ln(1 + exp(value)), without overflow."""
    result: Floats = np.maximum(values, 0) + np.log1p(np.exp(-abs(values)))
    return result


def _of_share(whole: float, shares: Floats) -> Floats:
    result: Floats = np.log(shares) - np.log(whole - shares)
    return result


def _bounded(log_odds: Floats) -> Floats:
    return log_odds.clip(-_SUREST_LOG_ODDS, _SUREST_LOG_ODDS)


_SCALES: dict[Kind, Scale] = {
    "probability": Scale(0, 1, partial(_of_share, 1), lambda percent: percent / 100),
    "percent": Scale(0, 100, partial(_of_share, 100), lambda percent: percent),
    "logit": Scale(-np.inf, np.inf, _bounded, lambda percent: np.log(percent / (100 - percent))),
    "log-probability": Scale(
        -np.inf, 0, lambda logs: _bounded(logs - np.log(-np.expm1(logs))), lambda percent: np.log(percent / 100)
    ),
}


def scale_of(kind: Kind, scores: Floats) -> Scale | None:
    """The scale of scores of this kind, if every one of them is a probability. A confidence is on either of two."""
    if kind == "marker":
        return None
    lowest, highest = np.fmin.reduce(scores, initial=np.inf), np.fmax.reduce(scores, initial=-np.inf)
    scale = _SCALES[("percent" if highest > 1 else "probability") if kind == "confidence" else kind]
    return scale if scale.never <= lowest and highest <= scale.always else None

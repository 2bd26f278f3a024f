"""The scales on which a probability is written, and the way from each to log odds and back."""

from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Floats
from confusion_gui.core.scores import Kind

_SUREST_LOG_ODDS = 1e100  # so that sums of their squares stay finite


class Scale(NamedTuple):
    kind: Kind
    never: float  # the score of a probability of 0
    always: float

    def log_odds(self, scores: Floats) -> Floats:
        """The log odds of scores that lie between the two ends."""
        if self.kind == "log-probability":
            scores = scores - np.log(-np.expm1(scores))
        elif self.kind != "logit":
            scores = np.log(scores) - np.log(self.always - scores)
        return scores.clip(-_SUREST_LOG_ODDS, _SUREST_LOG_ODDS)

    def from_percent(self, percents: Floats) -> Floats:
        if self.kind in ("logit", "log-probability"):
            logs: Floats = np.log(percents / (100 - percents if self.kind == "logit" else 100))
            return logs
        return percents / (100 / self.always)


def expit(log_odds: Floats) -> Floats:
    with np.errstate(over="ignore"):
        probabilities: Floats = 1 / (1 + np.exp(-log_odds))
    return probabilities


def softplus(values: Floats) -> Floats:
    """ln(1 + exp(value)), without overflow."""
    result: Floats = np.maximum(values, 0) + np.log1p(np.exp(-abs(values)))
    return result


_SCALES: dict[Kind, Scale] = {
    "probability": Scale("probability", 0, 1),
    "percent": Scale("percent", 0, 100),
    "logit": Scale("logit", -np.inf, np.inf),
    "log-probability": Scale("log-probability", -np.inf, 0),
}


def scale_of(kind: Kind, scores: Floats) -> Scale | None:
    """The scale of scores of this kind, if every one of them is a probability. A confidence is on either of two."""
    if kind == "marker":
        return None
    lowest, highest = np.fmin.reduce(scores, initial=np.inf), np.fmax.reduce(scores, initial=-np.inf)
    scale = _SCALES[("percent" if highest > 1 else "probability") if kind == "confidence" else kind]
    return scale if scale.never <= lowest and highest <= scale.always else None

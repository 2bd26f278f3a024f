"""The scale that scores are on, as far as their values tell."""

import math
from collections.abc import Sequence

import numpy as np

from confusion_gui.arrays.chunks import Floats, chunks
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Kind

_NEARLY_ALL = 0.9  # a linear model's probabilities stray outside 0 to 1 for several rows in a hundred
_RANGES: dict[Kind, tuple[int, int]] = {"probability": (0, 1), "percent": (0, 100), "confidence": (0, 100)}


def extremes(columns: Sequence[Floats]) -> tuple[float, float]:
    """The lowest and the highest finite value; with none, infinity and its negative."""
    low, high = math.inf, -math.inf
    for values in columns:
        for chunk in chunks(len(values), sorting=True):
            part = values[chunk]
            least, most = float(part.min()), float(part.max())
            if not math.isfinite(least + most):
                part = part[np.isfinite(part)]
                least, most = float(part.min(initial=math.inf)), float(part.max(initial=-math.inf))
            low, high = min(low, least), max(high, most)
    return low, high


def kind_of(columns: Sequence[Floats], *, is_model_output: bool = False, named: Kind | None = None) -> Kind:
    """The kind of one model's scores. `named` is a kind that their name says and that their values may bear out."""
    low, high = extremes(columns)
    if named == "log-probability" and high <= 0:
        return named
    if low >= 0 and high <= 1:  # beside `svm` and `forest`, `logit` is a model
        return "probability"
    if named == "logit":
        return named
    if is_model_output and _nearly_all_within(columns, 0, 1):
        return "probability"
    # Ratings stay under 50, and a measurement that passes 100 is no percentage however seldom it does.
    return "percent" if 0 <= low < 50 < high <= 100 else "marker"


def check_kind(name: str, columns: Sequence[Floats], kind: Kind) -> None:
    """Refuses a kind that the values cannot be."""
    low, high = extremes(columns)
    fits = _nearly_all_within(columns, *_RANGES[kind]) if kind in _RANGES else kind != "log-probability" or high <= 0
    if not fits:
        message = msg(
            "“{name}” cannot be of the kind “{kind}”: its values run from {low} to {high}.",
            name=name,
            kind=kind,
            low=low,
            high=high,
        )
        raise Refusal(message, settings=("score_kind",))


def softmax_log_odds(logits: Sequence[Floats]) -> list[Floats]:
    """For each class, the log odds of its softmax probability.

    They rank the cases as the probabilities do, without the ties of probabilities that round to 1.
    """
    odds: list[Floats] = [np.empty(len(column)) for column in logits]
    for chunk in chunks(len(odds[0])):
        values = np.array([column[chunk] for column in logits], np.float64).clip(-1e300, 1e300)
        is_top = np.arange(len(values))[:, None] == values.argmax(axis=0)
        rest = np.where(is_top, -np.inf, values)
        top, second = values.max(axis=0), rest.max(axis=0)
        shares = np.exp(rest - top)
        against_top = second + np.log(np.exp(rest - second).sum(axis=0))
        against_rest = top + np.log1p(shares.sum(axis=0) - shares)
        for column, own in zip(odds, values - np.where(is_top, against_top, against_rest), strict=True):
            column[chunk] = own
    return odds


def _nearly_all_within(columns: Sequence[Floats], low: float, high: float) -> bool:
    inside = sum(int(np.count_nonzero((values >= low) & (values <= high))) for values in columns)
    return inside >= _NEARLY_ALL * sum(int(np.count_nonzero(np.isfinite(values))) for values in columns)

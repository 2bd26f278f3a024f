"""What the core needs to know about scores that are probabilities. The arrays themselves live in `arrays`."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Sums(NamedTuple):
    """Sums over the scored cases, each by its weight where there are weights."""

    positives: float
    negatives: float
    expected: float  # of the probabilities
    squared_errors: float
    log_losses: float  # less those of the sure mistakes, which are infinite
    sure: float  # cases with a probability of exactly 0 or 1
    sure_mistakes: float
    unsure_positives: float
    unsure_negatives: float


class Coefficient(NamedTuple):
    value: float
    standard_error: float  # as if the cases were independent and unweighted


class Recalibration(NamedTuple):
    """The two logistic fits of the outcome on the log odds."""

    intercept: Coefficient  # with the log odds as an offset
    slope: Coefficient
    at_even_odds: float  # the log odds that the slope's fit gives a probability of one half
    deviance: float  # twice the log likelihood that is gained over an intercept of 0 and a slope of 1
    mean: float  # of the log odds
    span: float  # from the lowest log odds to the highest


class Stretch(NamedTuple):
    """The cases whose probabilities lie in one range."""

    lowest: float
    highest: float
    cases: float
    positives: float

    @property
    def observed(self) -> float:
        return self.positives / self.cases


class Flagged(NamedTuple):
    tp: float
    fp: float


class Probabilities(Protocol):
    """One column of scores as the probability of the positive class. Each part is computed on first use."""

    @property
    def sums(self) -> Sums: ...

    @property
    def varies(self) -> bool:
        """Whether the probabilities other than 0 and 1 differ at all."""

    @property
    def overlaps(self) -> bool:
        """Whether, among those, each class has a case above one of the other."""

    @property
    def recalibration(self) -> Recalibration | None:
        """None where the likelihood has no maximum."""

    @property
    def curve(self) -> Sequence[Stretch]:
        """The steps of the isotonic regression, from the lowest probability up."""

    @property
    def tenths(self) -> Sequence[tuple[Stretch, float]]:
        """Each tenth of the scale that has any cases, with their mean probability."""

    @property
    def everyone(self) -> Flagged: ...

    def flagged(self, percents: Sequence[float]) -> Sequence[Flagged]:
        """For each percentage, the cases with at least that probability."""

    def probability_of(self, score: float) -> float: ...

    def score_of(self, percent: int) -> float:
        """The score that stands for this probability."""

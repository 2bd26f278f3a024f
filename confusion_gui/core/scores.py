"""What the core needs to know about columns of scores. The arrays themselves live in `arrays`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Protocol

from confusion_gui.core.counts import Amount, Cells, Counts, Design
from confusion_gui.core.message import Message, msg
from confusion_gui.core.probabilities import Probabilities
from confusion_gui.core.tally import Tally

Kind = Literal["probability", "percent", "logit", "log-probability", "confidence", "marker"]
Goal = Literal["recall", "precision", "specificity", "f1", "youden", "cost"]


class Threshold(NamedTuple):
    """A score's own class is predicted when score >= value."""

    value: float
    origin: Message = msg("as set")
    tuned: bool = False  # chosen by looking at these rows, which it therefore flatters


class Target(NamedTuple):
    """What a threshold is to achieve: `at_least` for the first three goals, the two costs for the last."""

    goal: Goal
    at_least: Fraction = Fraction(0)
    miss_cost: Fraction = Fraction(1)
    false_alarm_cost: Fraction = Fraction(1)


class Clusters(NamedTuple):
    """The clusters of a ranking's cases."""

    total: int
    with_positives: int
    with_negatives: int
    auc_variance: float | None  # Obuchowski's; None unless two or more hold each class


class Ranking(NamedTuple):
    """How well scores order the cases, over every pair of one positive and one negative. Cases count by weight."""

    positives: Amount
    negatives: Amount
    ordered_pairs: Amount
    tied_pairs: Amount
    auc_variance: float | None  # DeLong's; None with weights, or fewer than two cases of either class
    precision_sum: float | Fraction  # over the positives, the precision at each one's own score
    clusters: Clusters | None = None  # where there are any, and no weights


class Curves(NamedTuple):
    """Points of the ROC and precision-recall curves, thinned for drawing, from the fewest flagged to the most.

    A value is NaN where it is undefined, as precision is with nothing flagged.
    """

    thresholds: Sequence[float]
    recall: Sequence[float]
    fpr: Sequence[float]
    precision: Sequence[float]


class Histogram(NamedTuple):
    """Bins of one width, each from its lower edge up. The first and last also hold any outliers beyond them."""

    edges: Sequence[float]
    own: Sequence[int]  # cases of the class that the score speaks for, whatever their weights
    others: Sequence[int]


class Scores(Protocol):
    """One column of scores. `mirrored` asks for a result with the score's own class as the negative one."""

    @property
    def name(self) -> str: ...

    @property
    def speaks_for(self) -> int: ...

    @property
    def kind(self) -> Kind: ...

    @property
    def start(self) -> Threshold:
        """The threshold before the user sets one."""

    @property
    def histogram(self) -> Histogram: ...

    def counts_at(self, threshold: float) -> Counts:
        """The counts at a threshold, with the score's own class as the positive one."""

    def design_at(self, threshold: float) -> Design | None:
        """The design of those counts, where the cases have weights or clusters."""

    def cells_at(self, threshold: float, *, mirrored: bool) -> Cells[Amount]:
        """The cases in each cell at a threshold, or with weights, their weight."""

    def ranking(self, *, mirrored: bool) -> Ranking: ...

    def curves(self, *, mirrored: bool) -> Curves: ...

    def probabilities(self, *, mirrored: bool) -> Probabilities | None:
        """The scores as probabilities. None for a marker, or where any lies outside the range of its kind."""

    def find(self, target: Target, *, mirrored: bool) -> Threshold:
        """The threshold that best meets a target. Raises a Refusal where none reaches it."""


class Cut(NamedTuple):
    """Predictions made from scores: their own class from the threshold up, and `below` under it."""

    scores: Scores
    threshold: float
    below: int


class ScoredRows(Protocol):
    """Questions that need several columns of the same rows."""

    def tally_at(self, cuts: tuple[Cut | None, ...]) -> Tally:
        """The joint tally with each model cut as given, or by its saved predictions where None."""

    def by_group(self, scores: Scores) -> Mapping[int, Scores]: ...

    def shared(self, columns: tuple[Scores, ...]) -> tuple[Scores, ...]:
        """Each column, over the rows that all of them scored."""

    def auc_difference_variance(self, first: Scores, second: Scores) -> float | None:
        """DeLong's, for two of the columns that `shared` returned."""

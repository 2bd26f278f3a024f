"""Matrices to try, and short ways to analyse them."""

import itertools
import random
from fractions import Fraction

from confusion_gui.core import Counts, Options, analyse
from confusion_gui.core.cases import UNNAMED
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.scorecard import BinaryScorecard
from confusion_gui.core.scores import Ranking

FAMILIES = ("score", "classic")
FROM_COUNTS = [measure.id for measure in MEASURES.values() if not measure.needs_scores]
CORNERS = list(itertools.product((0, 1, 10**12), repeat=4))


def counts_of(cells):
    return Counts(**dict(zip(("tp", "fn", "fp", "tn"), cells, strict=True)))


def analysis_of(cells, **options):
    options = Options(**{"prevalence": Fraction(1, 50)} | options)
    return analyse(counts_of(cells), options, positive="ill", negative="well")


def card_of(cells, **options):
    return analysis_of(cells, **options).scorecard


def generated(how_many, *, least=0, most=300):
    """Cells spread evenly over the orders of magnitude."""
    draw = random.Random(most).random
    return [tuple(least + int(most ** draw()) - 1 for _ in range(4)) for _ in range(how_many)]


class Ranked:
    """A column of scores, measured pair by pair as the definitions say."""

    name = "score"

    def __init__(self, positives, negatives):
        wins = [[Fraction(1 + (p > n) - (p < n), 2) for n in negatives] for p in positives]
        sides = [[sum(line) / len(line) for line in lines] for lines in (wins, zip(*wins, strict=True)) if negatives]
        self._ranking = Ranking(
            positives=len(positives),
            negatives=len(negatives),
            ordered_pairs=sum(line.count(1) for line in wins),
            tied_pairs=sum(line.count(0.5) for line in wins),
            auc_variance=None if min(len(positives), len(negatives)) < 2 else sum(map(_variance_of_mean, sides)),
            precision_sum=sum(
                sum(p >= cut for p in positives) / sum(s >= cut for s in (*positives, *negatives)) for cut in positives
            ),
        )

    def probabilities(self, *, mirrored):
        return None

    def ranking(self, *, mirrored):
        return self._ranking


def _variance_of_mean(values):
    mean = sum(values) / len(values)
    return float(sum((value - mean) ** 2 for value in values) / (len(values) - 1) / len(values))


def scored_card(positives, negatives, cells=None, **options):
    cells = cells or (
        sum(side(score) for score in scores) for scores in (positives, negatives) for side in _AT_ONE_HALF
    )
    return BinaryScorecard("", counts_of(cells), UNNAMED, Options(**options), Ranked(positives, negatives))


_AT_ONE_HALF = (lambda score: score >= 0.5, lambda score: score < 0.5)

"""How often each default 95% interval holds the truth, by seeded simulation: python -m tests.benchmarks.coverage

Exits 1 if any mean coverage is outside 94% to 97%. A sample in which a measure is undefined has no interval to judge.
"""

import argparse
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist, fmean

import numpy as np

from confusion_gui.arrays import RowArrays, ScoreColumn
from confusion_gui.core import Counts, Options
from confusion_gui.core.cases import UNNAMED
from confusion_gui.core.intervals.paired import tango
from confusion_gui.core.scorecard import BinaryScorecard

ACCEPTED = (0.94, 0.97)
OPTIONS = Options(prevalence=Fraction(1, 50))
HALF_BETA = Options(beta=Fraction(1, 2))


@dataclass(frozen=True)
class Setting:
    cases: int
    prevalence: float
    recall: float
    specificity: float

    @classmethod
    def drawn(cls, random):
        cases = round(np.exp(random.uniform(np.log(25), np.log(3000))))
        return cls(cases, random.uniform(0.05, 0.7), *random.uniform(0.5, 0.98, 2))

    @property
    def cell_chances(self):
        ill, well = self.prevalence, 1 - self.prevalence
        return ill * self.recall, ill * (1 - self.recall), well * (1 - self.specificity), well * self.specificity


def estimates(tp, fn, fp, tn):
    counts = Counts(tp=tp, fn=fn, fp=fp, tn=tn)
    card, half_beta = (BinaryScorecard("", counts, UNNAMED, options) for options in (OPTIONS, HALF_BETA))
    with_intervals = {name: estimate for name, estimate in card.items() if estimate.measure.interval}
    return with_intervals | {"f_beta at 0.5": half_beta["f_beta"]}


def tables(random, cases, chances, samples):
    return Counter(map(tuple, random.multinomial(cases, chances, samples).tolist())).items()


def from_counts(setting, random, samples):
    population = estimates(*(round(chance * 10**12) for chance in setting.cell_chances))
    for cells, times in tables(random, setting.cases, setting.cell_chances, samples):
        for name, estimate in estimates(*cells).items():
            if estimate.value is not None:
                yield name, estimate.low <= population[name].value <= estimate.high, times


def from_scores(setting, random, samples):
    """Normal scores, the positives' with a spread of their own, whose curve passes through the setting's point."""
    normal, spread = NormalDist(), 2 ** random.uniform(-1, 1)
    shift = normal.inv_cdf(setting.specificity) + spread * normal.inv_cdf(setting.recall)
    truth = normal.cdf(shift / np.hypot(1, spread))
    for _ in range(samples):
        actual = random.random(setting.cases) < setting.prevalence
        noise = random.normal(size=setting.cases)
        rows = RowArrays(actual=actual.astype(np.int16), predicted=(None,))
        column = ScoreColumn("", 1, np.where(actual, shift + spread * noise, noise), rows)
        estimate = BinaryScorecard("", Counts(tp=0, fn=0, fp=0, tn=0), UNNAMED, OPTIONS, column)["roc_auc"]
        if estimate.value is not None:
            yield "roc_auc", estimate.low <= truth <= estimate.high, 1


def from_pairs(setting, random, samples):
    first, second = random.uniform(0.01, 0.25, 2)
    for (only_first, only_second, _), times in tables(
        random, setting.cases, (first, second, 1 - first - second), samples
    ):
        low, high = tango(only_first, only_second, setting.cases, OPTIONS.z).limits
        yield "accuracy_difference", low <= first - second <= high, times


def simulate(settings, samples, seed):
    """Each interval's coverage in each setting."""
    random, coverage = np.random.default_rng(seed), defaultdict(list)
    for _ in range(settings):
        setting, held, judged = Setting.drawn(random), Counter(), Counter()
        for trials in (from_counts, from_scores, from_pairs):
            for name, holds, times in trials(setting, random, samples):
                held[name] += holds * times
                judged[name] += times
        for name, times in judged.items():
            coverage[name].append(held[name] / times)
    return coverage


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--settings", type=int, default=300)
    parser.add_argument("--samples", type=int, default=200, help="in each setting")
    parser.add_argument("--seed", type=int, default=1)
    coverage = simulate(**vars(parser.parse_args()))
    failed = [name for name, shares in coverage.items() if not ACCEPTED[0] <= fmean(shares) <= ACCEPTED[1]]
    print(f"{'interval':<22}{'mean':>7}{'worst':>7}")
    for name, shares in coverage.items():
        print(f"{name:<22}{fmean(shares):>7.1%}{min(shares):>7.1%}{'  FAILED' if name in failed else ''}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

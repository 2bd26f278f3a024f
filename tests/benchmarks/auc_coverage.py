"""How often the AUC's 95% interval holds the truth where positives are few: python -m tests.benchmarks.auc_coverage

Exits 1 if the default covers under 90% in any setting, or over 97.5% on average.
"""

import sys
from itertools import product
from statistics import NormalDist, fmean

import numpy as np

from confusion_gui.core import Options
from confusion_gui.core.intervals.auc import auc_interval

SAMPLES = 2000
SIZES = [(positives, negatives) for positives in (5, 10, 20, 50, 100, 300) for negatives in (positives, 400)]
AUCS = (0.5, 0.7, 0.85, 0.95, 0.99)
SPREADS = (0.5, 1, 2)  # of the positives' scores, where the negatives' is 1
Z = Options().z


def samples(random, positives, negatives, auc, spread):
    """Each sample's AUC and DeLong's variance, from the ranks of normal scores."""
    shift = NormalDist().inv_cdf(auc) * np.hypot(1, spread)
    scores = np.hstack([random.normal(shift, spread, (SAMPLES, positives)), random.normal(size=(SAMPLES, negatives))])
    is_positive = scores.argsort() < positives
    one, other = (np.cumsum(~side, axis=1)[side].reshape(SAMPLES, -1) for side in (is_positive, ~is_positive))
    variances = one.var(1, ddof=1) / positives / negatives**2 + other.var(1, ddof=1) / negatives / positives**2
    return zip((one.mean(1) / negatives).tolist(), variances.tolist(), strict=True)


def main():
    random, coverage = np.random.default_rng(2), {"default": {}, "DeLong's logit alone": {}}
    for (positives, negatives), truth, spread in product(SIZES, AUCS, SPREADS):
        drawn = list(samples(random, positives, negatives, truth, spread))
        for is_alone, shares in enumerate(coverage.values()):
            # Boundless classes leave DeLong's limits as they are.
            limits = (
                auc_interval(auc, variance, *((np.inf,) * 2 if is_alone and variance else (positives, negatives)), Z)
                for auc, variance in drawn
            )
            shares[positives, negatives, truth, spread] = fmean(low <= truth <= high for _, (low, high) in limits)
    for name, shares in coverage.items():
        worst = min(shares, key=shares.get)
        print(f"{name:<22} mean {fmean(shares.values()):.1%}, worst {shares[worst]:.1%} at {worst}")
    default = coverage["default"].values()
    return 0 if min(default) >= 0.9 and fmean(default) <= 0.975 else 1


if __name__ == "__main__":
    sys.exit(main())

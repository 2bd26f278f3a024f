"""How often an honest model is called miscalibrated: `python -m tests.benchmarks.honest_models [REPEATS]`.

Each outcome is drawn with exactly the probability that the model gives, so every such call is false. The last column
is how often the same model is caught once its log odds are doubled.
"""

import itertools
import sys

import numpy as np
from scipy.special import expit

from confusion_gui import evaluate
from confusion_gui.core.calibration import calibration_of

SEED = 15
CASES = (10, 20, 50, 200, 2000)
SHAPES = {  # the mean and the spread of the log odds, and the decimals that are kept
    "balanced": (0, 1.5, 12),
    "weak": (0, 0.3, 12),
    "sharp": (0, 4, 12),
    "rare": (-4.3, 1, 12),
    "tied": (-1, 1.5, 1),
}


def share_called(random, cases, shape, repeats, overconfidence=1):
    mean, spread, decimals = shape
    called = 0
    for _ in range(repeats):
        log_odds = random.normal(mean, spread, cases)
        actual = random.random(cases) < expit(log_odds).round(decimals)
        result = evaluate(actual, y_score=expit(overconfidence * log_odds).round(decimals))
        called += calibration_of(result.analysis.scorecard).is_miscalibrated
    return called / repeats


def main(repeats=2000):
    random, worst = np.random.default_rng(SEED), 0
    print(f"{'Scores':10}{'Cases':>6}{'Honest':>9}{'Doubled':>9}")
    for (name, shape), cases in itertools.product(SHAPES.items(), CASES):
        honest, doubled = share_called(random, cases, shape, repeats), share_called(random, cases, shape, 100, 2)
        worst = max(worst, honest)
        print(f"{name:10}{cases:6}{honest:9.1%}{doubled:9.0%}")
    print(f"At worst {worst:.1%}")
    return worst > 0.05


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

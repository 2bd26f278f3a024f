"""Times calibration and net benefit beside their peers: `python -m tests.benchmarks.probabilities ROWS SEED`."""

import json
import sys

import numpy as np
import pandas as pd
import statsmodels.api as sm
from dcurves import dca
from scipy.special import expit, logit
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import brier_score_loss, log_loss

from confusion_gui import evaluate
from tests.benchmarks.in_memory import seconds


def our_calibration(actual, score):
    result = evaluate(actual, y_score=score)
    figures = ("brier", "log_loss", "calibration_intercept", "calibration_slope", "observed_expected")
    return [result[each] for each in figures], result.calibration, result.calibration_curve


def their_calibration(actual, score):
    log_odds = logit(score)
    return (
        brier_score_loss(actual, score),
        log_loss(actual, score),
        IsotonicRegression().fit(score, actual),
        sm.Logit(actual, np.ones(len(score)), offset=log_odds).fit(disp=False).conf_int(),
        sm.Logit(actual, sm.add_constant(log_odds)).fit(disp=False).conf_int(),
    )


def main(rows, seed):
    random = np.random.default_rng(seed)
    log_odds = random.normal(-1, 1.5, rows)
    actual, score = (random.random(rows) < expit(log_odds)).astype(np.int64), expit(2 * log_odds)
    frame, thresholds = pd.DataFrame({"actual": actual, "score": score}), np.arange(1, 100) / 100
    works = {
        "calibration": {
            "ours": lambda: our_calibration(actual, score),
            "scikit-learn with statsmodels": lambda: their_calibration(actual, score),
        },
        "net benefit": {
            "ours": lambda: evaluate(actual, y_score=score).net_benefit,
            "dcurves": lambda: dca(frame, "actual", ["score"], thresholds),
        },
    }
    print(json.dumps({name: {side: seconds(work) for side, work in sides.items()} for name, sides in works.items()}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

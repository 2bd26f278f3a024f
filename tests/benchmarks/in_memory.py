"""Times `evaluate` beside its peers on arrays: `python -m tests.benchmarks.in_memory ROWS SEED` prints JSON."""

import json
import statistics
import sys
import time

import numpy as np
from rapidstats import metrics as rapidstats
from sklearn import metrics as sklearn

from confusion_gui import evaluate


def seconds(work):
    """The median of as many runs as fit in a second, after one that warms it up if it is quick."""
    times = []
    while sum(times) < 1 and len(times) < 50:
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times[1:] or times)


def ranking(result):
    return result["roc_auc"], result["average_precision"]


def main(rows, seed):
    random = np.random.default_rng(seed)
    actual = (random.random(rows) < 0.3).astype(np.int64)
    score = 1 / (1 + np.exp(-random.normal(1.6 * (actual - 0.6))))
    predicted, weight = (score >= 0.5).astype(np.int64), random.lognormal(size=rows)
    works = {
        "labels": {
            "ours": lambda: evaluate(actual, predicted).items(),
            "rapidstats": lambda: rapidstats.confusion_matrix(actual, predicted),
            "scikit-learn": lambda: (
                sklearn.confusion_matrix(actual, predicted),
                sklearn.classification_report(actual, predicted),
            ),
        },
        "scores": {
            "ours": lambda: ranking(evaluate(actual, y_score=score)),
            "rapidstats": lambda: (rapidstats.roc_auc(actual, score), rapidstats.average_precision(actual, score)),
            "scikit-learn": lambda: (
                sklearn.roc_auc_score(actual, score),
                sklearn.average_precision_score(actual, score),
            ),
        },
        "weighted scores": {
            "ours": lambda: ranking(evaluate(actual, y_score=score, sample_weight=weight)),
            "rapidstats": lambda: (
                rapidstats.roc_auc(actual, score, weight),
                rapidstats.average_precision(actual, score, weight),
            ),
        },
    }
    print(json.dumps({name: {side: seconds(work) for side, work in sides.items()} for name, sides in works.items()}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

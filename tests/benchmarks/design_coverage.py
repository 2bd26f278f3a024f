"""How often intervals hold the truth with weights and clusters: python -m tests.benchmarks.design_coverage

Exits 1 if any covers under 90% in a setting, or if noise is said to tell the classes apart in over 5% of samples.
"""

import sys
from collections import Counter
from statistics import NormalDist

import numpy as np

from confusion_gui import evaluate
from confusion_gui.core.chance import beats_guessing

SAMPLES = 500
PREVALENCE = 0.3
NORMAL = NormalDist()


def clustered(random, shift, patients, rows, alike):
    """Each patient's rows of a class share the part `alike` of their variance."""
    cluster = np.arange(patients).repeat(1 + random.poisson(rows - 1, patients))
    actual = random.random(len(cluster)) < random.beta(3 * PREVALENCE, 3 * (1 - PREVALENCE), patients)[cluster]
    own = random.normal(size=(patients, 2))[cluster, actual.astype(int)]
    score = shift * actual + np.sqrt(alike) * own + np.sqrt(1 - alike) * random.normal(size=len(cluster))
    return actual, score, {"cluster": cluster}


def weighted(random, shift, cases, rarest):
    """A population in which low scores and negatives were sampled more thinly."""
    actual = random.random(cases) < PREVALENCE
    score = random.normal(shift * actual)
    chance = np.where(score >= shift / 2, 1, rarest) * np.where(actual, 1, 0.5)
    kept = random.random(cases) < chance
    return actual[kept], score[kept], {"sample_weight": 1 / chance[kept]}


SETTINGS = {
    "20 patients of 5 rows": (clustered, 20, 5, 0.5),
    "50 patients of 10 rows": (clustered, 50, 10, 0.8),
    "100 patients of 2 rows": (clustered, 100, 2, 0.2),
    "weights up to 4": (weighted, 300, 0.5),
    "weights up to 20": (weighted, 2000, 0.1),
}


def main():
    random, shift, has_failed = np.random.default_rng(1), 2, False
    rate = NORMAL.cdf(shift / 2)
    truths = {
        "recall": rate,
        "accuracy": rate,
        "f1": 2 * PREVALENCE * rate / (2 * PREVALENCE * rate + 1 - rate),
        "youden": 2 * rate - 1,
        "roc_auc": NORMAL.cdf(shift / np.sqrt(2)),
    }
    for name, (draw, *sizes) in SETTINGS.items():
        held, judged, praised = Counter(), Counter(), Counter()
        for _ in range(SAMPLES):
            actual, score, design = draw(random, shift, *sizes)
            result = evaluate(actual, y_score=score, threshold=shift / 2, **design)
            for measure, truth in truths.items():
                if (metric := result[measure]).low is not None:
                    judged[measure] += 1
                    held[measure] += metric.low <= truth <= metric.high
            actual, noise, design = draw(random, 0, *sizes)
            for cut in ({"threshold": 0}, {"target": "youden"}):
                card = evaluate(actual, y_score=noise, **cut, **design).analysis.scorecard
                praised[next(iter(cut))] += beats_guessing(card, tuned="target" in cut) / SAMPLES
        coverage = {measure: held[measure] / times for measure, times in judged.items()}
        covered, noise = (
            ", ".join(f"{key} {share:.1%}" for key, share in each.items()) for each in (coverage, praised)
        )
        print(f"{name}: {covered}; noise praised: {noise}")
        has_failed |= min(coverage.values()) < 0.9 or max(praised.values()) > 0.05
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())

"""How often each claim is made of pure noise, by seeded simulation: python -m tests.benchmarks.noise

Exits 1 if any claim is made in over 5% of a setting's files, by more than the simulation's own error would explain.
"""

import argparse
import sys
from collections import Counter, defaultdict
from fractions import Fraction

import numpy as np
from scipy import stats

from confusion_gui.arrays.build import CodedModel, CodedRows, CodedScores, build
from confusion_gui.core import Analysis
from confusion_gui.core.document import Document
from confusion_gui.core.scores import Target

MOST = 0.05
TWO_CLASSES = [(3, 3), (5, 15), (10, 10), (3, 200), (10, 200), (20, 1000), (200, 10), (30, 30), (200, 200)]
MANY_CLASSES = [(1, 1, 1), (4, 4, 4), (30, 30, 30), (200, 10, 5), (500, 3, 2), (3,) * 10, (2,) * 50]
TARGETS = {"Youden": Target("youden"), "F1": Target("f1"), "recall 90%": Target("recall", Fraction(9, 10))}


def document_of(sizes, models):
    actual = np.repeat(np.arange(len(sizes), dtype=np.int16), sizes)
    return Document(cases=build(CodedRows(labels=tuple(map(str, range(len(sizes)))), actual=actual, models=models)))


def guesses(random, sizes):
    """Two models that each answer at random, as often as each class occurs."""
    answers = random.choice(len(sizes), (2, sum(sizes)), p=np.array(sizes) / sum(sizes)).astype(np.int16)
    return document_of(sizes, tuple(CodedModel(name, each) for name, each in zip("AB", answers, strict=True)))


def scores(random, sizes, setting):
    models = tuple(CodedModel(name, None, (CodedScores(name, 0, random.random(sum(sizes))),)) for name in "AB")
    return document_of(sizes, models).with_thresholds(setting)


def claims(document):
    """The claims that a report of this document makes."""
    analysis = Analysis(document)
    text = " ".join(str(finding.detail) for finding in analysis.findings)
    found, comparison = {finding.id for finding in analysis.findings}, analysis.comparison
    made = {
        "tells the classes apart": not found & {"within_chance", "one_answer", "inverted"},
        "the scores rank the cases": "do rank" in text,
        "worse than guessing": "inverted" in found,
        "one model is better": comparison.outcome in ("first", "second"),
        "a trade-off": comparison.outcome == "trade_off",
    }
    return made | {f"ahead on {measure_id}": test.ahead is not None for measure_id, test in comparison.tests.items()}


def settings():
    for sizes in (*TWO_CLASSES, *MANY_CLASSES):
        yield "labels" if len(sizes) == 2 else "many classes", sizes, guesses
    for sizes in TWO_CLASSES:
        yield "fixed cut", sizes, lambda random, sizes: scores(random, sizes, 0.5)
        for name, target in TARGETS.items():
            yield f"tuned for {name}", sizes, lambda random, sizes, target=target: scores(random, sizes, target)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=1000, help="in each setting")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random, times = np.random.default_rng(options.seed), defaultdict(dict)
    for kind, sizes, make in settings():
        made = Counter()
        for _ in range(options.files):
            made.update({claim: int(is_made) for claim, is_made in claims(make(random, sizes)).items()})
        for claim, count in made.items():
            times[claim][f"{kind}, {sizes if len(sizes) < 4 else f'{len(sizes)} x {sizes[0]}'}"] = count
    limit = stats.binom.isf(0.05 / sum(map(len, times.values())), options.files, MOST)
    print(f"{'claim':<28}{'mean':>6}{'worst':>7}")
    for claim, counts in times.items():
        worst = max(counts, key=counts.get)
        shares = f"{np.mean(list(counts.values())) / options.files:>6.1%}{counts[worst] / options.files:>7.1%}"
        print(f"{claim:<28}{shares}  {worst}{'  FAILED' if counts[worst] > limit else ''}")
    return int(any(max(counts.values()) > limit for counts in times.values()))


if __name__ == "__main__":
    sys.exit(main())

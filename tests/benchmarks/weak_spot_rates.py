"""How often a weak spot is found in noise, and where one is planted: python -m tests.benchmarks.weak_spot_rates [FILES]

Exits 1 if any kind of noise gets a spot in over 5% of its files, or a planted spot is found in under 90%.
"""

import sys

import numpy as np

from confusion_gui import evaluate
from tests.benchmarks.runs import heading, row


def features(random, units, of_row):
    """Six traits of each unit, such as a patient, and two of each row."""
    traits = {
        "country": random.choice(list("ABCDEF"), units),
        "channel": random.choice(["app", "shop", "web"], units),
        "branch": random.zipf(1.5, units).clip(max=40).astype(str),
        "amount": random.lognormal(5, 0.8, units),
        "age": random.integers(18, 90, units),
        "children": random.poisson(1, units),
    }
    own = {"size": random.normal(size=len(of_row)), "side": random.choice(["left", "right"], len(of_row))}
    return {name: values[of_row] for name, values in traits.items()} | own


def spots(random, *, units=1500, rate=0.1, sizes=None, risks=None, weights=None, plant=None, measure="accuracy"):
    """One file's spots. `sizes` and `risks` draw each unit's rows and rate of errors; `plant` picks the weak rows."""
    of_row = np.repeat(np.arange(units), sizes(random, units) if sizes else 1)
    table = features(random, units, of_row)
    risk = risks(random, units)[of_row] if risks else np.full(len(of_row), rate)
    actual = random.random(len(of_row)) < 0.3
    is_wrong = random.random(len(of_row)) < (np.where(plant(table), 0.6, risk) if plant else risk)
    return evaluate(
        actual,
        actual ^ is_wrong,
        features=table,
        weak_spots=measure,
        cluster=of_row if sizes else None,
        sample_weight=weights(random, len(of_row)) if weights else None,
    ).weak_spots


def _five(random, units):
    return np.full(units, 5)


def _uneven(random, units):
    return random.lognormal(1, 1.2, units).astype(int) + 1


def _varied(random, units):
    return random.beta(0.5, 3, units)


def _few_hard(random, units):
    return np.where(random.random(units) < 0.04, 0.95, 0.05)


def _spread(random, rows):
    return random.lognormal(0, 1, rows)


def _pair(table):
    return (table["country"] == "B") & (table["channel"] == "app")


NOISE = {
    "100 rows": {"units": 100, "rate": 0.3},
    "1,500 rows": {},
    "1,500 rows, half wrong": {"rate": 0.5},
    "20,000 rows": {"units": 20_000, "rate": 0.3},
    "recall": {"measure": "recall", "rate": 0.2},
    "weights": {"weights": _spread},
    "300 patients of 5 rows": {"units": 300, "sizes": _five, "risks": _varied},
    "300 patients, a few of them hard": {"units": 300, "sizes": _five, "risks": _few_hard},
    "300 patients of uneven size": {"units": 300, "sizes": _uneven, "risks": _varied},
    "300 uneven patients, a few hard": {"units": 300, "sizes": _uneven, "risks": _few_hard},
    "30 patients of 50 rows": {"units": 30, "sizes": lambda _, units: np.full(units, 50), "risks": _varied},
    "uneven patients with weights": {"units": 300, "sizes": _uneven, "risks": _varied, "weights": _spread},
}
PLANTED = {
    "a value": ({"country"}, {"units": 400, "plant": lambda table: table["country"] == "B"}),
    "a pair of values": ({"country", "channel"}, {"plant": _pair}),
    "large amounts, for recall": ({"amount"}, {"plant": lambda table: table["amount"] > 400, "measure": "recall"}),
    "a pair, with weights": ({"country", "channel"}, {"units": 3000, "plant": _pair, "weights": _spread}),
    "a pair, among patients": (
        {"country", "channel"},
        {"units": 800, "sizes": _five, "risks": _varied, "plant": _pair},
    ),
}


def main(files=400):
    random, is_met = np.random.default_rng(15), True
    heading(f"Noise, {files} files each", "Rows", "Files with a spot")
    for name, setting in NOISE.items():
        share = np.mean([bool(spots(random, **setting)) for _ in range(files)])
        is_met &= share <= 0.05
        row(name, f"{share:.1%}")
    heading(f"60% errors planted, {files} files each", "Spot", "Listed first", "Files with a spot in other columns")
    for name, (columns, setting) in PLANTED.items():
        found = [[set(spot.columns) for spot in spots(random, **setting)] for _ in range(files)]
        share = np.mean([own[:1] == [columns] for own in found])
        is_met &= share >= 0.9
        row(name, f"{share:.1%}", f"{np.mean([any(each - columns for each in own) for own in found]):.1%}")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

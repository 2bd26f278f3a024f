"""Writes the synthetic example files in resources/examples. The same seed gives the same files."""

import csv
import math
from collections.abc import Iterator
from pathlib import Path
from random import Random

FOLDER = Path(__file__).parent.parent / "resources" / "examples"
SEED = 11

Rows = Iterator[dict[str, object]]

# For each fruit: how many there are, and how often a camera takes it for each kind.
_FRUIT = {
    "apple": (90, {"apple": 84, "pear": 11, "peach": 5}),
    "pear": (60, {"pear": 66, "apple": 30, "peach": 4}),
    "orange": (80, {"orange": 95, "peach": 3, "lemon": 2}),
    "lemon": (45, {"lemon": 88, "orange": 7, "pear": 5}),
    "peach": (25, {"peach": 50, "apple": 32, "orange": 18}),
}
_GRAMS = {"apple": 180, "pear": 175, "orange": 160, "lemon": 100, "peach": 150}


def _probability(log_odds: float, places: int = 3) -> str:
    return f"{1 / (1 + math.exp(-log_odds)):.{places}f}"


def screening(random: Random) -> Rows:
    """About one in five is ill, and the scores of the two classes overlap."""
    for number in range(1, 401):
        is_ill = random.random() < 0.2
        yield {
            "id": f"P{number:03d}",
            "age": round(random.triangular(35, 85, 68 if is_ill else 52)),
            "bmi": f"{random.gauss(28 if is_ill else 26, 3.5):.1f}",
            "actual": "ill" if is_ill else "healthy",
            "score": _probability(random.gauss(0.3 if is_ill else -2, 1.25)),
        }


def fruit(random: Random) -> Rows:
    """Pears and the rare peaches are often taken for apples."""
    basket = [kind for kind, (count, _) in _FRUIT.items() for _ in range(count)]
    random.shuffle(basket)
    for number, kind in enumerate(basket, 1):
        odds = _FRUIT[kind][1]
        [predicted] = random.choices(list(odds), list(odds.values()))
        yield {"id": number, "grams": round(random.gauss(_GRAMS[kind], 18)), "actual": kind, "predicted": predicted}


def two_models(random: Random) -> Rows:
    """The forest is the better model at three sites, and little better than chance at the fourth."""
    for number in range(1, 601):
        site = random.choice(("North", "East", "South", "West"))
        is_ill = random.random() < 0.3
        sign, difficulty = 1 if is_ill else -1, random.gauss(-0.5, 0.9)
        yield {
            "id": f"P{number:03d}",
            "site": site,
            "actual": "ill" if is_ill else "healthy",
            "logistic_score": _probability(0.75 * sign + difficulty + random.gauss(0, 0.8)),
            "forest_score": _probability((0.1 if site == "West" else 1.7) * sign + difficulty + random.gauss(0, 0.8)),
        }


def payments(random: Random) -> Rows:
    """The model is far too sure of itself, and to it a large fraud looks like an honest payment."""
    for number in range(1, 1201):
        is_fraud, amount = random.random() < 0.25, random.lognormvariate(4.7, 1)
        looks_like_fraud = is_fraud and amount <= 400
        # With these means and this spread, the evidence is the true log likelihood ratio of a small payment.
        evidence = random.gauss(3.125 if looks_like_fraud else -3.125, 2.5)
        yield {
            "id": f"T{number:04d}",
            "amount": f"{amount:.2f}",
            "channel": random.choice(("app", "web", "shop", "phone")),
            "region": random.choice(("North", "East", "South", "West")),
            "account_months": random.randint(1, 120),
            "actual": "fraud" if is_fraud else "honest",
            "score": _probability(max(min(2.5 * (evidence + math.log(1 / 3)), 9), -9), places=4),
        }


def write(folder: Path) -> None:
    for name, make in {"screening": screening, "fruit": fruit, "two-models": two_models, "payments": payments}.items():
        rows = list(make(Random(SEED)))
        with (folder / f"synthetic-{name}.csv").open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)


if __name__ == "__main__":
    write(FOLDER)

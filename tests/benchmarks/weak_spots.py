"""The search for weak spots beside SliceLine, and two paths that once blew up: python -m tests.benchmarks.weak_spots

Each part runs in a process of its own, so that this one stays small and lends no memory to the figures.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.runs import COMMAND, cost, duration, goal, heading, module, output_of, probe, row

COLUMNS, MODELS, MILLION = 20, 20, 10**6


def _features(random, rows):
    """Ten columns of words and ten of numbers, with a weak spot in the first two."""
    table = {f"kind_{at}": random.choice(list("abcdefghijkl")[: 3 + at], rows) for at in range(COLUMNS // 2)}
    table |= {f"size_{at}": random.lognormal(4, 1, rows).round(2) for at in range(COLUMNS // 2)}
    actual = (random.random(rows) < 0.3).astype(int)
    rate = 0.1 + 0.2 * ((table["kind_0"] == "a") & (table["kind_1"] == "b"))
    return table | {"actual": actual, "predicted": actual ^ (random.random(rows) < rate)}


def _scores(random, rows):
    actual = (random.random(rows) < 0.02).astype(int)
    return {"id": range(rows), "actual": actual, "score": (0.4 * actual + 0.52 * random.random(rows)).round(4)}


def _models(random, rows):
    actual = (random.random(rows) < 0.3).astype(int)
    return {"actual": actual} | {f"pred_{at}": actual ^ (random.random(rows) < 0.2) for at in range(MODELS)}


def write(kind, rows, path):
    import numpy as np
    import pandas as pd

    make = {"features": _features, "scores": _scores, "models": _models}[kind]
    pd.DataFrame(make(np.random.default_rng(), int(rows))).to_csv(path, index=False)


def sliceline(path):
    """The seconds of its fit alone, for single conditions and pairs, with each number already cut at its quartiles."""
    import pandas as pd
    from sliceline import Slicefinder

    table = pd.read_csv(path)
    errors = (table.pop("actual") != table.pop("predicted")).to_numpy(float)
    codes = table.apply(lambda own: pd.qcut(own, 4, labels=False) if own.dtype.kind == "f" else own.factorize()[0])
    start = time.perf_counter()
    Slicefinder(alpha=0.95, k=10, max_l=2, verbose=False).fit(codes.to_numpy(), errors)
    print(json.dumps(time.perf_counter() - start))


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "rows.csv")

        def timed(kind, rows, *flags):
            output_of(module("weak_spots", "write", kind, rows, path))
            return cost((*COMMAND, path, *flags))

        heading(f"Weak spots in {COLUMNS} columns", "Rows", "The whole command", "MiB", "SliceLine's fit", "Target")
        ours = timed("features", MILLION // 10, "--weak-spots")
        ratio = (peer := probe("weak_spots", "sliceline", path)) / ours.seconds
        row(
            "100,000",
            duration(ours.seconds),
            round(ours.mib),
            duration(peer),
            f"{ratio:.1f}x; {goal('10x', ratio >= 10)}",
        )
        large = timed("features", MILLION, "--weak-spots")
        verdict = goal("at most ten times that", large.seconds <= 10 * ours.seconds)
        row("1,000,000", duration(large.seconds), round(large.mib), "", verdict)

        heading("A million rows", "Work", "The whole command", "MiB")
        for name, kind, flags in (
            ("listing a cell that holds nearly all of them", "scores", ("--cell", "tn", "--format", "csv")),
            (f"{MODELS} models of labels", "models", ()),
        ):
            seconds, mib = timed(kind, MILLION, *flags)
            row(name, duration(seconds), round(mib))


if __name__ == "__main__":
    {"write": write, "sliceline": sliceline}[sys.argv[1]](*sys.argv[2:]) if sys.argv[1:] else main()

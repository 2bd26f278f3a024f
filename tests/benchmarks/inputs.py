"""Generates the benchmark's files: `python -m tests.benchmarks.inputs KIND ROWS SEED FOLDER` prints their paths."""

import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import csv, parquet


def _cases(random, rows):
    actual = random.random(rows) < 0.3
    return actual.astype(np.int8), _scores(random, actual, 1.6)


def _scores(random, actual, skill):
    return np.round(1 / (1 + np.exp(-(random.normal(size=len(actual)) + skill * (actual - 0.6)))), 7)


def _words(codes, words):
    return pa.array(words).take(pa.array(codes))


def labels(random, rows):
    actual, score = _cases(random, rows)
    return [{"actual": actual, "predicted": (score >= 0.5).astype(np.int8)}]


def text(random, rows):
    return [{name: _words(codes, ["benign", "malignant"]) for name, codes in labels(random, rows)[0].items()}]


def scores(random, rows):
    actual, score = _cases(random, rows)
    return [{"actual": actual, "score": score}]


def _weighted(random, tables):
    [table] = tables
    return [table | {"sample_weight": random.lognormal(size=len(table["actual"])).round(3)}]


def weighted_labels(random, rows):
    return _weighted(random, labels(random, rows))


def weighted_scores(random, rows):
    return _weighted(random, scores(random, rows))


def wide(random, rows):
    features = {f"feature_{index}": random.integers(0, 1000, rows, np.int16) for index in range(1998)}
    return [features | labels(random, rows)[0]]


def join(random, rows):
    ids = np.arange(rows) + 10**6
    orders = (random.permutation(rows), random.permutation(rows))
    sides = zip(labels(random, rows)[0].values(), orders, strict=True)
    return [{"id": ids[order], "target": side[order]} for side, order in sides]


def classes(random, rows):
    actual = random.integers(0, 1000, rows)
    predicted = np.where(random.random(rows) < 0.8, actual, (actual + random.geometric(0.05, rows)) % 1000)
    names = [f"species {index}" for index in range(1000)]
    return [{"actual": _words(actual, names), "predicted": _words(predicted, names)}]


def groups(random, rows):
    return [{"site": _words(random.integers(0, 50, rows), [f"site {n}" for n in range(50)])} | labels(random, rows)[0]]


def models(random, rows):
    actual, score = _cases(random, rows)
    return [{"actual": actual, "score_a": score, "score_b": _scores(random, actual, 1.5)}]


def _write(table, path):
    if path.suffix == ".parquet":
        parquet.write_table(table, path)
    elif path.suffix == ".xlsx":
        table.to_pandas().to_excel(path, index=False)
    else:
        with pa.output_stream(path) as stream:  # compresses by the extension
            csv.write_csv(table, stream, csv.WriteOptions(quoting_style="none"))


def main(kind, rows, seed, folder):
    maker, _, extension = kind.partition(".")
    for index, columns in enumerate(globals()[maker](np.random.default_rng(int(seed)), int(rows))):
        path = Path(folder) / f"{maker}-{rows}-{index}.{extension or 'csv'}"
        _write(pa.table(columns), path)
        print(path)


if __name__ == "__main__":
    main(*sys.argv[1:])

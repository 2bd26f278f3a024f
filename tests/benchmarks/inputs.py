"""Generates the benchmark's files: `python -m tests.benchmarks.inputs KIND ROWS SEED FOLDER` prints their paths.

A kind is a maker below, then any extra columns, then any extension, as in `scores+weight.parquet`.
"""

import gzip
import io
import json
import sys
from functools import reduce
from operator import or_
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


def rare(random, rows):
    actual = (random.random(rows) < 0.02).astype(np.int8)
    return [ids(random, rows) | {"actual": actual, "score": (0.4 * actual + 0.52 * random.random(rows)).round(4)}]


def wide(random, rows):
    features = {f"feature_{index}": random.integers(0, 1000, rows, np.int16) for index in range(1998)}
    return [features | labels(random, rows)[0]]


def join(random, rows):
    keys = np.arange(rows) + 10**6
    orders = (random.permutation(rows), random.permutation(rows))
    sides = zip(labels(random, rows)[0].values(), orders, strict=True)
    return [{"id": keys[order], "target": side[order]} for side, order in sides]


def classes(random, rows):
    actual = random.integers(0, 1000, rows)
    predicted = np.where(random.random(rows) < 0.8, actual, (actual + random.geometric(0.05, rows)) % 1000)
    names = [f"species {index}" for index in range(1000)]
    return [{"actual": _words(actual, names), "predicted": _words(predicted, names)}]


def groups(random, rows, sites=50):
    return [site(random, rows, sites) | labels(random, rows)[0]]


def many_groups(random, rows):
    return groups(random, rows, 1000)


def models(random, rows):
    actual, score = _cases(random, rows)
    return [{"actual": actual, "score_a": score, "score_b": _scores(random, actual, 1.5)}]


def twenty_models(random, rows):
    actual, _ = _cases(random, rows)
    return [{"actual": actual} | {f"pred_{at}": actual ^ (random.random(rows) < 0.2) for at in range(20)}]


def runs(random, rows):
    cases = rows // 5
    actual = np.tile(_cases(random, cases)[0], 5)
    named = {"id": np.tile(np.arange(cases), 5), "model": _words(np.repeat(np.arange(5), cases), list("abcde"))}
    return [named | {"actual": actual, "predicted": actual ^ (random.random(len(actual)) < 0.2)}]


def features(random, rows):
    """Ten columns of words and ten of numbers, with a weak spot in the first two."""
    table = {f"kind_{at}": random.choice(list("abcdefghijkl")[: 3 + at], rows) for at in range(10)}
    table |= {f"size_{at}": random.lognormal(4, 1, rows).round(2) for at in range(10)}
    actual, _ = _cases(random, rows)
    rate = 0.1 + 0.2 * ((table["kind_0"] == "a") & (table["kind_1"] == "b"))
    return [table | {"actual": actual, "predicted": actual ^ (random.random(rows) < rate)}]


def ids(_, rows):
    return {"id": np.arange(rows)}


def weight(random, rows):
    return {"sample_weight": random.lognormal(size=rows).round(3)}


def patient(random, rows):
    return {"patient_id": np.sort(random.integers(0, rows // 4, rows))}


def split(random, rows):
    return {"split": _words(random.choice(3, rows, p=[0.6, 0.2, 0.2]), ["train", "val", "test"])}


def site(random, rows, sites=50):
    return {"site": _words(random.integers(0, sites, rows), [f"site {n}" for n in range(sites)])}


def varying_keys(random, rows):
    words = ({f"word{row}x{n}": 1 for n in range(5)} for row in range(rows))
    records = zip(pa.table(labels(random, rows)[0]).to_pylist(), words, strict=True)
    return "".join(json.dumps(record | {"words": own}) + "\n" for record, own in records).encode()


def far_cell(*_):
    import openpyxl

    book = openpyxl.Workbook()
    for cells in (("actual", "predicted"), (1, 1), (0, 1)):
        book.active.append(cells)
    book.active.cell(1_000_000, 45, "x")
    book.save(content := io.BytesIO())
    return content.getvalue()


def repeated_cells(_, rows):
    from tests.data.formats.files import ods, ods_cell, ods_row

    return ods(ods_row([ods_cell(1, 'table:number-columns-repeated="99"')], f'table:number-rows-repeated="{rows}"'))


def row_groups(random, rows):
    parquet.write_table(pa.table(labels(random, rows)[0]), content := io.BytesIO(), row_group_size=rows // 10_000)
    return content.getvalue()


def blank_lines(_, rows):
    return gzip.compress(b"actual,predicted\n1,1\n") + gzip.compress(b"\n" * 2**20) * (rows // 2**20)


def _write(table, path):
    if path.suffix == ".parquet":
        parquet.write_table(table, path)
    elif path.suffix == ".xlsx":
        table.to_pandas().to_excel(path, index=False)
    elif path.suffix == ".jsonl":
        table.to_pandas().to_json(path, orient="records", lines=True)
    else:
        with pa.output_stream(path) as stream:  # compresses by the extension
            csv.write_csv(table, stream, csv.WriteOptions(quoting_style="none"))


def main(kind, rows, seed, folder):
    names, _, extension = kind.partition(".")
    random = np.random.default_rng(int(seed))
    made, *extras = (globals()[name](random, int(rows)) for name in names.split("+"))
    for index, content in enumerate([made] if isinstance(made, bytes) else made):
        path = Path(folder) / f"input-{index}"
        if isinstance(content, bytes):
            path.write_bytes(content)
        else:
            _write(pa.table(reduce(or_, extras, {}) | content), path := path.with_suffix(f".{extension or 'csv'}"))
        print(path)


if __name__ == "__main__":
    main(*sys.argv[1:])

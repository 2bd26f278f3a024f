"""What users would run instead: `python -m tests.benchmarks.peers NAME FILE...`. Each pays for its own imports."""

import sys
import time


def _read(path):
    import pandas as pd

    if path.endswith(".xlsx"):
        return pd.read_excel(path, engine="calamine")
    if path.endswith(".jsonl"):
        return pd.read_json(path, lines=True)
    return pd.read_parquet(path) if path.endswith(".parquet") else pd.read_csv(path)


def _report(actual, predicted):
    from sklearn.metrics import classification_report, confusion_matrix

    print(confusion_matrix(actual, predicted))
    print(classification_report(actual, predicted, zero_division=0))


def pycm():
    from pycm import ConfusionMatrix

    print(ConfusionMatrix(matrix={1: {1: 20, 0: 10}, 0: {1: 180, 0: 1820}}))


def sklearn_labels(path):
    table = _read(path)
    _report(table.actual, table.predicted)


def sklearn_scores(path):
    from sklearn.metrics import average_precision_score, roc_auc_score

    table = _read(path)
    _report(table.actual, (table.score >= 0.5).astype(int))
    print(roc_auc_score(table.actual, table.score), average_precision_score(table.actual, table.score))


def sklearn_join(truth, predictions):
    table = _read(truth).merge(_read(predictions), on="id", validate="one_to_one")
    _report(table.target_x, table.target_y)


def sklearn_groups(path):
    table = _read(path)
    _report(table.actual, table.predicted)
    for _, rows in table.groupby("site"):
        _report(rows.actual, rows.predicted)


def polars_labels(path):
    import polars as pl

    print(pl.scan_csv(path).group_by("actual", "predicted").len().collect())


def polars_scores(path):
    import polars as pl

    steps = pl.scan_csv(path).group_by("score").agg(hits=pl.col("actual").sum(), size=pl.len())
    hits, misses = pl.col("hits"), pl.col("size") - pl.col("hits")
    auc = (misses * (hits.cum_sum() - hits / 2)).sum() / hits.sum() / misses.sum()
    average_precision = (hits * hits.cum_sum() / pl.col("size").cum_sum()).sum() / hits.sum()
    print(steps.sort("score", descending=True).select(auc=auc, average_precision=average_precision).collect())


def sliceline(path):
    """Prints the seconds of its fit alone, for single conditions and pairs, with each number cut at its quartiles."""
    import pandas as pd
    from sliceline import Slicefinder

    table = _read(path)
    errors = (table.pop("actual") != table.pop("predicted")).to_numpy(float)
    codes = table.apply(lambda own: pd.qcut(own, 4, labels=False) if own.dtype.kind == "f" else own.factorize()[0])
    start = time.perf_counter()
    Slicefinder(alpha=0.95, k=10, max_l=2, verbose=False).fit(codes.to_numpy(), errors)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])

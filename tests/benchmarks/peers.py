"""What users would run instead: `python -m tests.benchmarks.peers NAME FILE...`. Each pays for its own imports."""

import sys


def _read(path):
    import pandas as pd

    if path.endswith(".xlsx"):
        return pd.read_excel(path, engine="calamine")
    return pd.read_parquet(path) if path.endswith(".parquet") else pd.read_csv(path)


def _report(actual, predicted, **weights):
    from sklearn.metrics import classification_report, confusion_matrix

    print(confusion_matrix(actual, predicted, **weights))
    print(classification_report(actual, predicted, zero_division=0, **weights))


def _score_report(actual, score, **weights):
    from sklearn.metrics import average_precision_score, roc_auc_score

    _report(actual, (score >= 0.5).astype(int), **weights)
    print(roc_auc_score(actual, score, **weights), average_precision_score(actual, score, **weights))


def pycm():
    from pycm import ConfusionMatrix

    print(ConfusionMatrix(matrix={1: {1: 20, 0: 10}, 0: {1: 180, 0: 1820}}))


def sklearn_labels(path):
    table = _read(path)
    _report(table.actual, table.predicted)


def sklearn_scores(path):
    table = _read(path)
    for column in table.columns[1:]:
        _score_report(table.actual, table[column])


def sklearn_weighted(path):
    table = _read(path)
    report = _score_report if "score" in table else _report
    report(table.actual, table.iloc[:, 1], sample_weight=table.sample_weight)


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


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])

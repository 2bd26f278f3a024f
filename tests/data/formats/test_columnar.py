"""Parquet, Feather, NumPy, SPSS and Stata."""

import datetime
import decimal
import json
import pickle
import subprocess
import sys
import uuid

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from sklearn.metrics import roc_auc_score

from confusion_gui.core.counts import Cell
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.data.load import load
from confusion_gui.data.rows import rows_behind
from tests.data.formats.files import (
    ACTUAL,
    FRAME,
    PREDICTED,
    SCORE,
    arrow_table,
    feather,
    labelled,
    npy,
    npz,
    parquet,
    zipped,
)
from tests.data.support import KNOWN, KNOWN_AUC, assumed, auc, left_out, named, read, refusal, table

N = len(FRAME)
PAIRS = np.column_stack([1 - SCORE, SCORE])
WORDS = np.array(["healthy", "ill"])
ODD = {
    "uuid": pa.array([uuid.UUID(int=n).bytes for n in range(N)], pa.binary(16)).cast(pa.uuid()),
    "far date": pa.array(range(10**8, 10**8 + N), pa.int32()).view(pa.date32()),
    "far time": pa.array([2**62] * N, pa.timestamp("us", "Asia/Dhaka")),
    "nanoseconds": pa.array(range(1, N + 1), pa.timestamp("ns")),
    "duration": pa.array(range(N), pa.duration("ns")),
    "time of day": pa.array(range(N), pa.time64("ns")),
    "bytes": pa.array([b"\xff\xfe" * 500] * N),
    "decimal": pa.array([decimal.Decimal("1.50")] * N),
    "nulls": pa.nulls(N),
    "map": pa.array([[("a", n)] for n in range(N)], pa.map_(pa.string(), pa.timestamp("ns"))),
    "records in lists": pa.array([[{"at": n}] for n in range(N)], pa.list_(pa.struct({"at": pa.timestamp("ns")}))),
    "lists of lists": pa.array([[[1, None], None], None] * (N // 2)),
    "embedding": pa.array([[0.25, -1.5] * 20] * N, pa.list_(pa.float32(), 40)),
    "large text": pa.array(["x"] * N, pa.large_string()),
}
SAME = {
    "feather": feather(arrow_table()),
    "compressed feather in batches": feather(arrow_table(), compression="zstd", rows=5),
    "arrow stream": feather(arrow_table(), pa.ipc.new_stream, rows=5),
    "views and categories": feather(
        arrow_table(actual=pa.array(map(str, ACTUAL), pa.string_view()), predicted=pd.Categorical(PREDICTED))
    ),
    "row groups": parquet(arrow_table(predicted=pa.array(PREDICTED.astype(str)).dictionary_encode()), row_group_size=1),
    "a name twice": parquet(pa.table([["a"] * N, ACTUAL, ["b"] * N, SCORE], names=["note", "actual", "note", "score"])),
    "a record": parquet(pa.table({"gold": ACTUAL, "out": [{"pred": p, "prob": s} for p, s in zip(PREDICTED, SCORE)]})),  # noqa: B905
    "pairs": parquet(arrow_table(score=PAIRS.tolist()), row_group_size=5),
    "vectors": parquet(arrow_table(score=[{"type": 1, "indices": [], "values": pair} for pair in PAIRS.tolist()])),
    "npz": npz(y_true=ACTUAL, y_pred=PREDICTED, y_score=SCORE),
    "npz of other types": npz(y_true=ACTUAL.astype(bool), y_pred=PREDICTED.astype(">i2"), y_score=SCORE.astype("f2")),
    "npz of words": npz(y_true=WORDS[ACTUAL], y_pred=WORDS[PREDICTED].astype("S"), probs=PAIRS, classes=WORDS),
    "npz of columns": npz(y_true=np.eye(2)[ACTUAL], y_prob=np.asfortranarray(PAIRS), y_pred=PREDICTED[:, None]),
    "npz with features": npz(X=np.ones((N, 30)), y_true=ACTUAL, y_prob=SCORE, seed=3, notes=np.array([{}])),
    "npz with a training truth": npz(y_train=np.ones(50), y_test=ACTUAL, y_pred=PREDICTED, y_prob=SCORE),
    "records in an npy": npy(FRAME.to_records(index=False)),
    "two columns in an npy": npy(np.column_stack([ACTUAL, SCORE])),
    "two rows in an npy": npy([ACTUAL, SCORE]),
    "spss": labelled("sav"),
    "compressed spss": labelled("sav", compress=True),
    "stata": labelled("dta"),
    "old stata": labelled("dta", version=10),
}  # fmt: skip


@pytest.mark.parametrize("content", named(SAME))
def test_known_counts(content):
    document = read(content)
    assert (document.counts, auc(document), document.source.rows_read) == (KNOWN, KNOWN_AUC, KNOWN.total)


@pytest.mark.parametrize("write", [parquet, feather])
@pytest.mark.parametrize("column", ODD)
def test_a_column_that_is_not_used_never_blocks(column, write):
    document = read(write(arrow_table(extra=ODD[column])))
    assert (document.counts, len(rows_behind(document, Cell.TP).rows)) == (KNOWN, KNOWN.tp)


def test_no_container_needs_pandas(tmp_path):
    for number, content in enumerate([parquet(arrow_table(**ODD)), *SAME.values()]):
        (tmp_path / str(number)).write_bytes(content)
    script = (
        "import sys, pathlib; from confusion_gui.data.load import load; from confusion_gui.core.plan import *\n"
        "for path in pathlib.Path(sys.argv[1]).iterdir(): load(ImportPlan(inputs=(Input.file(path),)))\n"
        "print('pandas' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True) == "False\n"


IDS = {
    "dates": [datetime.date(2024, 1, 1 + n) for n in range(N)],
    "unsigned": np.array([2**64 - 1 - n for n in range(N)], np.uint64),
    "uuids": [uuid.UUID(int=2**100 + n) for n in range(N)],
    "days": pd.date_range("2024-01-01", periods=N),
    "hours": pd.date_range("2024-01-01", periods=N, freq="h"),
}


@pytest.mark.parametrize("kind", IDS)
def test_ids_keep_their_spelling(kind):
    frame = FRAME.assign(id=IDS[kind])
    stored = pa.array([own.bytes for own in IDS[kind]], pa.binary(16)) if kind == "uuids" else frame["id"]
    predictions = frame[["id", "predicted"]][::-1].to_csv(index=False)
    assert read(parquet(pa.table({"id": stored, "actual": ACTUAL})), predictions).counts == KNOWN


@pytest.mark.parametrize("kind", [np.float16, np.float32])
@pytest.mark.parametrize("form", ["column", "list", "array"])
def test_a_narrow_float_meets_the_threshold_that_it_shows(kind, form):
    scores = np.array([0.1, 0.7, 0.05, 0.02], kind)
    pairs = pa.FixedSizeListArray.from_arrays(np.column_stack([1 - scores, scores]).ravel(), 2)
    columns = {"actual": [1, 1, 0, 0], "score": pairs if form == "list" else scores}
    found = read(npz(**columns) if form == "array" else feather(pa.table(columns))).scores
    assert (found.counts_at(0.1).tp, found.counts_at(0.7).tp) == (2, 1)


THREE = np.random.default_rng(1).dirichlet([1, 1, 1], 40).round(4)
TRUTH = np.random.default_rng(2).integers(3, size=40)
LISTED = pd.DataFrame({"label": TRUTH, "probs": THREE.tolist()})
LISTS = {
    "parquet": LISTED.to_parquet(),
    "python's lists": LISTED.to_csv(index=False),
    "numpy's lists": LISTED.assign(probs=list(THREE)).to_csv(index=False),
    "tensors": LISTED.assign(probs=[f"tensor({row})" for row in THREE.tolist()]).to_csv(index=False),
    "json lines": LISTED.to_json(orient="records", lines=True),
    "json": json.dumps(LISTED.to_dict("list")),
    "npz": npz(label=TRUTH, probs=THREE),
}


@pytest.mark.parametrize("content", named(LISTS))
def test_a_list_of_class_probabilities(content):
    document = read(content, positive="2")
    assert document.counts.tp == np.sum((TRUTH == 2) & (THREE.argmax(1) == 2))
    assert auc(document) == pytest.approx(roc_auc_score(TRUTH == 2, THREE[:, 2]))


def test_two_npy_files_go_by_their_names():
    inputs = (Input("y_true.npy", npy(ACTUAL)), Input("y_prob.npy", npy(PAIRS)))
    assert auc(load(ImportPlan(inputs=inputs, by_row_order=True))) == KNOWN_AUC


def test_a_matrix_in_an_array():
    assert read(npy([[6, 2], [1, 3]])).counts == KNOWN
    document = read(npz(cm=[[6, 2], [1, 3]], classes=WORDS))
    assert (document.counts, document.names.positive) == (KNOWN, "ill")


def test_arrays_that_are_no_columns_are_named():
    assert "“X”" in str(read(SAME["npz with features"]).source.assumptions[-1].text)


class Trap:
    def __reduce__(self):
        return pytest.fail, ("it was unpickled",)


REFUSED = {
    "pickled npy": (npy([Trap()]), "pickled"),
    "pickled in an npz": (npz(y_true=np.array([Trap()]), y_pred=PREDICTED), "“y_true” is a pickled"),
    "a pickle": (pickle.dumps(Trap()), "pickle"),
    "pytorch": (zipped({"archive/data.pkl": pickle.dumps(Trap())}), "PyTorch"),
    "unequal arrays": (npz(y_true=ACTUAL, y_pred=PREDICTED[:-1]), "“y_true” has 12 rows and “y_pred” has 11"),
    "three dimensions": (npy(np.ones((4, 3, 2))), "dimensions"),
    "a shape past the limit": (npy(ACTUAL).replace(b"(12,), }          ", b"(999999999999,), }"), "too large"),
}


@pytest.mark.parametrize(("content", "cause"), named(REFUSED))
def test_refused_with_the_cause(content, cause):
    assert cause in str(refusal(content))


CODES = pd.DataFrame({"reference": 2 - ACTUAL, "test": 2 - PREDICTED, "score": SCORE})
LABELS = {1: "positive", 2: "negative"}


@pytest.mark.parametrize("kind", ["sav", "dta"])
@pytest.mark.parametrize("columns", [("reference", "test"), ("reference",)])
def test_value_labels_name_the_classes(kind, columns):
    document = read(labelled(kind, CODES, variable_value_labels=dict.fromkeys(columns, LABELS)))
    assert (document.counts, document.names.positive) == (KNOWN, "positive")
    assert ("value_labels" in assumed(document)) == (len(columns) == 1)


@pytest.mark.parametrize(
    ("kind", "code", "setting"), [("sav", 9, "missing_ranges"), ("dta", "a", "missing_user_values")]
)
def test_declared_missing_values_are_missing(kind, code, setting):
    frame = pd.concat([CODES, pd.DataFrame({"reference": [code], "test": [1], "score": [0.5]})])
    labels = {"reference": LABELS | {code: "not done"}, "test": LABELS}
    document = read(labelled(kind, frame, variable_value_labels=labels, **{setting: {"reference": [code]}}))
    assert (document.counts, left_out(document)) == (KNOWN, {"no actual label": (1, (13,))})


def test_a_labelled_score_keeps_its_numbers():
    ratings = FRAME.assign(score=(100 * SCORE).round())
    labels = {"score": {value: f"level {value}" for value in ratings["score"]}}
    assert auc(read(labelled("sav", ratings, variable_value_labels=labels))) == KNOWN_AUC


def test_text_that_starts_like_a_signature_is_text():
    assert read(table("ORC,FEA1,actual,predicted", "x,y,{a},{p}")).counts == KNOWN

"""Zips, folders, and sheets or keys that are splits."""

import gzip
import json

import pandas as pd
import pytest

from confusion_gui.cli.inputs import inputs
from confusion_gui.core.counts import Cell
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats import container
from confusion_gui.data.load import load
from confusion_gui.data.rows import rows_behind
from tests.data.formats.files import ACTUAL, CSV, FRAME, PREDICTED, ROWS, npz, zipped
from tests.data.support import KNOWN, assumed, named, plan_for, read, refusal, table, workbook

HALVES = FRAME[:5], FRAME[5:][["score", "predicted", "actual"]]
ZIPS = {
    "one table": {"results/table.csv": CSV, "__MACOSX/results/._table.csv": "\0\5", "README.txt": "Our results"},
    "gzip": {"table.csv.gz": gzip.compress(CSV.encode())},
    "workbook": {"table.xlsx": workbook(Notes=[["nothing"]], Results=ROWS)},
    "after another": {"settings.csv": "name,value\nseed,3\n", "table.parquet": FRAME.to_parquet()},
    "parts": {f"out/part-0000{n}.csv": half.to_csv(index=False) for n, half in enumerate(HALVES)} | {"_SUCCESS": ""},
}


@pytest.mark.parametrize("files", named(ZIPS))
def test_a_zip(files):
    assert read(zipped(files)).counts == KNOWN


def test_the_tables_of_a_zip_are_never_pooled():
    content = zipped({"model_1.csv": CSV, "model_2.csv": table("actual,predicted", "{a},{a}")})
    assert (read(content).counts, "sheet" in assumed(read(content))) == (KNOWN, True)
    assert read(content, sheet="model_2.csv").counts.fp == 0


def test_a_zip_past_the_limit(monkeypatch):
    monkeypatch.setattr(container, "MAX_UNPACKED_BYTES", len(CSV))
    assert read(zipped({"a.csv": CSV})).counts == KNOWN
    assert "over the limit" in str(refusal(zipped({"a.csv": CSV + "\n"})))


def with_password(content):
    at = content.index(b"PK\x01\x02") + 8
    return content[:at] + b"\x01" + content[at + 1 :]


NOT_READ = {
    "password": (with_password(zipped({"a.csv": CSV})), "password"),
    "no table": (zipped({"photo.png": "x"}), "no table"),
    "a zip in a zip": (zipped({"inner": zipped({"a.csv": CSV})}), "Unpack"),
    "word": (zipped({"[Content_Types].xml": "", "word/document.xml": "<w/>"}), "Word document"),
    "old word": (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "Word document"),
    "pdf": (b"%PDF-1.7\n", "PDF"),
    "r": (gzip.compress(b"X\n\0\0\0\3\0\4"), "R data"),
    "hdf5": (b"\x89HDF\r\n\x1a\n", "HDF5"),
    "sqlite": (b"SQLite format 3\0", "database"),
    "web page": ("<html><table><tr><td>1</td></tr></table>", "web page"),
    "xz": (b"\xfd7zXZ\0\0", "xz"),
}


@pytest.mark.parametrize(("content", "kind"), named(NOT_READ))
def test_a_kind_that_is_not_read_is_named(content, kind):
    message = str(refusal(content))
    assert kind in message and "damaged" not in message


def opened(path, **settings):
    return load(ImportPlan(inputs=(Input.file(path),), **settings))


def test_a_folder_of_parts(tmp_path):
    for number, part in enumerate([FRAME[:0], HALVES[0], HALVES[1].astype({"actual": float})]):
        part.to_parquet(tmp_path / f"part-0000{number}-ab12-c000.snappy.parquet", index=False)
    for name in ("_SUCCESS", ".part-00000.crc"):
        (tmp_path / name).write_bytes(b"crc\0")
    document = opened(tmp_path)
    assert (document.counts, sorted(rows_behind(document, Cell.TP).lines)) == (KNOWN, [2, 7, 11])
    HALVES[0].to_parquet(next(tmp_path.glob("part-00002*")))
    with pytest.raises(Refusal, match="changed"):
        rows_behind(document, Cell.TP)


def test_partitions_are_columns(tmp_path):
    frame = FRAME.assign(site=["north/east", "south"] * 6)
    frame.to_parquet(tmp_path / "out", partition_cols=["actual", "site"], index=False)
    document = opened(tmp_path / "out", group="site")
    assert (document.counts, set(document.cases.groups)) == (KNOWN, {"north/east", "south"})


def test_a_folder_of_other_files_is_not_pooled(tmp_path):
    for name in ("model_1", "model_2"):
        FRAME.to_parquet(tmp_path / f"{name}.parquet")
    with pytest.raises(Refusal, match="is a folder"):
        opened(tmp_path)


TRAIN = pd.DataFrame({"predicted": [0, 1] * 10, "actual": [0, 1] * 10})
FLAT = {"y_train": TRAIN["actual"], "y_train_pred": TRAIN["predicted"], "y_test": ACTUAL, "y_pred": PREDICTED}
SPLITS = {
    "sheets": workbook(Notes=[["x"]], **{"Train set": [list(TRAIN), *TRAIN.to_numpy().tolist()], "Test results": ROWS}),
    "records": json.dumps({"train": TRAIN.to_dict("records"), "test": FRAME.to_dict("records")}),
    "lists": json.dumps({"seed": 1, "train": TRAIN.to_dict("list"), "test": FRAME.to_dict("list")}),
    "flat lists": json.dumps({name: column.tolist() for name, column in FLAT.items()}),
    "arrays": npz(**FLAT),
    "zip": zipped({"train.csv": TRAIN.to_csv(index=False), "test.csv": CSV}),
}


@pytest.mark.parametrize("content", named(SPLITS))
def test_splits_are_one_table(content):
    book = container.open_container(plan_for(content).inputs[0], None, lambda _: None)
    joined = book.table(book.to_try[0])
    rows = [row.cells for row in joined.top(100)[1:]]
    assert joined.header[-1] == "split"
    assert [cells[-1] for cells in rows] == ["train"] * 20 + ["test"] * 12
    assert read(content).counts == read(content, sheet=book.to_try[1]).counts == KNOWN


def test_each_sheet_may_have_its_units_and_its_summary():
    def sheet(rows):
        numbered = ([number, *row] for number, row in enumerate(rows))
        return [["id", *ROWS[0]], ["-", "(0/1)", "(0/1)", "(p)"], *numbered, ["Mean", 0.33, 0.42, 0.45]]

    document = read(workbook(train=sheet(ROWS[1:8]), test=sheet(ROWS[1:])))
    assert (document.counts, document.cases.labels, document.source.rows_used) == (KNOWN, ("0", "1"), 12)


def test_of_matrices_for_training_and_test_the_test_is_read():
    def matrix(tn, fp, fn, tp):
        return [["actual", "predicted_0", "predicted_1"], [0, tn, fp], [1, fn, tp]]

    assert read(workbook(train=matrix(50, 0, 0, 50), test=matrix(6, 2, 1, 3))).counts == KNOWN


def test_the_sheet_is_that_of_every_workbook():
    def book(name, **sheets):
        return workbook(**{key: [["id", name], *enumerate(own.tolist())] for key, own in sheets.items()})

    predictions = book("predicted", first=ACTUAL, second=PREDICTED)
    for truth in (book("actual", first=1 - ACTUAL, second=ACTUAL), book("actual", only=ACTUAL)):
        assert read(truth, predictions, sheet="second").counts == KNOWN
        assert refusal(truth, predictions, sheet="third").settings == ("sheet",)
    assert "sheet" in assumed(read(truth, predictions))


def test_the_command_expands_a_pattern_that_the_shell_did_not(tmp_path):
    (folder := tmp_path / "run [1]").mkdir()
    for name in ("b.csv", "a.csv", "c.txt"):
        (folder / name).touch()
    assert [each.name for each in inputs([f"{folder}/*.csv", "none*.csv"])] == ["a.csv", "b.csv", "none*.csv"]

"""Workbooks, Parquet, JSON, pipes, and files that cannot be read."""

import gzip
import json
import os
import subprocess
import sys
import threading

import pandas as pd
import pytest

from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.load import load
from tests.data.support import (
    CASES,
    KNOWN,
    KNOWN_AUC,
    assumed,
    auc,
    left_out,
    named,
    plan_for,
    read,
    refusal,
    table,
    workbook,
)

FRAME = pd.DataFrame(CASES, columns=["actual", "predicted", "score"])
ROWS = [["actual", "predicted", "score"], *map(list, CASES)]


CONTAINERS = {
    "workbook": workbook(Sheet=ROWS),
    "workbook with a title, away from the corner": workbook(
        Sheet=[[], [None, "Run 3"], [], *([None, *row] for row in ROWS)]
    ),
    "workbook that was never split": workbook(Sheet=[[",".join(map(str, row))] for row in ROWS]),
    "workbook of booleans": workbook(Sheet=[ROWS[0], *([bool(a), str(p), s] for a, p, s in CASES)]),
    "parquet": FRAME.to_parquet(),
    "parquet of other types": FRAME.astype({"actual": bool, "predicted": "category", "score": "float32"}).to_parquet(),
    "parquet of text": FRAME.astype(str).set_axis(range(5, 29, 2)[::-1]).to_parquet(),
    "parquet with lists": FRAME.assign(tokens=[[1, 2]] * len(FRAME), day=pd.Timestamp("2024-01-01")).to_parquet(),
    "gzipped parquet": gzip.compress(FRAME.to_parquet()),
    **{f"json {shape}": FRAME.to_json(orient=shape) for shape in ("records", "columns", "index", "split", "table")},
    "json in a code fence": f"```json\n{FRAME.to_json(orient='records')}\n```\n",
    "json lines in a code fence": f"```\n{FRAME.to_json(orient='records', lines=True)}```",
    "json of lists": json.dumps(FRAME.to_dict("list") | {"model": "svm"}, indent=2),
    "json under a key": json.dumps({"accuracy": 0.75, "results": FRAME.to_dict("records")}),
    "json lines": FRAME.to_json(orient="records", lines=True),
    "json lines of mixed types": FRAME.to_json(orient="records", lines=True).replace('"actual":1', '"actual":"1"')
    + "\n",
    "nested json lines": "\n".join(json.dumps({"gold": a, "output": {"pred": p, "score": s}}) for a, p, s in CASES),
}


@pytest.mark.parametrize("content", named(CONTAINERS))
def test_known_counts(content):
    document = read(content)
    assert (document.counts, auc(document), document.source.rows_read) == (KNOWN, KNOWN_AUC, KNOWN.total)


def test_a_workbook_opens_on_its_first_usable_sheet():
    content = workbook(Empty=[], Notes=[["Made in March"], ["by the lab"]], Results=ROWS, Matrix=[[1, 2], [3, 4]])
    document = read(content)
    assert (document.counts, document.source.choices.guessed.sheet) == (KNOWN, "Results")
    assert "sheet" in assumed(document)
    assert read(content, sheet="matrix").counts.tp == 4
    assert refusal(content, sheet="Other").choices.sheets == ("Empty", "Notes", "Results", "Matrix")


def test_a_question_about_a_sheet_is_asked_rather_than_skipped():
    content = workbook(First=[["actual", "predicted"], ["cat", "cat"], ["dog", "cat"]], Second=ROWS)
    assert refusal(content).settings == ("positive",)


def test_a_workbooks_rows_keep_their_numbers():
    rows = [[], [], ["note", "actual", "predicted"], ["two\nlines", 1, 1], ["x", 0, "#N/A"], ["y", 0, 0]]
    assert left_out(read(workbook(Sheet=rows))) == {"no predicted label": (1, (5,))}


def test_a_broken_json_line_is_left_out():
    document = read(FRAME.to_json(orient="records", lines=True) + '{"actual": 1, "pre')
    assert (document.counts, left_out(document)) == (KNOWN, {"the wrong number of fields": (1, (13,))})


def test_a_float32_score_meets_the_threshold_that_it_shows():
    frame = pd.DataFrame({"actual": [1, 0], "score": [0.7, 0.1]}).astype({"score": "float32"})
    assert read(frame.to_parquet()).scores.counts_at(0.7).tp == 1


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=pipe.write_text, args=(table("actual,predicted", "{a},{p}"),))
    writer.start()
    assert load(ImportPlan(inputs=(Input.file(pipe),))).counts == KNOWN
    writer.join()


UNREADABLE = {
    "nothing": (b"", "empty"),
    "blank lines": (b" \n\n,,\n", "empty"),
    "a header alone": (b"actual,predicted\n", "empty"),
    "an empty list": (b"[]", "empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "is a picture"),
    "zeros": (bytes(5000), "binary"),
    "cut gzip": (gzip.compress(table("actual,predicted", "{a},{p}").encode())[:-12], "damaged"),
    "cut workbook": (workbook(Sheet=ROWS)[:900], "damaged"),
    "cut parquet": (FRAME.to_parquet()[:300], "damaged"),
    "cut json": (FRAME.to_json(orient="records")[:100], "JSON"),
    "unquoted decimal commas": ("actual,score\n1,0,91\n0,0,12\n1,0,77\n", "number of fields"),
    "only gaps": ("actual,predicted\n1,NA\n0,\n", "no predicted label"),
}


@pytest.mark.parametrize(("content", "cause"), named(UNREADABLE))
def test_refused_with_the_cause(content, cause):
    assert cause in str(refusal(content))


@pytest.mark.parametrize(("name", "cause"), [("absent.csv", "no file"), ("*.csv", "no file"), ("", "folder")])
def test_a_name_is_only_ever_a_local_file(tmp_path, name, cause):
    (tmp_path / "a.csv").write_text(table("actual,predicted", "{a},{p}"))
    with pytest.raises(Refusal, match=cause):
        load(ImportPlan(inputs=(Input.file(tmp_path / name),)))


@pytest.mark.parametrize("error", [KeyboardInterrupt, OSError, RuntimeError])
@pytest.mark.parametrize("files", [1, 2])
def test_cancelling_raises_the_callers_own_exception_and_leaves_no_thread(error, files):
    def cancel(share):
        if share > 0.1:
            raise error

    content = "id,actual,predicted\n" + "".join(f"{n},1,1\n" for n in range(400_000))
    threads = set(threading.enumerate())
    with pytest.raises(error):
        load(plan_for(*[content] * files), cancel)
    assert set(threading.enumerate()) <= threads


def test_plain_text_is_read_without_the_heavy_imports():
    script = (
        "import sys; from confusion_gui.core.plan import *; from confusion_gui.data.load import load;"
        "read = lambda *texts: load(ImportPlan(inputs=tuple(Input('file', text.encode()) for text in texts)));"
        f"read({table('id,actual,score', '{i},{a},{s}')!r} + ',,\\n13,1\\n');"
        "read('id,y\\na,1\\nb,0', 'id,y\\nb,0\\na,1');"
        "print({'pandas', 'chardet', 'python_calamine', 'pyreadstat', 'pyarrow.parquet'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


def test_the_tables_that_are_not_read_are_named():
    lists = {"y_true": [1, 0, 1, 0], "y_pred": [1, 0, 0, 0]}
    source = read(json.dumps({"forest": lists, "svm": lists, "knn": lists})).source
    assert "“forest” is read, the first that could be used, and not “svm”, “knn”." in str(source.assumptions[0].text)

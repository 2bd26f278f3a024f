"""The rows behind a cell, and those left out."""

import os

import pytest

from confusion_gui.core.counts import Cell
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.load import load
from confusion_gui.data.rows import all_rows_behind, left_out_rows, rows_behind
from tests.data.support import read, table

LABELS = table("id,actual,predicted", "{i},{a},{p}")
SCORED = table("id,actual,score", "{i},{a},{s}")


def ids(document, cell, **page):
    return [int(row[0]) for row in rows_behind(document, cell, **page).rows]


def test_a_page_has_every_column_and_the_files_line_numbers():
    page = rows_behind(read('Title\nnote,actual,predicted\n"a,\nb",1,0\n\nc,0,0\nd,1.0,0\n'), Cell.FN)
    assert page.columns == ("note", "actual", "predicted")
    assert (page.rows, page.lines, page.total) == ((("a,\nb", "1", "0"), ("d", "1.0", "0")), (3, 7), 2)


def test_pages_follow_each_other():
    assert ids(read(LABELS), Cell.TN, start=2, limit=3) == [6, 8, 10]
    assert ids(read(SCORED), Cell.TN, start=2, limit=3) == [10, 12, 6]


def test_the_positive_class_counts_and_its_name_does_not():
    document = read(LABELS).with_positive(0).with_label(0, "1").with_label(1, "other")
    assert ids(document, Cell.FN) == [3, 9]


def test_the_most_confident_mistakes_come_first():
    document = read(SCORED.replace("\n2,", "\n0,,0.5\n0,1,\n2,"))
    assert ids(document, Cell.FP) == [9, 3]
    assert ids(document.with_positive(0), Cell.FN) == [9, 3]
    assert ids(document.with_threshold(document.scores, 0.81), Cell.FN) == [5, 11]


def test_the_model_on_show():
    document = read(table("id,actual,pred_a,pred_b", "{i},{a},{a},{p}"))
    assert (ids(document, Cell.FP), ids(document.with_model(1), Cell.FP)) == ([], [3, 9])


def test_long_counts_show_their_rows():
    page = rows_behind(read("actual,predicted,n\n1,1,30\n0,0,5\n"), Cell.TP)
    assert (page.rows, page.total) == ((("1", "1", "30"),), 1)


def test_joined_files_show_both_files_columns():
    document = read(table("id,y", "{i},{a}"), "id,y\n99,1\n5,0\n2,1\n")
    page = rows_behind(document, Cell.FN)
    assert (page.columns, page.rows) == (("id", "y", "id (file2)", "y (file2)"), (("5", "1", "5", "0"),))
    assert left_out_rows(document).rows[-1] == ("", "", "99", "1")


@pytest.mark.parametrize("column", ["predicted", "score"])
def test_rows_far_into_a_file(column):
    content = f"id,actual,{column}\n" + "".join(
        f"{n},{'' if n % 7 == 3 else int(n % 100_000 == 1)},0\n" for n in range(250_000)
    )
    document = read(content.replace("\n0,0,0\n", "\n0,0,1\n"))
    pages = list(all_rows_behind(document, Cell.FN))
    assert [(row[0], line) for page in pages for row, line in zip(page.rows, page.lines, strict=True)] == [
        ("1", 3), ("100001", 100_003), ("200001", 200_003),
    ]  # fmt: skip


def test_left_out_rows_have_their_reasons():
    document = read(LABELS + "13,,1\n\n14,1\n15,1,1,x\n")
    page = left_out_rows(document)
    assert (page.lines, page.total) == ((14, 16, 17), 3)
    assert page.rows == (("13", "", "1"), ("14", "1", ""), ("15", "1", "1, x"))
    assert list(map(str, page.reasons)) == ["no actual label", *["the wrong number of fields"] * 2]
    assert left_out_rows(document, start=1, limit=1).lines == (16,)


def test_counts_have_no_rows():
    with pytest.raises(Refusal, match="no rows"):
        rows_behind(read("1 2\n3 4"), Cell.TP)


@pytest.mark.parametrize("change", ["rewritten", "removed"])
def test_a_file_that_changed_is_never_shown(tmp_path, change):
    (path := tmp_path / "a.csv").write_text(LABELS)
    os.utime(path, (1e9, 1e9))
    document = load(ImportPlan(inputs=(Input.file(path),)))
    if change == "removed":
        path.unlink()
    else:
        path.write_text(LABELS.replace("5,1,0", "5,0,1"))
    with pytest.raises(Refusal, match="Reload"):
        rows_behind(document, Cell.FN)

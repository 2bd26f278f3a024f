"""The format that "Save counts" writes."""

# ruff: noqa: E501 (one sample to a line)

import csv
import io
from pathlib import Path

import pytest

from confusion_gui.core.cases import ClassNames
from confusion_gui.core.counts import Counts
from confusion_gui.core.saved_counts import SavedCounts, counts_csv
from confusion_gui.data.load import load
from tests.data.support import read, refusal, workbook

COUNTS = Counts(tp=1, fn=9, fp=2, tn=10**12)
NAMES = [
    ("0", "1"), ("NA", "null"), ("Total", "All"), ("yes", "Yes"), ("=1+1", "-2"), ('say "a"', "b, c; d"), ("'007", " 1/2 "),
    ("অসুস্থ", "সুস্থ"), ("Actual x", "Predicted [y]"), ("TP", "FN"), ("same", "same"), ("a|b", "---"), ("[[1 2] [3 4]]", "tab\there"),
]  # fmt: skip


def saved(*names):
    return counts_csv(SavedCounts(names, [[1, 9], [2, 10**12]], 0))


def cells(text):
    return list(csv.reader(io.StringIO(text)))


def through_a_spreadsheet(text):
    again = io.StringIO()
    csv.writer(again, delimiter=";").writerows([*([*row, ""] for row in cells(text)), [""] * 4])
    return again.getvalue().encode("utf-8-sig")


@pytest.mark.parametrize("resave", [str, through_a_spreadsheet, lambda text: workbook(Sheet=cells(text))])
@pytest.mark.parametrize("names", NAMES, ids=repr)
def test_opens_again_as_it_was(names, resave):
    first = read(resave(saved(*names)))
    for document in (first, load(first.source.choices.guessed)):
        assert (document.counts, document.names) == (COUNTS, ClassNames(*names))


def test_no_cell_is_a_formula():
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in cells(saved("=1+1", "@a")) for cell in row)


def test_a_file_saved_by_version_1():
    document = read((Path(__file__).parent / "saved-counts-v1.csv").read_bytes())
    assert (document.counts, document.names) == (Counts(tp=1, fn=9, fp=2, tn=88), ClassNames("cancer", "healthy"))


def test_a_later_version_is_refused():
    assert "newer" in str(refusal(saved("a", "b").replace("v1", "v3")))

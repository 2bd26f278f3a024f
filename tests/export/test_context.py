"""A report holds what was asked for, and says what its figures are."""

import csv

import pytest

from confusion_gui import evaluate
from tests.cli.command import output

ACTUAL, SAID = [1, 1, 0, 0] * 7, [1, 0, 0, 0] * 7


def text_of(result, path, **keywords):
    result.save(path, **keywords)
    return " ".join(path.read_text(encoding="utf-8").split())


@pytest.mark.parametrize(
    ("groups", "line"),
    [(["a"] * 8 + ["b"] * 20, "a 66.7%"), (sorted(list("abcdefg") * 4), "value 66.7% 0.000 points 7 of 7")],
)
def test_the_one_page_report_has_the_groups_and_the_chosen_measure(groups, line, tmp_path):
    text = text_of(evaluate(ACTUAL, SAID, groups=groups, measure="npv"), tmp_path / "brief.txt", brief=True)
    assert "14 of 21" in text
    assert line in text


def test_weighted_cells_of_groups_and_models_are_called_so(tmp_path):
    result = evaluate(ACTUAL, {"a": SAID, "b": ACTUAL}, groups=SAID, sample_weight=range(1, 29))
    models, _, groups = text_of(result, tmp_path / "report.txt").partition("Comparison")[2].partition("Groups")
    assert "The figures are weighted." in models
    assert "other figures are weighted." in groups


def test_a_long_title_is_wrapped(tmp_path):
    evaluate(ACTUAL, SAID).save(tmp_path / "report.txt", title="A study \x1b[2J" * 20)
    lines = (tmp_path / "report.txt").read_text(encoding="utf-8").splitlines()
    assert all(len(line) <= 80 and line.isprintable() for line in lines)


def test_the_csv_names_each_unused_column():
    rows = csv.DictReader(output("-", "--format=csv", input="actual,predicted,age\n1,1,30\n0,1,52\n").splitlines())
    assert [row["subject"] for row in rows if row["section"] == "source.unused_columns"] == ["age"]


def test_the_csv_gives_a_range_of_counts_its_two_ends():
    rates = ("--rate=recall=100%", "--rate=specificity=100%", "--cases=10")
    rows = csv.DictReader(output(*rates, "--format=csv").splitlines())
    assert [(row["low"], row["high"]) for row in rows if row["item"] == "tp"] == [("1", "9")]

"""Saved analyses and saved counts, written and opened by the command."""

import json
import random
import shutil
from pathlib import Path

import pytest

from confusion_gui import evaluate_file
from confusion_gui.core import Analysis, Refusal
from confusion_gui.core.examples import SCREENING
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.saved_analysis import analysis_text, read_analysis
from confusion_gui.data.load import load
from confusion_gui.export import render
from confusion_gui.present.focus import Focus
from tests.cli.command import CANCER, output, refusal, report

KEPT = Path(__file__).parent / "saved"
EXAMPLES = Path(__file__).parents[2] / "resources" / "examples"
CHOICES = ("--group", "site", "--model", "2", "--target", "recall=90%", "--level", "90%", "--prevalence", "2%")


@pytest.fixture
def saved(tmp_path):
    (tmp_path / "work" / "data").mkdir(parents=True)
    data = shutil.copy(EXAMPLES / "synthetic-two-models.csv", tmp_path / "work" / "data" / "rows.csv")
    analysis = tmp_path / "work" / "study.confusion"
    return analysis, data, report(data, *CHOICES, "--save-analysis", analysis)


def test_an_analysis_opens_as_it_was_after_moving_with_its_data(saved, tmp_path):
    analysis, _, first = saved
    assert len(analysis.read_text(encoding="utf-8")) < 2000
    moved = analysis.parent.rename(tmp_path / "elsewhere")
    assert report(moved / analysis.name) == first


def test_flags_outrank_what_was_saved(saved):
    analysis, _, first = saved
    again = report(analysis, "--threshold", "0.5", "--positive", first["negative"])
    assert (again["threshold"], again["positive"], again["model"]) == (0.5, first["negative"], first["model"])


def test_changed_data_is_refused_until_named_and_then_meets_the_target_afresh(saved):
    analysis, data, first = saved
    data.write_text("".join(data.read_text().splitlines(keepends=True)[:200]))
    assert "has changed" in refusal(analysis)
    again = report(analysis, data)
    assert again["source"]["rows_used"] == 199
    assert again["metrics"]["recall"]["value"] >= 0.9
    assert f"saved with, which was TP {first['counts']['tp']}" in " ".join(output(analysis, data).split())


def test_missing_data_is_named_and_can_be_given_again(saved, tmp_path):
    analysis, data, first = saved
    moved = data.rename(tmp_path / data.name)
    assert "rows.csv”, which is not there" in refusal(analysis)
    assert report(analysis, moved) == first


def test_the_data_of_an_analysis_is_never_overwritten(saved):
    analysis, data, _ = saved
    assert "not overwritten" in refusal(analysis, "--save-counts", data)


@pytest.mark.parametrize(
    ("change", "cause"),
    [(lambda text: text[:150], "damaged"), (lambda text: text.replace('"version": 1', '"version": 2'), "newer")],
)
@pytest.mark.parametrize("name", ["a.confusion", "a.json"])
def test_a_damaged_or_later_file_says_so(change, cause, name, tmp_path):
    (tmp_path / name).write_text(change((KEPT / "analysis-v1.confusion").read_text(encoding="utf-8")))
    assert cause in refusal(tmp_path / name)


def test_a_file_saved_by_version_1():
    result = report(KEPT / "analysis-v1.confusion")
    assert result["counts"] == {"tp": 3, "fn": 1, "fp": 1, "tn": 3}
    assert (result["positive"], result["model"], result["options"]["level"]) == ("sick", "new_score", 0.9)
    assert [group["name"] for group in result["groups"]] == ["east", "west"]
    assert "saved_analysis" not in [each["id"] for each in result["source"]["assumptions"]]


def _places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from _places(item)


@pytest.mark.parametrize("kind", ["file", "counts"])
def test_any_wrong_value_gives_a_result_or_a_refusal(kind, tmp_path):
    shutil.copy(KEPT / "rows.csv", tmp_path)
    text = (
        (KEPT / "analysis-v1.confusion").read_text() if kind == "file" else analysis_text(SCREENING.pinned(), tmp_path)
    )
    wrong = [None, -1, 1e308, 10**400, True, "", "{x}", [], [[]], {}, {"message": "{0.real}"}, "\ud800"]
    chance, refused = random.Random(0), 0
    for _ in range(150):
        members = json.loads(text)
        holder, key = chance.choice(list(_places(members)))
        holder[key] = chance.choice(wrong)
        (tmp_path / "a.confusion").write_text(json.dumps(members))
        try:
            saved = read_analysis(tmp_path / "a.confusion")
            saved.check()
            document = load(saved.content) if isinstance(saved.content, ImportPlan) else saved.content
            render("text", Analysis(saved.applied_to(document)), Focus())
        except Refusal:
            refused += 1
    assert 50 < refused < 150


def test_typed_counts_keep_their_pins_and_the_names_that_follow_the_language(tmp_path):
    document = SCREENING.pinned().with_label(1, "well").with_positive(1)
    (tmp_path / "a.confusion").write_text(analysis_text(document, tmp_path))
    saved = read_analysis(tmp_path / "a.confusion")
    again = saved.applied_to(saved.content)
    assert (again.counts, again.names, again.pins) == (document.counts, document.names, document.pins)


def test_rows_from_a_pipe_cannot_be_named(tmp_path):
    rows = (EXAMPLES / "synthetic-screening.csv").read_text()
    assert "Save them as a file" in refusal("-", "--save-analysis", tmp_path / "a.confusion", input=rows)


@pytest.mark.parametrize("name", ["counts.csv", "counts.json"])
@pytest.mark.parametrize("source", [CANCER, ("--example", "classes"), ("--example", "classes", "--positive", "pear")])
def test_saved_counts_hold_every_class(source, name, tmp_path):
    first = report(*source, "--save-counts", tmp_path / name)
    again = report(tmp_path / name)
    assert all(again.get(key) == first.get(key) for key in ("scope", "positive", "counts", "classes"))
    assert (tmp_path / name).read_text(encoding="utf-8-sig").startswith("{") == name.endswith(".json")


def test_counts_are_not_saved_under_another_format_s_name(tmp_path):
    assert ".csv or .json" in refusal(*CANCER, "--save-counts", tmp_path / "counts.xlsx")


@pytest.mark.parametrize(
    "arguments",
    [
        (EXAMPLES / "synthetic-two-models.csv", "--group", "site", "--measure", "brier"),
        ("--rate", "recall=90%", "--rate", "specificity=80%", "--rate", "prevalence=50%", "--cases", "20"),
    ],
)
def test_the_measure_and_published_rates_come_back(arguments):
    assert report(*arguments, "--save-analysis", "saved.confusion") == report("saved.confusion")


def test_counts_saved_as_json_keep_their_order():
    Path("rows.csv").write_text("actual,predicted\nlow,low\nlow,high\nmid,mid\nhigh,high\nhigh,mid\n", encoding="utf-8")
    first = report("rows.csv", "--order", "low,mid,high", "--save-counts", "counts.json")
    assert report("counts.json")["metrics"]["kappa_linear"] == first["metrics"]["kappa_linear"]


@pytest.mark.parametrize(
    ("choice", "anew"), [(("--model", "forest"), ("--model", "svm")), (("--threshold", "0.2"), ("--target", "f1"))]
)
def test_a_saved_choice_that_other_data_lacks_is_not_dropped(choice, anew):
    Path("old.csv").write_text("actual,tree,forest\n1,0.9,0.3\n0,0.3,0.1\n1,0.4,0.8\n", encoding="utf-8")
    Path("new.csv").write_text("actual,svm,knn\n1,0.9,0.3\n0,0.6,0.1\n1,0.7,0.8\n0,0.1,0.2\n", encoding="utf-8")
    output("old.csv", *choice, "--save-analysis", "saved.confusion")
    assert choice[0] in refusal("saved.confusion", "new.csv")
    assert sum(report("saved.confusion", "new.csv", *anew)["counts"].values()) == 4
    with pytest.raises(Refusal, match="does not apply here"):
        evaluate_file("saved.confusion", "new.csv")


def test_keywords_outrank_what_was_saved_as_flags_do(saved):
    analysis, _, first = saved
    found = evaluate_file(analysis, positive=first["negative"], group="", threshold=0.5).to_dict()
    assert found == report(analysis, "--positive", first["negative"], "--group", "", "--threshold", "0.5")
    assert (found["positive"], "groups" in found) == (first["negative"], False)


def test_counts_of_version_1_open_under_any_name():
    kept = KEPT.parents[1] / "data" / "saved-counts-v1.csv"
    assert report(shutil.copy(kept, "counts.confusion"))["counts"] == report(kept)["counts"]

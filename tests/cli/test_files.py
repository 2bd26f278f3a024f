import csv
import io
import os
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from tests.cli.command import CANCER, output, refusal, report

MODELS = ("scored.csv", "--actual", "truth", "--score", "a", "--score", "b")


@pytest.fixture
def scored():
    random = np.random.default_rng(1)
    truth = random.integers(2, size=300)
    table = pd.DataFrame({"truth": truth, "site": random.choice(["north", "east"], 300)})
    for model, noise in (("a", 0.8), ("b", 1.5)):
        table[model] = (truth - 0.5 + random.normal(0, noise, 300)).round(2)
    table.to_csv("scored.csv", index=False)
    return table


@pytest.fixture
def labels():
    path = Path("labels.csv")
    path.write_text("actual,predicted,note\nyes,yes,a\nyes,no,=1+1\nno,no,c\nno,,d\nyes,no,e\x1b[2J\nno,yes,f\n")
    return path


def counts(truth, predicted):
    tn, fp, fn, tp = metrics.confusion_matrix(truth, predicted).ravel().tolist()
    return {"tp": tp, "fn": fn, "fp": fp, "tn": tn}


def test_every_row_is_accounted_for(labels):
    result = report(labels)
    assert result["counts"] == {"tp": 1, "fn": 2, "fp": 1, "tn": 1}
    source = result["source"]
    assert (source["rows_read"], source["rows_used"], source["left_out"][0]["lines"]) == (6, 5, [5])
    assert "6 rows read, 5 used, 1 left out" in output(labels).split("\n\n")[0]


def test_standard_input_reads_like_the_file(labels):
    assert report("-", input=labels.read_text())["counts"] == report(labels)["counts"]


def test_a_threshold_applies_to_every_model_and_group(scored):
    result = report(*MODELS, "--threshold", "-1e-1", "--group", "site")
    assert result["threshold"] == -0.1
    for model, name in zip(result["models"], "ab", strict=True):
        assert model["counts"] == counts(scored.truth, scored[name] >= -0.1)
        assert model["metrics"]["roc_auc"]["value"] == pytest.approx(metrics.roc_auc_score(scored.truth, scored[name]))
    assert [(group["name"], group["counts"]) for group in result["groups"]] == [
        (site, counts(rows.truth, rows.a >= -0.1)) for site, rows in scored.groupby("site")
    ]
    first, second = ((scored[name] >= -0.1) == scored.truth for name in "ab")
    comparison = result["comparison"]
    assert (comparison["only_first_right"], comparison["shared_cases"]) == ((first & ~second).sum(), 300)
    assert comparison["accuracy_difference"]["value"] == pytest.approx(first.mean() - second.mean())


def test_a_found_threshold_typed_back_gives_the_same_counts(scored):
    found = report(*MODELS, "--model", "b", "--target", "recall=90%")
    assert found["threshold_details"]["tuned"]
    assert found["counts"] == counts(scored.truth, scored.b >= found["threshold"])
    assert all(model["metrics"]["recall"]["value"] >= 0.9 for model in found["models"])
    assert report(*MODELS, "--model", 2, "--threshold", found["threshold"])["counts"] == found["counts"]


def test_the_cheapest_threshold_weighs_misses_first(scored):
    found = report(*MODELS, "--target", "cost=5:1")["counts"]
    cuts = (counts(scored.truth, scored.a >= cut) for cut in scored.a.unique())
    assert 5 * found["fn"] + found["fp"] == min(5 * each["fn"] + each["fp"] for each in cuts)


def test_many_classes():
    actual, predicted = ["ant", "ant", "bee", "bee", "cow", "cow"], ["ant", "bee", "bee", "bee", "ant", "cow"]
    pd.DataFrame({"actual": actual, "predicted": predicted}).to_csv("three.csv", index=False)
    classes = report("three.csv", "--positive", "bee")["classes"]
    assert classes["matrix"] == metrics.confusion_matrix(actual, predicted, labels=classes["labels"]).tolist()
    assert classes["macro_f1"] == pytest.approx(metrics.f1_score(actual, predicted, average="macro"))
    assert "Accuracy over all classes is 66.7%" in output("three.csv", "--positive", "bee")


def test_bare_counts_say_why_they_get_no_paired_test():
    Path("models.csv").write_text("model,tp,fn,fp,tn\nold,1,9,2,88\nnew,5,5,2,88\n")
    comparison = report("models.csv")["comparison"]
    assert not comparison["paired"]
    assert "no paired test" in comparison["reason"]
    assert "mcnemar_p" not in comparison


def test_a_refusal_names_the_flag_and_what_it_may_be(labels, scored):
    message = refusal(labels, "--actual", "gold")
    assert "--actual" in message
    assert "“note”" in message
    assert "“yes”" in refusal(labels, "--positive", "maybe")
    assert "“a”, “b”" in refusal(*MODELS, "--model", "c")
    assert "absent.csv" in refusal("absent.csv")


def test_the_rows_behind_a_cell(labels):
    listed = report(labels, "--cell", "fn")
    assert [(row["line"], row["cells"][2]) for row in listed["rows"]] == [(3, "=1+1"), (6, "e\x1b[2J")]
    assert listed["total"] == 2
    table = list(csv.reader(io.StringIO(output(labels, "--cell", "fn", "--format", "csv"))))
    assert table[:2] == [["Line", "actual", "predicted", "note"], ["3", "yes", "no", "'=1+1"]]
    text = output(labels, "--cell", "fn")
    assert "\x1b" not in text
    assert text.endswith("2 rows\n")
    assert "text, csv, json" in refusal(labels, "--cell", "fn", "--format", "html")


def test_the_rows_left_out(labels, scored):
    [row] = report(labels, "--cell", "left-out")["rows"]
    assert (row["line"], row["cells"]) == (5, ["no", "", "d"])
    assert row["reason"]
    assert report(*MODELS, "--cell", "left-out")["rows"] == []


@pytest.mark.parametrize("names", [("=1+1", "c|d"), ("সুস্থ", "yes"), ("0", "1")])
def test_saved_counts_open_again(names):
    before = report(*CANCER, "--positive", names[0], "--negative", names[1], "--save-counts", "saved.csv")
    after = report("saved.csv")
    assert all(after[key] == before[key] for key in ("counts", "positive", "negative"))


def test_the_extension_chooses_the_format_and_charts_are_written(scored):
    assert output(*MODELS, "-o", "r.MD", "--chart", "h.png", "--chart", "roc=roc.svg", "--chart", "f1=f1.pdf") == ""
    starts = {"r.MD": b"# Conf", "h.png": b"\x89PNG", "roc.svg": b"<?xml", "f1.pdf": b"%PDF"}
    assert all(Path(name).read_bytes().startswith(start) for name, start in starts.items())


def test_the_input_is_never_overwritten(labels):
    before = labels.read_bytes()
    os.link(labels, "other-name.csv")
    assert "being analysed" in refusal(labels, "--output", "other-name.csv")
    with labels.open() as stream:
        assert "being analysed" in refusal("-", "--save-counts", labels, stdin=stream)
    assert labels.read_bytes() == before


@pytest.mark.parametrize(
    ("content", "caveat"),
    [
        (",0,1\n0,88,2\n1,9,1\n", "actual"),
        ("actual,score\n1,0.9\n0,0.2\n", None),
        ("y_true,p_a,p_b\n1,.9,.8\n0,,.1\n0,.2,.3\n", "Partly used"),
    ],
)
def test_what_changes_the_meaning_of_the_matrix_is_said_above_it(content, caveat):
    Path("file.csv").write_text(content)
    opening = output("file.csv").partition("Positive class")[2].partition("\n\n")[0]
    assert caveat in opening if caveat else "\n" not in opening


@pytest.mark.parametrize(
    "arguments",
    [
        ("--no-answer", "exclude"),
        ("--score-kind", "logit"),
        ("--brief", "--cell", "left-out"),
        ("--title", "Fruit", "--cell", "left-out"),
    ],
)
def test_a_flag_that_would_do_nothing_is_refused(arguments, tmp_path):
    (tmp_path / "rows.csv").write_text("actual,predicted\na,a\nb,unsure\nc,c\n", encoding="utf-8")
    assert arguments[0] in refusal("rows.csv", *arguments)

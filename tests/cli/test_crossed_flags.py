"""Flags drawn at random across the features: the command, Python and scikit-learn have to agree."""

import json
import os
import signal

import numpy as np
import pandas as pd
import pytest
from scipy.special import softmax
from sklearn import metrics

from confusion_gui import evaluate, evaluate_file
from confusion_gui.cli.command import run
from tests.cli.studies import random_study

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("CONFUSION_RANDOM_RUNS", "12"))))


@pytest.fixture
def study(seed):
    study = random_study(seed)
    study.file.to_csv("rows.csv", index=False)
    if study.on_show == "tree":  # its name depends on the file's form
        study.flags["model"] = list(evaluate_file("rows.csv", **study.flags).models)[1]
    return study


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs it in this process, which is many times quicker."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def output(*arguments, status=0):
        found, (text, errors) = run(arguments), capsys.readouterr()
        assert found == status, (arguments, errors)
        return text

    return output


@pytest.fixture
def report(study, command):
    return json.loads(command("rows.csv", *study.arguments, "--format=json", "--save-analysis=saved.confusion"))


def predictions(study, model):
    """The predicted class of each row that counts."""
    rows, flags, classes = study.rows, study.flags, study.classes
    labels, scores = study.models[model]
    if len(scores) == 1 and ("threshold" in flags or not labels):
        start = {"probability": 0.5, "percent": 50, "logit": 0, "log-probability": np.log(0.5)}.get(study.kind)
        return (rows[scores[0]] >= flags.get("threshold", start)).map({False: classes[0], True: classes[1]})
    if not labels:
        return rows[scores].idxmax(axis=1).map(dict(zip(scores, classes, strict=True)))
    if "no_answer" not in flags:
        return rows[labels]
    other, positive = dict(zip(classes, classes[::-1], strict=True)), flags["positive"]
    stand_in = {"wrong": rows["actual"].map(other), "exclude": None, "positive": positive, "negative": other[positive]}
    return rows[labels].mask(rows[labels] == "indeterminate", stand_in[flags["no_answer"]]).dropna()


def expected(study, model, rows):
    said = predictions(study, model).reindex(rows.index).dropna().astype(rows["actual"].dtype)
    actual, positive = rows["actual"][said.index], study.flags.get("positive")
    weights = {"sample_weight": rows["sample_weight"][said.index] if "sample_weight" in rows else None}
    if positive is None:
        values = {"macro_f1": metrics.f1_score(actual, said, average="macro", **weights)}
        if "order" in study.flags or study.classes[0] == 0:
            values["kappa_linear"] = metrics.cohen_kappa_score(
                actual, said, labels=study.classes, weights="linear", **weights
            )
    else:
        actual, said = actual == positive, said == positive
        values = {"recall": metrics.recall_score(actual, said, **weights)}
        values["f_beta"] = metrics.fbeta_score(actual, said, beta=study.flags.get("beta", 2), **weights)
    values["accuracy"] = metrics.accuracy_score(actual, said, **weights)
    if (scores := rows[study.models[model][1]].to_numpy()).size:
        values |= ranking(study, rows, scores)
    return values


def ranking(study, rows, scores):
    def area(label, column):
        return metrics.roc_auc_score(rows["actual"] == label, column, sample_weight=rows.get("sample_weight"))

    if scores.shape[1] == 1:
        return {"roc_auc": area(study.classes[1], scores[:, 0])}
    scores = softmax(scores, axis=1) if study.kind == "logit" else scores
    areas = {label: area(label, scores[:, at]) for at, label in enumerate(study.classes)}
    if "positive" in study.flags:
        return {"roc_auc": areas[study.flags["positive"]]}
    return {"macro_roc_auc": np.mean(list(areas.values()))}


def groups_of(study):
    """Each row's group, as numbers that sort as the report's do."""
    rows, by = study.rows, study.flags["group"]
    return 10 * (rows["site"] == "south") * ("site" in by) + np.digitize(rows["age"], [40, 65]) * ("age" in by)


def figures(part):
    """Every number in some of the JSON, by its path."""
    members = part.items() if isinstance(part, dict) else enumerate(part) if isinstance(part, list) else ()
    inner = {(key, *path): number for key, member in members for path, number in figures(member).items()}
    return {(): part} if isinstance(part, int | float) else inner


def test_every_model_and_group_has_scikit_learns_values(study, report):
    parts = [(report, study.on_show, study.rows)]
    if len(study.models) > 1:
        parts += [(part, name, study.rows) for part, name in zip(report["models"], study.models, strict=True)]
    if "group" in study.flags:
        groups = zip(report["groups"], study.rows.groupby(groups_of(study)), strict=True)
        parts += [(part, study.on_show, rows) for part, (_, rows) in groups]
    for part, model, rows in parts:
        values = expected(study, model, rows)
        assert {each: part["metrics"][each]["value"] for each in values} == pytest.approx(values)


def test_python_and_a_saved_analysis_give_the_commands_json(study, report, command):
    assert json.loads(command("saved.confusion", "--format=json")) == report
    assert evaluate_file("saved.confusion").to_dict() == report
    assert evaluate_file("rows.csv", **study.flags).to_dict() == report


def test_the_same_rows_as_arrays_give_the_same_figures(study, report):
    rows, flags = study.rows, study.flags
    labels = {name: rows[column] for name, (column, _) in study.models.items() if column}
    scores = {name: rows[columns].to_numpy() for name, (_, columns) in study.models.items() if columns}
    shared = ("threshold", "score_for", "no_answer", "prevalence", "level", "beta", "intervals", "wording")
    found = evaluate(
        rows["actual"],
        labels or None,
        y_score=scores or None,
        score_kind=study.kind if scores else None,
        pos_label=flags.get("positive"),
        model=study.on_show,
        labels=study.classes,
        order=study.classes if "order" in flags else None,
        groups=groups_of(study) if "group" in flags else None,
        sample_weight=rows.get("sample_weight"),
        cluster=rows.get("family"),
        **{name: flags[name] for name in shared if name in flags},
    ).to_dict()
    for key in ("counts", "metrics", "models", "groups", "comparison", "calibration", "net_benefit", "no_answer"):
        assert figures(found.get(key)) == pytest.approx(figures(report.get(key)), rel=1e-6), key
    assert [each["id"] for each in found["findings"]] == [each["id"] for each in report["findings"]]


def test_a_cell_lists_its_rows(study, command):
    flags = study.flags
    flags.setdefault("positive", study.classes[0])
    said = predictions(study, study.on_show)
    missed = study.rows["id"][said.index][(study.rows["actual"] == flags["positive"]) & (said != flags["positive"])]
    command("rows.csv", *study.arguments, "--cell=fn", "--output=missed.csv")
    assert sorted(pd.read_csv("missed.csv", encoding="utf-8-sig")["id"]) == sorted(missed)


def test_a_requirement_holds_up_to_the_value_in_any_report(study, command, seed):
    accuracy = expected(study, study.on_show, study.rows)["accuracy"]
    random = np.random.default_rng(seed)
    extras = [each for each in ("--brief", "--lang=bn", "--weak-spots", "--measure=accuracy") if random.random() < 0.4]
    arguments = ("rows.csv", *study.arguments, *extras, "--require=left_out<=50%")
    first, second = random.choice(["text", "markdown", "latex", "csv", "json"], 2, replace=False)
    assert command(*arguments, f"--format={first}", f"--require=accuracy>={accuracy - 1e-6:.7f}")
    assert command(*arguments, f"--format={second}", f"--require=accuracy>={accuracy + 1e-6:.7f}", status=1)

"""Small random documents of every kind are reported without a fault, and claim nothing that their figures deny."""

import json
from contextlib import suppress

import numpy as np
import pytest

from confusion_gui.arrays.build import CodedModel, CodedRows, CodedScores, Coding, build
from confusion_gui.core import Analysis, Refusal
from confusion_gui.core.document import Document
from confusion_gui.core.scores import Target
from confusion_gui.core.tally import MISSING, NO_ANSWER
from confusion_gui.export import render
from confusion_gui.present.focus import Focus


def model_of(random, name, actual, classes):
    answers = [*range(classes), MISSING, *[NO_ANSWER] * (classes == 2)][: random.integers(1, classes + 3)]
    said = np.where(
        random.random(len(actual)) < random.choice([0, 0.7, 1]), actual, random.choice(answers, len(actual))
    )
    owners = [[], [random.integers(classes)], range(classes if classes > 2 else 1)][random.integers(3)]
    gaps = np.where(random.random(len(actual)) < random.choice([0, 0.3]), np.nan, 0)
    columns = tuple(
        CodedScores(
            f"{name}{label}", int(label), random.normal(random.choice([-3, 0, 3]) * (actual == label)).round() + gaps
        )
        for label in owners
    )
    return CodedModel(name, None if len(columns) == 1 and random.random() < 0.5 else said.astype(np.int16), columns)


def document_of(random):
    classes, cases = int(random.integers(2, 5)), random.choice([1, 3, 12, 60])
    actual = random.choice(classes, cases, p=random.dirichlet([1] * classes)).astype(np.int16)
    models = tuple(model_of(random, name, actual, classes) for name in "ABC"[: random.integers(1, 4)])
    groups = {"group": Coding(("x", "y", "z"), random.integers(-1, 3, cases).astype(np.int16))}
    rows = CodedRows(labels=tuple("abcd"[:classes]), actual=actual, models=models, dimensions=groups)
    document = Document(cases=build(rows), positive=random.choice([None, 0, 1]))
    with suppress(Refusal):
        document = document.with_thresholds(Target("youden")) if random.random() < 0.3 else document
    return document.with_no_answer(random.choice(["wrong", "exclude", "positive", "negative"]).item())


@pytest.mark.parametrize("seed", range(4))
def test_any_small_document(seed):
    random = np.random.default_rng(seed)
    for _ in range(40):
        analysis = Analysis(document_of(random))
        text = " ".join(render("text", analysis, Focus()).split())
        result = json.loads(render("json", analysis, Focus()))
        metrics = {measure_id: each["value"] for measure_id, each in result["metrics"].items()}
        if "makes no errors" in text:
            assert (metrics["accuracy"], result["scope"] == "one_against_rest") == (1, False)
        if "does tell the classes apart" in text or result["verdict"]["id"] == "above_baseline":
            assert metrics["kappa"] > 0

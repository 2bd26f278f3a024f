"""Each score has its own kind and its own class."""

import math

import numpy as np
import pytest
from scipy.special import logit, softmax
from sklearn.metrics import roc_auc_score

from confusion_gui.core.analysis import Analysis
from tests.data.support import classifier, counts_of, csv_of, read, refusal

ACTUAL, PROBABILITY, PREDICTED = classifier(1)
STRAYING = PROBABILITY * 1.02 - 0.01


@pytest.mark.parametrize(
    ("name", "values", "kind", "start"),
    [
        ("score", PROBABILITY, "probability", 0.5),
        ("prediction", STRAYING, "probability", 0.5),
        ("logit", PROBABILITY, "probability", 0.5),
        ("risk", PROBABILITY * 100, "percent", 50),
        ("logit", logit(PROBABILITY), "logit", 0),
        ("log_prob", np.log(PROBABILITY), "log-probability", math.log(0.5)),
        ("margin", logit(PROBABILITY), "marker", 0),
    ],
)
def test_kinds(name, values, kind, start):
    document = read(csv_of({"actual": ACTUAL, name: values}))
    assert (document.scores.kind, document.threshold.value, document.counts) == (
        kind,
        start,
        counts_of(ACTUAL, PREDICTED),
    )


def test_a_concentration_is_no_probability_unless_the_user_says_so():
    content = csv_of({"disease": ACTUAL, "protein": STRAYING})
    document = read(content, score=("protein",))
    assert (document.scores.kind, document.threshold.tuned) == ("marker", True)
    assert read(content, score=("protein",), score_kind="Probability").threshold.value == 0.5


@pytest.mark.parametrize("classes", [2, 4])
def test_logits_go_through_softmax(classes):
    chance = np.random.default_rng(classes)
    actual = chance.integers(0, classes, 200)
    logits = chance.normal(2 * np.eye(classes)[actual]) + chance.normal(0, 5, (200, 1))
    document = read(csv_of({"label": actual, **{f"logit_{at}": logits[:, at] for at in range(classes)}}), positive="1")
    assert (len(document.cases.models), document.counts) == (1, counts_of(actual == 1, logits.argmax(axis=1) == 1))
    expected = roc_auc_score(actual == 1, softmax(logits, axis=1)[:, 1])
    assert Analysis(document)["roc_auc"].value == pytest.approx(expected)


@pytest.mark.parametrize("labels", [["1", "2", "3"], ["ash", "elm", "oak"], ["1", "2"]])
def test_scores_numbered_from_zero_follow_the_sorted_classes(labels):
    chance = np.random.default_rng(1)
    actual = chance.integers(0, len(labels), 90)
    scores = softmax(chance.normal(2 * np.eye(len(labels))[actual]), axis=1)
    content = csv_of({"actual": np.array(labels)[actual], **{f"prob_{at}": own for at, own in enumerate(scores.T)}})
    assert read(content, positive=labels[1]).counts == counts_of(actual == 1, scores.argmax(axis=1) == 1)


MARKERS = csv_of({"ill": np.array(["no", "yes"])[ACTUAL], "low": 5 - 2 * PROBABILITY, "a=b": 3 * PROBABILITY})
CHOSEN = {"actual": "ill", "score": ("low", "a=b")}


@pytest.mark.parametrize("score_for", [("low=no", "a=b=yes"), ("no", "a=b=yes"), ("LOW=No",)])
def test_each_marker_has_its_own_class(score_for):
    models = Analysis(read(MARKERS, **CHOSEN, score_for=score_for)).models
    assert [card["roc_auc"].value for card in models] == pytest.approx([roc_auc_score(ACTUAL, PROBABILITY)] * 2)


def test_a_class_may_hold_an_equals_sign():
    content = csv_of({"actual": np.array(["<=50K", ">50K"])[ACTUAL], "score": PROBABILITY})
    assert read(content, score_for="<=50K").scores.speaks_for == 0


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"score_for": "high=no"}, "no score “high”"),
        ({"score_for": "low=maybe"}, "no class “maybe”"),
        ({"score_kind": "odds"}, "“odds”"),
        ({"score_kind": "low=probability"}, "“low” cannot be of the kind “probability”"),
        ({"score_kind": "log-probability"}, "“log-probability”"),
        ({"score_kind": "confidence"}, "“confidence”"),
    ],
)
def test_what_cannot_be_is_refused_by_name(settings, named):
    assert named in str(refusal(MARKERS, **CHOSEN, **settings))


def test_high_probabilities_are_a_confidence_unless_the_user_says_otherwise():
    content = "actual,predicted,score\n1,1,.9\n1,0,.8\n0,1,.7\n0,0,.6\n0,0,.55\n"
    assert read(content).scores.kind == "confidence"
    assert Analysis(read(content, score_kind="probability", score_for="1"))["roc_auc"].value == 1

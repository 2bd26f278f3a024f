"""pandas in and out."""

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from confusion_gui.core import Counts, Refusal, analyse
from confusion_gui.frames import analyse_frame, measures_frame


@pytest.fixture
def frame():
    random = np.random.default_rng(0)
    actual = random.random(500) < 0.3
    score = np.clip(random.normal(0.35 + 0.3 * actual, 0.2), 0, 1)
    return pd.DataFrame({"y_pred": (score > 0.6).astype(int), "y_true": actual, "probability": score})


def test_a_shuffled_frame_agrees_with_scikit_learn(frame):
    table = measures_frame(analyse_frame(frame.sample(frac=1, random_state=1)))
    assert table.value["f1"] == pytest.approx(metrics.f1_score(frame.y_true, frame.y_pred))
    assert table.value["roc_auc"] == pytest.approx(metrics.roc_auc_score(frame.y_true, frame.probability))


def test_columns_and_the_positive_class_can_be_named(frame):
    frame.columns = ["left", "right", 2]
    with pytest.raises(Refusal):
        analyse_frame(frame[["left", "right"]])
    analysis = analyse_frame(frame, actual="right", predicted="left", positive=0)
    assert analysis["recall"].value == pytest.approx(metrics.recall_score(frame.right, frame.left, pos_label=0))


@pytest.mark.parametrize("axes", [("y_true", "y_pred"), ("y_pred", "y_true")])
def test_a_crosstab_goes_by_its_names(frame, axes):
    tn, fp, fn, tp = metrics.confusion_matrix(frame.y_true, frame.y_pred).ravel()
    table = pd.crosstab(*(frame[axis].astype(int) for axis in axes))
    assert analyse_frame(table).counts == Counts(tp=tp, fn=fn, fp=fp, tn=tn)


def test_mixed_and_missing_labels_are_accounted_for():
    analysis = analyse_frame(pd.DataFrame({"actual": [1, "1", 0, None], "predicted": [1.0, 0.0, 0.0, 1.0]}))
    assert analysis.counts == Counts(tp=1, fn=1, fp=0, tn=1)
    assert analysis.document.source.rows_left_out == 1


def test_an_undefined_value_is_missing_not_zero():
    precision = measures_frame(analyse(Counts(tp=0, fn=4, fp=0, tn=6))).loc["precision"]
    assert pd.isna(precision.value)
    assert precision.reason == "no case was predicted “positive”"


def test_a_spare_size_column_does_not_multiply_named_cases(frame):
    spare = frame.assign(size=np.arange(500) % 7 + 1)
    named = {"actual": "y_true", "predicted": "y_pred"}
    assert analyse_frame(spare, **named).counts.total == 500
    assert analyse_frame(spare, count="size", **named).counts.total == spare["size"].sum()
    table = frame.value_counts(["y_true", "y_pred"]).reset_index()
    assert analyse_frame(table, **named).counts.total == 500


def test_no_type_of_column_or_index_blocks_a_table(frame):
    bands = pd.cut(np.arange(500), [-1, 99, 500])
    odd = frame.assign(band=bands, month=pd.Period("2020-01"), tag=pd.Categorical([1, "a"] * 250), id=np.arange(500))
    odd = odd.assign(y_pred=pd.arrays.SparseArray(frame.y_pred), phase=1j).set_index("id", drop=False)
    analysis = analyse_frame(pd.concat([odd, odd[["tag"]]], axis=1), group="band")
    assert analysis["f1"].value == pytest.approx(metrics.f1_score(frame.y_true, frame.y_pred))
    assert {card.name: card.total for card in analysis.groups} == {"(-1, 99]": 100, "(99, 500]": 400}


def test_bands_may_be_a_dict_of_lists(frame):
    analysis = analyse_frame(frame.assign(age=np.arange(500) % 100), bands={"age": [40, 65]})
    assert [card.total for card in analysis.groups] == [200, 125, 175]


def test_a_misspelled_orientation_is_refused(frame):
    with pytest.raises(Refusal, match="rows_are"):
        analyse_frame(pd.crosstab(frame.y_true, frame.y_pred), rows_are="Predicted")

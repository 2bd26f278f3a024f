"""Truth and predictions in separate files."""

import random

import numpy as np
import pytest
from scipy.special import logit
from sklearn.metrics import roc_auc_score

from confusion_gui.core.counts import Counts
from confusion_gui.data.load import load
from tests.data.support import (
    KNOWN,
    KNOWN_AUC,
    assumed,
    auc,
    classifier,
    counts_of,
    csv_of,
    left_out,
    named,
    read,
    refusal,
    table,
)


def backwards(content):
    header, *rows = content.splitlines()
    return "\n".join([header, *reversed(rows), ""])


TRUTH = table("PassengerId,Sex,Survived", "{i},{f},{a}")
SUBMISSION = backwards(table("PassengerId,Survived", "{i},{p}"))

PAIRS = {
    "Kaggle": (TRUTH, SUBMISSION),
    "a solution file": (table("id,target,Usage", "{i},{a},Public"), backwards(table("id,target", "{i},{p}"))),
    "probabilities": (table("id,target", "{i},{a}"), backwards(table("id,target", "{i},{s}"))),
    "a score for each class": (
        table("id,label", "{i},{a}", ("cat", "dog")),
        backwards(table("id,cat,dog", "{i},{r},{s}")),
    ),
    "named predictions": (table("id,actual", "{i},{a}"), backwards(table("id,actual,pred,prob", "{i},{a},{p},{s}"))),
    "other names": (table("ImageId,truth", "{i},{a}"), backwards(table("image_id,Category", "{i},{p}"))),
    "ids named differently": (table("patient_id,y", "{i},{a}"), backwards(table("ID,y", "{i},{p}"))),
    "ids in words": (table("filename,label", "img{i}.png,{a}"), backwards(table("filename,label", " img{i}.png,{p}"))),
    "a key with no telling name": (table("url,label", "a/{i},{a}"), backwards(table("url,label", "a/{i},{p}"))),
    "ids spelled differently": (table("id,label", "{i:03},{a}"), backwards(table("id;label", "{i}.0;{p}"))),
    "sparse ids": (table("id,label", "{i}000000007,{a}"), backwards(table("id,label", "{i}000000007,{p}"))),
    "an index beside the id": (table(",id,label", "{i},{i},{a}"), backwards(table(",id,label", "1{i},{i},{p}"))),
}


@pytest.mark.parametrize(("truth", "predictions"), named(PAIRS))
def test_rows_are_matched_by_id(truth, predictions):
    first = read(truth, predictions)
    for document in (first, load(first.source.choices.guessed)):
        assert (document.counts, document.source.rows_read, len(document.cases.models)) == (KNOWN, KNOWN.total, 1)
        assert document.scores is None or auc(document) == KNOWN_AUC
    assert "join" in assumed(first)


def test_missing_and_extra_ids_are_counted():
    document = read(TRUTH + "13,0,1\n,0,1\n", SUBMISSION + "98,1\n99,0\n")
    assert document.counts == KNOWN
    assert left_out(document) == {
        "no id": (1, (15,)),
        "an id that is missing from the predictions": (1, (14,)),
        "an id that is missing from the actual labels": (2, (14, 15)),
    }


def test_duplicate_ids_are_refused_with_their_lines():
    assert "duplicate id, on lines 2 and 14" in str(refusal(TRUTH, SUBMISSION + "12,1\n"))


def test_ids_in_words_that_repeat_or_lack_a_match():
    truth, said = table("id,y", "c{i},{a}"), backwards(table("id,y", "c{i},{p}"))
    assert "lines 13 and 14" in str(refusal(truth + "c12,1\n", said))
    assert "lines 14 and 15" in str(refusal(truth, said + "x,1\nx,0\n"))
    document = read(truth + "lost,1\n,1\n", said + "extra,1\n,0\n")
    assert (document.counts, document.cases.unpredicted, document.cases.unmatched) == (KNOWN, {1: 1}, 3)


def test_ids_with_nothing_in_common_are_refused():
    assert "id" in refusal(TRUTH, table("PassengerId,Survived", "x{i},{p}")).settings


@pytest.mark.parametrize(("header", "key"), [("", ""), (",", "{i},")])
def test_files_with_no_id_are_paired_in_order(header, key):
    document = read(table(header + "label", key + "{a}"), table(header + "label", key + "{p}"))
    assert document.counts == KNOWN
    assert "Rows are paired in their order." in [str(own.text) for own in document.source.assumptions]


@pytest.mark.parametrize(
    "files",
    [
        (table("id,label", "{i},{a}"), table("label", "{p}")),
        (table(",label", "{i},{a}"), backwards(table(",label", "{i},{p}"))),
    ],
    ids=["one has an id", "the same row numbers in another order"],
)
def test_order_is_asked_about_where_it_may_differ(files):
    assert refusal(*files).settings == ("id", "by_row_order")
    assert read(*files, by_row_order=True).counts.total == KNOWN.total


def test_bare_columns_in_row_order():
    labels = ("not spam", "spam")
    assert read(table("", "{a}", labels), table("", "{p}", labels), by_row_order=True).counts == KNOWN
    assert auc(read(table("", "{a}"), table("", "{s}"), by_row_order=True)) == KNOWN_AUC


def test_a_gap_keeps_its_place_in_row_order():
    document = read("y\n1\n1\n0\n0\n1\n", "y\n1\n\n0\n0\n1\n", by_row_order=True)
    assert (document.counts, document.source.rows_left_out) == (Counts(tp=2, fn=0, fp=0, tn=2), 1)


def test_files_of_different_lengths_cannot_be_paired_in_order():
    assert "has 3" in str(refusal("y\n1\n0\n1\n", "y\n1\n0\n", by_row_order=True))


def test_each_later_file_adds_a_model():
    own = table("id,actual,predicted", "{i},{a},{p}")
    first = read(
        own, table("id,predicted", "{i},{a}"), backwards(table("id,svm_prob", "{i},{s}")).replace("12,0.23\n", "")
    )
    for document in (first, load(first.source.choices.guessed)):
        assert [model.name for model in document.cases.models] == ["file1", "file2", "svm_prob"]
        assert [document.counts_of(model).tn for model in range(3)] == [6, 8, 5]
        assert [own.rows for own in document.source.partly_used] == [1]


def test_many_ids_in_words():
    ids = list(range(150_000))
    truth = "id,y\n" + "".join(f"case-{n},{n % 2}\n" for n in ids)
    random.Random(1).shuffle(ids)
    predictions = "id,y\n" + "".join(f"case-{n},{int(n % 3 == 0)}\n" for n in ids)
    assert read(truth, predictions).counts == Counts(tp=25_000, fn=50_000, fp=25_000, tn=50_000)


def test_row_id_is_an_id():
    document = read("shop_id,row_id,label\n1,1,1\n1,2,0\n2,3,0\n", "shop_id,row_id,label\n2,3,1\n1,2,0\n1,1,1\n")
    assert (document.counts.tp, document.counts.fp, document.counts.tn) == (1, 1, 1)


ACTUAL, PROBABILITY, PREDICTED = classifier(1)
IDS = np.arange(120)
MIXED = np.random.default_rng(0).permutation(120)


def test_a_header_of_zero_is_no_row_where_the_file_is_one_longer():
    document = read(csv_of({"label": ACTUAL}), csv_of({"0": PREDICTED}))
    assert document.counts == counts_of(ACTUAL, PREDICTED)
    assert list(left_out(document).values()) == [(1, (1,))]
    assert "paired" in str(refusal(csv_of({"label": ACTUAL}), csv_of({"1": PREDICTED})))


def test_ids_counted_from_zero_and_from_one_are_asked_about():
    files = csv_of({"id": IDS + 1, "label": ACTUAL}), csv_of({"id": IDS, "pred": PREDICTED})
    assert "by_row_order" in refusal(*files).settings
    assert read(*files, by_row_order=True).counts == counts_of(ACTUAL, PREDICTED)
    assert read(*files, id="id").counts == counts_of(ACTUAL[:-1], PREDICTED[1:])


def test_predictions_whose_row_numbers_are_shuffled_are_asked_about():
    truth = csv_of({"label": ACTUAL})
    assert "by_row_order" in refusal(truth, csv_of({"index": MIXED, "pred": PREDICTED[MIXED]})).settings
    assert read(truth, csv_of({"index": MIXED * 3, "pred": PREDICTED})).counts == counts_of(ACTUAL, PREDICTED)


def test_files_whose_truths_differ_are_not_two_models():
    first = csv_of({"id": IDS, "y_true": ACTUAL, "y_pred": PREDICTED})
    assert "differs" in str(refusal(first, csv_of({"id": IDS, "y_true": ACTUAL[MIXED], "y_pred": PREDICTED[MIXED]})))
    same = csv_of({"id": MIXED, "y_true": ACTUAL[MIXED], "y_pred": PREDICTED[MIXED]})
    assert read(first, same).counts_of(1) == counts_of(ACTUAL, PREDICTED)


def test_a_pair_of_probabilities_takes_its_classes_from_the_joined_truth():
    scores = csv_of({"id": MIXED, "dog": PROBABILITY[MIXED], "cat": 1 - PROBABILITY[MIXED]})
    assert read(csv_of({"id": IDS, "label": ACTUAL}), scores).counts == counts_of(ACTUAL, PREDICTED)


def test_bare_logits_are_one_model_and_go_through_softmax():
    logits = np.c_[-logit(PROBABILITY), logit(PROBABILITY)] / 2 + MIXED[:, None] / 200
    document = read(csv_of({"label": ACTUAL}), "".join(f"{low},{high}\n" for low, high in logits))
    assert (len(document.cases.models), auc(document)) == (
        1,
        pytest.approx(roc_auc_score(ACTUAL, PROBABILITY), abs=1e-3),
    )


@pytest.mark.parametrize("cell", ["{z}", "{p}.0"])
def test_a_zero_above_decimals_is_a_header(cell):
    document = read(table("0", "{a}"), table("0", cell))
    assert document.counts == KNOWN
    assert "leading_zero" not in assumed(document)


def test_a_zero_is_a_score_where_other_whole_scores_are_bare_too():
    document = read("1\n1\n0\n1\n0\n", "0\n0.9\n0\n1\n0.6\n")
    assert document.counts == Counts(tp=2, fn=1, fp=1, tn=1)


def test_a_zero_that_may_be_a_header_is_stated():
    document = read(table("0", "{a}"), table("0", "{p}"))
    assert document.counts == Counts(tp=3, fn=1, fp=2, tn=7)
    assert "leading_zero" in assumed(document)
    assert "leading_zero" not in assumed(read(table("0", "{a}"), table("", "{p}")))

"""Training rows are never pooled with test rows, and a filter keeps the rows that it names."""

import numpy as np
import pytest

from confusion_gui.core.counts import Cell
from confusion_gui.data.rows import left_out_rows, rows_behind
from confusion_gui.present.translation import show
from tests.data.support import classifier, counts_of, csv_of, left_out, read, refusal, unused

ACTUAL, PROBABILITY, PREDICTED = classifier(1, 300)
PART = np.random.default_rng(2).integers(0, 3, 300)
AGE = np.random.default_rng(3).integers(20, 90, 300)
OUTPUTS = [{"predicted": PREDICTED}, {"probability": PROBABILITY}]


def with_split(name, values, outputs=OUTPUTS[0], actual=ACTUAL):
    return csv_of({name: np.array(values)[PART], "actual": actual, **outputs})


def counts_where(rows):
    return counts_of(ACTUAL[rows], PREDICTED[rows])


@pytest.mark.parametrize("outputs", OUTPUTS)
@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("split", ["train", "val", "test"]),
        ("type", ["Training", "dev", "Holdout"]),
        ("conjunto", ["entrenamiento", "validación", "prueba"]),
        ("set", ["train set", "train set", "Test set"]),
        ("in_test_set", [False, False, True]),
        ("is_train", [1, 1, 0]),
        ("sample", ["in-sample", "in-sample", "out-of-sample"]),
        ("cohort", ["development", "development", "validation"]),
        ("split", ["train", "unassigned", "test"]),
        ("source", ["train.csv", "val.csv", "test.csv"]),
        ("fold", ["0", "1", "test"]),
        ("used_for_training", ["yes", "yes", "no"]),
        ("数据集", ["训练集", "验证集", "测试集"]),
    ],
)
def test_the_test_rows_are_reported(name, values, outputs):
    document = read(with_split(name, values, outputs))
    source = document.source
    assert (document.counts, source.choices.guessed.split) == (counts_where(PART == 2), name)
    assert (source.rows_read, source.rows_used) == (300, (PART == 2).sum())
    assert all(reason.on_purpose for reason in source.left_out)
    assert sorted(line for cell in Cell for line in rows_behind(document, cell).lines) == [
        *np.flatnonzero(PART == 2) + 2
    ]
    assert left_out_rows(document, limit=300).lines == tuple(np.flatnonzero(PART != 2) + 2)


def test_another_split_is_shown_without_the_file():
    document = read(with_split("split", ["train", "val", "test"]))
    assert [split.purpose for split in document.splits] == ["test", "validation", "training"]
    assert document.with_split("train").counts == counts_where(PART == 0)
    assert "flatter" in str(document.with_split("train").source.assumptions[0].text)


def test_validation_rows_stand_in_for_test_rows_with_no_truth():
    content = with_split("split", ["train", "val", "test"], actual=np.where(PART == 2, "", ACTUAL.astype(str)))
    assert read(content).counts == counts_where(PART == 1)


def test_a_code_on_every_test_row_is_a_hidden_truth():
    content = with_split("split", ["train", "val", "test"], actual=np.where(PART == 2, -1, ACTUAL))
    assert read(content).counts == counts_where(PART == 1)


def test_ids_that_start_again_in_each_split_are_no_clusters():
    ids = [(PART[:row] == PART[row]).sum() for row in range(300)]
    content = with_split("split", ["train", "val", "test"], {"predicted": PREDICTED, "id": ids})
    assert not read(content).source.choices.guessed.cluster


def test_spellings_of_a_split_are_one():
    assert read(with_split("split", ["train", "test.", "Test"])).counts == counts_where(PART > 0)


def test_the_default_is_lifted():
    content = with_split("split", ["train", "val", "test"])
    assert read(content, split="").counts == read(content, group="split").counts == counts_of(ACTUAL, PREDICTED)
    assert read(content, where="split=val").counts == counts_where(PART == 1)


@pytest.mark.parametrize(
    ("name", "values"),
    [("transport", ["train", "bus", "car"]), ("train", [0, 0, 1]), ("assay", ["Test A", "Test B", "Test C"])],
)
def test_a_feature_is_no_split(name, values):
    assert read(with_split(name, values)).source.rows_used == 300


@pytest.mark.parametrize(("name", "values"), [("is_valid", [0, 0, 1]), ("split", [0, 1, 2])])
def test_a_doubtful_split_is_listed(name, values):
    assert unused(read(with_split(name, values))) == {name: "split"}


def test_splits_that_differ_or_say_nothing_are_asked_about():
    words = np.array(["train", "test"])
    assert refusal(csv_of({"a": words[PART % 2], "b": words[AGE % 2], "y": ACTUAL, "pred": PREDICTED})).settings == (
        "split",
    )
    assert "where" in refusal(with_split("part", ["a", "b", "c"]), split="part").settings


def test_test_rows_far_down_a_sorted_file():
    document = read("set,actual,predicted\n" + "train,1,1\ntrain,0,0\n" * 100_000 + "test,1,0\ntest,0,0\n")
    assert document.counts == counts_of([1, 0], [0, 0])


DAYS = np.array([f"2024-03-{day:02} 12:00" for day in AGE - 19 >> 2 | 1])
TABLE = {"age": AGE, "site": np.array(["North", "south", ""])[PART], "a<b": PART, "day": DAYS, "actual": ACTUAL}


@pytest.mark.parametrize("outputs", OUTPUTS)
@pytest.mark.parametrize(
    ("where", "rows"),
    [
        ("age>=65", AGE >= 65),
        (("age > 40", "AGE<=60.5", "site!=north"), (AGE > 40) & (AGE <= 60) & (PART != 0)),
        ("site='south'", PART == 1),
        ("site=", PART == 2),
        ("a<b==1.0", PART == 1),
        ("day<=2024-03-09", DAYS < "2024-03-10"),
    ],
)
def test_filters(where, rows, outputs):
    document = read(csv_of(TABLE | outputs), where=where)
    assert (document.counts, document.source.rows_read) == (counts_where(rows), 300)
    assert left_out(document) == {"outside the filter": ((~rows).sum(), ())}
    assert not document.cases.unpredicted


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ("age>200", "leaves no rows"),
        ("height>1", "“height”"),
        ("age", "cannot be read"),
        ("site>3", "needs numbers"),
        ("age>__import__('os').getpid()", "needs numbers"),
    ],
)
def test_bad_filters(where, cause):
    refused = refusal(csv_of(TABLE | OUTPUTS[0]), where=where)
    assert cause in str(refused)
    assert "where" in refused.settings


def test_a_filter_on_either_of_two_files():
    truth = csv_of({"id": range(300), "age": AGE, "actual": ACTUAL})
    long = csv_of({"id": [*range(300)] * 2, "model": ["a"] * 300 + ["b"] * 300, "pred": [*1 - PREDICTED, *PREDICTED]})
    assert "where" in refusal(truth, long).settings
    document = read(truth, long, where=("model=b", "age>=65"))
    assert document.counts == counts_where(AGE >= 65)
    assert (document.cases.unpredicted, document.cases.unmatched) == ({}, 0)


def test_a_table_of_counts_cannot_be_filtered():
    assert refusal("TP,FN,FP,TN\n1,2,3,4\n", where="TP>0").settings == ("where",)


def test_bands_and_crossed_groups_give_the_filters_that_keep_them():
    content = csv_of(TABLE | {"dose": PROBABILITY * 7} | OUTPUTS[0])
    document = read(content, group=("site", "age"), bands="age=40,65")
    assert [show(name) for name in document.cases.groups[:2]] == ["North · age under 40", "North · age 40 to under 65"]
    where = document.source.group_filters[document.cases.groups[4]]
    assert read(content, where=where).counts == counts_where((PART == 1) & (AGE >= 40) & (AGE < 65))
    quarters = read(content, group="dose").cases.tally.matrices_by("group", 0)
    assert [matrix.total for matrix in quarters.values()] == pytest.approx([75] * 4, abs=4)


def test_initials_under_the_name_of_a_split_are_read():
    assert read(with_split("data_split", ["tr", "va", "te"])).counts == counts_where(PART == 2)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("split", [0, 1, 2]),
        ("data_split", [0, 1, 2]),
        ("split_id", [0, 1, 2]),
        ("original_split", ["a", "b", "c"]),
        ("train_val_test", [0, 1, 2]),
        ("part", ["tr", "va", "te"]),
    ],
)
def test_a_split_in_an_unknown_code_is_listed(name, values):
    document = read(with_split(name, values))
    assert (document.source.rows_used, unused(document)[name]) == (300, "split")

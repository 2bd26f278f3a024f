"""Spellings, gaps and the positive class."""

# ruff: noqa: E501 (one sample to a line)

import pytest

from confusion_gui.core.counts import Counts
from tests.data.support import KNOWN, assumed, read, refusal, table


def pairs(actual, predicted):
    return "actual,predicted\n" + "".join(f'"{a}","{p}"\n' for a, p in zip(actual, predicted, strict=True))


@pytest.mark.parametrize(
    "labels",
    [
        ("0", "1"), ("-1", "1"), ("1", "2"), ("2", "10"), ("False", "True"), ("no", "yes"), ("N", "Y"), ("f", "t"),
        ("neg", "pos"), ("-", "+"), ("না", "হ্যাঁ"), ("normal", "abnormal"), ("healthy", "pneumonia"), ("None", "Tumor"),
        ("benign", "malignant"), ("not fraud", "fraud"), ("Non-Toxic", "Toxic"), ("nontoxic", "toxic"), ("ham", "spam"),
        ("healthy", "not healthy"), ("No Finding", "Effusion"), ("tested_negative", "tested_positive"),
        ("HER2-", "HER2+"), ("LABEL_0", "LABEL_1"), ("স্প্যাম নয়", "স্প্যাম"),
    ],
    ids="/".join,
)  # fmt: skip
def test_the_positive_class_goes_by_meaning_even_where_it_is_common(labels):
    negative, positive = labels
    assert read(pairs([positive, positive, negative], [positive, negative, negative])).names.positive == positive


@pytest.mark.parametrize("labels", [("cat", "dog"), ("dog", "cat"), ("M", "F"), ("F", "M"), ("EU", "NA")], ids="/".join)
def test_otherwise_it_is_the_rarer_one(labels):
    document = read(table("actual,predicted", "{a},{p}", labels))
    assert (document.counts, document.names.positive) == (KNOWN, labels[1])
    assert "fewest" in str(document.source.assumptions[0].text)


@pytest.mark.parametrize(
    ("label", "labels", "is_positive"),
    [("0", ("0", "1"), False), ("1", ("0", "1"), True), ("No", ("No", "Yes"), False), ("cat", ("cat", "not cat"), True),
     ("healthy", ("healthy", "not healthy"), False), ("False", ("False", "True"), False)],
)  # fmt: skip
def test_a_lone_class_gets_a_partner(label, labels, is_positive):
    document = read(pairs([label] * 3, [label] * 3))
    assert tuple(map(str, document.cases.labels)) == labels
    assert (document.counts.tp, document.counts.tn) == ((3, 0) if is_positive else (0, 3))


@pytest.mark.parametrize(
    "said", [("0.0", "1.0"), ("0e0", "1e0"), ("০", "১"), ("False", "TRUE"), ("[0]", "tensor(1)"), ("b'0'", " 1 ")]
)
def test_spellings_of_a_number_merge(said):
    document = read(table("actual,predicted", "{a},{p}", said=said))
    assert (document.counts, document.cases.labels) == (KNOWN, ("0", "1"))


def test_spellings_of_a_word_merge_and_are_reported():
    content = pairs(["Café", "Café", "tea", "milk"], ["cafe\u0301 ", "CAFÉ", "Tea.", "milk"])
    assert read(content).cases.labels == ("Café", "milk", "tea")
    assert "merged_spellings" in assumed(read(content))
    assert len(read(content, keep_spellings=True).cases.labels) == 6


@pytest.mark.parametrize("labels", [["A", "a", "B", "C"], ["1.1", "1.10", "2.1", "3.1"], ["1.1", "1.10", "1.2"]])
def test_symbols_in_both_columns_stay_apart_among_many_classes(labels):
    assert sorted(read(pairs(labels, labels)).cases.labels) == sorted(labels)


@pytest.mark.parametrize(
    ("labels", "said"),
    [(("0", "1"), ("-1", "1")), (("no", "yes"), ("0", "1")), (("0", "1"), ("N", "Y")), (("False", "True"), ("no", "yes")),
     (("not spam", "spam"), ("0", "1")), (("Healthy", "Diseased"), ("Negative", "Positive"))],
)  # fmt: skip
def test_two_codings_are_matched_by_meaning(labels, said):
    document = read(table("actual,predicted", "{a},{p}", labels, said))
    assert (document.counts, document.names.positive) == (KNOWN, labels[1])
    assert "two_codings" in assumed(document)


@pytest.mark.parametrize(
    ("labels", "said"), [("BM", "24"), ("01", "12"), (("benign", "malignant"), "01"), (("cat", "dog"), "01")]
)
def test_labels_that_cannot_be_matched_are_refused(labels, said):
    assert "cannot be matched" in str(refusal(table("actual,predicted", "{a},{p}", labels, said)))


@pytest.mark.parametrize("gap", ["", " ", "NaN", "NA", "n/a", "null", "?", "#N/A", "#DIV/0!", "None", "-", "<NA>"])
def test_gaps_are_left_out(gap):
    document = read(table("id,actual,predicted", "{i},{a},{p}") + f"13,{gap},1\n14,0,{gap}\n15,{gap},{gap}\n")
    assert (document.counts, document.source.rows_read, document.source.rows_left_out) == (KNOWN, 15, 3)


def test_none_is_a_gap_among_numbers_whatever_the_other_column_holds():
    assert read(pairs(["yes", "no", "no"], ["1", "0", "None"])).counts == Counts(tp=1, fn=0, fp=0, tn=1)


def test_the_positive_class_may_be_absent_where_only_one_occurs():
    document = read(pairs(["healthy"] * 2, ["healthy"] * 2), positive="cancer")
    assert (document.names.positive, document.counts.tn) == ("cancer", 2)


def test_na_beside_yes_is_a_gap():
    assert read(pairs(["yes", "NA", "yes"], ["yes", "NA", "NA"])).counts == Counts(tp=1, fn=0, fp=0, tn=0)


def test_a_label_seen_only_in_a_row_left_out_is_no_class():
    assert read(table("actual,predicted", "{a},{p}") + "unsure,\n").cases.labels == ("0", "1")


@pytest.mark.parametrize("last", ["ALL,AML", "average,good", "2,2"])
def test_a_last_row_that_only_looks_like_totals_is_used(last):
    first, second = last.split(",")
    assert (
        read(f"actual,predicted\n0,0\n1,1\n1,0\n0,1\n{second},{second}\n{first},{second}\n").source.rows_left_out == 0
    )


def test_classes_are_in_natural_order():
    labels = ["c10", "c9", "10", "9", "-1"]
    assert read(pairs(labels, labels)).cases.labels == ("-1", "9", "10", "c9", "c10")


def test_an_unknown_positive_class_lists_the_known_ones():
    question = refusal(table("actual,predicted", "{a},{p}"), positive="cat")
    assert (question.settings, question.choices.labels) == (("positive",), ("0", "1"))


def test_padding_by_a_nul_is_no_part_of_a_label():
    content = table("actual,predicted", "{a},{p}", ("healthy", "sick")).replace("sick", "sick\0", 1)
    assert read(content).counts == KNOWN


def test_ways_to_say_yes_in_one_column_merge():
    document = read(pairs(["yes", "Y", "1", "no", "N"], ["1", "1", "0", "0", "0"]))
    assert (document.counts, "merged_spellings" in assumed(document)) == (Counts(tp=2, fn=1, fp=0, tn=2), True)
    assert len(read(pairs("PNT", "PNT")).cases.labels) == 3


@pytest.mark.parametrize(("actual", "predicted"), [("1231", "0121"), ("1231", "0101"), ("0120", "1232")])
def test_classes_counted_from_zero_and_from_one_are_not_matched(actual, predicted):
    assert "cannot be matched" in str(refusal(pairs(actual, predicted)))

"""JSON whose keys are many, late or odd."""

import json

import pytest

from confusion_gui.core.counts import Counts
from tests.data.formats.files import FRAME
from tests.data.support import CASES, KNOWN, assumed, left_out, read, table

RECORDS = [{"actual": a, "predicted": p} for a, p, _ in CASES]


def lines(records, end="\n"):
    return "".join(json.dumps(record) + end for record in records)


def columns(document):
    return document.source.choices.previews[0].columns


@pytest.mark.parametrize("write", [lines, json.dumps])
@pytest.mark.parametrize("rows", [5_000, 40_000])
def test_a_key_that_comes_late_is_found(write, rows):
    records = [{"actual": n % 2} for n in range(rows)] + [{"actual": n % 2} for n in range(rows)] + RECORDS
    assert read(write(records)).counts == KNOWN


def test_a_known_key_in_a_new_place_is_found():
    records = [{"actual": 1, "old": {"pred": 1, "prob": 0.9}, "new": {"pred": 0}}] * 3000
    document = read(lines([*records, {"actual": 0, "old": {"pred": 1, "prob": 0.9}, "new": {"pred": 0, "prob": 0.1}}]))
    assert "new.prob" in columns(document)


@pytest.mark.parametrize("write", [lines, json.dumps])
def test_keys_that_vary_by_row_are_no_columns(write):
    words = [{f"word{row}x{n}": 1 for n in range(5)} for row in range(1200)]
    nested = read(write([record | {"words": own} for record, own in zip(RECORDS * 100, words, strict=True)]))
    assert (nested.counts.tp, columns(nested)) == (300, ("actual", "predicted", "words"))
    flat = read(write([record | own for record, own in zip(RECORDS * 100, words, strict=True)]))
    assert (flat.counts.tp, columns(flat), "rare_keys" in assumed(flat)) == (300, ("actual", "predicted"), True)


@pytest.mark.parametrize(
    "content", [lines(RECORDS, ",\n"), lines(RECORDS).replace("}", ", }", 3), lines(RECORDS, "\n\n")]
)
def test_trailing_commas_and_empty_lines_lose_no_row(content):
    document = read(content)
    assert (document.counts, left_out(document)) == (KNOWN, {})


@pytest.mark.parametrize(
    ("value", "spelled"),
    [('"2024-01-{:02}"', "2024-01-{i:02}"), ("184467440737095515{:02}", "184467440737095515{i:02}")],
)
def test_ids_keep_their_spelling(value, spelled):
    truth = "".join(f'{{"id": {value.format(n)}, "actual": {a}}}\n' for n, (a, _, _) in enumerate(CASES, 1))
    assert read(truth, table("id,predicted", spelled + ",{p}")).counts == KNOWN


def test_a_key_that_is_not_used_never_blocks():
    odd = [
        '"x": 1, "x": 2',
        '"x": "9999999-01-01"',
        '"x": [1, "a"]',
        '"x": {"y": 1e999}',
        '"x": "\\ud800"',
        '"x": null',
    ]
    content = "".join(json.dumps(record)[:-1] + f", {own}}}\n" for record, own in zip(RECORDS, odd * 2, strict=True))
    assert read(content).counts == KNOWN


@pytest.mark.parametrize("write", [lines, json.dumps])
@pytest.mark.parametrize("comment", ["# made by predict.py\n", "// run 3\n\n// seed 1\n"])
def test_leading_comments(write, comment):
    document = read(comment + write(RECORDS))
    assert (document.counts, left_out(document)) == (KNOWN, {})


def test_lists_beside_other_records():
    assert read(json.dumps({"history": [{"loss": 0.1}] * 50} | FRAME.to_dict("list"))).counts == KNOWN


def test_a_comma_after_the_last_record():
    assert read("[\n" + lines(RECORDS, ",\n") + "]\n").counts == KNOWN


def test_a_list_of_labels_and_a_list_of_probabilities():
    truth, pairs = json.dumps([a for a, _, _ in CASES]), json.dumps([[1 - s, s] for _, _, s in CASES])
    assert read(truth, pairs, by_row_order=True).counts == KNOWN


def test_a_models_counts_are_read_rather_than_its_list_of_errors():
    errors = [record for record in RECORDS if record["actual"] != record["predicted"]]
    assert read(json.dumps({"svm": KNOWN.as_dict() | {"errors": errors}})).counts == KNOWN


def test_a_choice_among_tables_is_stated():
    content = json.dumps({"svm": FRAME.to_dict("list"), "tree": FRAME.assign(predicted=1).to_dict("list")})
    assert (read(content).counts, "sheet" in assumed(read(content))) == (KNOWN, True)
    assert read(content, sheet="tree").counts.fn == 0


def test_lists_of_predictions_may_stand_under_their_models_names():
    actual, predicted = ([case[side] for case in CASES] for side in (0, 1))
    document = read(json.dumps({"y_true": actual, "predictions": {"svm": predicted, "forest": actual}}))
    counts = {str(model.name): document.counts_of(at) for at, model in enumerate(document.cases.models)}
    assert counts == {"predictions.svm": KNOWN, "predictions.forest": Counts(tp=4, fn=0, fp=0, tn=8)}

import csv
import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from confusion_gui import evaluate_file
from tests.cli.command import CANCER, output, refusal, report

PAYMENTS = Path(__file__).parents[2] / "resources" / "examples" / "synthetic-payments.csv"
ROWS = 1200


@pytest.fixture
def rows():
    """Site “c” is weak, and the other columns are noise."""
    random = np.random.default_rng(3)
    table = pd.DataFrame({"site": random.choice(list("abcd"), ROWS), "size": random.normal(50, 9, ROWS).round(2)})
    table["actual"] = random.integers(0, 2, ROWS)
    table["predicted"] = table.actual ^ (random.random(ROWS) < np.where(table.site == "c", 0.6, 0.1))
    return table


def spots(table, *files, decimal=".", **settings):
    """As the JSON has them. Python saves starting the command for each."""
    table.to_csv("rows.csv", index=False, decimal=decimal, sep=";")
    return evaluate_file("rows.csv", *files, weak_spots=True, **settings).to_dict()["weak_spots"]


def sizes(found):
    return [(spot["where"], spot["cases"], spot["errors"]) for spot in found]


def expected(table, site="c"):
    own = table[table.site == site]
    return [([f"site={site}"], len(own), (own.actual != own.predicted).sum())]


def test_the_example_misses_large_payments():
    table = pd.read_csv(PAYMENTS).query("actual == 'fraud' and amount >= 400")
    data = report(PAYMENTS, "--weak-spots", "--measure", "recall")
    [spot] = data["weak_spots"]
    assert spot["text"] == f"amount 400 and over: {(table.score >= 0.5).sum()} of {len(table)} found"
    assert data["weak_spot_search"]["not_searched"] == [{"name": "id", "reason": "an id"}]
    assert "weak_spots" not in report(PAYMENTS)


@pytest.mark.parametrize("format_id", ["text", "markdown", "latex", "html", "csv"])
def test_every_report_has_the_spot(format_id):
    assert "amount 400 and over" in output(PAYMENTS, "--weak-spots", "--format", format_id)


def test_the_one_page_report_names_it_too():
    assert "amount 400 and over" in " ".join(output(PAYMENTS, "--weak-spots", "--brief").split())


def test_csv_keeps_each_spot_apart(rows):
    rows["predicted"] = rows.predicted.where(rows["size"] < 61.5, 1 - rows.actual)
    found = spots(rows)
    lines = csv.DictReader(io.StringIO(output("rows.csv", "--weak-spots", "--format", "csv")))
    errors = {
        line["subject"]: line["value"] for line in lines if (line["section"], line["item"]) == ("weak_spots", "errors")
    }
    assert len(found) > 1
    assert errors == {spot["name"]: str(spot["errors"]) for spot in found}


def test_on_noise_nothing_stands_out(rows):
    assert spots(rows, where="site!=c") == []
    assert "Nothing stands out" in output("rows.csv", "--weak-spots", "--where", "site!=c")


@pytest.mark.parametrize(
    "spell",
    [
        lambda site: site.replace({"c": "<=5"}),
        lambda site: site.replace({"c": "=1+1"}),
        lambda site: site.where(site != "c", np.resize(["", "NA"], ROWS)),
        lambda site: site.where(site != "c", np.resize(["North ", "north"], ROWS)),
        lambda site: site.map({"a": 0.5, "b": 1.0, "c": 1.5, "d": 2.0}),
        lambda site: site.map({"a": 0, "b": 1, "c": 5, "d": 6}) + np.linspace(0, 0.4, ROWS),
    ],
)
def test_a_spots_filters_keep_its_very_rows(rows, spell):
    found = spots(rows.assign(site=spell(rows.site)), decimal=",")
    assert found[0]["columns"] == ["site"]
    counts = evaluate_file("rows.csv", where=found[0]["where"]).counts.as_dict()
    assert (sum(counts.values()), counts["fn"] + counts["fp"]) == (found[0]["cases"], found[0]["errors"])


def test_only_the_split_on_show_is_searched(rows):
    training = rows.assign(site=rows.site.replace({"a": "c", "c": "a"}), split="train")
    assert sizes(spots(pd.concat([training, rows.assign(split="test")]))) == expected(rows)


@pytest.mark.parametrize("as_scores", [False, True])
def test_each_run_has_its_own_spots(rows, as_scores):
    first = rows.assign(id=range(ROWS), model="old")
    second = first.assign(model="new", predicted=rows.actual ^ (rows.site == "a") & (rows.index % 2 == 0))
    both = pd.concat([first, second[::-1]])
    if as_scores:
        both["score"] = 0.2 + 0.5 * both.pop("predicted") + np.linspace(0, 0.2, len(both))
    assert sizes(spots(both)) == expected(rows)
    assert sizes(spots(both, model="new")) == expected(second, "a")


def test_no_answer_counts_as_the_rule_says(rows):
    silent = rows.assign(predicted=rows.predicted.astype(str).where(rows.actual == rows.predicted, "unsure"))
    assert sizes(spots(silent)) == expected(rows)
    assert spots(silent, no_answer="exclude") == []


def test_rows_left_out_and_a_second_file_keep_their_places(rows):
    rows["id"] = range(ROWS)
    rows[["id", "predicted", "site"]][:100:-1].to_csv("predictions.csv", index=False)
    assert sizes(spots(rows[["id", "size", "actual"]], "predictions.csv")) == expected(rows[101:])


def test_rows_that_stand_for_several_cases_count_for_them(rows):
    counted = rows.groupby(["site", "actual", "predicted"]).size().reset_index(name="count")
    assert sizes(spots(counted)) == expected(rows)


def test_a_column_that_groups_the_rows_is_searched_too(rows):
    assert sizes(spots(rows, group="site")) == expected(rows)


def test_a_files_patients_and_weights_are_allowed_for(rows):
    repeated = rows[:24].assign(patient_id=range(24)).loc[np.repeat(range(24), 50)]
    assert spots(repeated, cluster="")
    assert spots(repeated) == []
    rows["sample_weight"] = np.where((rows.site == "c") & (rows.actual != rows.predicted), 0.05, 1 + rows.index % 3)
    assert spots(rows) == []


def test_what_cannot_be_searched_says_why():
    assert "no other columns" in refusal(*CANCER, "--weak-spots")
    assert "no one count of errors" in refusal(PAYMENTS, "--weak-spots", "--measure", "mcc")
    assert "--cell" in refusal(PAYMENTS, "--weak-spots", "--cell", "fn")


def test_classes_stay_though_a_filter_leaves_them_no_row():
    Path("rows.csv").write_text("site,actual,predicted\na,x,y\na,x,y\nb,y,y\nb,z,z\nb,z,x\n")
    data = report("rows.csv", "--where", "site=a", *("--classes", "x", "--classes", "y", "--classes", "z"))
    assert data["classes"]["matrix"] == [[0, 2, 0], [0, 0, 0], [0, 0, 0]]

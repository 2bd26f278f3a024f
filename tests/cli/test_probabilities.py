"""Calibration, net benefit and cut-offs in the command's reports and charts."""

import csv
import io
from importlib.resources import files
from pathlib import Path

import pandas as pd
import pytest
from sklearn.metrics import brier_score_loss

from tests.cli.command import output, refusal, report

EXAMPLES = files("confusion_gui.resources") / "examples"
PAYMENTS = EXAMPLES / "synthetic-payments.csv"


@pytest.mark.parametrize("format_id", ["text", "markdown", "latex"])
def test_a_report_says_each_thing_once(format_id):
    text = " ".join(output(PAYMENTS, "--format", format_id).split())
    for words in ("miscalibrated: too extreme", "Calibration slope", "Treat all", "Cut-offs"):
        assert text.count(words) == 1, words


def test_each_line_of_the_csv_names_its_threshold():
    lines = list(csv.DictReader(io.StringIO(output(PAYMENTS, "--format", "csv"))))
    figures = {(line["section"], line["subject"], line["item"]): line["value"] for line in lines}
    record = report(PAYMENTS)
    assert len(record["net_benefit"]) == 99
    assert float(figures["net_benefit", "0.2", "model"]) == record["net_benefit"][19]["model"]
    assert int(figures["cutoffs", "0.5", "fn"]) == record["counts"]["fn"]
    assert float(figures["calibration", "", "slope"]) == record["calibration"]["slope"]["value"]


def test_groups_are_calibrated_when_that_is_the_selected_measure():
    assert "calibration" not in report(PAYMENTS, "--group", "region")["groups"][0]
    groups, rows = report(PAYMENTS, "--group", "region", "--measure", "brier")["groups"], pd.read_csv(PAYMENTS)
    expected = {name: brier_score_loss(own.actual == "fraud", own.score) for name, own in rows.groupby("region")}
    assert {each["name"]: each["calibration"]["brier"]["value"] for each in groups} == pytest.approx(expected)


def test_one_value_out_of_range_leaves_no_calibration_and_says_why():
    rows = "".join(f"{int(number % 3 == 0)},{number / 40}\n" for number in range(42))
    Path("rows.csv").write_text(f"actual,probability\n{rows}")
    record = report("rows.csv")
    assert (record["score"]["kind"], "calibration" in record, "net_benefit" in record) == ("probability", False, False)
    assert "outside a probability’s range" in record["no_calibration"]
    assert record["no_calibration"] in " ".join(output("rows.csv").split())
    assert record["no_calibration"] in refusal("rows.csv", "--chart", "calibration=curve.png")


def test_the_charts_are_saved():
    kinds = ("calibration", "net-benefit", "compare-calibration", "compare-net-benefit")
    output(EXAMPLES / "synthetic-two-models.csv", *(f"--chart={kind}={kind}.svg" for kind in kinds))
    for kind in kinds:
        assert ("forest_score" in Path(f"{kind}.svg").read_text(encoding="utf-8")) == kind.startswith("compare")


def test_groups_that_all_lack_a_slope_are_still_charted():
    Path("rows.csv").write_text("actual,score,site\n0,0.2,a\n1,0.7,a\n0,0.3,b\n1,0.9,b\n")
    output("rows.csv", "--group", "site", "--measure", "calibration_slope", "--chart", "groups=groups.svg")
    assert "undefined" in Path("groups.svg").read_text(encoding="utf-8")


def test_the_one_page_report_has_the_warning_and_the_requirements():
    text = output(PAYMENTS, "--brief", "--format", "markdown", "--require", "recall>=70%")
    assert "miscalibrated: too extreme" in text
    assert "Met: recall" in text

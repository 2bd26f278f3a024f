"""`--require`: the report, and then a status that a build can fail on."""

import json
import os
from importlib.resources import files
from pathlib import Path

import pytest

from tests.cli.command import refusal, run

EXAMPLES = files("confusion_gui.resources") / "examples"
NINE_OF_TEN = ("--tp", 9, "--fn", 1, "--fp", 5, "--tn", 85)


def requiring(*texts):
    return [word for text in texts for word in ("--require", text)]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("recall>=90%", 0),
        ("recall ≥ 0.9", 0),
        ("recall>90%", 1),
        ("fnr<=0.1", 0),
        ("recall.low>=0.85", 1),
        ("recall.high>=98%", 0),
        ("mcc>=-0.2", 0),
        ("lr_pos>=16.2", 0),
        ("left_out<=0", 0),
    ],
)
def test_the_report_is_written_and_the_status_says_whether_it_is_met(text, status):
    result = run(*NINE_OF_TEN, *requiring(text), "--format", "json")
    [check] = json.loads(result.stdout)["requirements"]
    assert (result.returncode, check["met"], "Not met" in result.stderr) == (status, not status, bool(status))


def test_all_must_hold_and_each_failure_is_named_with_enough_digits():
    result = run("--tp", 89999, "--fn", 10001, "--fp", 0, "--tn", 5, *requiring("recall>=90%", "lr_pos>=100"))
    assert (result.returncode, result.stderr) == (1, "confusion-report: Not met: recall>=90%. It is 89.999%.\n")
    assert "Met: lr_pos>=100. It is infinite." in result.stdout


def test_an_undefined_measure_meets_nothing():
    for text in ("precision>=0", "precision<=1", "precision.low>=0"):
        result = run("--tp", 0, "--fn", 3, "--fp", 0, "--tn", 97, *requiring(text))
        assert (result.returncode, "no case was predicted" in result.stderr) == (1, True)


@pytest.mark.parametrize(("allowed", "status"), [((), 1), (("left_out<=10%",), 1), (("left_out<=25%",), 0)])
def test_cases_left_out_fail_unless_their_share_of_each_class_is_allowed(allowed, status):
    Path("rows.csv").write_text("actual,predicted\n" + "1,1\n" * 15 + "1,\n" * 5 + "0,0\n" * 180)
    result = run("rows.csv", *requiring("recall>=90%", *allowed))
    assert (result.returncode, "25.0%" in result.stderr) == (status, bool(status))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("recall", "in quotes"),
        ("recall=0.9", "in quotes"),
        ("recal>=0.9", "Try recall"),
        ("recall>=90", "95%"),
        ("recall>=high", "number"),
        ("roc_auc>=90", "from 0 to 1"),
        ("recall.lower>=0.9", "recall.low"),
        ("brier.high<=0.2", "no interval"),
    ],
)
def test_what_cannot_be_read_is_refused_before_the_file_is(text, words):
    message = refusal("no-such-file.csv", *requiring(text))
    assert "--require" in message
    assert words in message


def test_a_measure_that_the_input_lacks_is_refused_with_the_way_out():
    assert "--positive" in refusal(EXAMPLES / "synthetic-fruit.csv", *requiring("recall>=0.5"))
    assert "--score" in refusal(*NINE_OF_TEN, *requiring("roc_auc>=0.5"))
    marker = (EXAMPLES / "synthetic-screening.csv", "--score", "bmi")
    assert "not a probability" in refusal(*marker, *requiring("brier<=0.5"))


def test_the_whole_matrix_and_calibration_can_be_required():
    assert run(EXAMPLES / "synthetic-fruit.csv", *requiring("macro_f1>=0.5", "accuracy.low>=0.5")).returncode == 0
    assert run(EXAMPLES / "synthetic-payments.csv", *requiring("calibration_slope>=0.8")).returncode == 1


def test_the_model_that_was_checked_is_named():
    result = run(EXAMPLES / "synthetic-two-models.csv", "--model", 2, *requiring("recall>=99%"))
    assert (result.returncode, "forest" in result.stderr) == (1, True)


def test_a_failure_stands_whatever_is_done_with_the_output():
    unmet = (EXAMPLES / "synthetic-screening.csv", *requiring("recall>=99%"))
    assert run(*unmet, "--output", "report.html").returncode == run(*unmet, "--cell", "fn").returncode == 1
    assert "Not met" in Path("report.html").read_text(encoding="utf-8")
    reading, writing = os.pipe()
    os.close(reading)
    assert run(*unmet, stdout=writing).returncode == 1
    os.close(writing)


def test_rows_that_cannot_be_read_count_as_left_out():
    Path("rows.csv").write_text("actual,predicted\n" + ("1,1\n0,0\n" * 4 + "1,0,oops\n") * 10, encoding="utf-8")
    result = run("rows.csv", *requiring("recall>=99%"))
    assert result.returncode == 1
    assert "10 of 90" in result.stderr

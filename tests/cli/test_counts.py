import pytest
from statsmodels.stats.proportion import proportion_confint

from confusion_gui import __version__
from confusion_gui.core.examples import EXAMPLES
from tests.cli.command import CANCER, output, refusal, report, run


def test_json_has_the_counts_and_unrounded_measures():
    result = report(*CANCER, "--positive", "cancer", "--negative", "healthy")
    low, high = proportion_confint(1, 10, method="wilson")
    assert (result["schema"], result["positive"], result["negative"]) == (2, "cancer", "healthy")
    assert result["counts"] == {"tp": 1, "fn": 9, "fp": 2, "tn": 88}
    assert result["metrics"]["f1"]["value"] == 2 / 13
    assert result["metrics"]["recall"] == pytest.approx(
        {"state": "finite", "value": 0.1, "low": low, "high": high, "method": "wilson"}
    )
    assert [finding["id"] for finding in result["findings"]] == [
        "no_better_than_baseline",
        "within_chance",
        "few_cases",
    ]
    assert result["verdict"] == result["findings"][0]
    assert not result.keys() & {"source", "threshold", "classes", "models", "comparison", "groups"}


def test_values_that_are_not_finite_are_null_with_a_reason():
    ratio = report("--tp", 5, "--fn", 5, "--fp", 0, "--tn", 9)["metrics"]["lr_pos"]
    assert (ratio["state"], ratio["value"], ratio["high"]) == ("infinite", None, None)
    assert ratio["low"] > 1
    precision = report("--tp", 0, "--fn", 5, "--fp", 0, "--tn", 9)["metrics"]["precision"]
    assert (precision["state"], precision["value"]) == ("undefined", None)
    assert "no case was predicted" in precision["reason"]


def test_options_reach_the_measures():
    metrics = report(*CANCER, "--level", "90%", "--intervals", "classic", "--beta", 0.5, "--prevalence", 0.5)["metrics"]
    assert metrics["recall"]["high"] == pytest.approx(proportion_confint(1, 10, alpha=0.1, method="beta")[1])
    assert metrics["f_beta"]["value"] == pytest.approx(1.25 / (1.25 + 0.25 * 9 + 2))
    assert metrics["adjusted_ppv"]["value"] == pytest.approx(0.1 / (0.1 + 2 / 90))


def test_a_class_may_be_named_like_a_flag():
    result = report(*CANCER, "--positive", "-1", "--negative", "-x")
    assert (result["positive"], result["negative"]) == ("-1", "-x")


def test_the_selected_measure_is_worked():
    assert "Specificity = TN / (FP + TN) = 88 / (2 + 88)" in output(*CANCER, "--measure", "specificity")


def test_an_example_comes_with_its_note_while_that_is_true():
    note = str(EXAMPLES["always-survived"].note)
    assert note in " ".join(output("--example", "always-survived").split())
    swapped = report("--example", "always-survived", "--positive", "died")
    assert swapped["counts"] == {"tp": 0, "fn": 2, "fp": 0, "tn": 98}
    assert "example" not in swapped


def test_version_and_help():
    assert output("--version") == f"confusion-report {__version__}\n"
    assert "compare-precision-recall" in output("-h")


def test_typed_counts_import_nothing_heavy():
    imports = run(*CANCER, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    packages = {line.rpartition("|")[2].strip().partition(".")[0] for line in imports.splitlines()}
    assert "confusion_gui" in packages
    assert not packages & {"numpy", "pandas", "matplotlib", "pyarrow", "PySide6", "polib"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "Give a file"),
        (CANCER[:6], "Add --tn"),
        ((*CANCER, "--tp", "-1"), "--tp “-1”: A count cannot be negative"),
        ((*CANCER, "--fn", "-1e-3"), "--fn “-1e-3”: A count cannot be negative"),
        ((*CANCER, "--fp", "1.5"), "whole number"),
        (("--tp", "--fn", "9"), "--tp needs a value"),
        ((*CANCER, "--level", "95"), "0.95 or as 95%"),
        ((*CANCER, "--prevalence", "0"), "--prevalence “0”"),
        ((*CANCER, "--beta", "-2"), "--beta “-2”"),
        ((*CANCER, "--treshold", "1"), "Did you mean --threshold?"),
        ((*CANCER, "--threshold", "-0.5"), "needs scores"),
        ((*CANCER, "--target", "f1"), "needs scores"),
        ((*CANCER, "--target", "recall"), "recall=0.9"),
        ((*CANCER, "--target", "f1", "--threshold", "1"), "not both"),
        ((*CANCER, "--measure", "adjusted_ppv"), "needs --prevalence"),
        ((*CANCER, "--measure", "roc_auc"), "needs scores"),
        ((*CANCER, "--format", "docx"), "text, markdown"),
        ((*CANCER, "--output", "report.pdf"), "from the window"),
        ((*CANCER, "--chart", "x.jpg"), ".png"),
        ((*CANCER, "--chart", "rco=x.png"), "roc"),
        ((*CANCER, "--chart", "roc=x.png"), "nothing for that chart"),
        ((*CANCER, "--chart", "x.png", "--chart", "f1=./x.png"), "same file"),
        ((*CANCER, "--cell", "fn"), "only to a file"),
        ((*CANCER, "--group", "site"), "only to a file"),
        ((*CANCER, "--positive", "a", "--negative", "a"), "different names"),
        ((*CANCER, "--lang", "xx"), "en, bn"),
        ((*CANCER, "--by-row-order=yes"), "--by-row-order"),
        ((*CANCER, "file.csv"), "just one"),
        (("-", "-"), "only once"),
    ],
)
def test_a_bad_command_line_gets_one_message(arguments, words, tmp_path):
    assert words in refusal(*arguments)
    assert not list(tmp_path.iterdir())

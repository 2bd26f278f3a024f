"""Published rates and sample sizes, through the command."""

import pytest

from tests.cli.command import output, refusal, report

TWO_RATES = ("--cases", 871, "--rate", "recall=41.2%", "--rate", "specificity=98.4%")
LEAFLET = ("--rate", "sensitivity=0.9", "--rate", "specificity=95%", "--prevalence", "1%")


def test_one_table_is_analysed_and_says_where_it_came_from():
    """Gietema et al. 2020, PLoS One e0235844."""
    rates = ("--cases", 193, "--rate", "prevalence=43.0%", "--rate", "recall=89.2%", "--rate", "specificity=68.2%")
    assert report(*rates)["counts"] == {"tp": 74, "fn": 9, "fp": 35, "tn": 75}
    assert "the only table of 193 cases that fits Prevalence 43.0%" in output(*rates)


def test_of_several_tables_none_is_picked():
    result = report(*TWO_RATES)
    assert (result["tables"]["count"], result["tables"]["ranges"]["tp"]) == (115, [7, 334])
    assert not {"counts", "metrics"} & set(result)


def test_a_leaflet_gives_predictive_values_with_no_intervals():
    result = report(*LEAFLET)
    assert result["metrics"]["adjusted_ppv"]["value"] == pytest.approx(0.009 / (0.009 + 0.0495))
    assert {each["low"] for each in result["metrics"].values()} == {None}
    assert (result["expected"]["cases"], result["expected"]["tp"], result["expected"]["fn"]) == (1000, 9, 1)


@pytest.mark.parametrize("format_id", ["text", "markdown", "latex", "html", "csv"])
def test_a_sample_size_comes_in_every_format(format_id):
    text = output("--rate", "recall=0.8", "--prevalence", 0.1, "--margin", 0.07, "--format", format_id).replace(",", "")
    assert "1240" in text
    assert "1255" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--cases", 20, "--rate", "prevalence=50%", "--rate", "recall=85.0%"), "Recall 85.0%"),
        (("--cases", 10_001, *TWO_RATES[2:]), "--cases “10001”: The search takes from 1 to 10,000"),
        (("--cases", 50, "--rate", "recall=120%"), "--rate “recall=120%”: A rate must be from"),
        (("--cases", 50, "--rate", "recall=80%"), "too few"),
        (LEAFLET[:4], "too few"),
        ((*LEAFLET, "--margin", 0), "--margin “0”: The margin must be"),
        ((*LEAFLET, "--rate", "recall=0.8"), "each rate once"),
        ((*TWO_RATES, "--save-counts", "x.csv"), "--save-counts: It needs counts"),
        ((*TWO_RATES, "--tp", 1), "just one of these"),
    ],
)
def test_bad_input_is_refused_by_name(arguments, cause):
    assert cause in refusal(*arguments)


def test_a_saved_analysis_keeps_its_wording_and_order_unless_a_flag_says_otherwise(tmp_path):
    rows, saved = tmp_path / "grades.csv", tmp_path / "grades.confusion"
    rows.write_text("a,b\nlow,low\nlow,mid\nmid,mid\nhigh,mid\nhigh,high\n")
    output(rows, "--actual=a", "--predicted=b", "--order=low,mid,high", "--wording=agreement", "--save-analysis", saved)
    assert output(saved).startswith("Agreement report")
    assert "Linear weighted kappa was 0.545" in " ".join(output(saved, "--brief").split())
    assert output(saved, "--wording=ml").startswith("Confusion matrix report")

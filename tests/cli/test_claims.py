"""What the command says of splits, cases with no answer, low markers, unused columns and spreads."""

import shlex

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from tests.cli.command import output, refusal, report

RANDOM = np.random.default_rng(0)
ILL = RANDOM.random(600) < 0.3
SCORE = (1 / (1 + np.exp(-RANDOM.normal(2 * ILL - 1)))).round(4)


@pytest.fixture
def saved(tmp_path):
    def save(**columns):
        pd.DataFrame(columns).to_csv(tmp_path / "rows.csv", index=False)
        return tmp_path / "rows.csv"

    return save


def words(*arguments):
    return " ".join(output(*arguments).split())


@pytest.mark.parametrize("names", [("train", "validation", "test"), ("train", "train", "test")])
def test_a_target_is_met_on_the_validation_or_training_rows_and_reported_on_the_test_rows(saved, names):
    split = np.repeat(names, 200)
    path = saved(actual=ILL.astype(int), score=SCORE, split=split)
    result = report(path, "--target", "recall=80%")
    tuning, test = split == names[1], split == "test"
    _, recalls, cuts = metrics.roc_curve(ILL[tuning], SCORE[tuning], drop_intermediate=False)
    fewest = (SCORE[tuning & ~ILL] >= cuts[recalls >= 0.8][0]).sum()
    flagged = result["threshold"] <= SCORE
    assert (flagged[tuning & ILL].mean() >= 0.8, flagged[tuning & ~ILL].sum()) == (True, fewest)
    assert (result["counts"]["tp"], result["counts"]["fp"]) == (flagged[test & ILL].sum(), flagged[test & ~ILL].sum())
    assert (result["split"]["name"], result["threshold_details"]["tuned"]) == ("test", False)
    assert f"on the “{names[1]}” rows" in result["threshold_details"]["text"]
    assert "rows_left_out" not in [finding["id"] for finding in result["findings"]]
    assert "Only the “test” rows" in words(path)


def test_a_filter_is_applied_and_stated(saved):
    path = saved(actual=ILL.astype(int), score=SCORE, age=np.arange(600) % 90)
    assert report(path, "--where", "age>=65", "--where", "age<80")["source"]["rows_used"] == 90
    assert "Only the rows where age>=65" in words(path, "--where", "age>=65")


@pytest.mark.parametrize(
    ("rule", "counts"),
    [
        ("wrong", (80, 20, 30, 170)),
        ("exclude", (80, 8, 10, 170)),
        ("positive", (92, 8, 30, 170)),
        ("negative", (80, 20, 10, 190)),
    ],
)
def test_the_four_ways_to_count_no_answer(saved, rule, counts):
    said = np.repeat(["positive", "negative", "indeterminate"] * 2, [80, 8, 12, 10, 170, 20])
    path = saved(actual=np.repeat(["positive", "negative"], [100, 200]), predicted=said)
    result = report(path, "--no-answer", rule)
    assert (tuple(result["counts"].values()), result["no_answer"]["cases"]) == (counts, 32)
    assert report(path, "--no-answer", rule, "--cell", "fp")["total"] == counts[2]
    if rule == "exclude":
        assert result["verdict"]["id"] == "rows_left_out"
    else:
        assert tuple(result["no_answer"]["answered"]["counts"].values()) == (80, 8, 10, 170)


def test_a_test_that_seldom_answers_is_not_said_to_have_swapped_labels(saved):
    said = np.repeat(["positive", "indeterminate", "negative", "indeterminate"], [20, 80, 20, 80])
    assert "swapped" not in output(saved(actual=np.repeat(["positive", "negative"], 100), predicted=said))


def test_the_flags_offered_for_a_low_marker_mend_it(saved):
    albumin = np.random.default_rng(1).normal(4 - 0.8 * ILL, 0.5).round(2)
    arguments = (saved(actual=np.where(ILL, "ill", "well"), albumin=albumin), "--score", "albumin")
    assert report(*arguments)["verdict"]["mend"]["text"] == "Low “albumin” is “ill”"
    flags = shlex.split(words(*arguments).partition("use: ")[2].partition(" Predicted")[0])
    mended = report(*arguments, *flags)
    assert mended["metrics"]["roc_auc"]["value"] == pytest.approx(metrics.roc_auc_score(ILL, -albumin))
    assert mended["threshold_details"]["text"].startswith("“ill” when albumin < ")
    assert "inverted" not in [finding["id"] for finding in mended["findings"]]
    assert mended["score"]["kind"] == "marker"


def test_no_mend_is_offered_that_would_not_turn_the_scores_round(saved):
    verdict = report(saved(actual=ILL.astype(int), prob_0=SCORE, prob_1=1 - SCORE))["verdict"]
    assert (verdict["id"], "mend" in verdict) == ("inverted", False)


def test_an_unused_column_that_may_matter_is_named_above_the_result(saved):
    path = saved(
        actual=ILL.astype(int), score=SCORE, weight=np.random.default_rng(2).uniform(50, 90, 600).round(1), ward="A"
    )
    assert {"name": "weight", "looks_like": "weight"} in report(path)["source"]["unused_columns"]
    opening = words(path).partition("Predicted")[0]
    assert ("“weight”" in opening, "ward" in opening) == (True, False)


def test_the_mean_and_spread_across_groups_and_models(saved):
    fold, cuts = np.arange(600) % 5, {"pred_a": 0.3, "pred_b": 0.5, "pred_c": 0.7}
    models = {name: (cut <= SCORE).astype(int) for name, cut in cuts.items()}
    result = report(saved(actual=ILL.astype(int), **models, fold=fold), "--group", "fold")
    by_fold = [metrics.f1_score(ILL[fold == each], models["pred_a"][fold == each]) for each in range(5)]
    by_model = [metrics.f1_score(ILL, each) for each in models.values()]
    for key, values in (("across_groups", by_fold), ("across_models", by_model)):
        assert result[key]["f1"] == pytest.approx(
            {"mean": np.mean(values), "sd": np.std(values, ddof=1), "n": len(values)}
        )


@pytest.mark.parametrize("flags", ["--cell fn", "--target f1", "--prevalence 1%", "--measure recall"])
def test_what_needs_a_positive_class_asks_for_one(flags):
    message = refusal("--example", "classes", *flags.split())
    assert all(part in message for part in (flags.split()[0], "--positive", "“pear”"))


@pytest.mark.parametrize("format_id", ["text", "markdown", "latex", "html", "csv"])
def test_every_format_reports_the_whole_matrix(saved, format_id):
    random = np.random.default_rng(3)
    actual = random.integers(0, 4, 600)
    models = {
        name: np.where(random.random(600) < right, actual, 0) for name, right in (("pred_a", 0.5), ("pred_b", 0.9))
    }
    text = output(saved(actual=actual, **models, site=ILL), "--group", "site", "--format", format_id)
    macro_f1 = metrics.f1_score(actual, models["pred_a"], average="macro")
    assert (f"{macro_f1:.6f}"[:-1] if format_id == "csv" else f"{100 * macro_f1:.1f}") in text
    assert "is better than" in text

"""Data on which a sentence could claim more than is so, through the command."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from tests.cli.command import output, report, run

RANDOM = np.random.default_rng(0)
ILL = (np.arange(400) < 120).astype(int)


@pytest.fixture
def saved(tmp_path):
    def save(name="rows.csv", **columns):
        pd.DataFrame(columns).to_csv(tmp_path / name, index=False)
        return tmp_path / name

    return save


def words(*arguments):
    return " ".join(output(*arguments).split())


def answers(saved, positives, negatives):
    """Each is how many cases of that class are called positive, negative and indeterminate."""
    said = np.repeat(["positive", "negative", "indeterminate"] * 2, [*positives, *negatives])
    return saved(actual=np.repeat(["positive", "negative"], [sum(positives), sum(negatives)]), predicted=said)


def test_a_test_that_seldom_answers_but_never_errs_is_not_said_to_guess(saved):
    text = words(answers(saved, (20, 0, 80), (0, 20, 80)))
    assert "Where the model does answer, it tells the classes apart." in text
    assert "It flags" not in text
    assert "With “no answer” counted as wrong: 100 cases were predicted “positive”" in text


def test_no_answer_is_not_called_a_false_alarm(saved):
    verdict = report(answers(saved, (18, 0, 2), (0, 290, 10)))["verdict"]
    assert verdict["text"].startswith("It counts as right on 90.0% of “positive”, and on 96.7% of the rest")
    assert "12 cases with no answer" in verdict["text"]


def test_no_answer_is_not_called_an_answer(saved):
    text = words(answers(saved, (0, 2, 18), (0, 290, 10)), "--no-answer", "negative")
    assert "Every case counts as the answer “negative”" in text
    assert "The model always answers" not in text


def test_predictions_with_no_truth_could_be_of_either_class(saved):
    truth, said = (
        saved("truth.csv", id=range(200), actual=ILL[:200]),
        saved("said.csv", id=range(240), predicted=ILL[:240]),
    )
    assert "Recall could fall to 75.0%, or specificity to 66.7%" in report(truth, said)["verdict"]["text"]


def test_a_run_with_cases_of_its_own_answers_for_its_own_gaps(saved):
    said = np.r_[ILL, np.where(np.arange(300) < 30, np.nan, ILL[:300])]
    path = saved(model=np.repeat(["forest", "tree"], [400, 300]), actual=np.r_[ILL, ILL[:300]], predicted=said)
    verdicts = [report(path, "--runs", "model", "--model", name)["verdict"] for name in ("forest", "tree")]
    assert [verdict["id"] for verdict in verdicts] == ["above_baseline", "rows_left_out"]
    assert verdicts[1]["text"].startswith("30 of 120 ")


def test_a_few_patients_with_many_rows_are_named_as_why_nothing_is_shown(saved):
    truth = np.repeat([1, 0, 1, 0], 50)
    verdict = report(saved(actual=truth, predicted=truth, ward=np.repeat(range(4), 50)), "--cluster", "ward")["verdict"]
    assert (verdict["id"], verdict["text"].endswith("The cases come from 4 clusters.")) == ("within_chance", True)


def test_errors_that_weigh_nothing_are_still_errors(saved):
    weights = np.r_[np.zeros(10), RANDOM.uniform(1, 2, 390)]
    path = saved(actual=ILL, predicted=np.r_[np.zeros(10, int), ILL[10:]], sample_weight=weights)
    assert report(path)["verdict"]["text"].endswith("Every error has a weight of 0.")


def test_a_weighted_baseline_is_not_given_the_rows_of_the_other_class(saved):
    path = saved(actual=ILL, predicted=ILL, sample_weight=np.where(ILL, 21, 1))
    text = words(path, "--weight", "sample_weight", "--measure", "baseline_accuracy")
    assert "With the weights: Always answering “1” would score 90.0%" in text
    assert "280 of 400" not in text


@pytest.mark.parametrize("weight", ["", "w"])
def test_a_comparison_says_that_it_leaves_cases_out(saved, weight):
    other = np.where(np.arange(400) % 4, ILL, np.nan)
    path = saved(actual=ILL, pred_a=ILL, pred_b=other, w=RANDOM.uniform(1, 2, 400))
    assert "Of 400 cases, this is about the 300 that every model scored." in words(path, "--weight", weight)


def test_a_lead_in_auc_is_named_where_the_threshold_favours_the_other(saved):
    ranks_perfectly = np.where(ILL, 0.4, 0.2) + RANDOM.uniform(0, 0.05, 400)
    cut_well = np.where(ILL & (np.arange(400) % 3 > 0), 0.9, RANDOM.uniform(0, 0.4, 400))
    text = words(saved(actual=ILL, prob_a=cut_well, prob_b=ranks_perfectly))
    assert "“prob_a” is better than “prob_b”" in text
    assert "On ROC AUC, which no threshold moves, “prob_b” is ahead." in text


def test_the_paragraph_gives_the_paired_tests_and_the_rivals_no_answers(saved):
    truth = np.where(ILL, "positive", "negative")
    unsure = np.where(np.arange(400) < 6, "indeterminate", truth)
    text = words(saved(actual=truth, pred_a=truth, pred_b=unsure), "--brief")
    assert f"mid-p McNemar (recall p = {stats.binom.pmf(0, 6, 0.5):.3g}, specificity p = 1.00)" in text
    assert "“pred_b”: 6 cases have no answer, counted as wrong." in text


def test_the_paragraph_counts_only_classes_that_have_cases(saved):
    path = saved(actual=["a", "b", "c"] * 20, predicted=["a", "b", "d"] * 20)
    assert "There were 60 cases in 3 classes." in words(path, "--brief")


@pytest.mark.parametrize("flags", [[], ["--brief"]])
def test_what_changes_the_meaning_stands_above_the_matrix_once(saved, tmp_path, flags):
    (tmp_path / "matrix.csv").write_text(",a,b\na,50,3\nb,20,40\n")
    for path, caveat in (
        (saved(actual=ILL, predicted=ILL, split="train"), "those flatter a model"),
        (saved("w.csv", actual=ILL, predicted=ILL, weight=RANDOM.uniform(50, 90, 400)), "may matter: “weight”"),
        (tmp_path / "matrix.csv", "does not say which side is which"),
    ):
        above, _, below = words(path, *flags).partition("Predicted ")
        assert (above.count(caveat), below.count(caveat)) == (1, 0)


def test_a_required_auc_is_unmet_while_many_of_a_class_have_no_score(saved):
    scores = np.where(np.arange(400) < 12, np.nan, 0.2 + 0.6 * ILL + RANDOM.uniform(0, 0.1, 400))
    path = saved(actual=ILL, predicted=ILL, score=scores)
    result = run(path, "--require", "roc_auc>=0.9")
    assert (result.returncode, "12 of 120 “1” cases have no score" in result.stderr) == (1, True)
    assert run(path, "--require", "recall>=0.9").returncode == 0
    assert run(path, "--require", "roc_auc>=0.9", "--require", "left_out<=10%").returncode == 0


def test_agreement_reaches_the_cut_offs_and_the_predictive_values(saved):
    path = saved(actual=ILL, score=RANDOM.uniform(0, 0.7, 400) + 0.3 * ILL)
    text = words(path, "--wording", "agreement", "--prevalence", "2%")
    assert [word for word in ("NPV", "PPV", "really", "test positive") if word in text] == []

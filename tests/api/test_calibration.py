"""Calibration and net benefit through `evaluate`, against scikit-learn, statsmodels and dcurves."""

import math

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from matplotlib.figure import Figure
from scipy.special import expit, logit, softmax
from scipy.stats import chi2
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import brier_score_loss, confusion_matrix, log_loss

from confusion_gui import evaluate, evaluate_file
from confusion_gui.core import Refusal

FIGURES = ("brier", "log_loss", "calibration_intercept", "calibration_slope", "observed_expected")


def sample(seed=0, size=400, decimals=2, overconfidence=2, shift=0):
    random = np.random.default_rng(seed)
    log_odds = random.normal(-1, 1.3, size)
    score = expit(overconfidence * log_odds + shift).round(decimals).clip(10.0**-decimals, 1 - 10.0**-decimals)
    return (random.random(size) < expit(log_odds)).astype(int), score.round(decimals)


def fits(actual, score, weights=None):
    options = {"family": sm.families.Binomial(), "freq_weights": weights}
    intercept = sm.GLM(actual, np.ones(len(score)), offset=logit(score), **options).fit(tol=1e-13)
    return intercept, sm.GLM(actual, sm.add_constant(logit(score)), **options).fit(tol=1e-13)


def expected(actual, score, weights=None):
    intercept, slope = fits(actual, score, weights)
    figures = (
        brier_score_loss(actual, score, sample_weight=weights),
        log_loss(actual, score, sample_weight=weights),
        intercept.params[0],
        slope.params[1],
        np.average(actual, weights=weights) / np.average(score, weights=weights),
    )
    return pytest.approx(figures, rel=1e-9, abs=1e-10)


def figures(result):
    return tuple(float(result[each]) for each in FIGURES)


def fitted(result, score):
    curve = result.calibration_curve
    steps = np.searchsorted([step["lowest"] for step in curve], score + 1e-13, "right") - 1
    return np.array([step["observed"] for step in curve])[steps]


def benefits(result):
    return [figure for row in result.net_benefit for figure in (row["model"], row["treat_all"])]


def by_definition(actual, score):
    gains = ((np.where(actual, 1, -t / (1 - t)), score >= t) for t in np.arange(1, 100) / 100)
    return pytest.approx(
        [mean for gain, treated in gains for mean in ((gain * treated).mean(), gain.mean())], abs=1e-12
    )


def from_file(tmp_path, columns, **options):
    pd.DataFrame(columns).to_csv(tmp_path / "rows.csv", index=False)
    return evaluate_file(tmp_path / "rows.csv", **options)


@pytest.mark.parametrize(("size", "decimals"), [(40, 1), (400, 1), (400, 2), (3000, 10), (90_000, 2), (90_000, 10)])
def test_every_figure_matches_the_libraries_from_heavy_ties_to_none(size, decimals):
    actual, score = sample(size + decimals, size, decimals)
    result, (intercept, slope) = evaluate(actual, y_score=score), fits(actual, score)
    assert figures(result) == expected(actual, score)
    for measure_id, limits in zip(FIGURES[2:], (intercept.conf_int()[0], slope.conf_int()[1]), strict=False):
        assert (result[measure_id].low, result[measure_id].high) == pytest.approx(limits, abs=1e-7)
    gain = slope.llf + size * log_loss(actual, score)
    assert result.to_dict()["calibration"]["p"] == pytest.approx(chi2.sf(2 * gain, 2), rel=1e-6, abs=1e-300)
    assert fitted(result, score) == pytest.approx(IsotonicRegression().fit_transform(score, actual), abs=1e-12)
    assert benefits(result) == by_definition(actual, score)


@pytest.mark.parametrize("decimals", [1, 2, 8])
def test_net_benefit_matches_dcurves(decimals):
    actual, score = sample(decimals=decimals)
    table = pytest.importorskip("dcurves").dca(
        pd.DataFrame({"y": actual, "p": score}), "y", ["p"], np.arange(1, 100) / 100
    )
    both = table.pivot_table("net_benefit", "threshold", "model")[["p", "all"]].to_numpy()
    assert benefits(evaluate(actual, y_score=score)) == pytest.approx(both.ravel().tolist(), abs=1e-12)


@pytest.mark.parametrize("seed", range(60))
def test_the_curve_is_the_isotonic_regression_whatever_the_shape(seed):
    random = np.random.default_rng(seed)
    size = int(random.choice([1, 2, 5, 40, 2000]))
    score = random.random(size).round(seed % 4)
    actual = random.random(size) < (score, 1 - score, 0.5, score > 0.5, 0.02)[seed % 5]
    result = evaluate(actual, y_score=score)
    assert fitted(result, score) == pytest.approx(IsotonicRegression().fit_transform(score, actual), abs=1e-12)
    assert sum(step["cases"] for step in result.calibration_curve) == size
    assert (np.diff([step["observed"] for step in result.calibration_curve]) > 0).all()


def test_scores_that_barely_differ_or_are_far_off_are_fitted_all_the_same():
    for overconfidence, shift in ((0.001, 0), (1, -14), (-1, 0)):
        actual, score = sample(1, 30_000, 14, overconfidence, shift)
        assert figures(evaluate(actual, y_score=score))[3] == pytest.approx(fits(actual, score)[1].params[1], rel=1e-8)


@pytest.mark.parametrize(
    ("kind", "convert"), [("percent", lambda p: (100 * p).round(8)), ("logit", logit), ("log-probability", np.log)]
)
def test_each_kind_of_score_is_converted(tmp_path, kind, convert):
    actual, score = sample(decimals=9)
    result = from_file(tmp_path, {"actual": actual, "score": convert(score)}, score_kind=kind)
    assert figures(result) == expected(actual, score)
    assert benefits(result) == by_definition(actual, score)


@pytest.mark.parametrize("whole", [1, 100])
def test_a_confidence_is_converted_and_keeps_its_scale_in_a_group_of_sure_negatives(tmp_path, whole):
    actual, score = sample()
    confidence, site = (whole * np.maximum(score, 1 - score)).round(2), np.where(score == 0.01, "low", "rest")
    columns = {"actual": actual, "predicted": (score >= 0.5).astype(int), "confidence": confidence, "site": site}
    result = from_file(tmp_path, columns, group="site")
    assert figures(result) == expected(actual, score)
    assert float(result.groups["low"]["brier"]) == pytest.approx(np.mean((actual[site == "low"] - 0.01) ** 2))


def test_a_score_for_the_negative_class_gives_the_figures_of_the_positive_one(tmp_path):
    actual, score = sample(shift=0.7)
    result = from_file(tmp_path, {"actual": actual, "score": (1 - score).round(2)}, score_for="0", positive="1")
    assert figures(result) == expected(actual, score)
    assert benefits(result) == by_definition(actual, score)
    assert fitted(result, score) == pytest.approx(IsotonicRegression().fit_transform(score, actual))
    assert result.calibration == evaluate(actual, y_score=score).calibration


def test_one_class_against_the_rest_goes_through_softmax_and_says_so(tmp_path):
    random, names = np.random.default_rng(2), np.array(["apple", "pear", "plum"])
    logits = random.normal(size=(300, 3))
    actual = names[(logits + random.gumbel(size=logits.shape)).argmax(axis=1)]
    columns = {"actual": actual} | {f"logit_{name}": logits[:, at] for at, name in enumerate(names)}
    result = from_file(tmp_path, columns, positive="pear")
    assert figures(result) == expected((actual == "pear").astype(int), softmax(logits, axis=1)[:, 1])
    assert result.calibration.startswith("pear against the rest")
    with pytest.raises(Refusal, match="positive class"):
        _ = from_file(tmp_path, columns).calibration


def test_counts_per_row_give_what_the_rows_written_out_do(tmp_path):
    actual, score = sample()
    counted = pd.DataFrame({"actual": actual, "score": score}).value_counts().reset_index()
    ours, theirs = from_file(tmp_path, counted, count="count"), evaluate(actual, y_score=score)
    assert figures(ours) == expected(actual, score)
    assert ours["calibration_slope"].low == pytest.approx(theirs["calibration_slope"].low)
    assert (ours.calibration, ours.net_benefit, ours.cutoffs) == (
        theirs.calibration,
        theirs.net_benefit,
        theirs.cutoffs,
    )


@pytest.mark.parametrize("size", [400, 40_000])
def test_weights_give_weighted_values_and_no_interval_or_test(size):
    actual, score = sample(size=size, decimals=4)
    weights = np.random.default_rng(1).lognormal(size=size) * (np.arange(size) % 9 > 0)
    result = evaluate(actual, y_score=score, sample_weight=weights)
    assert figures(result) == expected(actual, score, weights)
    assert [result[each].low for each in FIGURES] == [None] * 5
    assert "not tested: no method here allows for weights. By weight" in result.calibration
    kept = weights > 0
    isotonic = IsotonicRegression().fit_transform(score[kept], actual[kept], sample_weight=weights[kept])
    assert fitted(result, score[kept]) == pytest.approx(isotonic)
    assert sum(step["cases"] for step in result.calibration_curve) == pytest.approx(weights.sum())
    gains = np.where(score >= 0.2, np.where(actual, 1, -0.25), 0)
    assert result.net_benefit[19]["model"] == pytest.approx(np.average(gains, weights=weights))
    for row in result.cutoffs:
        matrix = confusion_matrix(actual, score >= row["threshold"], sample_weight=weights)
        assert [row[cell] for cell in ("tn", "fp", "fn", "tp")] == pytest.approx(matrix.ravel())


def test_clusters_keep_the_values_and_lose_the_intervals_and_the_test(tmp_path):
    actual, score = sample()
    result = from_file(tmp_path, {"actual": actual, "score": score, "patient": np.arange(400) // 4}, cluster="patient")
    assert figures(result) == expected(actual, score)
    assert result["calibration_slope"].low is result.to_dict()["calibration"]["p"] is None
    assert "allows for clusters" in result.calibration


def test_only_the_split_on_show_is_measured_and_each_model_has_its_own(tmp_path):
    (actual, bold), (_, honest) = sample(), sample(overconfidence=1)
    split = np.where(np.arange(400) < 150, "train", "test")
    result = from_file(tmp_path, {"actual": actual, "bold_score": bold, "honest_score": honest, "split": split})
    for model, record, score in zip(result.models.values(), result.to_dict()["models"], (bold, honest), strict=True):
        assert figures(model) == expected(actual[150:], score[150:])
        assert record["calibration"]["slope"]["value"] == float(model["calibration_slope"])


@pytest.mark.parametrize(
    ("actual", "score", "reason"),
    [
        ([1, 1, 1], [0.2, 0.5, 0.9], "no scored case is actually “0”"),
        ([0, 0, 0], [0.2, 0.5, 0.9], "no scored case is actually “1”"),
        ([0, 0, 1], [0.2, 0.5, 0.0], "no “1” case has a probability between"),
        ([0, 1, 0, 1], [0.3] * 4, "same probability"),
        ([0, 0, 1, 1], [0.1, 0.2, 0.6, 0.9], "separate the classes"),
        ([0, 0, 1, 1], [0.1, 0.5, 0.5, 0.9], "separate the classes"),
        ([1, 1, 0, 0], [0.1, 0.2, 0.6, 0.9], "separate the classes"),
        ([0, 1, 0, 1], [0.0, 1.0, 0.0, 1.0], "every probability is 0 or 1"),
    ],
)
def test_a_fit_that_does_not_exist_has_a_reason_and_the_sums_stand(actual, score, reason):
    result = evaluate(actual, y_score=score)
    record = result.to_dict()["calibration"]
    assert all(record[each]["state"] == "undefined" for each in ("intercept", "slope"))
    assert reason in record["slope"]["reason"]
    assert reason in result.calibration
    assert record["p"] is record["miscalibrated"] is None
    assert float(result["brier"]) == pytest.approx(np.mean((np.array(score) - actual) ** 2))


def test_probabilities_of_0_and_1_are_counted_left_out_of_the_fits_and_never_clipped():
    actual, score = sample(overconfidence=1)
    right = evaluate([*actual, 0, 1], y_score=[*score, 0, 1])
    assert float(right["log_loss"]) == pytest.approx(log_loss(actual, score) * 400 / 402)
    wrong = evaluate([*actual, 0, 1, 1], y_score=[*score, 0, 1, 0])
    assert float(wrong["log_loss"]) == math.inf
    assert figures(wrong)[2:4] == pytest.approx(figures(evaluate(actual, y_score=score))[2:4])
    record = wrong.to_dict()["calibration"]
    assert (record["left_out_of_fit"], record["sure_mistakes"], record["log_loss"]["state"]) == (3, 1, "infinite")
    assert "0 or 1 proved wrong" in wrong.calibration


def test_a_logit_too_large_for_a_probability_still_has_a_finite_loss(tmp_path):
    result = from_file(tmp_path, {"actual": [0, 1, 0, 1, 0], "logit": [-2, 1, 800, -1, -900]})
    assert float(result["log_loss"]) == pytest.approx(np.logaddexp(0, [-2, -1, 800, 1, -900]).mean())
    assert math.isfinite(result["calibration_slope"])


@pytest.mark.parametrize(
    ("overconfidence", "shift", "says"),
    [
        (1, 0, "do not show that"),
        (4, 1.4, "miscalibrated: too extreme."),
        (0.4, -0.4, "miscalibrated: too cautious."),
        (1, 1, "miscalibrated: too high on the whole."),
        (1, -1, "miscalibrated: too low on the whole."),
        (-1, -2, "miscalibrated: they run the wrong way."),
    ],
)
def test_the_sentence_names_only_the_fault_that_there_is(overconfidence, shift, says):
    actual, score = sample(4, 1500, 4, overconfidence, shift)
    assert says in evaluate(actual, y_score=score).calibration


def test_the_sentence_counts_the_cases_that_it_speaks_of():
    result = evaluate([1] * 61 + [0] * 39 + [0] * 90 + [1] * 10, y_score=[0.8] * 100 + [0.1] * 100)
    assert result.calibration.endswith("Of 100 cases given 80% to 90% (80.0% on average), 61.0% were “1”.")


def test_a_marker_has_no_calibration_and_says_why():
    actual, score = sample()
    result = evaluate(actual, y_score=700 * score, threshold=300)
    assert not {"calibration", "net_benefit"} & result.to_dict().keys()
    for ask in (lambda: result["brier"], lambda: result.net_benefit, lambda: result.plot("calibration")):
        with pytest.raises(Refusal, match="not a probability"):
            ask()
    assert len(result.cutoffs) > 5


@pytest.mark.parametrize("shift", [0, -5])
def test_cutoffs_are_round_and_leave_no_wide_gap_even_where_scores_pile_up(shift):
    actual, score = sample(size=3000, decimals=9, overconfidence=1, shift=shift)
    rows = evaluate(actual, y_score=score).cutoffs
    assert 8 <= len(rows) <= 25
    assert all(float(f"{row['threshold']:.2g}") == row["threshold"] for row in rows)
    assert -np.diff([1, *(row["recall"] for row in rows), 0]).min() <= 0.26
    for row in rows:
        matrix = confusion_matrix(actual, score >= row["threshold"]).ravel().tolist()
        assert [row[cell] for cell in ("tn", "fp", "fn", "tp")] == matrix


def test_the_curves_are_drawn_on_the_callers_axes():
    actual, score = sample()
    result = evaluate(actual, y_score={"bold": score, "honest": sample(overconfidence=1)[1]})
    line = result.plot("calibration", Figure().subplots(), color="red").lines[0]
    assert line.get_color() == "red"
    assert line.get_ydata() == pytest.approx(IsotonicRegression().fit(score, actual).predict(line.get_xdata()))
    axes = result.plot("compare-net-benefit", Figure().subplots())
    assert [text.get_text() for text in axes.get_legend().texts] == ["bold", "honest", "Treat all", "Treat none"]
    assert list(axes.lines[0].get_ydata()) == [row["model"] for row in result.net_benefit]


def test_requirements_can_be_checked_from_python():
    result = evaluate([1] * 10 + [0] * 10, [1] * 9 + [0] * 11)
    assert result.unmet("recall>=90%", "precision>0.99") == []
    assert result.unmet("recall>=90%", "recall.low>=0.85") == ["Not met: recall.low>=0.85. It is 59.6%."]
    with pytest.raises(Refusal, match="y_score"):
        result.unmet("roc_auc>0.5")


@pytest.mark.parametrize("overconfidence", [1, 4])
def test_the_display_speaks_of_calibration_only_where_it_is_off(overconfidence):
    actual, score = sample(decimals=6, overconfidence=overconfidence)
    result = evaluate(actual, y_score=score)
    assert ("miscalibrated" in repr(result)) == ("miscalibrated" in result._repr_html_()) == (overconfidence > 1)

"""Weights and clusters, against scikit-learn and the formulas worked row by row."""

import json
from fractions import Fraction

import numpy as np
import pytest
from matplotlib.figure import Figure
from scipy import stats
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from confusion_gui import Refusal, evaluate
from confusion_gui.core.intervals.student import student_quantile
from confusion_gui.core.stored import read_setup, stored_setup
from confusion_gui.export import FORMATS, render
from confusion_gui.export.saved import counts_text
from confusion_gui.present.explanation import explain
from confusion_gui.present.focus import Focus
from tests.api.samples import CODES, PRED, SHARES, SITE, P, Y
from tests.arrays.samples import wins

RANDOM = np.random.default_rng(1)
W = RANDOM.lognormal(size=300) * (RANDOM.random(300) > 0.05)
PATIENT = RANDOM.integers(0, 40, 300)
TIED = P.round(1)
DESIGNS = {"weights": (W, None), "clusters": (None, PATIENT), "both": (W, PATIENT)}
designs = pytest.mark.parametrize(("weights", "cluster"), DESIGNS.values(), ids=DESIGNS)


def by_rows(hits, counted, weights, cluster, keep=slice(None)):
    """Wilson's limits at the effective size, from each unit's numerator and denominator."""
    weights = (np.ones(len(hits)) if weights is None else weights)[keep]
    units = np.unique((np.arange(len(hits)) if cluster is None else cluster)[keep], return_inverse=True)[1]
    a, b = (np.bincount(units, weights * each[keep]) for each in (hits & counted, counted))
    ratio, k = a.sum() / b.sum(), len(a)
    variance = k / (k - 1) * ((a - ratio * b) ** 2).sum() / b.sum() ** 2
    size = min(counted[keep].sum(), ratio * (1 - ratio) / variance) if variance else b.sum() ** 2 / (b**2).sum()
    size *= (stats.norm.ppf(0.975) / stats.t.ppf(0.975, k - 1)) ** 2
    return np.array(proportion_confint(ratio * size, size, method="wilson"))


def limits(metric):
    return pytest.approx([metric.low, metric.high], abs=1e-7)


@pytest.mark.parametrize("scale", [1e-300, 1, 1e100])
@pytest.mark.parametrize("positive", [0, 1])
def test_weighted_values_are_scikit_learns(scale, positive):
    result = evaluate(Y, y_score=TIED, score_for=1, pos_label=positive, sample_weight=W * scale)
    said, given = TIED >= 0.5, {"sample_weight": W}
    expected = {
        "accuracy": metrics.accuracy_score(Y, said, **given),
        "f1": metrics.f1_score(Y, said, pos_label=positive, **given),
        "mcc": metrics.matthews_corrcoef(Y, said, **given),
        "kappa": metrics.cohen_kappa_score(Y, said, **given),
        "roc_auc": metrics.roc_auc_score(Y, TIED, **given),
        "average_precision": metrics.average_precision_score(
            Y, TIED if positive else -TIED, pos_label=positive, **given
        ),
    }
    assert {each: result[each] for each in expected} == pytest.approx(expected, rel=1e-12)
    data = result.to_dict()
    for key, weights in (("counts", None), ("weighted_counts", W * scale)):
        cells = metrics.confusion_matrix(Y, said, labels=[positive, 1 - positive], sample_weight=weights)
        assert list(data[key].values()) == pytest.approx(cells.ravel(), rel=1e-12, abs=0)


def test_whole_weights_give_the_thresholds_and_curves_of_repeated_rows():
    times = RANDOM.integers(0, 5, 300)
    for target in ("f1", "recall=0.8", "cost=3:1"):
        weighted = evaluate(Y, y_score=P.round(2), sample_weight=times, target=target)
        repeated = evaluate(Y.repeat(times), y_score=P.round(2).repeat(times), target=target)
        assert (weighted.threshold, dict(weighted)) == (repeated.threshold, pytest.approx(dict(repeated)))
    one, other = (each.analysis.scorecard.scores.curves(mirrored=False) for each in (weighted, repeated))
    assert (one.recall, one.fpr) == (other.recall, other.fpr)


@designs
def test_intervals_come_from_each_units_sums(weights, cluster):
    result = evaluate(Y, y_score=P, threshold=0.6, groups=SITE, sample_weight=weights, cluster=cluster)
    ill, said, design = Y == 1, P >= 0.6, (weights, cluster)
    assert by_rows(said, ill, *design) == limits(result["recall"])
    assert by_rows(~said, ~ill, *design) == limits(result["specificity"])
    assert by_rows(ill, said, *design) == limits(result["precision"])
    assert by_rows(ill == said, ill | True, *design) == limits(result["accuracy"])
    jaccard = by_rows(ill & said, ill | said, *design)
    assert 2 * jaccard / (1 + jaccard) == limits(result["f1"])
    assert by_rows(said, ill, *design, SITE == "south") == limits(result.groups["south"]["recall"])
    swapped = result.analysis.document.pinned().with_positive(0)
    pin = read_setup(json.loads(json.dumps(stored_setup(swapped.setup)))).pins[0]
    assert by_rows(~said, ~ill, *design) == limits(swapped.scorecard("", pin.counts)["recall"])


@designs
def test_with_no_errors_the_size_is_kishs(weights, cluster):
    recall = evaluate(Y, Y, sample_weight=weights, cluster=cluster)["recall"]
    assert by_rows(Y == 1, Y == 1, weights, cluster) == limits(recall)


@designs
def test_many_classes(weights, cluster):
    result, said = evaluate(CODES, y_score=SHARES, sample_weight=weights, cluster=cluster), SHARES.argmax(1)
    given = {"sample_weight": weights}
    assert result["macro_f1"] == pytest.approx(metrics.f1_score(CODES, said, average="macro", **given))
    assert result["mcc"] == pytest.approx(metrics.matthews_corrcoef(CODES, said, **given))
    assert result["macro_roc_auc"] == pytest.approx(metrics.roc_auc_score(CODES, SHARES, multi_class="ovr", **given))
    expected = metrics.cohen_kappa_score(CODES, said, weights="quadratic", **given)
    assert result["kappa_quadratic"] == pytest.approx(expected)
    expected = metrics.precision_score(CODES, said, average="weighted", **given)
    assert result.to_dict()["classes"]["weighted_precision"] == pytest.approx(expected)
    assert by_rows(said == CODES, CODES >= 0, weights, cluster) == limits(result["accuracy"])
    assert by_rows(said != 2, CODES != 2, weights, cluster) == limits(result.classes["2"]["specificity"])


def test_the_auc_of_clusters_has_obuchowskis_variance():
    ill, pairs = Y == 1, wins(Y == 1, TIED)
    area, (m, n) = pairs.mean(), pairs.shape
    x, y = (np.bincount(PATIENT[side], pairs.mean(axis) - area, 40) for side, axis in ((ill, 1), (~ill, 0)))
    with_x, with_y, k = (len(set(PATIENT[side])) for side in (ill, ~ill, ill | True))
    s10, s01, s11 = with_x / (with_x - 1) / m * x @ x, with_y / (with_y - 1) / n * y @ y, k / (k - 1) * x @ y
    reach = stats.norm.ppf(0.975) * np.sqrt(s10 / m + s01 / n + 2 * s11 / (m * n))
    for positive in (0, 1):
        result = evaluate(Y, y_score=TIED, score_for=1, pos_label=positive, cluster=PATIENT, intervals="classic")
        assert [area - reach, area + reach] == limits(result["roc_auc"])


def test_copying_each_patients_row_narrows_nothing():
    once = evaluate(Y, y_score=P)
    copied = evaluate(Y.repeat(5), y_score=P.repeat(5), cluster=np.arange(300).repeat(5))
    for measure in ("recall", "f1", "youden", "roc_auc"):
        assert copied[measure].low == pytest.approx(once[measure].low, abs=0.002)


@designs
def test_what_has_no_sound_method_is_left_out_and_says_why(weights, cluster):
    result = evaluate(Y, y_score={"a": P, "b": TIED}, groups=SITE, sample_weight=weights, cluster=cluster)
    data, cause = result.to_dict(), "clusters" if weights is None else "weights"
    assert (result["mcc"].low, data["metrics"]["lr_pos"]["low"]) == (None, None)
    assert cause in result["mcc"].reason and cause in data["metrics"]["lr_pos"]["interval_reason"]
    assert (result["roc_auc"].low is None) == (weights is not None)
    assert not {"mcnemar_p", "delong_p", "recall_difference"} & set(data["comparison"])
    for format_id in set(FORMATS) - {"html"}:
        assert f"allows for {cause}" in render(format_id, result.analysis, Focus())


def test_findings_allow_for_the_design():
    actual, said = np.repeat([1, 1, 1, 0, 0, 0], 100), np.repeat([1, 1, 0, 1, 0, 0], 100)
    assert evaluate(actual, said).analysis.verdict.id == "above_baseline"
    assert evaluate(actual, said, cluster=np.arange(6).repeat(100)).analysis.verdict.id == "within_chance"
    assert evaluate(actual, said, sample_weight=1 + 9 * (actual != said)).analysis.verdict.id == "inverted"
    assert evaluate(actual, said, sample_weight=actual).analysis.verdict.id == "one_class"
    assert evaluate(actual, said, cluster=0 * actual)["recall"].low is None
    tuned = evaluate(Y, y_score=10 * P, sample_weight=W, target="youden")
    assert "within_chance" not in [each.id for each in tuned.analysis.findings]


def test_the_working_uses_the_weights_and_bare_counts_are_not_saved():
    result = evaluate([1, 1, 1, 0], [1, 1, 0, 0], sample_weight=[0.5, 1, 6, 2])
    assert result["recall"].exact == Fraction(1, 5)
    assert "1.5 / (1.5 + 6)" in result.to_dict()["working"]["recall"]
    assert "Weighted" in repr(result) and "2 of 3 rows" in result._repr_html_()
    with pytest.raises(Refusal, match="lose the weights"):
        counts_text(result.analysis.document, ".csv")


@pytest.mark.parametrize("heavy", [1234.5678, 98765.4321, 1e9 / 7])
def test_one_heavy_case_leaves_every_working_readable(heavy):
    weights = [heavy, 0.01, 0.02, 0.03]
    result = evaluate([0, 1, 2, 1], [0, 1, 2, 2], sample_weight=weights)
    working = str(explain(result.analysis["mcc"]).working)
    expected = metrics.matthews_corrcoef([0, 1, 2, 1], [0, 1, 2, 2], sample_weight=weights)
    assert float(working.rpartition("= ")[2]) == pytest.approx(expected, abs=1e-3)


def test_labels_in_more_combinations_than_a_table_holds():
    actual, said = RANDOM.integers(0, 200, (2, 300))
    models = {"a": said, "b": actual, "c": np.where(PRED, said, actual)}
    accuracy = evaluate(actual, models, model="c", sample_weight=W, cluster=PATIENT)["accuracy"]
    assert by_rows(models["c"] == actual, actual >= 0, W, PATIENT) == limits(accuracy)


@pytest.mark.parametrize("degrees", [1, 2, 3, 8, 39, 99, 100, 10**12])
def test_students_quantile(degrees):
    for tail in (0.25, 0.025, 5e-7):
        assert student_quantile(stats.norm.isf(tail), degrees) == pytest.approx(stats.t.isf(tail, degrees), rel=1e-6)


def test_a_matrix_of_weights_is_called_so():
    result = evaluate([1, 1, 0], [1, 0, 0], sample_weight=[2, 3, 4])
    assert result.plot(ax=Figure().subplots()).get_xlabel() == "Predicted · Weighted"
    assert "Predicted · Weighted" in result._repr_html_()

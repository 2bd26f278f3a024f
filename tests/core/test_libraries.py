"""Agreement with scikit-learn, scipy and statsmodels on generated matrices."""

import math

import numpy as np
import pytest
from scipy import special, stats
from sklearn import metrics
from statsmodels.stats.contingency_tables import Table2x2
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint, score_test_proportions_2indep

from confusion_gui.core.intervals.paired import mcnemar_mid_p
from tests.core.samples import card_of, generated, scored_card

LEVELS = (0.5, 0.9, 0.95, 0.999999)
FULL_TABLES = [(cells, LEVELS[i % 4]) for i, cells in enumerate(generated(40, least=1, most=2000))]


def limits(estimate):
    return estimate.low, estimate.high


def close(expected, rel=1e-9):
    return pytest.approx(expected, rel=rel, abs=1e-13)


@pytest.mark.parametrize("cells", generated(20, least=1, most=10**6))
def test_values_match_scikit_learn(cells):
    cases = {"y_true": [1, 1, 0, 0], "y_pred": [1, 0, 1, 0], "sample_weight": np.array(cells, dtype=float)}
    (npv, precision), (specificity, recall), (_, f1), _ = metrics.precision_recall_fscore_support(**cases)
    lr_pos, lr_neg = metrics.class_likelihood_ratios(**cases)
    expected = {
        "accuracy": metrics.accuracy_score(**cases),
        "balanced_accuracy": metrics.balanced_accuracy_score(**cases),
        "youden": metrics.balanced_accuracy_score(**cases, adjusted=True),
        "precision": precision,
        "recall": recall,
        "specificity": specificity,
        "npv": npv,
        "f1": f1,
        "f_beta": metrics.fbeta_score(**cases, beta=0.3),
        "mcc": metrics.matthews_corrcoef(**cases),
        "kappa": metrics.cohen_kappa_score(cases["y_true"], cases["y_pred"], sample_weight=cases["sample_weight"]),
        "lr_pos": lr_pos,
        "lr_neg": lr_neg,
    }
    card = card_of(cells, beta=0.3)
    assert {measure_id: card[measure_id].value for measure_id in expected} == close(expected, rel=1e-7)


@pytest.mark.parametrize(("family", "method"), [("score", "wilson"), ("classic", "beta")])
def test_every_proportion_has_the_interval_of_its_own_counts(family, method):
    for cells, level in FULL_TABLES:
        tp, fn, fp, tn = cells
        card = card_of(cells, level=level, intervals=family)
        for measure_id, (hits, others) in {
            "accuracy": (tp + tn, fp + fn),
            "prevalence": (tp + fn, fp + tn),
            "recall": (tp, fn),
            "fnr": (fn, tp),
            "specificity": (tn, fp),
            "fpr": (fp, tn),
            "precision": (tp, fp),
            "fdr": (fp, tp),
            "npv": (tn, fn),
            "false_omission_rate": (fn, tn),
        }.items():
            assert limits(card[measure_id]) == close(proportion_confint(hits, hits + others, 1 - level, method), 1e-8)
        jaccard = proportion_confint(tp, tp + fn + fp, 1 - level, method)
        assert limits(card["f1"]) == close([2 * j / (1 + j) for j in jaccard], 1e-8)


@pytest.mark.parametrize("level", LEVELS)
def test_clopper_pearson_matches_scipy_on_both_sides_of_every_change_of_method(level):
    sizes = (0, 1, 2, 29, 30, 31, 499, 500, 969, 970, 999, 1000, 2999, 3000, 3001, 10**5, 10**7)
    tail = (1 - level) / 2
    for hits in sizes:
        for misses in sizes[not hits :]:
            low, high = limits(card_of((hits, misses, 0, 0), level=level, intervals="classic")["recall"])
            # By the distribution and not its quantiles, which scipy gets to only five digits at some of these sizes.
            hair = np.array([-1, 1]) * (high - low) / 10**6
            assert (low == 0, high == 1) == (hits == 0, misses == 0)
            if hits:
                under, over = special.betainc(hits, misses + 1, np.clip(low + hair, 0, 1))
                assert under < tail < over, (hits, misses)
            if misses:
                over, under = special.betaincc(hits + 1, misses, np.clip(high + hair, 0, 1))
                assert under < tail < over, (hits, misses)


def test_youden_and_balanced_accuracy_match_newcombe():
    for (tp, fn, fp, tn), level in [*FULL_TABLES, ((0, 5, 0, 7), 0.95), ((5, 0, 0, 7), 0.95)]:
        card = card_of((tp, fn, fp, tn), level=level)
        expected = confint_proportions_2indep(tp, tp + fn, fp, fp + tn, method="newcomb", alpha=1 - level)
        assert limits(card["youden"]) == close(expected)
        assert limits(card["balanced_accuracy"]) == close([(limit + 1) / 2 for limit in expected])


@pytest.mark.parametrize(("measure_id", "compare"), [("lr_pos", "ratio"), ("lr_neg", "ratio"), ("dor", "odds-ratio")])
def test_score_limits_of_ratios_are_where_the_score_test_just_rejects(measure_id, compare):
    for (tp, fn, fp, tn), level in FULL_TABLES:
        first, second = (fn, tn) if measure_id == "lr_neg" else (tp, fp)
        for limit in limits(card_of((tp, fn, fp, tn), level=level)[measure_id]):
            test = score_test_proportions_2indep(
                first, tp + fn, second, fp + tn, value=limit, compare=compare, correction=measure_id == "dor"
            )
            assert test.pvalue == close(1 - level, 1e-5)


def test_classic_ratios_and_kappa_match_statsmodels():
    for (tp, fn, fp, tn), level in FULL_TABLES:
        card, alpha = card_of((tp, fn, fp, tn), level=level, intervals="classic"), 1 - level
        table = np.array([[tp, fn], [fp, tn]])
        assert limits(card["lr_pos"]) == close(Table2x2(table).riskratio_confint(alpha))
        assert limits(card["lr_neg"]) == close(Table2x2(table[:, ::-1]).riskratio_confint(alpha))
        assert limits(card["dor"]) == close(Table2x2(table).oddsratio_confint(alpha))
        kappa = cohens_kappa(table)
        wald = stats.norm.interval(level, kappa.kappa, kappa.std_kappa)
        assert limits(card["kappa"]) == close(np.clip(wald, -1, 1), 1e-7)


def phi_and_its_error(table):
    """The variance as Bishop, Fienberg and Holland print it."""
    shares = table / table.sum()
    (row, other_row), (column, other_column) = shares.sum(1), shares.sum(0)
    rows, columns = row * other_row, column * other_column
    phi = np.linalg.det(shares) / math.sqrt(rows * columns)
    tilt = (row - other_row) * (column - other_column) / math.sqrt(rows * columns)
    imbalance = (row - other_row) ** 2 / rows + (column - other_column) ** 2 / columns
    return phi, math.sqrt((1 - phi**2 + (phi + phi**3 / 2) * tilt - 0.75 * phi**2 * imbalance) / table.sum())


def kappa_and_its_error(table):
    result = cohens_kappa(table)
    return result.kappa, result.std_kappa


@pytest.mark.parametrize(
    ("measure_id", "family", "added", "oracle"),
    [
        ("mcc", "classic", 0, phi_and_its_error),
        ("mcc", "score", 0.25, phi_and_its_error),
        ("kappa", "score", 0.25, kappa_and_its_error),
    ],
)
def test_intervals_on_fishers_z(measure_id, family, added, oracle):
    for cells, level in FULL_TABLES:
        ours = card_of(cells, level=level, intervals=family)[measure_id]
        centre, error = oracle(np.reshape(cells, (2, 2)) + added)
        low, high = np.tanh(stats.norm.interval(level, math.atanh(centre), error / (1 - centre**2)))
        assert limits(ours) == close((min(low, ours.value), max(high, ours.value)), 1e-6)


def test_classic_adjusted_values_match_mercaldos_logit_interval():
    for (tp, fn, fp, tn), level in FULL_TABLES:
        card = card_of((tp, fn, fp, tn), level=level, intervals="classic", prevalence=0.1)
        ill, well = tp + fn, fp + tn
        for measure_id, odds, variance in (
            ("adjusted_ppv", tp / ill * 0.1 / (fp / well * 0.9), fn / tp / ill + tn / fp / well),
            ("adjusted_npv", tn / well * 0.9 / (fn / ill * 0.1), tp / fn / ill + fp / tn / well),
        ):
            logits = stats.norm.interval(level, math.log(odds), math.sqrt(variance))
            assert card[measure_id].value == close(odds / (1 + odds))
            assert limits(card[measure_id]) == close(stats.logistic.cdf(logits))


def test_f_betas_interval_runs_from_precisions_through_f1s_to_recalls():
    for cells, level in FULL_TABLES:
        for beta, twin, rel in ((0.001, "precision", 5e-3), (1, "f1", 1e-9), (1000, "recall", 5e-3)):
            card = card_of(cells, level=level, beta=beta)
            assert limits(card["f_beta"]) == close(limits(card[twin]), rel)


@pytest.mark.parametrize("total", [1, 2, 7, 30, 999, 1000, 1001, 10**5, 10**7 - 2, 10**7, 10**12])
def test_mid_p_mcnemar_matches_the_binomial(total):
    for deviations in (0, 0.5, 2, 4):
        fewer = max(int(total / 2 - deviations * math.sqrt(total) / 2), 0)
        mass = stats.binom.pmf(fewer, total, 0.5)
        expected = 1 - mass / 2 if 2 * fewer == total else 2 * stats.binom.cdf(fewer, total, 0.5) - mass
        assert mcnemar_mid_p(fewer, total - fewer) == mcnemar_mid_p(total - fewer, fewer) == close(expected, 1e-5)


@pytest.mark.parametrize("seed", range(5))
def test_ranking_measures_match_scikit_learn_and_the_logit_interval_matches_the_wald_one(seed):
    random = np.random.default_rng(seed)
    scores = random.integers(1, 7, 60).tolist(), random.integers(0, 5, 80).tolist()
    card, cases = scored_card(*scores), ([1] * 60 + [0] * 80, scores[0] + scores[1])
    auc = metrics.roc_auc_score(*cases)
    assert card["roc_auc"].value == close(auc)
    assert card["average_precision"].value == close(metrics.average_precision_score(*cases))
    reach = (auc - scored_card(*scores, intervals="classic")["roc_auc"].low) / (auc * (1 - auc))
    assert limits(card["roc_auc"]) == close(stats.logistic.cdf(stats.logistic.ppf(auc) + np.array([-reach, reach])))

"""Values as others have printed them, each matched to its last printed digit."""

from decimal import Decimal
from fractions import Fraction

import pytest

from confusion_gui.core import Options
from confusion_gui.core.intervals.paired import mcnemar_mid_p, tango
from confusion_gui.core.measures import MEASURES
from tests.api.test_calibration import FIGURES as CALIBRATION
from tests.core.samples import card_of, scored_card

CLASSIC = {"intervals": "classic"}
RATESCI = "ratesci, tests/testthat/test3.R"
CONTINGENCYTABLES = "contingencytables, tests/testthat"

# Source, (TP, FN, FP, TN), options, and each measure's "value" or "value low high", with _ where none was printed.
FROM_COUNTS = [
    ("a rare class, in irrCAC", (118, 5, 2, 0), {}, {"ac1": "0.940776"}),
    (
        "Wikipedia, the diagnostic testing example",
        (20, 10, 180, 1820),
        {},
        {
            "accuracy": "0.9064",
            "f1": "0.174",
            "recall": "0.667",
            "precision": "0.10",
            "fnr": "0.333",
            "fpr": "0.090",
            "specificity": "0.91",
            "prevalence": "0.0148",
            "false_omission_rate": "0.0055",
            "lr_pos": "7.41",
            "lr_neg": "0.366",
            "fdr": "0.900",
            "npv": "0.9945",
            "dor": "20.2",
        },
    ),
    (
        "Wikipedia, an early revision of that example",
        (2, 1, 18, 182),
        {},
        {"precision": "0.10", "recall": "0.6667", "npv": "0.995", "specificity": "0.91"},
    ),
    (
        "Altman's liver scans, in caret's confusionMatrix",
        (231, 27, 32, 54),
        CLASSIC,
        {
            "accuracy": "0.8285 0.7844 0.8668",
            "recall": "0.8953",
            "precision": "0.8783",
            "baseline_accuracy": "0.75",
            "kappa": "0.5336",
            "specificity": "0.6279",
            "npv": "0.6667",
            "prevalence": "0.7500",
            "balanced_accuracy": "0.7616",
        },
    ),
    ("yardstick, test-class-ppv.R", (231, 27, 32, 54), {"prevalence": 0.5}, {"adjusted_ppv": "0.70642"}),
    # Bayes' rule at the sample's own prevalence is the NPV that caret prints, and F-beta at 1 is F1.
    ("caret, own prevalence", (231, 27, 32, 54), {"prevalence": 0.75}, {"adjusted_npv": "0.6667"}),
    ("Powers, in yardstick's tests", (30, 30, 12, 28), {"beta": 1}, {"f1": "0.5882353", "f_beta": "0.5882353"}),
    ("yardstick, README", (227, 31, 50, 192), {}, {"accuracy": "0.838", "kappa": "0.675"}),
    (
        "Scott et al. 2008, in epiR's epi.tests",
        (670, 74, 202, 640),
        CLASSIC,
        {"recall": "0.90 0.88 0.92", "specificity": "0.76 0.73 0.79", "lr_pos": "3.75 3.32 4.24"},
    ),
    ("Smile, pull request 879", (50000, 5000, 5000, 50000), {}, {"mcc": "0.8182"}),
    ("statpsych, ci.kappa", (58, 4, 12, 31), CLASSIC, {"kappa": "0.6756757 0.5317210 0.8196303"}),
    ("statpsych, ci.phi", (24, 96, 28, 229), CLASSIC, {"mcc": "0.123 0.015 0.229"}),
    (f"Newcombe 1998, in {RATESCI}", (15, 133, 0, 0), {}, {"recall": "_ 0.0624 0.1605"}),
    (f"Newcombe 1998, in {RATESCI}", (15, 133, 0, 0), CLASSIC, {"recall": "_ 0.0578 0.1617"}),
    (f"Newcombe 1998, in {RATESCI}", (0, 20, 0, 0), {}, {"recall": "_ 0.0000 0.1611"}),
    (f"Newcombe 1998, in {RATESCI}", (0, 20, 0, 0), CLASSIC, {"recall": "_ 0.0000 0.1684"}),
    (f"Newcombe 1998, example d, in {RATESCI}", (5, 51, 0, 29), {}, {"youden": "_ -0.0381 0.1926"}),
    (f"Gart and Nam 1988, in {RATESCI}", (8, 7, 4, 11), {}, {"lr_pos": "_ 0.815 5.336"}),
    ("Nam 1995, in statsmodels' test_proportion.py", (36, 4, 16, 64), {}, {"lr_pos": "_ 2.940 7.152"}),
    (f"Lampasona, in {CONTINGENCYTABLES}", (9, 4, 4, 10), {}, {"dor": "5.6250 1.0934 28.9419"}),
    (f"No false alarm, in {CONTINGENCYTABLES}", (3, 1, 0, 2), {}, {"lr_pos": "_ 0.8257 _"}),
]


def ratings(*how_many):
    return [rating for rating, times in enumerate(how_many) for _ in range(times)]


# Source, the positives' and the negatives' scores, options, and figures as above.
FROM_SCORES = [
    (
        "Hanley and McNeil 1982, as quoted from the Stata manual",
        (ratings(3, 2, 2, 11, 33), ratings(33, 6, 6, 11, 2)),
        CLASSIC,
        {"roc_auc": "0.8932 0.83295 0.95339"},
    ),
    ("scikit-learn, average_precision_score", ([0.35, 0.8], [0.1, 0.4]), {}, {"average_precision": "0.83"}),
]


def assert_prints_as(values, printed):
    for value, text in zip(values, printed.split(), strict=False):
        if text != "_":
            half_a_unit = Fraction(10) ** Decimal(text).as_tuple().exponent / 2
            assert abs(Fraction(value) - Fraction(text)) <= half_a_unit, (values, printed)


def assert_matches(card, figures):
    for measure_id, printed in figures.items():
        estimate = card[measure_id]
        assert_prints_as((estimate.value, estimate.low, estimate.high), printed)


@pytest.mark.parametrize(("source", "cells", "options", "figures"), FROM_COUNTS, ids=[row[0] for row in FROM_COUNTS])
def test_counts(source, cells, options, figures):
    assert_matches(card_of(cells, **options), figures)


@pytest.mark.parametrize(("source", "scores", "options", "figures"), FROM_SCORES, ids=[row[0] for row in FROM_SCORES])
def test_scores(source, scores, options, figures):
    assert_matches(scored_card(*scores, **options), figures)


def test_no_measure_escapes_the_reference_values():
    published = {measure_id for *_, figures in FROM_COUNTS + FROM_SCORES for measure_id in figures}
    assert published | set(CALIBRATION) == set(MEASURES)


@pytest.mark.parametrize(
    ("only_first", "only_second", "cases", "level", "printed"),
    [
        pytest.param(6, 16, 161, 0.95, "-0.1240 -0.0054 0.034690", id=f"Cavo 2012, in {CONTINGENCYTABLES}"),
        pytest.param(1, 7, 21, 0.95, "-0.517 -0.026", id=f"Bentur 2009, in {RATESCI}"),
        pytest.param(0, 1, 44, 0.9, "-0.096 0.037", id=f"Tango 1998, table V, in {RATESCI}"),
    ],
)
def test_paired(only_first, only_second, cases, level, printed):
    limits = tango(only_first, only_second, cases, Options(level=level).z).limits
    assert_prints_as((*limits, mcnemar_mid_p(only_first, only_second)), printed)

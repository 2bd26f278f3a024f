"""What must hold for every measure."""

import math
from fractions import Fraction

import numpy as np
import pytest

from confusion_gui.core import Options, Refusal
from confusion_gui.core.measures import MEASURES, calibration
from tests.core.samples import CORNERS, FAMILIES, FROM_COUNTS, card_of, generated, scored_card

MATRICES = CORNERS + generated(30) + generated(30, most=10**12)
EXTREME_OPTIONS = [
    {},
    {"level": 0.5, "beta": 0.001, "prevalence": 1e-300},
    {"level": 0.999999, "beta": 1000, "prevalence": 1 - 1e-15},
]

SWAPPED = {
    "recall": "specificity",
    "fnr": "fpr",
    "precision": "npv",
    "fdr": "false_omission_rate",
    "adjusted_ppv": "adjusted_npv",
} | {same: same for same in ("accuracy", "baseline_accuracy", "balanced_accuracy", "youden", "mcc", "kappa", "dor")}
SWAPPED["ac1"] = "ac1"
TRANSPOSED = {"recall": "precision", "specificity": "npv", "fnr": "fdr", "fpr": "false_omission_rate"} | {
    same: same for same in ("accuracy", "f1", "f_beta", "mcc", "kappa", "ac1", "dor")
}


def figures(estimate):
    return [figure for figure in (estimate.value, estimate.low, estimate.high) if figure is not None]


def alike(expected):
    return pytest.approx(expected, rel=1e-9, abs=1e-15)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("options", EXTREME_OPTIONS)
def test_every_interval_is_in_range_and_holds_its_estimate(family, options):
    for cells in MATRICES:
        for estimate in card_of(cells, intervals=family, **options).values():
            least, most = estimate.measure.range
            assert (estimate.reason is None) == (estimate.state == "finite")
            if estimate.value is None:
                assert estimate.interval is None
            elif estimate.low is None:
                assert least <= estimate.value <= most
                assert family == "classic" or estimate.measure.interval is None, (cells, estimate)
            else:
                assert least <= estimate.low <= estimate.value <= estimate.high <= most, (cells, estimate)


@pytest.mark.parametrize("family", FAMILIES)
def test_no_method_strays_from_its_estimate_but_those_that_add_to_the_cells(family):
    """An estimate widens its interval to hold the value, which would otherwise hide a wrong limit or a NaN."""
    for cells in MATRICES:
        for estimate in card_of(cells, intervals=family).values():
            if estimate.low is not None:
                low, high = estimate.measure.interval(estimate.measure.formula, estimate.evidence).limits
                assert low <= high
                if estimate.interval.method.id != "fisher_z_adjusted":
                    assert low == alike(min(low, estimate.value)), (cells, estimate)
                    assert high == alike(max(high, estimate.value)), (cells, estimate)


def expected_reasons(tp, fn, fp, tn):
    """The empty totals that each measure divides by."""
    ill = {"no case is actually “ill”"} if tp + fn == 0 else set()
    well = {"no case is actually “well”"} if fp + tn == 0 else set()
    flagged = {"no case was predicted “ill”"} if tp + fp == 0 else set()
    cleared = {"no case was predicted “well”"} if fn + tn == 0 else set()
    margins = ill | well | flagged | cleared
    by_measures = {
        "accuracy baseline_accuracy prevalence ac1": set(),
        "recall fnr": ill,
        "specificity fpr": well,
        "precision fdr": flagged,
        "npv false_omission_rate": cleared,
        "f1 f_beta": {"no case is, or was predicted, “ill”"} if ill and flagged else set(),
        "youden balanced_accuracy": ill | well,
        "lr_pos adjusted_ppv": ill | well | flagged,
        "lr_neg adjusted_npv": ill | well | cleared,
        "mcc dor": margins,
        "kappa": margins if (ill and flagged) or (well and cleared) else set(),
    }
    return {
        measure_id: reasons if tp + fn + fp + tn else {"there are no cases"}
        for measure_ids, reasons in by_measures.items()
        for measure_id in measure_ids.split()
    }


def test_a_measure_is_undefined_just_where_a_total_is_empty_and_names_that_total():
    for cells in CORNERS:
        expected = expected_reasons(*cells)
        for measure_id, estimate in card_of(cells).items():
            assert (estimate.state == "undefined") == bool(expected[measure_id]), (cells, estimate)
            assert estimate.value is not None or str(estimate.reason) in expected[measure_id]


@pytest.mark.parametrize(
    ("measure_id", "cells"), [("lr_pos", (3, 1, 0, 2)), ("lr_neg", (3, 1, 2, 0)), ("dor", (3, 0, 1, 2))]
)
def test_an_infinite_ratio_has_a_lower_score_limit_and_no_classic_interval(measure_id, cells):
    estimate = card_of(cells)[measure_id]
    assert (estimate.state, estimate.value, estimate.high) == ("infinite", math.inf, math.inf)
    assert 0 < estimate.low < math.inf
    assert card_of(cells, intervals="classic")[measure_id].interval.limits is None


def test_f1_is_zero_where_precision_is_undefined():
    card = card_of((0, 4, 0, 6))
    assert (card["f1"].value, card["precision"].value) == (0, None)


@pytest.mark.parametrize("family", FAMILIES)
def test_swapping_the_classes_exchanges_the_twin_measures(family):
    for tp, fn, fp, tn in MATRICES:
        card = card_of((tp, fn, fp, tn), intervals=family, prevalence=Fraction(1, 5))
        swapped = card_of((tn, fp, fn, tp), intervals=family, prevalence=Fraction(4, 5))
        for one, other in SWAPPED.items():
            assert figures(card[one]) == alike(figures(swapped[other])), (card.counts, one)


@pytest.mark.parametrize("family", FAMILIES)
def test_transposing_exchanges_the_twin_measures(family):
    for tp, fn, fp, tn in MATRICES:
        card = card_of((tp, fn, fp, tn), intervals=family, beta=2)
        transposed = card_of((tp, fp, fn, tn), intervals=family, beta=0.5)
        for one, other in TRANSPOSED.items():
            assert figures(card[one]) == alike(figures(transposed[other])), (card.counts, one)


@pytest.mark.parametrize("family", FAMILIES)
def test_more_cases_or_a_lower_level_keep_the_value_and_narrow_the_interval(family):
    for cells in generated(25, least=1):
        card = card_of(cells, intervals=family)
        scaled = card_of([1000 * count for count in cells], intervals=family)
        for other in (scaled, card_of(cells, intervals=family, level=0.8)):
            for wide, narrow in zip(card.values(), other.values(), strict=True):
                assert narrow.value == alike(wide.value)
                assert wide.low is None or 0 < narrow.high - narrow.low < wide.high - wide.low


def test_numpy_integers_do_not_overflow():
    cells = (90_000, 10_000, 10_000, 90_000)
    for kind in (np.int32, np.int64, np.uint32):
        card = card_of(np.array(cells, dtype=kind))
        assert card["mcc"].exact == Fraction(4, 5)
        assert list(map(figures, card.values())) == list(map(figures, card_of(cells).values()))


def test_a_perfect_correlation_is_exactly_one():
    assert card_of((10**12, 0, 0, 7))["mcc"].exact == 1
    assert card_of((0, 3, 10**12, 0))["mcc"].exact == -1


@pytest.mark.parametrize("measure_id", FROM_COUNTS)
def test_a_sweep_over_arrays_equals_the_exact_values(measure_id):
    matrices = generated(60, most=20) + generated(20, most=10**6)
    columns = dict(zip(("tp", "fn", "fp", "tn"), np.array(matrices, dtype=float).T, strict=True))
    with np.errstate(divide="ignore", invalid="ignore"):
        swept = MEASURES[measure_id].formula.sweep(columns | {"beta": 2.0, "prevalence": 0.02})
    exact = np.array([card_of(cells)[measure_id].value for cells in matrices], dtype=float)
    np.testing.assert_allclose(swept, exact, rtol=1e-8, atol=1e-12)


def test_measures_are_absent_without_their_scores_or_prevalence():
    absent = set(MEASURES) - set(card_of((1, 2, 3, 4), prevalence=None))
    assert absent == {"adjusted_ppv", "adjusted_npv", "roc_auc", "average_precision"} | {
        each.id for each in calibration.TOPIC.measures
    }


def test_an_auc_of_one_or_zero_still_has_a_real_interval():
    high, low = [0.6, 0.7, 0.8, 0.9], [0.1, 0.2, 0.3]
    perfect, backwards = scored_card(high, low)["roc_auc"], scored_card(low, high)["roc_auc"]
    assert 0.3 < perfect.low < 0.8
    assert (perfect.value, perfect.high) == (1, 1)
    assert figures(backwards) == alike([0, 0, 1 - perfect.low])


def test_one_scored_class_leaves_the_auc_undefined():
    assert str(scored_card([0.2, 0.9], [])["roc_auc"].reason) == "no scored case is actually “negative”"
    assert str(scored_card([], [0.2, 0.9])["average_precision"].reason) == "no scored case is actually “positive”"


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("level", (0.49, 1, 95, math.nan)),
        ("beta", (0, -1, 1001, math.inf, math.nan)),
        ("prevalence", (0, 1, -0.1, 5, math.nan)),
        ("intervals", ("wald",)),
    ],
)
def test_options_out_of_range_are_refused(name, values):
    for value in values:
        with pytest.raises(Refusal, match=f"(?i){name}"):
            Options(**{name: value})

import numpy as np
import pytest

from tests.arrays.samples import column_of


def start(scores):
    """The upper half of the scores are the positives."""
    return column_of(np.arange(len(scores)) >= len(scores) // 2, scores).start


@pytest.mark.parametrize(
    ("scores", "value", "kind"),
    [
        ([0.1, 0.2, 0.3, 0.4], 0.5, "probabilities"),
        ([0, 0, 1, 1], 0.5, "probabilities"),
        ([-np.inf, 0.2, 0.7, np.inf], 0.5, "probabilities"),
        ([np.nan, np.nan], 0.5, "probabilities"),
        ([3, 20.5, 64, 100], 50, "percentages"),
        ([-3.2, -0.4, 0.3, 2], 0, "signs"),
        (np.linspace(-0.9, 0.9, 50), 0, "signs"),
    ],
)
def test_a_known_scale_starts_at_its_usual_cut(scores, value, kind):
    threshold = start(scores)
    assert (threshold.value, threshold.tuned) == (value, False)
    assert kind in str(threshold.origin)


@pytest.mark.parametrize(
    ("scores", "value"),
    [
        pytest.param([1, 2, 3, 4, 5, 5], 4, id="ratings"),
        pytest.param([0, 2, 3, 7, 9, 10], 7, id="marks out of ten"),
        pytest.param([-9, -5, -2, -0.1], -2, id="log probabilities"),
        pytest.param([*range(0, 38, 2), 207] / np.float64(100), 0.2, id="a concentration that seldom passes 1"),
        pytest.param([61, 72, 85, 99], 80, id="heart rates"),
        pytest.param([*range(1, 40), 419], 21, id="a marker that seldom passes 100"),
        pytest.param([-999, *range(101, 140)], 120, id="one negative code"),
    ],
)
def test_any_other_scale_starts_at_the_best_youden_index(scores, value):
    threshold = start(scores)
    assert (threshold.value, threshold.tuned) == (value, True)
    assert "Youden" in str(threshold.origin)


def test_margins_for_a_rare_class_start_at_zero():
    margins = np.linspace(-8, 0.2, 500)
    assert column_of(np.arange(500) >= 485, margins).start.value == 0


def test_one_class_on_an_unknown_scale_starts_in_the_middle():
    assert column_of([0, 0, 0], [200, 300, 700]).start.value == 300

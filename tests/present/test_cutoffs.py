import numpy as np
import pytest

from confusion_gui.present.threshold_stops import ThresholdStops
from tests.arrays.samples import SEEDS, column_of, count, every_matrix, random_column


@pytest.mark.parametrize("seed", SEEDS)
def test_stepping_visits_every_matrix_once_in_each_direction(seed):
    column = random_column(seed, size=40)
    cutoffs, expected = ThresholdStops(column, mirrored=seed % 2 == 1), every_matrix(column, mirrored=False)
    for upwards in (True, False):
        path = [cutoffs.stops[0 if upwards else -1]]
        while (following := cutoffs.beside(path[-1], upwards=upwards)) != path[-1]:
            path.append(following)
        assert len(path) == len(expected)
        assert {count(column, threshold) for threshold in path} == expected


@pytest.mark.parametrize("scale", [1e-9, 1, 1e12])
def test_stops_are_short_numbers_at_any_scale(scale):
    random = np.random.default_rng(0)
    cutoffs = ThresholdStops(column_of(random.random(500) < 0.5, random.random(500) * scale), mirrored=False)
    assert 200 <= len(cutoffs.stops) <= 520
    assert all(float(f"{stop:.3g}") == stop for stop in cutoffs.stops)
    assert [cutoffs.position(stop) for stop in cutoffs.stops] == list(range(len(cutoffs.stops)))


def test_between_ratings_the_slider_stands_where_the_matrix_is_the_same():
    cutoffs = ThresholdStops(column_of([0, 0, 1, 1], [1, 2, 3, 4]), mirrored=False)
    assert cutoffs.stops[cutoffs.position(2.1)] == 3

"""The design at a threshold, against sums taken case by case."""

from dataclasses import replace

import numpy as np
import pytest

from confusion_gui.core.counts import Cell
from tests.arrays.samples import SEEDS, random_column, random_rows, random_scores

pytestmark = pytest.mark.usefixtures("small_chunks")


def sampled_column(seed, is_weighted, is_clustered):
    random, rows = np.random.default_rng(seed), random_rows(seed)
    weights = random.lognormal(size=90) * (random.random(90) < 0.9) if is_weighted else None
    cluster = random.integers(0, 25, 90) if is_clustered else None
    return random_scores(seed, replace(rows, weights=weights, cluster=cluster))


def units_by_cell(column, threshold):
    """Each cluster's weight in each cell. Without clusters, each case is one."""
    rows, units = column.rows, {}
    for row in np.flatnonzero(~np.isnan(column.values)):
        cell = 2 * (rows.actual[row] != 1) + (column.values[row] < threshold)
        for case in range(1 if rows.counts is None else rows.counts[row]):
            unit = (row, case) if rows.cluster is None else rows.cluster[row]
            units.setdefault(unit, np.zeros(4))[cell] += 1 if rows.weights is None else rows.weights[row]
    return np.array(list(units.values()))


@pytest.mark.parametrize(("is_weighted", "is_clustered"), [(True, False), (False, True), (True, True)])
@pytest.mark.parametrize("seed", SEEDS[:12])
def test_the_design_follows_a_threshold_up_and_down(seed, is_weighted, is_clustered):
    column = sampled_column(seed, is_weighted, is_clustered)
    first = column.design_at(0.0)
    for threshold in (0.0, 1.0, -0.4, 99.0, 0.3, -99.0):
        design, table = column.design_at(threshold), units_by_cell(column, threshold)
        assert (design.units, design.is_clustered) == (len(table), is_clustered)
        assert np.array(design.products) == pytest.approx(table.T @ table / table.sum() ** 2, rel=1e-9, abs=0)
        if is_weighted:
            assert [float(design.weights[cell]) for cell in Cell] == pytest.approx(table.sum(axis=0))
        else:
            assert design.weights is None
    assert column.design_at(0.0) == first


def test_plain_cases_have_no_design():
    assert random_column(1).design_at(0.5) is None

"""Row numbers carried through a sort."""

import numpy as np
import pytest

from confusion_gui.arrays.ordering import rows_in_order


@pytest.mark.parametrize("kind", [np.float16, np.float32, np.float64])
@pytest.mark.parametrize("seed", range(5))
def test_rows_come_in_the_order_of_scores_that_differ_only_in_their_last_bits(kind, seed, small_chunks):
    random = np.random.default_rng(seed)
    values = random.choice([-np.inf, -1, -0.0, 0.0, 0.3, 1, np.inf], 400).astype(kind)
    for _ in range(3):
        values = np.where(random.random(400) < 0.3, np.nextafter(values, kind(0.5)), values)
    kept = np.flatnonzero(random.random(400) < 0.7)
    rows = rows_in_order(values, np.array_split(kept, 5), np.sort(values[kept]))
    assert sorted(rows) == kept.tolist()
    assert values[rows].tolist() == sorted(values[kept].tolist())

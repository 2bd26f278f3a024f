import pickle
from collections import Counter
from dataclasses import fields

import numpy as np
import pytest

from confusion_gui.arrays.tally import LargeTally, tally_rows
from confusion_gui.core.tally import MISSING, NO_ANSWER, Tally

ROWS, MODELS = 12_000, 40


@pytest.fixture(scope="module")
def columns():
    random = np.random.default_rng(1)
    said = random.choice([0, 1, MISSING, NO_ANSWER], (MODELS, ROWS), p=[0.48, 0.48, 0.01, 0.03]).astype(np.int16)
    return random.integers(0, 2, ROWS), tuple(said), {"group": random.integers(0, 300, ROWS)}


def test_rows_too_varied_for_a_table_are_counted_in_order(columns):
    actual, predicted, _ = columns
    tally = tally_rows(np.tile(actual, 2), tuple(np.tile(column, 2) for column in predicted))
    rows = Counter(zip(actual.tolist(), *(column.tolist() for column in predicted), strict=True))
    entries = list(zip(zip(tally.actual, *tally.predicted, strict=True), tally.count, strict=True))
    assert entries == sorted((row, 2 * count) for row, count in rows.items())


def test_a_large_tally_answers_as_a_plain_one_does_in_a_byte_for_each_cell(columns):
    large = tally_rows(*columns, weights=np.arange(ROWS))
    plain = Tally(**{each.name: getattr(large, each.name) for each in fields(Tally)})

    def answers(tally):
        answered = tally.answered((1, 0))
        return (
            tally.no_answers,
            [matrix.pairs for matrix in (*answered.matrices, *answered.shared.matrices)],
            {group: matrix.pairs for group, matrix in answered.matrices_by("group", 3).items()},
            answered.shared.disagreement(0, 1),
            answered.shared.disagreement_about(1, 2, 5),
        )

    assert isinstance(large, LargeTally)
    assert len(pickle.dumps(large)) < 1.5 * ROWS * MODELS
    assert answers(large) == answers(plain)

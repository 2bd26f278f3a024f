import math
from fractions import Fraction

import numpy as np
import pytest

from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Target
from confusion_gui.core.typed import parse_number
from tests.arrays.samples import SEEDS, column_of, count, every_matrix, random_column


def share(part, whole):
    return Fraction(part, whole) if whole else -1


def merit(target, c):
    """None where the target is not reached."""
    recall, specificity = share(c.tp, c.tp + c.fn), share(c.tn, c.tn + c.fp)
    return {
        "recall": c.tn if recall >= target.at_least else None,
        "precision": c.tp if share(c.tp, c.tp + c.fp) >= target.at_least else None,
        "specificity": c.tp if specificity >= target.at_least else None,
        "f1": share(2 * c.tp, 2 * c.tp + c.fp + c.fn),
        "youden": recall + specificity,
        "cost": -target.miss_cost * c.fn - target.false_alarm_cost * c.fp,
    }[target.goal]


COSTS = [(1, 1), (5, 1), ("0.1", "0.3"), (0, 1), (1, 0), ("1e300", "1e-300")]
TARGETS = [
    Target("f1"),
    Target("youden"),
    *(Target("cost", miss_cost=Fraction(miss), false_alarm_cost=Fraction(alarm)) for miss, alarm in COSTS),
    *(
        Target(goal, Fraction(at_least))
        for goal in ("recall", "precision", "specificity")
        for at_least in ("0", "0.5", "2/3", "0.9", "1")
    ),
]


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_threshold_found_is_the_best_of_all_and_can_be_typed_back(seed, mirrored, small_chunks):
    column = random_column(seed)
    matrices = every_matrix(column, mirrored)
    for target in TARGETS:
        reaching = [counts for counts in matrices if merit(target, counts) is not None]
        if not reaching:
            with pytest.raises(Refusal, match="best that can be had"):
                column.find(target, mirrored=mirrored)
            continue
        found = column.find(target, mirrored=mirrored)
        best = max((merit(target, counts), -counts.fp, counts.tp) for counts in reaching)
        got = count(column, float(parse_number(repr(found.value))), mirrored)
        assert (merit(target, got), -got.fp, got.tp) == best, target
        assert found.tuned


@pytest.mark.parametrize(("at_least", "found"), [("0.9", 9), ("0.9000000000000000000001", 10), ("0.7", 7), ("0.3", 3)])
def test_the_boundary_is_compared_exactly(at_least, found):
    column = column_of([1, 0] * 10, range(20, 0, -1))
    assert column.counts_at(column.find(Target("recall", Fraction(at_least)), mirrored=False).value).tp == found


@pytest.mark.parametrize(
    ("under", "over", "expected"),
    [
        (0.41237, 0.63918, 0.5),
        (0.41237, 0.43918, 0.43),
        (2, 3, 3),
        (10, 30, 30),
        (-0.734, 0.2211, 0),
        (-7.31, -6.55, -7),
        (0.3, 0.1 + 0.2, 0.1 + 0.2),
        (1.2e-30, 8.7e-30, 5e-30),
        (-1.7e308, 1.7e308, 0),
        (0.97, math.inf, 1),
    ],
)
def test_the_threshold_is_a_short_decimal(under, over, expected):
    assert column_of([0, 1], [under, over]).find(Target("youden"), mirrored=False).value == expected


@pytest.mark.parametrize("mirrored", [False, True])
def test_flagging_nothing_can_be_the_cheapest(mirrored):
    column = column_of([1, 1, 0, 0], [0.0, 0.4, 0.6, 1.0])
    found = column.find(Target("cost", false_alarm_cost=Fraction(9)), mirrored=mirrored)
    assert count(column, found.value, mirrored).predicted_positives == 0
    assert abs(found.value) < 2


def test_an_unreachable_target_says_the_best_that_can_be_had():
    column = column_of([0, 1, 1, 1, 0], [0.9, 0.8, 0.7, 0.6, 0.5])
    with pytest.raises(Refusal, match=r"reaches 90% .* is 75%"):
        column.find(Target("precision", Fraction("0.9")), mirrored=False)


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (Target("recall", Fraction(90)), "between"),
        (Target("precision", Fraction(-1)), "between"),
        (Target("cost", miss_cost=Fraction(-1)), "negative"),
        (Target("cost", miss_cost=Fraction(0), false_alarm_cost=Fraction(0)), "above 0"),
    ],
)
def test_an_invalid_target_is_refused(target, cause):
    with pytest.raises(Refusal, match=cause):
        column_of([0, 1], [0.2, 0.8]).find(target, mirrored=False)


def test_one_class_allows_only_the_targets_that_it_defines():
    column = column_of([1, 1, 1, 1], [0.2, 0.4, 0.6, 0.8])
    assert column.counts_at(column.find(Target("recall", Fraction(1)), mirrored=False).value).tp == 4
    for goal, mirrored in [("youden", False), ("specificity", False), ("recall", True), ("f1", True)]:
        with pytest.raises(Refusal, match="both classes"):
            column.find(Target(goal), mirrored=mirrored)


def test_no_readable_score_is_refused():
    with pytest.raises(Refusal, match="readable score"):
        column_of([0, 1], [np.nan, np.nan]).find(Target("cost"), mirrored=False)

"""Classes that have an order, such as grades, and how many steps apart the two labels of a case are."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from confusion_gui.core.message import Text
from confusion_gui.core.tally import Matrix


class Steps(NamedTuple):
    """Sums of the steps between two labels, each raised to some power."""

    observed: int  # over the cases
    expected: int  # over every pairing of one case's actual label with one's predicted label
    to_predicted: Sequence[int]  # from each class to the predicted label of every case
    to_actual: Sequence[int]


def are_rising_numbers(labels: Sequence[Text]) -> bool:
    try:
        numbers = [float(str(label)) for label in labels]
    except ValueError:
        return False
    return all(low < high for low, high in pairwise(numbers))


def _steps_to(totals: Mapping[int, int], classes: int, power: int) -> list[int]:
    """For each class, its steps to all the cases that these totals count, in one pass. The power is 1 or 2."""
    cases, first = sum(totals.values()), sum(label * count for label, count in totals.items())
    if power == 2:
        second = sum(label * label * count for label, count in totals.items())
        return [label * (label * cases - 2 * first) + second for label in range(classes)]
    sums, passed = [first], 0
    for label in range(classes - 1):
        passed += totals.get(label, 0)
        sums.append(sums[-1] + 2 * passed - cases)
    return sums


def steps_of(matrix: Matrix, classes: int, power: int) -> Steps:
    to_predicted = _steps_to(matrix.predicted_totals, classes, power)
    weights = [abs(apart) ** power for apart in (*range(classes), *range(1 - classes, 0))]  # by index from either end
    return Steps(
        sum([count * weights[row - column] for (row, column), count in matrix.pairs.items()]),
        sum(count * to_predicted[label] for label, count in matrix.actual_totals.items()),
        to_predicted,
        _steps_to(matrix.actual_totals, classes, power),
    )

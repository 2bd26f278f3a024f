"""A column as a few bins, and the conditions that can be made of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays.chunks import Floats, Integers, Mask
from confusion_gui.arrays.spots.outcomes import Outcomes
from confusion_gui.core.features import (
    ANOTHER_TRUTH,
    MODEL_OUTPUT,
    MOST_VALUES,
    ONE_VALUE,
    TOO_MANY_VALUES,
    VERDICT,
    Skipped,
)
from confusion_gui.core.weak_spots import SpotCondition

_QUANTILES = (0.1, 0.25, 0.5, 0.75, 0.9)
_LEEWAY = 0.005  # the share of the rows that may change sides for a rounder cut
_FEWEST_TO_TELL = 10  # rows on each side of a cut, before it is no accident that it divides them
_FIRST_ROWS = slice(2000)  # which nearly always show that a column repeats no other

Codes: TypeAlias = Integers | NDArray[np.uint8]


class Levels(NamedTuple):
    """A column as its different values, and which of them each row has."""

    codes: Integers
    names: Sequence[str]  # a gap's is empty
    numbers: Floats | None = None  # of each value, in a column of numbers


class Numbers(NamedTuple):
    values: Floats
    has_words: bool = False  # NaN then stands for those as well as for gaps


FeatureColumn: TypeAlias = Levels | Numbers


@dataclass(frozen=True)
class Feature:
    bins: NDArray[np.uint8]  # each row's
    conditions: tuple[SpotCondition, ...]
    members: Mask  # for each condition, the bins that meet it


def feature_of(name: str, column: FeatureColumn, outcomes: Outcomes) -> Feature | Skipped:
    """The column's conditions, or why it has none. It has an entry for each of the outcomes."""
    if isinstance(column, Levels):
        present = np.flatnonzero(np.bincount(column.codes))
        if len(present) <= MOST_VALUES + ("" in column.names):
            return _checked(name, _of_levels(name, column, present), None, outcomes)
        if column.numbers is None:
            return Skipped(name, TOO_MANY_VALUES)
        has_words = any(column.names[code] for code in np.flatnonzero(np.isnan(column.numbers)).tolist())
        column = Numbers(column.numbers[column.codes], has_words)
    return _checked(name, _of_numbers(name, column), column.values, outcomes)


def _of_levels(name: str, column: Levels, present: Integers) -> Feature:
    renumbered = np.zeros(len(column.names), np.uint8)
    renumbered[present] = np.arange(len(present))
    conditions = [SpotCondition(name, "=", column.names[code]) for code in present.tolist()]
    members = list(np.eye(len(present), dtype=np.bool_))
    if column.numbers is not None:
        numbers = column.numbers[present]
        for cut in _cuts(column.numbers[column.codes]):
            for condition, met in zip(_sides(name, cut), (numbers < cut, numbers >= cut), strict=True):
                if np.count_nonzero(met) > 1:
                    conditions.append(condition)
                    members.append(met)
    return Feature(renumbered[column.codes], tuple(conditions), np.array(members))


def _of_numbers(name: str, column: Numbers) -> Feature:
    cuts, is_gap = _cuts(column.values), np.isnan(column.values)
    bins = is_gap * np.uint8(len(cuts) + 1)
    for cut in cuts:
        bins += column.values >= cut
    order = np.arange(len(cuts) + 2)
    conditions = [side for cut in cuts for side in _sides(name, cut)]
    members = [met for at in range(len(cuts)) for met in (order <= at, (order > at) & (order <= len(cuts)))]
    if is_gap.any() and not column.has_words:
        conditions.append(SpotCondition(name, "=", ""))
        members.append(order > len(cuts))
    return Feature(bins, tuple(conditions), np.array(members, np.bool_))


def _sides(name: str, cut: float) -> tuple[SpotCondition, SpotCondition]:
    return SpotCondition(name, "<", cut), SpotCondition(name, ">=", cut)


def _cuts(values: Floats) -> list[float]:
    """Round numbers at the quartiles and outer tenths, each of which divides the rows differently."""
    ordered = np.sort(values[np.isfinite(values)])
    count = len(ordered)
    cuts: dict[int, float] = {}
    for share in _QUANTILES if count else ():
        tied = ordered[int(share * count)]
        edges = int(ordered.searchsorted(tied, "left")), int(ordered.searchsorted(tied, "right"))
        if inner := [(abs(edge - share * count), edge) for edge in edges if 0 < edge < count]:
            cut = _roundest(ordered, min(inner)[1])
            cuts.setdefault(int(ordered.searchsorted(ordered.dtype.type(cut))), cut)
    return sorted(cuts.values())


def _roundest(ordered: Floats, place: int) -> float:
    """The number of fewest digits that cuts the sorted values at about this place."""
    leeway = min(int(_LEEWAY * len(ordered)), min(place, len(ordered) - place) // 10)
    low, high = ordered[place - leeway - 1], ordered[min(place + leeway, len(ordered) - 1)]
    rounded = (float(f"{ordered[place]:.{digits}g}") for digits in range(1, 17))
    return next((cut for cut in rounded if low < cut <= high), float(ordered[place]))


def _checked(name: str, feature: Feature, numbers: Floats | None, outcomes: Outcomes) -> Feature | Skipped:
    """The feature, unless its values show that it only repeats the truth, the model or whether they agree."""
    bins, actual, predicted = feature.bins, outcomes.actual, outcomes.predicted
    if not feature.conditions or bins.min() == bins.max():
        return Skipped(name, ONE_VALUE)
    if numbers is None and _decides((actual == predicted).view(np.int8), bins):
        return Skipped(name, VERDICT)
    for reason, classes in ((ANOTHER_TRUTH, actual), (MODEL_OUTPUT, predicted)):
        if _decides(classes, bins) if numbers is None else _are_ranges(classes, numbers):
            return Skipped(name, reason)
    if numbers is None and outcomes.positive is not None:
        cells = 2 * (actual == outcomes.positive).view(np.int8) + (predicted == outcomes.positive)
        if _decides(cells, bins):
            return Skipped(name, VERDICT)
    if outcomes.scores is not None and _are_ranges(bins, outcomes.scores):
        return Skipped(name, MODEL_OUTPUT)
    return feature


def among(feature: Feature, rows: Mask, actual: Integers) -> Feature | Skipped:
    """The feature over the rows that a measure counts.

    One that settles the truth, as a subtype does, can tell cases of one class apart. Among several it is the truth.
    """
    counted = actual[rows]
    if len(counted) and counted.min() < counted.max() and _decides(feature.bins, actual):
        return Skipped(feature.conditions[0].column, ANOTHER_TRUTH)
    return replace(feature, bins=feature.bins[rows])


def _decides(keys: Codes, values: Codes) -> bool:
    """Whether rows with the same key always have the same value."""

    def holds(rows: slice) -> bool:
        places = keys[rows] - keys[rows].min()
        example = np.zeros(int(places.max()) + 1, values.dtype)
        example[places] = values[rows]
        return bool((example[places] == values[rows]).all())

    return holds(_FIRST_ROWS) and holds(slice(None))


def _are_ranges(keys: Codes, numbers: Floats) -> bool:
    """Whether each key stands for a range of the numbers that no other key's overlaps."""

    def sizes_if_apart(rows: slice) -> Integers | None:
        is_known = ~np.isnan(numbers[rows])
        places, known = keys[rows][is_known].astype(np.intp) - int(keys.min()), numbers[rows][is_known].astype(float)
        sizes = np.bincount(places)
        low, high = np.full(len(sizes), np.inf), np.full(len(sizes), -np.inf)
        np.minimum.at(low, places, known)
        np.maximum.at(high, places, known)
        order = np.argsort(low)[: np.count_nonzero(sizes)]
        return sizes if (high[order[:-1]] < low[order[1:]]).all() else None

    sizes = None if sizes_if_apart(_FIRST_ROWS) is None else sizes_if_apart(slice(None))
    return sizes is not None and int(np.count_nonzero(sizes >= _FEWEST_TO_TELL)) > 1

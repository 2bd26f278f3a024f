"""The column that says how many cases a row stands for."""

import math
from collections.abc import Sequence

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.core.message import msg
from confusion_gui.core.source import Assumption
from confusion_gui.core.typed import MAX_COUNT
from confusion_gui.data.cases.column import Column
from confusion_gui.data.counts.cells import counts_in
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import name_of
from confusion_gui.data.labels.spelling import number
from confusion_gui.data.question import Question

_ROWS_TO_A_STRATUM = 1.5
_NEARLY_ALL = 0.9
_FEWEST_COMBINATIONS = 3


def guess_count(used: Sequence[Column], rest: Sequence[Column]) -> tuple[Column | None, list[Assumption]]:
    """`used` are the columns that have another role."""
    named = [column for column in rest if column.name.is_only(known.COUNT | known.COUNTED) and _is_named(column)]
    strata = [column for column in rest if column not in named and not (_is_derived(column) or _is_row_number(column))]
    if not named and len(strata) == 1 and _may_be_count(strata[0]) and _is_count(strata[0], used, ()):
        named, strata = strata, []
    if not named:
        return None, []
    count = min(named, key=lambda column: "total" in column.name.words)
    if _is_count(count, used, strata):
        text = msg("Each row stands for as many cases as “{name}” says.", name=count.title)
        return count, [Assumption("count_column", text, "count")]
    if len(count.sample.codes) >= _FEWEST_COMBINATIONS and _is_count(count, used, ()) and count.keys != {"1"}:
        message = msg(
            "Does each row stand for as many cases as “{name}” says? Choose it as the count, or choose none.",
            name=count.title,
        )
        raise Question(message, settings=("count",))
    text = msg("Each row is one case: “{name}” is not taken as a count of cases.", name=count.title)
    return None, [Assumption("count_column", text, "count")]


def _is_named(column: Column) -> bool:
    return column.name.has(known.COUNT) and column.is_numeric


def _may_be_count(column: Column) -> bool:
    """As `count_star()`, `num_images` and `size` may, in the last place, where a grouped query puts them."""
    words = column.name.words
    is_hinted = not words or column.name.is_only(known.MAYBE_COUNT) or not known.COUNT.isdisjoint(words[:1])
    is_last = column.place == len(column.table.columns) - 1
    return is_hinted and is_last and column.is_numeric and len(column.sample.codes) >= _FEWEST_COMBINATIONS


def _is_count(count: Column, labels: Sequence[Column], strata: Sequence[Column]) -> bool:
    """A table of counts has each combination once in each stratum, and several to a stratum. A feature does not."""
    rows = len(count.sample.codes)
    is_from_r = count.title == "Freq"
    if _combinations([*labels, *strata]) < rows:
        return is_from_r and not strata  # the tables of several folds, end to end
    scores = [column for column in labels if column.has_fractions]
    if scores and _combinations(scores) > _NEARLY_ALL * rows and "freq" not in count.name.words:
        return False
    return not strata or rows >= _ROWS_TO_A_STRATUM * _combinations(strata)


def _is_derived(column: Column) -> bool:
    """A share, or whether the combination is right."""
    if column.name.has(known.RATE) or column.name.is_verdict or column.has_fractions:
        return True
    return all(name_of(key).is_verdict for key in column.keys) and bool(column.keys)


def _is_row_number(column: Column) -> bool:
    is_nameless = column.name.words in ((), ("x",)) and column.place <= 1  # R calls an unnamed column X
    return column.is_unique and (is_nameless or column.name.has(known.ROW_NUMBER))


def _combinations(columns: Sequence[Column]) -> int:
    return len(set(zip(*(column.sample.codes.tolist() for column in columns), strict=True)))


def check_counts(column: Column) -> None:
    """By their spelling: as a number, `3.000` would pass for 3."""
    counts_in([text for text in column.spellings if not math.isnan(number(text))])


def whole_counts(values: Floats) -> Integers:
    """0 where there is none."""
    values = np.nan_to_num(values, nan=0, posinf=2 * MAX_COUNT, neginf=-1)
    if (wrong := values[(values < 0) | (values > MAX_COUNT) | (values % 1 > 0)]).size:
        counts_in([f"{wrong[0]:.4f}"])  # names the fault
    return values.astype(np.int64)

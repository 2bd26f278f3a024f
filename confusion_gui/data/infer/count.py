"""The column that says how many cases a row stands for."""

from collections.abc import Sequence

import numpy as np

from confusion_gui.arrays.codes import crossed
from confusion_gui.core.message import msg
from confusion_gui.data.counts.cells import counts_in
from confusion_gui.data.infer.profile import Profile, combinations
from confusion_gui.data.infer.schema import NONE_FOUND, Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.spelling import MAYBE_MISSING, key_of
from confusion_gui.data.question import Question

_ROWS_TO_A_STRATUM = 1.5
_NEARLY_ALL = 0.9
_FEWEST_COMBINATIONS = 3


def find_count(schema: Schema) -> Schema:
    if schema.plan.count is None:
        schema = _guess_count(schema) if len(schema.files) == 1 else schema.giving("count", (), NONE_FOUND)
    if count := schema.column("count"):  # by their spelling: as a number, `3.000` would pass for 3
        counts_in([text for text in count.spellings if text.strip()[:1] == "#" or key_of(text) not in MAYBE_MISSING])
    return schema


def _guess_count(schema: Schema) -> Schema:
    used, rest = [*schema.labels, *schema.numbers], schema.free[0]
    named = [column for column in rest if column.name.is_only(known.COUNT | known.COUNTED) and _is_named(column)]
    strata = [column for column in rest if column not in named and not (_is_derived(column) or _is_row_number(column))]
    if not named and strata == [schema.files[0][-1]] and _may_be_count(strata[0]) and _is_count(strata[0], used, ()):
        named, strata = strata, []
    if not named:
        return schema.giving("count", (), NONE_FOUND)
    count, *others = sorted(named, key=lambda column: "total" in column.name.words)
    if _is_count(count, used, strata):
        schema = schema.giving("count", [count], msg("each combination of labels occurs once"), others)
        text = msg("Each row stands for as many cases as “{name}” says.", name=count.title)
        return schema.stating("count_column", text, "count")
    if len(count.sample.codes) >= _FEWEST_COMBINATIONS and _is_count(count, used, ()) and count.keys != {"1"}:
        message = msg(
            "Does each row stand for as many cases as “{name}” says? Choose it as the count, or choose none.",
            name=count.title,
        )
        raise Question(message, settings=("count",))
    schema = schema.giving("count", (), msg("the rows are single cases"), named).doubting(named, "count", "count")
    text = msg("Each row is one case: “{name}” is not taken as a count of cases.", name=count.title)
    return schema.stating("count_column", text, "count")


def _is_named(column: Profile) -> bool:
    return column.name.has(known.COUNT) and (column.is_numeric or column.is_empty)


def _may_be_count(column: Profile) -> bool:
    """Whether a last column is named as a grouped query names its count: `count_star()`, `num_images`, `size`."""
    words = column.name.words
    is_hinted = not words or column.name.is_only(known.MAYBE_COUNT) or not known.COUNT.isdisjoint(words[:1])
    return is_hinted and column.is_numeric and len(column.sample.codes) >= _FEWEST_COMBINATIONS


def _is_count(count: Profile, labels: Sequence[Profile], strata: Sequence[Profile]) -> bool:
    """Whether each combination occurs once in each stratum, with several to a stratum, as in a table of counts."""
    rows = len(count.sample.codes)
    scores = [column for column in labels if column.has_fractions]
    if scores and combinations(scores) > _NEARLY_ALL * rows:
        return False
    if combinations([*labels, *strata]) < rows:  # R's tables of several folds, end to end, have each about as often
        times = np.bincount(crossed([column.sample.codes for column in labels]))
        return count.title == "Freq" and not strata and bool(np.ptp(times) <= 1)
    return not strata or rows >= _ROWS_TO_A_STRATUM * combinations(strata)


def _is_derived(column: Profile) -> bool:
    """Whether a column holds a share, or says which combinations are right."""
    return column.name.has(known.RATE) or column.is_verdict or column.has_fractions


def _is_row_number(column: Profile) -> bool:
    is_nameless = column.name.words in ((), ("x",)) and column.place <= 1  # R calls an unnamed column X
    return column.is_unique and (is_nameless or column.name.has(known.ROW_NUMBER))

"""The id that several rows share, as the lesions of one patient do."""

from collections.abc import Sequence

from confusion_gui.core.message import msg
from confusion_gui.data.infer.profile import Profile, combinations, distinct
from confusion_gui.data.infer.schema import NONE_FOUND, Schema
from confusion_gui.data.labels import vocabulary as known

_FEWEST_IDS = 20
_MOST_ALONE = 0.95  # ids for each row: a few rows saved twice are no reason for other intervals


def find_cluster(schema: Schema) -> Schema:
    if schema.plan.cluster is None and not schema.column("count"):
        schema = _guess_cluster(schema)
    if cluster := schema.column("cluster"):
        text = msg(
            "Rows that share a “{name}” may be alike, and each interval shown allows for that.", name=cluster.title
        )
        return schema.stating("clusters", text, "cluster")
    return schema


def _guess_cluster(schema: Schema) -> Schema:
    truth = schema.truth
    # An id may come once in each run, and start again in each split.
    parts = [own for own in (*schema.columns("runs"), *schema.columns("split")) if own.file == 0]
    columns = [*schema.free[0], *(schema.columns("id") if schema.columns("runs") else ())]
    named = [own for own in columns if _is_named(own) and _may_repeat(own, parts)]
    # `class_id` numbers the classes.
    named = [own for own in named if not any(own.mirrors(labels) for labels in (truth, *schema.columns("predicted")))]
    if unread := [own for own in (*named, truth, *parts) if named and not own.is_read]:
        return schema.wanting(unread)
    rows = len(truth.every_row)
    repeating = [own for own in named if distinct([own, *parts]) <= _MOST_ALONE * rows and _names_cases(own, truth)]
    enough = [column for column in repeating if distinct([column]) >= _FEWEST_IDS]
    enough.sort(key=lambda column: (not column.name.has(known.SUBJECT), distinct([column]), column.title))
    reason = msg("it is an id that repeats") if enough else NONE_FOUND
    schema = schema.giving("cluster", enough[:1], reason, enough[1:])
    return schema if enough else schema.doubting(repeating, "cluster", "cluster")


def _is_named(column: Profile) -> bool:
    is_of_something_else = column.name.has(known.RUN | known.FOLD | known.LABEL | known.COUNT | known.NO)
    is_id = column.is_subject or (column.is_id and not is_of_something_else)
    return is_id and column.has_header and not column.has_fractions


def _may_repeat(column: Profile, parts: Sequence[Profile]) -> bool:
    """Whether it repeats in the sample or, being a patient's, may do so in the visits further down."""
    repeats = combinations([column, *parts]) < len(column.sample.codes)
    return combinations([column]) > 1 and (repeats or (column.is_subject and not column.is_whole))


def _names_cases(column: Profile, truth: Profile) -> bool:
    """Whether equal values are one case. A row number starts again in each fold, with another truth."""
    return not column.is_row_number or distinct([column, truth]) == distinct([column])

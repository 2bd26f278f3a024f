"""The column for each of whose values the same ids come again with another truth: several tasks in one table."""

from collections.abc import Callable, Sequence

from confusion_gui.core.message import msg
from confusion_gui.data.infer.profile import Profile, combinations, distinct
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.question import Question

_MOST_ALONE = 0.75  # ids for each row
_FEWEST_ROWS = 8  # of a task, on average
_MOST_IDS = 3


def find_tasks(schema: Schema) -> Schema:
    """Asks about a column that is named as a task. Any other is only listed, as it may be a lesion's site."""
    if schema.column("count") or len(schema.files) > 1:
        return schema
    columns = [*schema.free[0], *schema.columns("cluster")]
    ids = [own for own in columns if (own.is_id or own.is_subject) and not own.name.has(known.TASK)]
    ids = [own for own in ids if not own.mirrors(schema.truth) or len(schema.truth.keys) < 2][:_MOST_IDS]
    filtered = {condition.column for condition in schema.conditions}
    tasks = [own for own in schema.free[0] if ids and own.keys and own not in filtered and own not in ids]
    named = [own for own in tasks if own.name.has(known.TASK) and own.name.is_only(known.TASK | known.ID)]
    named = [own for own in named if own.is_sorted or not all(key.is_unique for key in ids)]
    needed = (*named, *ids, schema.truth, *_parts(schema))
    if unread := [own for own in needed if named and not own.is_read]:
        return schema.wanting(unread)
    for task in named:
        if any(_stacks(task, key, schema, distinct, len(task.every_row)) for key in ids):
            message = msg(
                "The same cases come again for each “{name}”, with other actual labels. "
                "Keep the rows of one with a filter, or group by it.",
                name=task.title,
            )
            raise Question(message, settings=("where", "group"))
    rows = len(schema.truth.sample.codes)
    repeating = [own for own in ids if not own.is_row_number and not own.is_unique]
    worded = (own for own in tasks if not (own.is_numeric or own.is_time or own.name.has(known.PART | known.FOLD)))
    found = [own for own in worded if any(_stacks(own, key, schema, combinations, rows) for key in repeating)]
    return schema.doubting(found, "group", "group")


def _parts(schema: Schema) -> tuple[Profile, ...]:
    return (*schema.columns("runs"), *schema.columns("split"))


def _stacks(task: Profile, key: Profile, schema: Schema, count: Callable[[Sequence[Profile]], int], rows: int) -> bool:
    """Whether an id repeats, never under one value of the column, and not always with the same truth."""
    case = [key, *_parts(schema)]
    cases = count(case)
    return (
        cases <= _MOST_ALONE * rows
        and count([task]) * _FEWEST_ROWS <= rows == count([*case, task])
        and count([*case, schema.truth]) > cases
    )

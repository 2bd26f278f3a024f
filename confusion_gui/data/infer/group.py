"""The column that results are broken down by, which is never guessed."""

import numpy as np

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.limits import MAX_SPELLINGS, too_many_groups
from confusion_gui.data.question import Question


def check_group(schema: Schema) -> Schema:
    if any(len(column.spellings) > MAX_SPELLINGS for column in schema.columns("group")):
        raise Refusal(too_many_groups(), settings=("group",))
    for column in schema.free[0] if schema.plan.group is None else ():
        if column.name.is_only(known.MODEL) and len(column.keys) > 1:
            models = column.sample.codes
            first, *rest = (schema.truth.sample.codes[models == code] for code in np.unique(models))
            if rest and len(np.unique(first)) > 1 and all(np.array_equal(own, first) for own in rest):
                message = msg(
                    "The rows are of several models, which “{name}” names. "
                    "Break the result down by it, or give each model a column of its own.",
                    name=column.title,
                )
                raise Question(message, settings=("group",))
    return schema

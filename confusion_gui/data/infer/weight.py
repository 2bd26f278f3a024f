"""The column of sampling weights."""

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.lookup import titles
from confusion_gui.data.infer.profile import Profile, combinations, distinct
from confusion_gui.data.infer.schema import BY_NAME, NONE_FOUND, Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.question import Question

_OF_A_WEIGHT = known.MAYBE_WEIGHT | known.SAMPLING | known.ID | known.SUBJECT | {"class"}


def find_weight(schema: Schema) -> Schema:
    if schema.plan.weight is None and not schema.column("count"):
        schema = _guess_weight(schema)
    weight = schema.column("weight")
    if weight and schema.column("count"):
        message = msg("A row can stand for a count of cases or carry a weight, but not both.")
        raise Refusal(message, settings=("weight", "count"))
    if weight:
        schema = schema.stating("weights", msg("Results are weighted by “{name}”.", name=weight.title), "weight")
    maybe = [own for file in schema.free for own in file if own.name.has(known.MAYBE_WEIGHT) and own.is_numeric]
    return schema.doubting([own for own in maybe if own.name.is_only(_OF_A_WEIGHT)], "weight", "weight")


def _guess_weight(schema: Schema) -> Schema:
    """A bare `weight` may be a body's, and one that depends on the class alone is for training."""
    named = [column for file in schema.free for column in file if _is_named(column) and not column.is_empty]
    strata = [own for own in (schema.truth, *schema.columns("split")) if own.file == 0]
    # The first rows may happen to have one weight for each class.
    by_class = [own for own in named if own.file == 0 and combinations([*strata, own]) == combinations(strata)]
    if unread := [own for own in (*strata, *by_class) if by_class and not own.is_read]:
        return schema.wanting(unread)
    found = [own for own in named if own not in by_class or distinct([*strata, own]) > distinct(strata)]
    if not found:
        return schema.giving("weight", (), NONE_FOUND, named)
    if any(own.file == found[0].file and not own.mirrors(found[0]) for own in found):
        raise Question(
            msg("Which column holds the weights? It could be {names}.", names=titles(found)), settings=("weight",)
        )
    return schema.giving("weight", found[:1], BY_NAME)


def _is_named(column: Profile) -> bool:
    name = column.name
    return name.has(known.WEIGHT) and name.has(known.SAMPLING) and name.is_only(known.WEIGHT | known.SAMPLING)

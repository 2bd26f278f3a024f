"""The column that says which rows a model was trained on, and which it was tested on."""

from confusion_gui.core.message import msg
from confusion_gui.core.source import Purpose
from confusion_gui.data.infer.lookup import titles
from confusion_gui.data.infer.profile import Profile, combinations
from confusion_gui.data.infer.schema import NONE_FOUND, Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.classes import quoted
from confusion_gui.data.labels.meaning import yes_and_no
from confusion_gui.data.labels.names import Hint, name_of
from confusion_gui.data.question import Question

_WORDS: dict[Purpose, frozenset[str]] = {"test": known.TEST, "validation": known.VALIDATION, "training": known.TRAINING}
PURPOSES = tuple(_WORDS)  # in the order that they are reported


def find_split(schema: Schema) -> Schema:
    if given := schema.column("split"):
        if not purposes(given):
            message = msg(
                "“{name}” does not say which rows are for training and which for testing: it holds {values}. "
                "Keep the rows that you want with a filter.",
                name=given.title,
                values=quoted(sorted(given.keys or given.spellings)),
            )
            raise Question(message, settings=("where", "split"))
        return schema
    filtered = {condition.column for condition in schema.conditions}
    columns = [own for file in schema.free for own in file if own not in filtered and _may_be_split(own)]
    found = [own for own in columns if _is_named_as_flag(own) or not yes_and_no(own.keys, all_clear=False)]
    if schema.plan.split is not None or not found:
        return schema.giving("split", (), NONE_FOUND).doubting(columns, "split", "split")
    best, *others = sorted(found, key=lambda column: (column.file, -len(column.keys)))
    rivals = [own for own in others if own.file == best.file and len(own.keys) > 1 and not _refines(best, own)]
    if rivals:
        message = msg(
            "Which column says which rows are for testing? It could be {names}.", names=titles([best, *rivals])
        )
        raise Question(message, settings=("split",))
    schema = schema.giving("split", [best], msg("it tells training rows from test rows"), others)
    return schema.doubting(columns, "split", "split").settled_if(not others)


def purposes(column: Profile) -> dict[str, Purpose]:
    """What the rows of each of a column's labels are for, or nothing if any label does not say."""
    if (flags := yes_and_no(column.keys, all_clear=False)) and (named := _purpose_in(column.name.words)):
        opposite: Purpose = "test" if named == "training" else "training"
        return {key: named if is_so else opposite for key, is_so in flags.items()}
    said = {key: _purpose_of(key) for key in column.keys}
    return {key: purpose for key, purpose in said.items() if purpose} if all(said.values()) else {}


def _purpose_in(words: tuple[str, ...]) -> Purpose | None:
    return next((purpose for purpose, terms in _WORDS.items() if not terms.isdisjoint(words)), None)


def _purpose_of(label: str) -> Purpose | None:
    """Of a label such as `test`, `Validation set` or `test_2`."""
    words = name_of(label).words
    everyday = known.SPLIT.union(*_WORDS.values())
    return _purpose_in(words) if all(word in everyday or len(word) == 1 or word.isdigit() for word in words) else None


def _may_be_split(column: Profile) -> bool:
    name = column.name
    is_labels = Hint.SURE in (name.truth, name.predicted) or (name.is_plain and bool(name.truth))
    is_flag = bool(yes_and_no(column.keys, all_clear=False))
    is_about_rows = name.is_only(known.SPLIT.union(*_WORDS.values())) and name.words != ("test",)
    return not is_labels and (is_about_rows or not is_flag) and bool(purposes(column))


def _is_named_as_flag(column: Profile) -> bool:
    """Whether it is named like `in_test_set`. `train` may be a way to travel, and `is_valid` a check."""
    name = column.name
    is_phrase = name.has(known.SPLIT) or name.has(frozenset({"holdout", "heldout", "hold out", "held out"}))
    return is_phrase and not name.has(frozenset({"valid", "external"}))


def _refines(column: Profile, other: Profile) -> bool:
    """Whether a column's value settles the other's, as `split` does `is_test`."""

    return combinations([column, other]) == combinations([column])

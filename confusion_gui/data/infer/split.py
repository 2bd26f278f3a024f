"""The column that says which rows a model was trained on, and which it was tested on."""

from confusion_gui.core.message import msg
from confusion_gui.core.source import Purpose
from confusion_gui.data.infer.lookup import titles
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import NONE_FOUND, Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.classes import quoted
from confusion_gui.data.labels.meaning import yes_and_no
from confusion_gui.data.labels.names import Hint, name_of
from confusion_gui.data.question import Question

_WORDS: dict[Purpose, frozenset[str]] = {"test": known.TEST, "validation": known.VALIDATION, "training": known.TRAINING}
PURPOSES = tuple(_WORDS)  # in the order that they are reported
_OF_A_SPLIT = known.SPLIT.union(*_WORDS.values())
_NAMES = frozenset({"split", "set", "subset", "partition"})
_DEVELOPMENT = frozenset({"dev", "development"})
_MOST_SPLITS = 12


def find_split(schema: Schema) -> Schema:
    if not schema.column("split"):
        schema = _guess_split(schema)
    if (split := schema.column("split")) and not _says_what_to_report(split):
        message = msg(
            "“{name}” does not say which rows are for training and which for testing: it holds {values}. "
            "Keep the rows that you want with a filter.",
            name=split.title,
            values=quoted(sorted(split.keys or split.spellings)),
        )
        raise Question(message, settings=("where", "split"))
    return schema


def _guess_split(schema: Schema) -> Schema:
    filtered = {condition.column for condition in schema.conditions}
    # Ids may start again in each split, which is then part of the key.
    columns = [own for file in (schema.columns("id"), *schema.free) for own in file if own not in filtered]
    found = [own for own in columns if _may_be_split(own) and _is_surely_split(own)]
    columns = [own for own in columns if _may_be_split(own) or _may_be_split_in_code(own)]
    if schema.plan.split is not None or not found:
        return schema.giving("split", (), NONE_FOUND).doubting(columns, "split", "split")
    best, *others = sorted(found, key=lambda column: (column.file, -len(column.keys)))
    if rivals := [own for own in others if own.file == best.file and not best.settles(own)]:
        message = msg(
            "Which column says which rows are for testing? It could be {names}.", names=titles([best, *rivals])
        )
        raise Question(message, settings=("split",))
    schema = schema.giving("split", [best], msg("it tells training rows from test rows"), others)
    return schema.doubting(columns, "split", "split").settled_if(not others)


def purposes(column: Profile) -> dict[str, Purpose]:
    """What the rows of a column's labels are for. A label that does not say is absent."""
    if (flags := yes_and_no(column.keys, all_clear=False)) and (named := _purpose_in(column.name.words)):
        opposite: Purpose = "test" if named == "training" else "training"
        return {key: named if is_so else opposite for key, is_so in flags.items()}
    said = {key: purpose for key in column.keys if (purpose := _purpose_of(key))}
    # `y_train` and `y_test`, or `train.csv` and `test.csv`
    worded = {key: purpose for key in column.keys if (purpose := _purpose_in(name_of(key).words))}
    if len(worded) == len(column.keys) and len(set(worded.values())) > 1:
        said = worded
    if column.name.has(_NAMES) and (shortened := _shortened(column)):
        said = shortened
    developed = [key for key in said if name_of(key).has(_DEVELOPMENT)]
    if "training" not in said.values() and any(said[key] == "validation" for key in said.keys() - developed):
        return said | dict.fromkeys(developed, "training")  # a clinical model is developed, and then validated
    return said


def _shortened(column: Profile) -> dict[str, Purpose]:
    """The purposes of labels such as `tr`, `va` and `te`, if every label is one and they tell two apart."""
    said = {key: own for key in column.keys for own in PURPOSES if len(key) > 1 and own.startswith(key)}
    return said if len(said) == len(column.keys) and len(set(said.values())) > 1 else {}


def _purpose_in(words: tuple[str, ...]) -> Purpose | None:
    terms = {*words, " ".join(words)}
    return next((purpose for purpose, own in _WORDS.items() if not own.isdisjoint(terms)), None)


def _purpose_of(label: str) -> Purpose | None:
    """Of a label such as `test`, `Validation set` or `test_2`."""
    words = name_of(label).words
    is_plain = " ".join(words) in _OF_A_SPLIT or all(word in _OF_A_SPLIT or _is_mark(word) for word in words)
    return _purpose_in(words) if is_plain else None


def _is_mark(word: str) -> bool:
    return word.isdigit() or (len(word) == 1 and word.isascii())


def _says_what_to_report(column: Profile) -> bool:
    """Whether some rows are for testing, or every label says what its rows are for."""
    said = purposes(column)
    return "test" in said.values() or 0 < len(said) == len(column.keys)


def _may_be_split(column: Profile) -> bool:
    name = column.name
    is_labels = Hint.SURE in (name.truth, name.predicted) or (name.is_plain and bool(name.truth))
    if is_labels or not 0 < len(column.keys) <= _MOST_SPLITS:
        return False
    said = purposes(column)
    kinds = len(set(said.values()))
    if yes_and_no(column.keys, all_clear=False):
        return bool(said) and name.is_only(_OF_A_SPLIT) and name.words != ("test",)
    if len(said) < len(column.keys):
        return kinds > 1 or (name.is_only(known.SPLIT) and bool(said))
    # `test_17` is an id, `val_3` a fold and `Test B` an assay.
    are_marked = len(said) > 1 and all(any(map(_is_mark, name_of(key).words)) for key in said)
    return not (are_marked and (kinds == 1 or column.is_unique))


def _may_be_split_in_code(column: Profile) -> bool:
    """Whether it is named as a split, or has its initials, though its labels do not say which rows are which."""
    name = column.name
    names_both = name.has(known.TRAINING) and name.has(known.TEST | known.VALIDATION)
    is_named = (
        names_both or name.has(frozenset({"split"})) or (name.has(_NAMES) and name.is_only(_OF_A_SPLIT | known.ID))
    )
    return 1 < len(column.keys) <= _MOST_SPLITS and (is_named or bool(_shortened(column)))


def _is_surely_split(column: Profile) -> bool:
    """Whether nothing else could be meant. `train` may be a way to travel, and `is_valid` a check."""
    name = column.name
    if yes_and_no(column.keys, all_clear=False):
        is_phrase = name.has(known.SPLIT | {"holdout", "heldout", "hold out", "held out"})
        return is_phrase and not name.has(frozenset({"valid", "external"}))
    return len(purposes(column)) == len(column.keys) or name.is_only(known.SPLIT)

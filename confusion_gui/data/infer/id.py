"""The columns by which the rows of several files are matched."""

from collections.abc import Sequence
from itertools import combinations as subsets

from confusion_gui.core.message import msg
from confusion_gui.data.infer.lookup import look_up, no_such_column
from confusion_gui.data.infer.profile import Files, Profile, combinations
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.question import Question

_MOST_PARTS = 3
_NEARLY_ALL = 0.9
_MOST_CANDIDATES = 8
Shared = Sequence[Profile]  # one column of each file


def find_ids(schema: Schema) -> Schema:
    """Gives the role to the same columns of each file, unless rows are paired in their order."""
    files, plan = schema.files, schema.plan
    if len(files) == 1:
        return schema
    if not plan.by_row_order:
        key = [_given(files, title) for title in plan.columns("id")] if plan.id is not None else _guessed(files)
        if key:
            schema = schema.giving("id", [column for shared in key for column in shared], msg("every file has it"))
            names = tuple(shared[0].title for shared in key)
            return schema.stating("join", msg("Rows are matched by “{name}”.", name=names), "id")
        if plan.id is None and _may_be_out_of_order(files):
            message = msg("The files have no id column in common. Choose one, or pair the rows in their order.")
            raise Question(message, settings=("id", "by_row_order"))
    return schema.stating("join", msg("Rows are paired in their order."), "by_row_order" if plan.by_row_order else "id")


def _given(files: Files, title: str) -> Shared:
    found = [look_up(columns, title) for columns in files]
    keys = [key or (_only_id(columns) if any(found) else None) for key, columns in zip(found, files, strict=True)]
    for key, columns in zip(keys, files, strict=True):
        if key is None:
            raise no_such_column(columns, title, "id")
    return list(filter(None, keys))


def _guessed(files: Files) -> list[Shared]:
    """The fewest shared columns that tell the rows apart, those named as ids first."""
    by_name = [{"".join(column.name.words): column for column in columns if _may_be_key(column)} for columns in files]
    shared = [[own[name] for own in by_name] for name in by_name[0] if all(name in own for own in by_name)]
    named = [columns for columns in shared if columns[0].is_id]
    others = [own for own in shared if own not in named and not any(map(_may_be_result, own))]
    for candidates, most in ((named, _MOST_PARTS), ([*named, *others], _MOST_PARTS if named else 1)):
        for size in range(1, most + 1):
            for key in subsets(candidates if size == 1 else candidates[:_MOST_CANDIDATES], size):
                if _is_key(key):
                    return list(key)
    if named:
        return [named[0]]  # the join names the duplicate
    only = list(filter(None, map(_only_id, files)))
    return [only] if len(only) == len(files) else []


def _is_key(parts: Sequence[Shared]) -> bool:
    """Whether these columns tell each file's rows apart. A part that nearly does so alone has duplicates instead."""
    rows = len(parts[0][0].sample.codes)
    is_needless = len(parts) > 1 and any(combinations(shared[:1]) > _NEARLY_ALL * rows for shared in parts)
    in_each_file = zip(*parts, strict=True)
    return not is_needless and all(combinations(own) == len(own[0].sample.codes) for own in in_each_file)


def _may_be_result(column: Profile) -> bool:
    return column.has_fractions or bool(column.name.truth)


def _may_be_key(column: Profile) -> bool:
    words = column.name.words
    is_row_number = column.name.is_only(known.ROW_NUMBER) and "id" not in words
    return bool(words) and not is_row_number and words[0] != "unnamed"


def _only_id(columns: Sequence[Profile]) -> Profile | None:
    ids = [column for column in columns if column.is_id and _may_be_key(column)]
    return ids[0] if len(ids) == 1 else None


def _may_be_out_of_order(files: Files) -> bool:
    """Whether a file has an id, or the files have the same row numbers or texts in different orders."""
    if any(column.is_id and _may_be_key(column) for columns in files for column in columns):
        return True
    varied = [
        [own.spread_keys for own in columns if own.is_id or (not own.may_be_labels and not own.is_numeric)]
        for columns in files
    ]
    return any(
        ours != theirs and len(set(ours) & set(theirs)) > len(ours) / 2
        for ours in varied[0]
        for later in varied[1:]
        for theirs in later
        if len(ours) == len(theirs)
    )

"""The columns by which files are matched."""

from collections.abc import Sequence

from confusion_gui.core.message import msg
from confusion_gui.data.infer.lookup import look_up, no_such_column
from confusion_gui.data.infer.profile import Files, Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.question import Question


def find_ids(schema: Schema) -> Schema:
    """Gives one column of each file the role, unless there is nothing to match by id."""
    files, plan = schema.files, schema.plan
    if len(files) == 1:
        return schema
    if plan.by_row_order:
        return schema.stating("join", msg("Rows are paired in their order."), "by_row_order")
    keys = _given(files, plan.id) if plan.id else [] if plan.id == "" else _shared(files) or list(map(_only_id, files))
    if not keys or None in keys:
        message = msg("The files have no id column in common. Choose one, or pair the rows in their order.")
        raise Question(message, settings=("id", "by_row_order"))
    ids = list(filter(None, keys))
    schema = schema.giving("id", ids, msg("every file has it"))
    return schema.stating("join", msg("Rows are matched by “{name}”.", name=ids[0].title), "id")


def _given(files: Files, title: str) -> list[Profile | None]:
    found = [look_up(columns, title) for columns in files]
    keys = [key or (_only_id(columns) if any(found) else None) for key, columns in zip(found, files, strict=True)]
    for key, columns in zip(keys, files, strict=True):
        if key is None:
            raise no_such_column(columns, title, "id")
    return keys


def _may_be_key(column: Profile) -> bool:
    words = column.name.words
    is_row_number = column.name.is_only(known.ROW_NUMBER) and "id" not in words
    return bool(words) and not is_row_number and words[0] != "unnamed"


def _shared(files: Sequence[Sequence[Profile]]) -> list[Profile | None]:
    by_name = [{"".join(column.name.words): column for column in columns if _may_be_key(column)} for columns in files]
    shared = [[own[name] for own in by_name] for name in by_name[0] if all(name in own for own in by_name)]
    named = [columns for columns in shared if columns[0].is_id]
    unique = [
        columns
        for columns in (*named, *shared)
        if all(column.is_unique and not column.has_fractions and not column.name.truth for column in columns)
    ]
    return list(next(iter([columns for columns in unique if columns in named] or named or unique), []))


def _only_id(columns: Sequence[Profile]) -> Profile | None:
    ids = [column for column in columns if column.is_id and _may_be_key(column)]
    return ids[0] if len(ids) == 1 else None

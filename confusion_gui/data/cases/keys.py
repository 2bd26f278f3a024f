"""The columns by which files are matched."""

from collections.abc import Sequence

from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan
from confusion_gui.data.cases.column import Column, look_up, no_such_column
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.question import Question


def guess_keys(files: Sequence[Sequence[Column]], plan: ImportPlan) -> tuple[Column, ...]:
    """One for each file, or none where there is nothing to match by id."""
    if len(files) == 1 or plan.by_row_order:
        return ()
    if plan.id:
        found = [look_up(columns, plan.id) for columns in files]
        keys = [key or (_only_id(columns) if any(found) else None) for key, columns in zip(found, files, strict=True)]
        for key, columns in zip(keys, files, strict=True):
            if key is None:
                raise no_such_column(columns, plan.id, "id")
    else:
        keys = [] if plan.id == "" else _shared(files) or [_only_id(columns) for columns in files]
    if not keys or None in keys:
        message = msg("The files have no id column in common. Choose one, or pair the rows in their order.")
        raise Question(message, settings=("id", "by_row_order"))
    return tuple(filter(None, keys))


def _may_be_key(column: Column) -> bool:
    words = column.name.words
    is_row_number = column.name.is_only(known.ROW_NUMBER) and "id" not in words
    return bool(words) and not is_row_number and words[0] != "unnamed"


def _shared(files: Sequence[Sequence[Column]]) -> list[Column | None]:
    by_name = [{"".join(column.name.words): column for column in columns if _may_be_key(column)} for columns in files]
    shared = [[own[name] for own in by_name] for name in by_name[0] if all(name in own for own in by_name)]
    named = [columns for columns in shared if columns[0].is_id]
    unique = [
        columns
        for columns in (*named, *shared)
        if all(column.is_unique and not column.has_fractions and not column.name.truth for column in columns)
    ]
    return list(next(iter([columns for columns in unique if columns in named] or named or unique), []))


def _only_id(columns: Sequence[Column]) -> Column | None:
    ids = [column for column in columns if column.is_id and _may_be_key(column)]
    return ids[0] if len(ids) == 1 else None

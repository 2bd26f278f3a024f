"""The predictions and scores that the user named, in each file."""

from collections.abc import Sequence
from typing import NamedTuple

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.lookup import look_up, loosely, no_such_column
from confusion_gui.data.infer.profile import Files, Profile
from confusion_gui.data.infer.schema import Schema


class Chosen(NamedTuple):
    """The user's columns in one file; None where they are left to be guessed."""

    labels: Sequence[Profile] | None
    scores: Sequence[Profile] | None


def chosen_columns(schema: Schema) -> list[Chosen]:
    """For each file, the user's columns. A later file that has none of them is left to be guessed."""
    named = (*schema.plan.columns("predicted"), *schema.plan.columns("score"))
    asked = [title for name in named for title in _with_items(name, schema.files)]
    chosen = map(Chosen, _in_each_file(schema, "predicted"), _in_each_file(schema, "score"))
    return [
        Chosen(None, None) if file and asked and not any(look_up(columns, name) for name in asked) else own
        for file, (columns, own) in enumerate(zip(schema.files, chosen, strict=True))
    ]


def _in_each_file(schema: Schema, role: str) -> Sequence[list[Profile] | None]:
    files = schema.files
    if getattr(schema.plan, role) is None:
        return [None] * len(files)
    truth = schema.column("actual") if schema.plan.actual else None
    found: list[list[Profile]] = [[] for _ in files]
    for name in (title for asked in schema.plan.columns(role) for title in _with_items(asked, files)):
        matches = [look_up(columns, name) for columns in files]
        own = matches[0]
        if own and any(matches[1:]) and (own == truth or not (own.name.predicted or own.name.score)):
            matches[0] = None
        if not any(matches):
            raise no_such_column(files[-1], name, role)
        if truth and matches[0] == truth:
            message = msg("“{name}” cannot be both the truth and a prediction.", name=truth.title)
            raise Refusal(message, settings=("actual", role))
        for columns, match in zip(found, matches, strict=True):
            if match and match not in columns:
                columns.append(match)
    return found


def _with_items(title: str, files: Files) -> list[str]:
    """A title or, for a column of lists, the titles of the columns that it was spread over."""
    items = [own.title for columns in files for own in columns if loosely(own.title).startswith(f"{loosely(title)}[")]
    return items if items and not any(look_up(columns, title) for columns in files) else [title]

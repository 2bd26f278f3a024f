"""The column that the user means by a name or a number."""

from collections.abc import Iterable, Sequence

from confusion_gui.core.message import Text, msg
from confusion_gui.core.plan import Setting
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.labels.classes import quoted
from confusion_gui.data.labels.spelling import key_of


class NoSuchColumn(Refusal):
    """A refusal that reading more of the file would not lift."""


def loosely(title: str) -> str:
    return " ".join(title.split()).casefold()


def look_up(columns: Sequence[Profile], wanted: str) -> Profile | None:
    """The column with this title, else with it in any letter case and spacing, else with this number."""
    loose = loosely(wanted)
    numbered = (column for column in columns if str(column.place + 1) == key_of(loose))
    exact = (column for column in columns if column.title == wanted)
    similar = (column for column in columns if column.title.casefold() == loose)
    return next(exact, None) or next(similar, None) or next(numbered, None)


def find(columns: Sequence[Profile], wanted: str, setting: Setting) -> Profile:
    if column := look_up(columns, wanted):
        return column
    raise no_such_column(columns, wanted, setting)


def no_such_column(columns: Sequence[Profile], wanted: str, setting: Setting) -> Refusal:
    message = msg("There is no column “{name}”. The columns are {names}.", name=wanted, names=titles(columns))
    return NoSuchColumn(message, settings=(setting,))


def titles(columns: Iterable[Profile]) -> tuple[Text, ...]:
    return quoted([column.title for column in columns])

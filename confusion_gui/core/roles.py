"""What a column can be. The flags, the pickers, the provenance and the JSON all come from this one table."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

from confusion_gui.core.message import Message, msg


class Role(NamedTuple):
    title: Message
    help: Message
    holds: Literal["labels", "numbers", "ids"] = "labels"
    several: bool = False  # more than one column may have it
    optional: bool = True  # a file can be read without it
    in_any_file: bool = True  # or else only in the first


def _role(title: Message, help: Message, **traits: Any) -> Any:
    return field(default=None, metadata={"role": Role(title, help, **traits)})


@dataclass(frozen=True, kw_only=True)
class Columns:
    """The columns that have each role, by name or by number from 1.

    None leaves a role to be guessed; an empty text or tuple says that no column has it.
    """

    actual: str | None = _role(
        msg("Actual"), msg("The column of true classes, by name or by number from 1"), optional=False, in_any_file=False
    )
    predicted: tuple[str, ...] | None = _role(
        msg("Predicted"), msg("A column of predicted classes; repeat it for several models"), several=True
    )
    score: tuple[str, ...] | None = _role(
        msg("Score"), msg("A column of scores; repeat it for several models"), holds="numbers", several=True
    )
    count: str | None = _role(
        msg("Count"),
        msg('The column that says how many cases a row stands for; "" for none'),
        holds="numbers",
        in_any_file=False,
    )
    id: str | tuple[str, ...] | None = _role(
        msg("Id"),
        msg("The column that matches the rows of two files; repeat it for a key of several"),
        holds="ids",
        several=True,
    )
    group: str | tuple[str, ...] | None = _role(
        msg("Group"), msg("The column to break the result down by; repeat it to cross several"), several=True
    )
    split: str | None = _role(msg("Split"), msg('The column that tells training rows from test rows; "" for none'))
    runs: str | tuple[str, ...] | None = _role(
        msg("Runs"),
        msg('The column that names the model or run of each row; "" for none'),
        several=True,
        in_any_file=False,
    )
    cluster: str | None = _role(
        msg("Cluster"), msg('The id that related rows share, such as a patient’s; "" for none'), holds="ids"
    )
    weight: str | None = _role(msg("Weight"), msg('The column of sampling weights; "" for none'), holds="numbers")

    def columns(self, role: str) -> tuple[str, ...]:
        """The columns that have a role, such as "actual" or "score"."""
        given: str | tuple[str, ...] = getattr(self, role) or ()
        return (given,) if isinstance(given, str) else given


ROLES: dict[str, Role] = {each.name: each.metadata["role"] for each in fields(Columns)}

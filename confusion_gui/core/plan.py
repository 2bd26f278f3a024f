"""Every choice about how to read a file. The window edits it and the command's flags build it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import BinaryIO, Generic, Literal, NamedTuple, Protocol, TypeVar

from confusion_gui.core.message import Message, Text
from confusion_gui.core.roles import Columns

Value = TypeVar("Value")
Axis = Literal["actual", "predicted"]
Setting = str  # a field of `ImportPlan`


class PipeCopy(Protocol):
    """What a pipe held, kept so that it can be read again."""

    size: int

    def open(self) -> BinaryIO: ...


@dataclass(frozen=True)
class Input:
    """A local file, bytes from the clipboard, or the copy of a pipe."""

    name: Text
    origin: Path | bytes | PipeCopy = field(repr=False)
    pasted: bool = False  # a bare 2x2 block then fills the cells as it stands

    @classmethod
    def file(cls, path: Path | str) -> "Input":
        return cls(Path(path).name, Path(path).absolute())


@dataclass(frozen=True, kw_only=True)
class ImportPlan(Columns):
    """The files, their columns, and the other settings. None leaves a setting to be guessed."""

    inputs: tuple[Input, ...]  # the first holds the truth; each later one holds predictions
    sheet: str | None = None
    encoding: str | None = None
    positive: str | None = None
    score_for: str | tuple[str, ...] | None = None  # each LABEL for every score, or COLUMN=LABEL for one
    score_kind: str | tuple[str, ...] | None = None  # likewise
    where: str | tuple[str, ...] | None = None  # conditions such as "age>=65", all of which a row must meet
    bands: str | tuple[str, ...] | None = None  # where to cut a group column of numbers, such as "age=40,65"
    order: str | tuple[str, ...] | None = None  # all the classes, lowest first: each by itself, or as "A,B,C"
    classes: str | tuple[str, ...] | None = None  # classes that stay though a filter leaves them no row
    rows_are: Axis | None = None
    by_row_order: bool = False
    keep_order: bool = False  # the first file holds the truth, whatever the files are called
    keep_spellings: bool = False

    @property
    def class_order(self) -> tuple[str, ...]:
        """The classes that `order` lists. One whose name holds a comma is quoted, as in a CSV file."""
        import csv

        names = self.columns("order")
        if len(names) == 1:
            names = tuple(next(csv.reader([" ".join(names[0].splitlines())], skipinitialspace=True)))
        return tuple(filter(None, map(str.strip, names)))

    def bands_of(self, columns: Collection[str]) -> tuple[str, ...]:
        """Those of the `bands` that cut one of these columns."""
        titles = {column.casefold() for column in columns}
        return tuple(text for text in self.columns("bands") if text.rpartition("=")[0].strip().casefold() in titles)

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(each.origin for each in self.inputs if isinstance(each.origin, Path))


class Preview(NamedTuple):
    """The first rows of one input."""

    name: Text
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Guess(NamedTuple, Generic[Value]):
    """What was taken for a setting that the user left open, and why."""

    setting: Setting  # the one that overrides it
    value: Value
    reason: Message  # a phrase that reads after the value: "its name says so"
    runners_up: tuple[str, ...] = ()  # what else it could have been, the likeliest first


class Choices(NamedTuple):
    """What a picker can offer, and what has been made of the inputs so far."""

    guessed: ImportPlan  # the plan with every guess filled in
    previews: tuple[Preview, ...] = ()
    sheets: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    guesses: Mapping[Setting, Guess[object]] = MappingProxyType({})

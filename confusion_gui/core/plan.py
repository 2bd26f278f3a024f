"""Every choice about how to read a file. The window edits it and the command's flags build it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from confusion_gui.core.message import Text

Axis = Literal["actual", "predicted"]
Setting = Literal[
    "actual",
    "predicted",
    "score",
    "count",
    "id",
    "group",
    "sheet",
    "encoding",
    "positive",
    "score_for",
    "rows_are",
    "by_row_order",
    "keep_spellings",
]


@dataclass(frozen=True)
class Input:
    """A local file, or bytes from the clipboard."""

    name: Text
    origin: Path | bytes = field(repr=False)
    pasted: bool = False  # a bare 2x2 block then fills the cells as it stands

    @classmethod
    def file(cls, path: Path | str) -> "Input":
        return cls(Path(path).name, Path(path).absolute())


@dataclass(frozen=True, kw_only=True)
class ImportPlan:
    """None leaves a setting to be guessed; an empty text or tuple says that there is no such column.

    A column is given by its name, or by its number from 1.
    """

    inputs: tuple[Input, ...]  # the first holds the truth; each later one holds predictions
    actual: str | None = None
    predicted: tuple[str, ...] | None = None
    score: tuple[str, ...] | None = None
    count: str | None = None
    id: str | None = None
    group: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    positive: str | None = None
    score_for: str | None = None
    rows_are: Axis | None = None
    by_row_order: bool = False
    keep_spellings: bool = False

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(each.origin for each in self.inputs if isinstance(each.origin, Path))

    def columns(self, role: Setting) -> tuple[str, ...]:
        """Those that play a role, such as "actual" or "score"."""
        given: str | tuple[str, ...] = getattr(self, role) or ()
        return (given,) if isinstance(given, str) else given


class Preview(NamedTuple):
    """The first rows of one input."""

    name: Text
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Choices(NamedTuple):
    """What a picker can offer, and what has been made of the inputs so far."""

    guessed: ImportPlan  # the plan with every guess filled in
    previews: tuple[Preview, ...] = ()
    sheets: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()

"""Where a result came from: what was read, what was left out and what was assumed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from confusion_gui.core.cases import Cases
from confusion_gui.core.message import Message, Text
from confusion_gui.core.plan import Choices, ImportPlan, Setting

Purpose = Literal["test", "validation", "training"]
Layout = Literal["rows", "long_counts", "matrix", "named_counts", "joined"]


class LeftOut(NamedTuple):
    reason: Message  # a phrase that reads after a count: "no predicted label"
    rows: int
    lines: tuple[int, ...] = ()  # the first few, from 1
    on_purpose: bool = False  # outside the chosen split or filter, and so no cause for concern


class Assumption(NamedTuple):
    id: str
    text: Message
    setting: Setting | None = None  # the field of the plan that overrides it


class UnusedColumn(NamedTuple):
    """A column that has no role. One that looks like something could change the answer."""

    name: str
    looks_like: str | None = None  # "model", "truth", or a role such as "weight"
    setting: Setting | None = None  # the role in which it would be used


@dataclass(frozen=True, kw_only=True)
class Source:
    plan: ImportPlan  # as it was asked for; `choices.guessed` is how it was carried out
    choices: Choices
    layout: Layout
    rows_used: int
    left_out: tuple[LeftOut, ...] = ()
    partly_used: tuple[LeftOut, ...] = ()  # used rows that some results lack, such as those with no score
    assumptions: tuple[Assumption, ...] = ()
    unused: tuple[UnusedColumn, ...] = ()
    group_filters: Mapping[Text, tuple[str, ...]] = field(default_factory=dict)  # the `where` that keeps each group
    cuts: Mapping[str, tuple[float, ...]] = field(default_factory=dict)  # of each group column of numbers; maybe none
    features: tuple[str, ...] = ()  # the columns that could be searched for weak spots
    row_finder: object = field(default=None, repr=False, compare=False)  # how `data` finds any rows again

    @property
    def rows_left_out(self) -> int:
        return sum(reason.rows for reason in self.left_out)

    @property
    def rows_read(self) -> int:
        return self.rows_used + self.rows_left_out

    def with_positive_chosen(self) -> "Source":
        """Once the user has chosen the positive class, how it was guessed is no longer true of the result."""
        return replace(self, assumptions=tuple(each for each in self.assumptions if each.setting != "positive"))

    def transposing(self) -> dict[str, object]:
        """The changes to the plan that exchange actual and predicted; none where the layout has no such reading."""
        guessed = self.choices.guessed
        if self.layout == "matrix":
            return {"rows_are": "actual" if guessed.rows_are == "predicted" else "predicted"}
        if self.layout in ("rows", "long_counts") and guessed.actual and len(guessed.predicted or ()) == 1:
            return {"actual": (guessed.predicted or ())[0], "predicted": (guessed.actual,)}
        return {}


class Split(NamedTuple):
    """The rows of a file that one value of its split column names, as a result of their own."""

    name: str
    purpose: Purpose
    cases: Cases
    source: Source


class RowPage(NamedTuple):
    """Some of a source's rows, with all their columns."""

    columns: tuple[str, ...]
    lines: tuple[int, ...]  # where each row is in its file, from 1
    rows: tuple[tuple[str, ...], ...]
    total: int  # on all pages together
    reasons: tuple[Message, ...] = ()  # one per row, where the rows were left out

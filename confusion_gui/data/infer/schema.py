"""The role of every column that is read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from confusion_gui.core.message import Message, msg
from confusion_gui.core.plan import Guess, ImportPlan
from confusion_gui.core.roles import ROLES
from confusion_gui.core.source import Assumption
from confusion_gui.data.infer.conditions import Condition
from confusion_gui.data.infer.profile import Files, Profile
from confusion_gui.data.infer.score_sets import ScoreSet

AS_SET = msg("as set")
BY_NAME = msg("its name says so")
NONE_FOUND = msg("no column looks like one")


class ModelColumns(NamedTuple):
    labels: Profile | None
    scores: ScoreSet | None

    @property
    def columns(self) -> tuple[Profile, ...]:
        return (*([self.labels] if self.labels else ()), *(self.scores.columns if self.scores else ()))


@dataclass(frozen=True, kw_only=True)
class Schema:
    """The roles given out so far. Each rule takes one and returns the next; two are equal if they read the same."""

    files: Files = field(compare=False)
    plan: ImportPlan = field(compare=False)
    roles: Mapping[str, tuple[Profile, ...]] = field(default_factory=dict)
    models: tuple[ModelColumns, ...] = ()
    conditions: tuple[Condition, ...] = ()
    bands: Mapping[Profile, tuple[float, ...]] = field(default_factory=dict, compare=False)  # no cuts: at the quartiles
    doubts: Mapping[Profile, tuple[str, str]] = field(
        default_factory=dict, compare=False
    )  # what it looks like; its role
    wanted: tuple[Profile, ...] = ()  # columns that a rule must see whole before it can answer
    guesses: tuple[Guess[Any], ...] = field(default=(), compare=False)
    assumptions: tuple[Assumption, ...] = field(default=(), compare=False)
    is_settled: bool = field(default=True, compare=False)  # no later row could favour another column

    def giving(
        self, role: str, columns: Sequence[Profile], reason: Message, runners_up: Iterable[Profile] = ()
    ) -> "Schema":
        """The schema with these columns in a role."""
        first_file = [column for column in columns if role != "id" or column.file == 0]
        titles = tuple(dict.fromkeys(column.title for column in first_file))
        value = titles if len(titles) > 1 or role in ("predicted", "score") else "".join(titles)
        guess = Guess(role, value, reason, tuple(column.title for column in runners_up))
        return replace(self, roles={**self.roles, role: tuple(columns)}, guesses=(*self.guesses, guess))

    def stating(self, assumption_id: str, text: Message, setting: str) -> "Schema":
        return replace(self, assumptions=(*self.assumptions, Assumption(assumption_id, text, setting)))

    def doubting(self, columns: Iterable[Profile], looks_like: str, role: str) -> "Schema":
        """The schema noting that these columns, if they get no role, could change the answer."""
        return replace(self, doubts=dict.fromkeys(columns, (looks_like, role)) | dict(self.doubts))

    def wanting(self, columns: Iterable[Profile]) -> "Schema":
        return replace(self, wanted=tuple(dict.fromkeys(columns)))

    def settled_if(self, condition: bool) -> "Schema":
        return self if condition else replace(self, is_settled=False)

    def columns(self, role: str) -> tuple[Profile, ...]:
        return self.roles.get(role, ())

    def column(self, role: str) -> Profile | None:
        return next(iter(self.columns(role)), None)

    @property
    def truth(self) -> Profile:
        return self.roles["actual"][0]

    @cached_property
    def free(self) -> Files:
        """Each file's columns that have no role yet."""
        taken = {column for columns in self.roles.values() for column in columns}
        return [[column for column in columns if column not in taken] for columns in self.files]

    def holding(self, values: str) -> list[tuple[str, Profile]]:
        """The roles and columns that are read as "labels" or as "numbers", in the order of the table of roles."""
        return [(role, column) for role in ROLES if ROLES[role].holds == values for column in self.columns(role)]

    @cached_property
    def labels(self) -> list[Profile]:
        """The columns that are read as text: the truth, the predictions, and then the rest."""
        return [column for _, column in self.holding("labels")]

    @cached_property
    def numbers(self) -> list[Profile]:
        """The columns that are read as numbers: the scores, and then the rest."""
        return [column for _, column in self.holding("numbers")]

    def slots(self, role: str) -> list[int]:
        """Where a role's columns are among `labels`."""
        return [slot for slot, (own, _) in enumerate(self.holding("labels")) if own == role]

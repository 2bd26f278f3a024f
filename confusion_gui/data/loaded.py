"""What reading a plan's tables gives, and what a refusal on the way can offer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from confusion_gui.core.cases import Cases
from confusion_gui.core.message import msg
from confusion_gui.core.plan import Choices, Guess, ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption, Layout, LeftOut, RowPage, Source, Split

_NO_ROWS = RowPage(columns=(), lines=(), rows=(), total=0)


class Loaded(NamedTuple):
    cases: Cases
    positive: int | None
    source: Source  # `load` adds what it knows of the containers
    splits: tuple[Split, ...] = ()  # the first is the one above

    def with_sources(self, change: Callable[[Source], Source]) -> "Loaded":
        """The same cases, with a change made to the source of each split."""
        splits = tuple(split._replace(source=change(split.source)) for split in self.splits)
        return self._replace(source=splits[0].source if splits else change(self.source), splits=splits)


def choices_of(plan: ImportPlan, guesses: Iterable[Guess[Any]] = (), labels: Sequence[object] = ()) -> Choices:
    """The plan with these guesses filled in."""
    by_setting = {guess.setting: guess for guess in guesses}
    guessed = replace(plan, **{setting: guess.value for setting, guess in by_setting.items()})
    left_open = {setting: guess for setting, guess in by_setting.items() if getattr(plan, setting) is None}
    return Choices(guessed, labels=tuple(map(str, labels)), guesses=left_open)


def positive_guess(labels: Sequence[object], positive: int | None) -> list[Guess[Any]]:
    reason = msg("by the names and sizes of the classes")
    return [] if positive is None else [Guess("positive", str(labels[positive]), reason)]


@contextmanager
def offering(choices: Choices) -> Iterator[None]:
    """Gives these choices to a refusal that has none yet, so that a picker starts from what was already known."""
    try:
        yield
    except Refusal as refusal:
        refusal.choices = refusal.choices or choices
        raise


def loaded_counts(
    plan: ImportPlan,
    cases: Cases,
    positive: int | None,
    layout: Layout,
    rows_used: int,
    *,
    guesses: Iterable[Guess[Any]] = (),
    assumptions: Iterable[Assumption] = (),
    left_out: tuple[LeftOut, ...] = (),
    left_out_rows: RowPage = _NO_ROWS,
) -> Loaded:
    """A table of counts, as it was read."""
    source = Source(
        plan=plan,
        choices=choices_of(plan, (*guesses, *positive_guess(cases.labels, positive)), cases.labels),
        layout=layout,
        rows_used=rows_used,
        left_out=left_out,
        assumptions=tuple(assumptions),
        row_finder=left_out_rows,
    )
    return Loaded(cases, positive, source)

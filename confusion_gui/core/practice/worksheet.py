"""A worksheet: the first problems of a seed."""

from dataclasses import dataclass
from functools import cached_property

from confusion_gui.core.message import msg
from confusion_gui.core.practice.problems import Problem, problem
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import MAX_COUNT, parse_count

MOST_PROBLEMS = 1000


@dataclass(frozen=True)
class Worksheet:
    seed: int
    size: int

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(problem(self.seed, number) for number in range(1, self.size + 1))


def parse_size(text: str) -> int:
    refusal = Refusal(msg("A worksheet has from 1 to {limit} problems.", limit=MOST_PROBLEMS))
    try:
        size = parse_count(text)
    except Refusal:
        raise refusal from None
    if not 1 <= size <= MOST_PROBLEMS:
        raise refusal
    return size


def parse_seed(text: str) -> int:
    try:
        return parse_count(text)
    except Refusal:
        raise Refusal(msg("A seed is a whole number from 0 to {limit}.", limit=MAX_COUNT)) from None

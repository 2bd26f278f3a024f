"""A learner's way through the problems of one seed. It is apart from the document, which it never touches."""

from collections.abc import Callable
from functools import lru_cache

from confusion_gui.core.message import Message
from confusion_gui.core.practice.problems import Problem, ProblemKind, new_seed, next_of_kind, problem
from confusion_gui.core.refusal import Refusal
from confusion_gui.present.practice.marking import Answers, Mark, mark

_problem = lru_cache(maxsize=1)(problem)


class Practice:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self.seed, self.number = new_seed(), 1
        self.first_tries: list[bool] = []  # whether each problem was right when its solution came out
        self.answers: Answers = {}
        self.checked: Answers | None = None
        self.is_solved = False  # whether the solution is on show
        self.asked_again: Message | None = None

    @property
    def problem(self) -> Problem:
        return _problem(self.seed, self.number)

    @property
    def mark(self) -> Mark | None:
        """The mark of the answers that were last checked, for as long as they stand."""
        return mark(self.problem, self.answers) if self.checked == self.answers else None

    def write(self, part: str, text: str) -> None:
        self.answers = {**self.answers, part: text}
        self.asked_again = None
        self._changed()

    def check(self) -> None:
        try:
            is_right = mark(self.problem, self.answers).is_right
        except Refusal as refusal:
            self.asked_again = refusal.message
            self._changed()
        else:
            self.checked = self.answers
            self.reveal(is_right=is_right)

    def reveal(self, *, is_right: bool = False) -> None:
        if not self.is_solved:
            self.first_tries.append(is_right)
        self.is_solved, self.asked_again = True, None
        self._changed()

    def check_or_go_on(self) -> None:
        if self.mark or (self.is_solved and not any(self.answers.values())):
            self.go_on()
        else:
            self.check()

    def go_on(self) -> None:
        self._pose(self.number + 1)

    def skip_to(self, kind: ProblemKind) -> None:
        self._pose(next_of_kind(kind, self.number))

    def restart(self, seed: int) -> None:
        self.seed, self.first_tries = seed, []
        self._pose(1)

    def _pose(self, number: int) -> None:
        self.number, self.answers, self.checked, self.is_solved, self.asked_again = number, {}, None, False, None
        self._changed()

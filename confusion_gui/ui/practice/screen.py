"""The practice screen: a problem on the left, and on the right its mark and solution."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from confusion_gui.core.counts import Cell
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Numeral, Text
from confusion_gui.core.practice.answers import HOW_TO_ANSWER
from confusion_gui.core.practice.problems import CHOICES
from confusion_gui.core.practice.worksheet import parse_seed
from confusion_gui.present.practice.marking import CHOICE, VALUE
from confusion_gui.present.practice.posing import KINDS, heading, question_text, solution, story_text, story_wording
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.practice.matrix import AnswerField, ProblemMatrix
from confusion_gui.ui.state import State
from confusion_gui.ui.state.practice import Practice
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.fields import Field
from confusion_gui.ui.widgets.formula import FormulaView
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import Item, column, row, scrolling
from confusion_gui.ui.widgets.looks import set_look
from confusion_gui.ui.widgets.view import View


def _named(widget: QWidget, name: str) -> QWidget:
    widget.setObjectName(name)
    return widget


def _frame(kind: str, layout: QVBoxLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("kind", kind)
    frame.setLayout(layout)
    return frame


def _page(*items: Item) -> QScrollArea:
    content = QWidget()
    content.setLayout(column(*items, None, gap=10, margins=(16, 12)))
    return scrolling(content)


class _Choices(QWidget):
    """Buttons of which one is the answer."""

    def __init__(self, practice: Practice, options: Mapping[str, Text], per_row: int) -> None:
        super().__init__()
        self._practice = practice
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # focus on one of the buttons would look like a hint
        self.buttons: dict[str, QPushButton] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (option, text) in enumerate(options.items()):
            widget = self.buttons[option] = button(show(text), partial(self._choose, option), kind=None)
            widget.setCheckable(True)
            is_last = index == len(options) - 1
            grid.addWidget(_named(widget, f"choose_{option}"), *divmod(index, per_row), 1, -1 if is_last else 1)

    def _choose(self, option: str) -> None:
        self._practice.write(CHOICE, option)
        if self._practice.problem.cell:
            self._practice.check()

    def refresh(self, *, is_shown: bool) -> None:
        self.setVisible(is_shown)
        for option, widget in self.buttons.items():
            widget.setChecked(option == self._practice.answers.get(CHOICE))


class PracticeScreen(View):
    @story_wording()
    def __init__(self, state: State, practice: Practice) -> None:
        super().__init__(state)
        self._practice = practice
        self._stage: object = None
        self.setObjectName("practice")
        halves = row(self._problem_panel(), self._solution_panel(), gap=8)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        self.setLayout(column(self._bar(), halves, gap=8))

    def _bar(self) -> QFrame:
        practice = self._practice
        self._kinds = {
            kind: button(show(name), partial(practice.skip_to, kind), kind="flat") for kind, name in KINDS.items()
        }
        for kind, widget in self._kinds.items():
            widget.setCheckable(True)
            widget.setObjectName(f"practise_{kind}")
        leave = _named(button(tr("Back to my work"), self.state.leave_practice), "leave_practice")
        title = Label(tr("Practice"), size=1.12, bold=True)
        return _frame("panel", column(row(title, 10, *self._kinds.values(), None, leave, gap=2), margins=(14, 4)))

    def _problem_panel(self) -> QFrame:
        practice = self._practice
        self._heading = Label(size=1.3, bold=True, wrap=True)
        self._story, self._question = Label(size=1.12, wrap=True), Label(size=1.12, bold=True, wrap=True)
        self._matrix = ProblemMatrix(practice)
        self._cells = _Choices(practice, {cell: cell.name for cell in Cell}, 4)
        self._measures = _Choices(practice, {each: MEASURES[each].name for each in CHOICES}, 3)
        self._value = AnswerField(practice, VALUE, tr("Answer"))
        self._value.setFixedWidth(theme.em(9))
        self._asked_again = Label(tone="error", wrap=True)
        self._check = button(tr("Check"), practice.check, kind="primary")
        self._problem_page = _page(
            _named(self._heading, "problem"),
            _named(self._story, "story"),
            self._matrix,
            _named(self._question, "question"),
            self._cells,
            self._measures,
            row(self._value, _named(self._check, "check"), None),
            _named(self._asked_again, "asked_again"),
        )
        self._problem_page.verticalScrollBar().rangeChanged.connect(self._scroll_to_the_answer)
        return _frame("panel", column(self._problem_page, margins=(1, 1)))

    def _solution_panel(self) -> QFrame:
        practice = self._practice
        self._hint = Label(tone="muted", wrap=True)
        self._verdict, self._faults = Label(size=1.3, bold=True, wrap=True), Label(size=1.12, wrap=True)
        texts = _named(self._verdict, "mark"), _named(self._faults, "diagnosis")
        self._mark = _frame("note", column(*texts, gap=2, margins=(12, 8)))
        self._answer, self._reason = Label(size=1.12, bold=True, wrap=True), Label(size=1.12, wrap=True)
        self._working = FormulaView(1.25)
        self._reveal = button(tr("Show the solution"), practice.reveal)
        self._next = button(tr("Next problem"), practice.go_on, kind=None)
        self._score = Label(tone="muted", wrap=True)
        self._seed = Field(tr("Seed"), lambda text: practice.restart(parse_seed(text)))
        self._seed.returnPressed.connect(self.take_focus)
        page = _page(
            self._hint,
            self._mark,
            _named(self._answer, "solution"),
            _named(self._working, "solution_working"),
            self._reason,
        )
        footer = row(_named(self._score, "score"), Label(tr("Seed"), tone="muted"), _named(self._seed, "seed"))
        footer.setStretch(0, 1)
        onward = row(_named(self._next, "next_problem"), _named(self._reveal, "reveal"), None)
        below = column(onward, footer, self._seed.problem, gap=2, margins=(16, 6))
        return _frame("panel", column(page, below, gap=0, margins=(1, 1)))

    @story_wording()
    def refresh(self) -> None:
        practice, problem = self._practice, self._practice.problem
        for kind, widget in self._kinds.items():
            widget.setChecked(kind == problem.kind)
        self._heading.setText(heading(problem))
        self._story.setText(story_text(problem))
        self._matrix.refresh()
        self._question.setText(question_text(problem))
        self._cells.refresh(is_shown=problem.kind == "cell")
        self._measures.refresh(is_shown=problem.kind == "decision")
        self._value.setVisible(problem.measure is not None)
        self._value.follow()
        self._check.setVisible(problem.kind != "cell")
        set_look(self._check, "kind", None if practice.is_solved else "primary")
        self._asked_again.say(show(practice.asked_again or ""))
        self._scroll_to_the_answer()
        self._show_solution()
        tries = practice.first_tries
        score = tr("Right at the first try: {part} of {whole}", part=sum(tries), whole=len(tries))
        self._score.setText(score if tries else "")
        self._seed.show_value(show(Numeral(practice.seed)))
        if (stage := (problem, practice.answers.get(CHOICE))) != self._stage:
            self._stage = stage
            if not self._seed.hasFocus() or problem.number > 1 or practice.answers:
                self.take_focus()

    def _scroll_to_the_answer(self) -> None:
        """Where the problem is too tall, show its start until the learner begins to answer, and then its end."""
        bar = self._problem_page.verticalScrollBar()
        bar.setValue(bar.maximum() if self._practice.answers or self._practice.asked_again else 0)

    def _show_solution(self) -> None:
        practice, mark = self._practice, self._practice.mark
        has_value = practice.problem.measure is not None
        hint = tr("The solution appears here once you have answered.")
        if has_value and not practice.asked_again:
            hint = f"{hint} {show(HOW_TO_ANSWER)}"
        self._hint.say("" if practice.is_solved else hint)
        self._mark.setVisible(mark is not None)
        self._verdict.setText("" if mark is None else tr("Right") if mark.is_right else tr("Not right"))
        self._faults.say("\n".join(map(show, mark.faults)) if mark else "")
        set_look(self._mark, "kind", "warning" if mark and mark.faults else "note")
        answer, working, reason = solution(practice.problem) if practice.is_solved else ("", (), "")
        self._answer.say("" if has_value else answer)  # the working ends in it
        self._working.set_size(1.05 if self.state.is_cramped else 1.25)
        self._working.show_equations(working)
        self._reason.say(reason)
        self._reveal.setVisible(not practice.is_solved)
        set_look(self._next, "kind", "primary" if practice.is_solved else "link")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.take_focus()

    def take_focus(self) -> None:
        """Put the cursor where the next key is wanted."""
        practice, kind = self._practice, self._practice.problem.kind
        target: QWidget = self._value
        if kind == "matrix":
            target = self._matrix.tiles[Cell.TP].field
        elif kind == "cell":
            target = self._next if CHOICE in practice.answers else self._cells
        elif kind == "decision" and CHOICE not in practice.answers:
            target = self._measures
        target.setFocus(Qt.FocusReason.OtherFocusReason)

"""Finding the threshold that meets a target, in one click."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from confusion_gui.core.document import Document
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Goal, Target
from confusion_gui.core.typed import parse_number, parse_percentage
from confusion_gui.present import numbers
from confusion_gui.present.provenance import failure_message
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.background import ViewJob
from confusion_gui.ui.widgets.basic import Label, button, column, row, set_look
from confusion_gui.ui.widgets.fields import LineEdit

_FLOORS: tuple[Goal, ...] = ("recall", "precision", "specificity")


class Targets(QWidget):
    """Put `outcome`, where a refusal shows, close by and with room for a sentence."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._job = ViewJob(state, self)
        self._asked_of: Document | None = None
        self._fields: dict[str, LineEdit] = {}
        self.outcome = Label(tone="error", wrap=True)
        self.outcome.setObjectName("target_outcome")
        self.outcome.hide()
        floors = QGridLayout()
        floors.setSpacing(3)
        for line, goal in enumerate(_FLOORS):
            title = tr("{measure} at least", measure=MEASURES[goal].name)
            floors.addWidget(self._button(goal, title), line, 0)
            floors.addWidget(self._field(goal, title, 90, goal), line, 1)
            floors.addWidget(Label("%", tone="muted"), line, 2)
        best = row(self._button("f1", tr("Best F1")), self._button("youden", tr("Best Youden")), gap=3)
        cheapest = self._button("cost", tr("Lowest cost"))
        costs = row(
            Label(tr("Miss"), tone="muted"),
            self._field("miss", tr("Cost of a miss"), 5, "cost"),
            None,
            Label(tr("False alarm"), tone="muted"),
            self._field("false_alarm", tr("Cost of a false alarm"), 1, "cost"),
            gap=3,
        )
        heading = Label(tr("Find the threshold for"), bold=True, tone="muted")
        self.setLayout(column(heading, floors, best, cheapest, costs, None, gap=3))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def _button(self, goal: Goal, title: str) -> QPushButton:
        widget = button(title, partial(self._find, goal), kind="compact")
        widget.setObjectName(f"find_{goal}")
        return widget

    def _field(self, key: str, name: str, default: int, goal: Goal) -> LineEdit:
        field = self._fields[key] = LineEdit(name)
        field.setObjectName(f"target_{key}")
        field.setFixedWidth(field.fontMetrics().horizontalAdvance("99.99") + 14)
        field.setText(self._state.drafts.get(field.objectName(), numbers.count(default)))
        field.textEdited.connect(self._edited)
        field.returnPressed.connect(partial(self._find, goal))
        return field

    def refresh(self) -> None:
        if self._asked_of is not None and self._asked_of is not self._state.document:
            self._clear()

    def _edited(self) -> None:
        self._state.drafts |= {field.objectName(): field.text() for field in self._fields.values()}
        self._clear()

    def _clear(self) -> None:
        self._asked_of = None
        self.outcome.say("")
        for field in self._fields.values():
            set_look(field, "tone", None)

    def _read(self, key: str, parse: Callable[[str], Fraction]) -> Fraction:
        try:
            return parse(self._fields[key].text())
        except Refusal:
            set_look(self._fields[key], "tone", "error")
            raise

    def _target(self, goal: Goal) -> Target:
        if goal == "cost":
            miss, false_alarm = (self._read(key, parse_number) for key in ("miss", "false_alarm"))
            return Target(goal, miss_cost=miss, false_alarm_cost=false_alarm)
        return Target(goal, self._read(goal, parse_percentage)) if goal in _FLOORS else Target(goal)

    def _find(self, goal: Goal) -> None:
        state, document, scores = self._state, self._state.document, self._state.document.scores
        assert scores is not None
        self._clear()
        self._asked_of = document

        def found(tuned: Document) -> None:
            if self._asked_of is document is state.document:
                self._clear()
                state.edit(tuned)

        def failed(error: Exception) -> None:
            if self._asked_of is document:
                self.outcome.say(show(failure_message(error)))

        try:
            self._job.run(partial(document.with_threshold, scores, self._target(goal)), found, failed)
        except Refusal as refusal:
            failed(refusal)

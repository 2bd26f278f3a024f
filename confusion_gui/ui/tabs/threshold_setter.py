"""Setting the threshold: by typing it, or by a target for it to meet."""

from fractions import Fraction

from PySide6.QtWidgets import QWidget

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.document import Document
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scores import Goal, Scores, Target
from confusion_gui.core.typed import parse_number, parse_percentage
from confusion_gui.present import numbers
from confusion_gui.present.provenance import failure_message
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.state.workspace import prepared
from confusion_gui.ui.widgets.background import ViewJob
from confusion_gui.ui.widgets.controls import Picker, button
from confusion_gui.ui.widgets.fields import Field, LineEdit
from confusion_gui.ui.widgets.labels import ElidedLabel, FittedLabel, Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.looks import set_look, set_tip

_FLOORS: tuple[Goal, ...] = ("recall", "precision", "specificity")
_GOALS: dict[Goal, Message] = {
    **{goal: msg("{measure} at least", measure=MEASURES[goal].name) for goal in _FLOORS},
    "f1": msg("Best F1"),
    "youden": msg("Best Youden"),
    "cost": msg("Lowest cost"),
}
_USUAL_FLOOR, _USUAL_COST = 90, 5
_LONGEST_RULE = 15  # ems


def scores_on_show(state: State) -> Scores:
    scores = state.document.scores
    assert scores is not None
    return scores


def move_threshold(state: State, value: float, step: str) -> None:
    """Set the threshold. Successive moves with the same `step` undo together, until it is closed."""
    state.edit(state.document.with_threshold(scores_on_show(state), value), (step, state.document.model))


def _figure(target: Target) -> str:
    if target.goal == "cost":
        return numbers.in_full(target.miss_cost / (target.false_alarm_cost or 1))
    return numbers.percent_figure(target.at_least)


class ThresholdSetter(QWidget):
    """The rule on one line, and under it, in a line that is always there, where it came from or what is wrong."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._job = state, ViewJob(state, self)
        self._goal: Goal | None = None
        self._asked_of: Document | None = None
        self._problem = ""
        self._rule = ElidedLabel(bold=True)
        self._value = Field(tr("Threshold"), self._typed, width=5.6)
        self._value.setPlaceholderText(tr("not set"))
        self._value.editingFinished.connect(state.close_step)
        self._value.textEdited.connect(self._say)
        self._value.problem.setParent(self)
        self._value.problem.setFixedSize(0, 0)
        self._goals = Picker(tr("Choose it for"), self._choose_goal, characters=12)
        self._goals.setPlaceholderText(tr("a target…"))
        self._amount = LineEdit(tr("Target"))
        self._amount.setFixedWidth(theme.em(3.6))
        self._amount.textEdited.connect(self._edited)
        self._unit = FittedLabel(tone="muted", height=2.3)
        self._note = FittedLabel(tone="muted", size=0.96)
        self.reset = button(tr("Reset"), self._go_back)
        named = {"rule": self._rule, "value": self._value, "note": self._note, "reset": self.reset}
        for name, widget in (named | {"goal": self._goals, "amount": self._amount}).items():
            widget.setObjectName(f"threshold_{name}")
        choose = Label(tr("Choose it for"), tone="muted")
        line = row(self._rule, self._value, 8, choose, self._goals, self._amount, self._unit)
        line.setStretchFactor(self._unit, 1)
        self.setLayout(column(line, self._note, gap=2))

    def refresh(self) -> None:
        document, scores = self._state.document, scores_on_show(self._state)
        setting = document.setting_of(scores)
        sign = "<" if document.mirrors(scores) else "≥"
        rule = tr("“{label}” when {score} {sign}", label=document.names.positive, score=scores.name, sign=sign)
        self._rule.show_snug(rule, _LONGEST_RULE)
        self._value.show_value(numbers.in_full(document.threshold.value) if document.threshold else "")
        self._value.drop_refused()
        if document is not self._asked_of:
            self._asked_of, self._problem = None, ""
            self._goal = setting.goal if isinstance(setting, Target) else None
            if isinstance(setting, Target) and self._amount_or_none() != setting:
                self._amount.setText(_figure(setting))
        self._show_goal()
        self.reset.setVisible(setting is not None)
        has_labels = document.cases.models[document.model].has_labels
        set_tip(self.reset, tr("Back to the saved predictions") if has_labels else tr("Back to the starting threshold"))

    def _show_goal(self) -> None:
        goal = self._goal
        self._goals.offer(((each, show(title)) for each, title in _GOALS.items()), goal)
        self._amount.setVisible(goal in (*_FLOORS, "cost"))
        self._unit.setText("%" if goal in _FLOORS else tr("false alarms per miss") if goal == "cost" else "")
        set_look(self._amount, "tone", "error" if self._problem else None)
        self._say()

    def _say(self) -> None:
        problem = self._value.problem.text() or self._problem
        self._note.setText(problem or self._origin())
        set_look(self._note, "tone", "error" if problem else "muted")

    def _origin(self) -> str:
        threshold = self._state.document.threshold
        if threshold is None:
            return tr("Each case’s predicted class counts until you set a threshold.")
        if threshold.tuned:
            return tr("A threshold chosen on these rows tends to flatter them; confirm it on other data.")
        return tr("Threshold: {origin}.", origin=threshold.origin)

    def _typed(self, text: str) -> None:
        move_threshold(self._state, float(parse_number(text)), "typed")

    def _go_back(self) -> None:
        if self.reset.hasFocus():
            self._value.setFocus()
        self._state.edit(self._state.document.with_threshold(scores_on_show(self._state), None))

    def _choose_goal(self, goal: Goal) -> None:
        usual = numbers.count(_USUAL_COST if goal == "cost" else _USUAL_FLOOR)
        self._goal = goal
        self._amount.setText(self._state.drafts.get(f"target_{goal}", usual))
        self._state.close_step()
        self._find()

    def _edited(self, text: str) -> None:
        self._state.drafts[f"target_{self._goal}"] = text
        self._find()

    def _target(self) -> Target:
        goal, text = self._goal, self._amount.text()
        assert goal is not None
        if goal == "cost":
            return Target(goal, miss_cost=Fraction(parse_number(text)))
        return Target(goal, parse_percentage(text)) if goal in _FLOORS else Target(goal)

    def _amount_or_none(self) -> Target | None:
        try:
            return self._target()
        except Refusal:
            return None

    def _find(self) -> None:
        state, document, scores = self._state, self._state.document, scores_on_show(self._state)
        self._asked_of, self._problem = document, ""

        def found(analysis: Analysis) -> None:
            if document is state.document:
                state.adopt(analysis, step="target")

        def failed(error: Exception) -> None:
            if document is state.document:
                self._problem = show(failure_message(error))
                self._show_goal()

        self._show_goal()
        try:
            target = self._target()
        except Refusal as refusal:
            self._job.cancel()
            failed(refusal)
        else:
            self._job.run(lambda: prepared(document.with_threshold(scores, target)), found, failed)

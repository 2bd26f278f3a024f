"""The note that goes with an example, and the way to the next one."""

from confusion_gui.core.examples import EXAMPLES
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import ElidedLabel, Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.view import Bar


def neighbour(state: State, step: int) -> str | None:
    """The id of the next or previous example. From the user's own work, the next is the first."""
    ids = list(EXAMPLES)
    index = (ids.index(state.document.example) if state.document.example else -1) + step
    return ids[index] if 0 <= index < len(ids) and not state.is_practising else None


def turn(state: State, step: int) -> None:
    if example_id := neighbour(state, step):
        state.opener.open_example(example_id)


class LessonBar(Bar):
    def __init__(self, state: State) -> None:
        super().__init__(state, "note")
        self._title = ElidedLabel(bold=True, size=1.1)
        self._note, self._task = Label(wrap=True), Label(tone="accent", bold=True, wrap=True)
        self._note.setObjectName("lesson")
        self._task.setObjectName("lesson_task")
        self._previous = button(tr("Previous"), lambda: turn(state, -1))
        self._next = button(tr("Next"), lambda: turn(state, 1))
        self._practise = button(tr("Practice"), state.practise)
        close = button(tr("Close"), lambda: state.edit(state.document.with_example(None), step="example"))
        heading = row(self._title, self._previous, self._next, self._practise, close, gap=0)
        heading.setStretch(0, 1)
        layout = column(heading, self._note, self._task, gap=0)
        layout.setContentsMargins(14, 2, 8, 6)
        self.setLayout(layout)

    def is_wanted(self) -> bool:
        state = self.state
        return state.document.example is not None and state.opener.question is None and not state.is_practising

    def refresh(self) -> None:
        example = EXAMPLES[str(self.state.document.example)]
        number = list(EXAMPLES).index(example.id) + 1
        self._title.setText(tr("{number} of {total}: {title}", number=number, total=len(EXAMPLES), title=example.title))
        self._note.setText(show(example.note))
        self._task.setText(tr("Try it: {task}", task=example.try_this))
        self._previous.setEnabled(neighbour(self.state, -1) is not None)
        self._next.setVisible(number < len(EXAMPLES))
        self._practise.setVisible(number == len(EXAMPLES))

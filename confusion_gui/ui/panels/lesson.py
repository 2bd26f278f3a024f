"""The note that goes with an example, and the way to the next one."""

from confusion_gui.core.examples import EXAMPLES
from confusion_gui.present.translation import tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.basic import Label, button, row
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
        self._title = Label(bold=True, wrap=True)
        self._title.setFixedWidth(theme.em(11))
        self._note = Label(wrap=True)
        self._note.setObjectName("lesson")
        self._previous = button(tr("Previous"), lambda: turn(state, -1))
        self._next = button(tr("Next"), lambda: turn(state, 1))
        close = button(tr("Close"), lambda: state.edit(state.document.with_example(None), step="example"))
        layout = row(self._title, 10, self._note, 6, self._previous, self._next, close, gap=0, margins=(14, 4))
        layout.setStretchFactor(self._note, 1)
        self.setLayout(layout)

    def is_wanted(self) -> bool:
        state = self.state
        return state.document.example is not None and state.opener.question is None and not state.is_practising

    def refresh(self) -> None:
        example = EXAMPLES[str(self.state.document.example)]
        number = list(EXAMPLES).index(example.id) + 1
        self._title.setText(tr("{number} of {total}: {title}", number=number, total=len(EXAMPLES), title=example.title))
        self._note.setText(tr("{note} Try it: {task}", note=example.note, task=example.try_this))
        self._previous.setEnabled(neighbour(self.state, -1) is not None)
        self._next.setEnabled(neighbour(self.state, 1) is not None)

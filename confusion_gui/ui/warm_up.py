"""Getting ready for a file while the user is still looking at the first screen."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer

from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.ui.screen import Screen
from confusion_gui.ui.state import State
from confusion_gui.ui.state.jobs import Progress
from confusion_gui.ui.state.workspace import prepared

_IDLE_MS = 150
_SAMPLE = b"id,actual,predicted,score\n" + b"".join(b"%d,%d,%d,0.%d\n" % (n, n % 2, n % 3 // 2, n) for n in range(40))


def _read_a_sample(progress: Progress) -> None:
    """Import the readers, and have their libraries set up all that a first use sets up."""
    import confusion_gui.ui.analyses  # noqa: F401
    from confusion_gui.data.load import load

    analysis = prepared(load(ImportPlan(inputs=(Input("sample.csv", _SAMPLE),)), progress))
    if scores := analysis.document.scores:
        _ = analysis["roc_auc"].interval, scores.curves(mirrored=False), scores.histogram


class WarmUp(QObject):
    """Takes one short step each time that the window has been left alone for a moment."""

    _has_read = False

    def __init__(self, state: State, screen: Screen) -> None:
        super().__init__(screen)
        self._state, self._steps = state, self._steps_for(screen)
        self._is_done = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self.destroyed.connect(state.changed.connect(self._wait))
        self._wait()

    def _steps_for(self, screen: Screen) -> Iterator[Callable[[], object]]:
        if not WarmUp._has_read:
            WarmUp._has_read = True
            yield lambda: self._state.jobs.run("warm up", _read_a_sample, lambda _: None, lambda _: None)
        yield from screen.preparations()

    def _wait(self) -> None:
        if not self._is_done:
            self._timer.start(_IDLE_MS)

    def _step(self) -> None:
        if not self._state.jobs.is_idle:
            self._timer.start(_IDLE_MS // 10)
        elif step := next(self._steps, None):
            step()
            self._timer.start(0)
        else:
            self._is_done = True

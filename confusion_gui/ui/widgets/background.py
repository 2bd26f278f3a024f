"""Background work that belongs to a view: it ends with the view, and a result that comes too late is dropped."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from confusion_gui.core.analysis import Analysis
from confusion_gui.present.translation import tr
from confusion_gui.ui.state import State
from confusion_gui.ui.state.jobs import Progress
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.view import View

Result = TypeVar("Result")


class ViewJob:
    """Runs one job at a time for a view."""

    def __init__(self, state: State, owner: QObject) -> None:
        self._state, self._key = state, object()
        owner.destroyed.connect(partial(_cancel, state, self._key))

    def run(
        self, work: Callable[[], Result], done: Callable[[Result], object], failed: Callable[[Exception], object]
    ) -> None:
        self.run_cancellable(lambda _: work(), done, failed)

    def run_cancellable(
        self,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object],
    ) -> None:
        """Run work that, once superseded, stops when it next reports its progress."""
        self._state.jobs.run(self._key, work, done, failed)

    def cancel(self) -> None:
        self._state.jobs.cancel(self._key)


def _cancel(state: State, key: object, *_: object) -> None:
    state.jobs.cancel(key)


class PreparedView(View):
    """A view whose `body` shows only once `prepare` has filled the caches that it reads, and `working` until then."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.body = QWidget()
        self.body.hide()
        self.working = Label(tr("Working…"), tone="muted")
        self.working.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._job = ViewJob(state, self)
        self._prepared: object = None
        self._preparing: object = None

    def subject(self) -> object:
        """What the preparation depends on."""
        raise NotImplementedError

    def prepare(self, analysis: Analysis) -> None:
        """Fill the caches that the body reads. It may run off the window's thread."""
        raise NotImplementedError

    def show_body(self) -> None:
        raise NotImplementedError

    def is_quick(self) -> bool:
        return self.state.is_small

    def _is_ready(self) -> bool:
        return self.is_quick() or self.subject() == self._prepared

    def on_change(self) -> None:
        # Even while hidden: the charts in the body hear of being shown before this view does.
        if not self._is_ready():
            self._prepared = None
            self.body.hide()
        super().on_change()

    def refresh(self) -> None:
        is_ready = self._is_ready()
        if is_ready:
            self.show_body()
        elif (subject := self.subject()) != self._preparing:
            self._preparing = subject
            self._job.run(partial(self.prepare, self.state.analysis), self._finish, self.state.fail)
        self.working.setVisible(not is_ready)
        self.body.setVisible(is_ready)

    def _finish(self, _: None) -> None:
        self._prepared, self._preparing = self._preparing, None
        self.on_change()

"""What passes by itself, and so floats over the result: good news, and the progress of a task."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import ElidedLabel, Label
from confusion_gui.ui.widgets.layouts import row
from confusion_gui.ui.widgets.view import Bar

_GOOD_NEWS_MS = 4000
_NOTICED_MS = 120
_WIDEST = 56  # ems
_MARGINS = (14, 6)


class _Floating(Bar):
    """A bar at the foot of its parent and in no layout, so that nothing moves as it comes and goes."""

    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(state, "floating")
        self._area = parent
        self.setParent(parent)
        self.setVisible(self.is_wanted())
        self._wanted_width = theme.em(_WIDEST)
        parent.installEventFilter(self)

    def place(self) -> None:
        room, gap = self._area.rect(), theme.em(1.5)
        width = min(self._wanted_width, theme.em(_WIDEST), room.width() - 2 * gap)
        height = self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        self.setGeometry((room.width() - width) // 2, room.height() - height - gap, width, height)
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.place()
        return False


class GoodNews(_Floating):
    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(state, parent)
        self._text = Label(wrap=True)
        self._text.setObjectName("good_news")
        self._timer = QTimer(self, singleShot=True, interval=_GOOD_NEWS_MS)
        self._timer.timeout.connect(self._expire)
        self._shown: object = None
        self.setLayout(row(self._text, margins=_MARGINS))

    def is_wanted(self) -> bool:
        return self.state.notice is not None and not self.state.notice.is_error

    def refresh(self) -> None:
        notice = self.state.notice
        assert notice is not None
        if notice is not self._shown:
            self._shown = notice
            self._text.setText(show(notice.text))
            self._wanted_width = theme.text_width(self._text.text()) + 3 * _MARGINS[0]
            self.place()
            self._timer.start()

    def _expire(self) -> None:
        if self.is_wanted():
            self.state.notify(None)


class TaskBar(_Floating):
    """What is being done in the background, with its progress and the way to cancel it. Quick work shows none."""

    _noticed: object = None

    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(state, parent)
        self._text = ElidedLabel()
        self._progress = QProgressBar(maximum=1000, textVisible=False)
        self._progress.setObjectName("progress")
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedWidth(theme.em(20))
        cancel = button(tr("Cancel"), state.cancel_task)
        cancel.setObjectName("cancel_task")
        layout = row(self._text, self._progress, cancel, margins=_MARGINS)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.destroyed.connect(state.progressed.connect(self._advance))
        self._timer = QTimer(self, singleShot=True, interval=_NOTICED_MS)
        self._timer.timeout.connect(self._notice)

    def is_wanted(self) -> bool:
        return self.state.task is not None and self.state.task is self._noticed

    def on_change(self) -> None:
        if self.state.task is None:
            self._noticed = None
            self._timer.stop()
        elif self.state.task is not self._noticed and not self._timer.isActive():
            self._timer.start()
        super().on_change()

    def _notice(self) -> None:
        self._noticed = self.state.task
        self.on_change()

    def refresh(self) -> None:
        assert self.state.task is not None
        self._text.setText(show(self.state.task.text))
        self._advance()
        self.place()

    def _advance(self) -> None:
        if self.isVisible():
            self._progress.setValue(round(self.state.progress * self._progress.maximum()))

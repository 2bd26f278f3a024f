"""What just happened. An error takes a line above the result; what passes by itself floats over it."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.basic import ElidedLabel, Label, button, row
from confusion_gui.ui.widgets.view import Bar

_GOOD_NEWS_MS = 4000
_WIDEST = 56  # ems
_MARGINS = (14, 6)


class ErrorBar(Bar):
    def __init__(self, state: State) -> None:
        super().__init__(state, "warning")
        self._text = Label(wrap=True)
        self._text.setObjectName("notice")
        layout = row(self._text, button(tr("Close"), lambda: state.notify(None)), margins=(14, 4))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def is_wanted(self) -> bool:
        return self.state.notice is not None and self.state.notice.is_error

    def refresh(self) -> None:
        assert self.state.notice is not None
        self._text.setText(show(self.state.notice.text))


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
            self._wanted_width = self._text.fontMetrics().horizontalAdvance(self._text.text()) + 3 * _MARGINS[0]
            self.place()
            self._timer.start()

    def _expire(self) -> None:
        if self.is_wanted():
            self.state.notify(None)


class LoadingBar(_Floating):
    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(state, parent)
        self._text = ElidedLabel()
        self._progress = QProgressBar(maximum=1000, textVisible=False)
        self._progress.setObjectName("progress")
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedWidth(theme.em(20))
        self._shown: object = None
        cancel = button(tr("Cancel"), state.opener.cancel)
        cancel.setObjectName("cancel_load")
        layout = row(self._text, self._progress, cancel, margins=_MARGINS)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.destroyed.connect(state.opener.progressed.connect(self._advance))

    def is_wanted(self) -> bool:
        return self.state.opener.loading is not None

    def refresh(self) -> None:
        loading = self.state.opener.loading
        assert loading is not None
        self._text.setText(tr("Reading “{name}”…", name=tuple(each.name for each in loading.plan.inputs)))
        if loading is not self._shown:
            self._shown = loading
            self._advance()
            self.place()

    def _advance(self) -> None:
        self._progress.setValue(round(self.state.opener.progress * self._progress.maximum()))

"""A line above the result for what just happened, and for the progress of a load."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.views.view import Bar
from confusion_gui.ui.views.widgets import ElidedLabel, Label, button, row, set_look

_GOOD_NEWS_MS = 4000


class NoticeBar(Bar):
    def __init__(self, state: State) -> None:
        super().__init__(state, "note")
        self._text = Label(wrap=True)
        self._text.setObjectName("notice")
        self._timer = QTimer(self, singleShot=True, interval=_GOOD_NEWS_MS)
        self._timer.timeout.connect(self._expire)
        self._shown = state.notice
        layout = row(self._text, button(tr("Close"), lambda: state.notify(None)), margins=(14, 4))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def is_wanted(self) -> bool:
        return self.state.notice is not None

    def refresh(self) -> None:
        notice = self.state.notice
        assert notice is not None
        self._text.setText(show(notice.text))
        set_look(self, "kind", "warning" if notice.is_error else "note")
        if notice is not self._shown:
            self._shown = notice
            self._timer.start()

    def _expire(self) -> None:
        if self.state.notice and not self.state.notice.is_error:
            self.state.notify(None)


class LoadingBar(Bar):
    def __init__(self, state: State) -> None:
        super().__init__(state, "note")
        self._text = ElidedLabel()
        self._progress = QProgressBar(maximum=1000, textVisible=False)
        self._progress.setObjectName("progress")
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedWidth(theme.em(20))
        self._shown = state.opener.loading
        cancel = button(tr("Cancel"), state.opener.cancel)
        cancel.setObjectName("cancel_load")
        layout = row(self._text, self._progress, cancel, margins=(14, 4))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        state.opener.progressed.connect(self._advance)

    def is_wanted(self) -> bool:
        return self.state.opener.loading is not None

    def refresh(self) -> None:
        loading = self.state.opener.loading
        assert loading is not None
        self._text.setText(tr("Reading “{name}”…", name=tuple(each.name for each in loading.plan.inputs)))
        if loading is not self._shown:
            self._shown = loading
            self._advance(0)

    def _advance(self, share: float) -> None:
        self._progress.setValue(round(share * self._progress.maximum()))

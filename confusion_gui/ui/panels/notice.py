"""The lines above the result that stay until they are dealt with: an error, and a file that has changed."""

from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import row
from confusion_gui.ui.widgets.view import Bar


class ErrorBar(Bar):
    def __init__(self, state: State) -> None:
        super().__init__(state, "warning")
        self._text = Label(wrap=True)
        self._text.setObjectName("notice")
        self._offer = button("", self._take_offer, kind="compact")
        self._offer.setObjectName("notice_offer")
        layout = row(self._text, self._offer, button(tr("Close"), lambda: state.notify(None)), margins=(14, 4))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def is_wanted(self) -> bool:
        return self.state.notice is not None and self.state.notice.is_error

    def refresh(self) -> None:
        assert self.state.notice is not None
        offer = self.state.notice.offer
        self._text.setText(show(self.state.notice.text))
        self._offer.setText(show(offer.text) if offer else "")
        self._offer.setVisible(offer is not None)

    def _take_offer(self) -> None:
        if self.state.notice and self.state.notice.offer:
            self.state.notice.offer.take()


class ChangedBar(Bar):
    """Says that the result is of a file as it no longer is, and offers to read it again."""

    def __init__(self, state: State) -> None:
        super().__init__(state, "warning")
        self._text = Label(wrap=True)
        self._reload = button(tr("Reload"), state.opener.replan, kind="compact")
        self._follow = button(tr("Reload at every change"), state.toggle_following)
        for name, widget in {"": self._text, "_reload": self._reload, "_follow": self._follow}.items():
            widget.setObjectName(f"changed{name}")
        layout = row(self._text, self._reload, self._follow, margins=(14, 4))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def is_wanted(self) -> bool:
        opener = self.state.opener
        changes = opener.disk.changes(self.state.document)
        is_handled = opener.loading or opener.question or opener.disk.is_about_to_follow(changes)
        return bool(changes) and not is_handled

    def refresh(self) -> None:
        disk = self.state.opener.disk
        changes = disk.changes(self.state.document)
        is_there, names = all(changes.values()), tuple(path.name for path in changes)
        changed = tr("“{name}” has changed on disk. This result is of the file as it was.", name=names)
        gone = tr("“{name}” is no longer there. This result is of the file as it was.", name=names)
        self._text.setText(changed if is_there else gone)
        self._reload.setVisible(is_there)
        self._follow.setVisible(is_there and not disk.is_followed)

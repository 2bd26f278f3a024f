"""Naming or removing the selected one of the pinned counts, and pinning more."""

from PySide6.QtWidgets import QWidget

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.fields import Field
from confusion_gui.ui.widgets.layouts import column, row


class PinEditor(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self.index, self._count = state, 0, 0
        self._name = Field(tr("Name of the pinned counts"), self._rename, width=12)
        self._name.editingFinished.connect(state.close_step)
        remove = button(tr("Remove"), lambda: state.edit(state.document.without_pin(self.index)))
        self._again = button(tr("Pin these counts to compare"), state.pin)
        for name, widget in {"name": self._name, "remove": remove, "again": self._again}.items():
            widget.setObjectName(f"pin_{name}")
        self.setLayout(column(row(self._name, remove, None, self._again), self._name.problem, gap=1))

    def refresh(self) -> None:
        pins = self._state.document.pins
        self.setVisible(bool(pins))
        if len(pins) != self._count:
            self._count, self.index = len(pins), len(pins) - 1
        if pins:
            self._name.show_value(show(pins[self.index].name))
            self._name.drop_refused()
            self._again.setVisible(self._state.can_pin)

    def _rename(self, text: str) -> None:
        if not text.strip():
            raise Refusal(msg("Type a name."))
        self._state.edit(self._state.document.with_pin_named(self.index, text.strip()), step=("pin", self.index))

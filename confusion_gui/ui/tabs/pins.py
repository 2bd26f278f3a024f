"""The pinned counts, each with a name that can be changed."""

from functools import partial

from PySide6.QtWidgets import QWidget

from confusion_gui.core.counts import Cell
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.present import numbers
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.basic import ElidedLabel, button, column, row
from confusion_gui.ui.widgets.fields import Field
from confusion_gui.ui.widgets.view import Bar


class _PinRow(QWidget):
    def __init__(self, state: State, index: int) -> None:
        super().__init__()
        self._state, self._index = state, index
        self._name = Field(tr("Name of the pinned counts"), self._rename, width=13)
        self._name.setObjectName(f"pin_name_{index}")
        self._name.editingFinished.connect(state.close_step)
        self._counts = ElidedLabel(tone="muted")
        remove = button(tr("Remove"), partial(_remove, state, index))
        remove.setObjectName(f"pin_remove_{index}")
        line = row(self._name, self._counts, remove, gap=8)
        line.setStretchFactor(self._counts, 1)
        self.setLayout(column(line, self._name.problem, gap=1))

    def refresh(self) -> None:
        pin = self._state.document.pins[self._index]
        self._name.show_value(show(pin.name))
        self._name.drop_refused()
        self._counts.setText(" · ".join(f"{cell.name} {numbers.count(pin.counts[cell])}" for cell in Cell))

    def _rename(self, text: str) -> None:
        if not text.strip():
            raise Refusal(msg("Type a name."))
        self._state.edit(self._state.document.with_pin_named(self._index, text.strip()), step=("pin", self._index))


def _remove(state: State, index: int) -> None:
    state.edit(state.document.without_pin(index))


class Pins(Bar):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._rows: list[_PinRow] = []
        self._column = column(gap=3)
        self.setLayout(self._column)

    def is_wanted(self) -> bool:
        return bool(self.state.document.pins)

    def refresh(self) -> None:
        pins = self.state.document.pins
        for index in range(len(self._rows), len(pins)):
            self._rows.append(_PinRow(self.state, index))
            self._column.addWidget(self._rows[index])
        for index, pin_row in enumerate(self._rows):
            pin_row.setVisible(index < len(pins))
            if index < len(pins):
                pin_row.refresh()

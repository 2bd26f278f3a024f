"""A row of buttons that choose among the views within a tab."""

from collections.abc import Callable, Container, Mapping
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.layouts import row


class Switcher(QWidget):
    def __init__(self, titles: Mapping[str, str], chosen: Callable[[str], object]) -> None:
        """Each button's object name is "show_" and its key in `titles`."""
        super().__init__()
        self._buttons = {key: button(title, partial(chosen, key), kind="flat") for key, title in titles.items()}
        for key, each in self._buttons.items():
            each.setObjectName(f"show_{key}")
            each.setCheckable(True)
        self.setLayout(row(*self._buttons.values(), gap=2))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_current(self, current: str, among: Container[str] | None = None) -> None:
        """Mark the current view. Only those `among` are offered, where that is given."""
        for key, each in self._buttons.items():
            each.setChecked(key == current)
            if among is not None:
                each.setVisible(key in among)

"""What menus and actions may ask of the window, which they never import."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from confusion_gui.core.options import Wording
from confusion_gui.present.language import Digits
from confusion_gui.ui.memory import Memory
from confusion_gui.ui.settings import Scheme, Settings
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.view import View
from confusion_gui.ui.zooming import Zoom


class Host(Protocol):
    state: State
    settings: Settings
    memory: Memory
    digits: Digits
    zoom: Zoom

    @property
    def page(self) -> View:
        """The open tab's page."""

    @property
    def is_in_tabs(self) -> bool:
        """Whether the focus is on the tab bar or in the open tab."""

    def window(self) -> QWidget:
        """The parent for dialogs."""

    def set_language(self, code: str) -> None: ...

    def set_digits(self, digits: Digits) -> None: ...

    def set_wording(self, name: Wording) -> None: ...

    def set_scheme(self, scheme: Scheme) -> None: ...

    def toggle_full_screen(self) -> None: ...

    def take_focus(self) -> None: ...

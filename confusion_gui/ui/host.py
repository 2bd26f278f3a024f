"""What menus and actions may ask of the window, which they never import."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from confusion_gui.ui.settings import Scheme, Settings
from confusion_gui.ui.state import State


class Host(Protocol):
    state: State
    settings: Settings

    def window(self) -> QWidget:
        """The parent for dialogs."""

    def set_language(self, code: str) -> None: ...

    def set_scheme(self, scheme: Scheme) -> None: ...

    def start_typing(self) -> None: ...

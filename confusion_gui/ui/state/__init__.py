"""What the window shows and what the user can do to it, free of Qt. Views read it, call it and listen to it."""

from confusion_gui.ui.state.editing import State
from confusion_gui.ui.state.workspace import Notice

__all__ = ["Notice", "State"]

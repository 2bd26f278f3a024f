"""The one exception that is meant for the user's eyes."""

from confusion_gui.core.message import Message
from confusion_gui.core.plan import Choices, Setting


class Refusal(ValueError):
    """Input that cannot be used, with its cause.

    `settings` are the fields of the import plan that would settle it, and `choices` what they may be set to. The
    command turns them into flags and the window into pickers, so the message names neither.
    """

    def __init__(self, message: Message, *, settings: tuple[Setting, ...] = (), choices: Choices | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.settings = settings
        self.choices = choices

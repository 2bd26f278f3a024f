"""The current wording, and a message's template in it.

Messages are written once, in the words of machine learning. Another wording is data: each measure's own name for it,
some messages rewritten whole, and a list of terms that reaches every other message. Only templates are reworded, and
the user's text is never in one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from confusion_gui.core.message import Message, msg
from confusion_gui.core.options import Wording

TITLES: dict[Wording, Message] = {
    "ml": msg("Machine learning"),
    "clinical": msg("Clinical"),
    "agreement": msg("Agreement"),
}

_default: Wording = "ml"
_local: ContextVar[Wording | None] = ContextVar("wording", default=None)


def current() -> Wording:
    return _local.get() or _default


def set_wording(wording: Wording) -> None:
    """Switch the whole program, as the window and the command do."""
    global _default
    _default = wording


@contextmanager
def worded(wording: Wording) -> Iterator[None]:
    """Switch for a while and on this thread alone, as for one result among several."""
    token = _local.set(wording)
    try:
        yield
    finally:
        _local.reset(token)

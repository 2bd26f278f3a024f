"""Telling views of a change, without Qt."""

from collections.abc import Callable
from functools import partial


class Listeners:
    def __init__(self) -> None:
        self._calls: dict[object, Callable[[], object]] = {}

    def connect(self, call: Callable[[], object]) -> Callable[..., object]:
        """Return a function that disconnects the listener again."""
        key = object()
        self._calls[key] = call
        return partial(self._disconnect, key)

    def _disconnect(self, key: object, *_: object) -> None:
        self._calls.pop(key, None)

    def emit(self) -> None:
        for key, call in list(self._calls.items()):
            if key in self._calls:
                call()

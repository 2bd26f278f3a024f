"""Which kind of file an input is, told by its content."""

import pkgutil
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache, cached_property
from importlib import import_module
from typing import Protocol, cast

from confusion_gui.core.plan import Input
from confusion_gui.data.formats import containers
from confusion_gui.data.formats.encoding import Decoder
from confusion_gui.data.formats.stream import Progress, Stream
from confusion_gui.data.formats.table import Table
from confusion_gui.data.formats.text import TextTable


@dataclass(frozen=True)
class Container:
    """An open file: one table, or several by name."""

    table: Callable[[str], Table]  # by sheet
    sheets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Opening:
    """An input that is being opened."""

    stream: Stream
    encoding: str | None
    progress: Progress

    @cached_property
    def decoder(self) -> Decoder:
        return Decoder(self.stream, self.encoding)

    @cached_property
    def text_start(self) -> bytes:
        """About a megabyte of the input as UTF-8. Refuses a binary file."""
        with closing(self.decoder.pieces()) as pieces:
            return next(pieces, (b"", 0))[0]

    def container(self) -> Container:
        """The input as the first format that claims it reads it, or else as delimited text."""
        claimed = (found for kind in formats() if (found := kind.read(self)))
        return next(claimed, None) or Container(lambda _: TextTable(self.stream, self.decoder))


class Turn(IntEnum):
    """When a format is asked whether an input is of its kind."""

    SIGNATURE = auto()  # its first bytes leave no doubt
    TEXT = auto()  # the input is no binary kind, so its text may be looked at


class Format(Protocol):
    """A module of `formats.containers`. All are imported for every file, so each imports its library in `read`."""

    TURN: Turn

    def read(self, opening: Opening) -> Container | None:
        """The input's tables, or None where it is of another kind."""


@cache
def formats() -> list[Format]:
    names = (module.name for module in pkgutil.iter_modules(containers.__path__, f"{containers.__name__}."))
    return sorted((cast(Format, import_module(name)) for name in names), key=lambda kind: kind.TURN)


def open_container(source: Input, encoding: str | None, progress: Progress) -> Container:
    return Opening(Stream(source.name, source.origin, progress), encoding, progress).container()

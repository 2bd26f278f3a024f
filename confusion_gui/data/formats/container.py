"""Which kind of file an input is, told by its content."""

import io
import pkgutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from copy import copy
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cache, cached_property, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from confusion_gui.core.message import Text, msg
from confusion_gui.core.plan import Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.formats.encoding import Decoder
from confusion_gui.data.formats.score_lists import with_class_scores
from confusion_gui.data.formats.split_sheets import sheets_of_splits, stacked_splits
from confusion_gui.data.formats.stream import Progress, Stream
from confusion_gui.data.formats.table import Table
from confusion_gui.data.formats.text import TextTable
from confusion_gui.data.limits import MAX_UNPACKED_BYTES, too_large

if TYPE_CHECKING:
    from zipfile import ZipFile

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLE = b"\xd0\xcf\x11\xe0"  # Office's files before 2007, and later ones that have a password


@dataclass(frozen=True)
class Container:
    """An open file: one table, or several by name."""

    table: Callable[[str], Table]  # by sheet
    sheets: tuple[str, ...] = ()
    joined: tuple[str, ...] = ()  # the sheets that are made of others, which come last
    preferred: tuple[str, ...] = ()

    @property
    def to_try(self) -> tuple[str, ...]:
        """The sheets in the order in which to look for a usable one. A lone table's name is empty."""
        return tuple(dict.fromkeys((*self.joined, *self.preferred, *self.sheets))) or ("",)

    def sheet_called(self, name: str, *, or_numbered: bool = True) -> str | None:
        """The sheet that has this name, regardless of letter case if need be, or this number."""
        numbered = {str(number): sheet for number, sheet in enumerate(self.sheets, 1) if or_numbered}
        by_name = numbered | {sheet.strip().casefold(): sheet for sheet in self.sheets}
        return name if name in self.sheets else by_name.get(name.strip().casefold())

    def first_filled(self, name: Text) -> Table:
        """The first table that opens. Where there was a choice, it says so."""
        *earlier, last = self.to_try
        text = msg("Of “{name}”, sheet “{sheet}” is read.", name=name)
        for sheet in earlier:
            with suppress(Refusal):
                return copy(self.table(sheet)).stating(Assumption("other_sheet", text.bind(sheet=sheet)))
        return self.table(last)


@dataclass(frozen=True)
class Opening:
    """An input that is being opened."""

    stream: Stream
    encoding: str | None
    progress: Progress
    is_member: bool = False  # of a zip or a folder

    @cached_property
    def decoder(self) -> Decoder:
        return Decoder(self.stream, self.encoding)

    @cached_property
    def text_start(self) -> bytes:
        """About a megabyte of the input as UTF-8. Refuses a binary file."""
        with closing(self.decoder.pieces()) as pieces:
            return next(pieces, (b"", 0))[0]

    def whole_text(self) -> bytes:
        """All of the input as UTF-8, for a format that takes several times that once it is parsed."""
        text = io.BytesIO()
        with closing(self.decoder.pieces()) as pieces:
            for piece, _ in pieces:
                text.write(piece)
                if text.tell() > MAX_UNPACKED_BYTES // 4:
                    raise too_large()
                self.progress(0)
        return text.getvalue()

    @cached_property
    def zipped(self) -> dict[str, int]:
        """The unpacked size of each file in a zip, by its path. Any other input has none."""
        if not self.stream.start.startswith(ZIP):
            return {}
        with self.archive() as archive:
            members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        if any(member.flag_bits & 1 for member in members):
            raise Refusal(msg("“{name}” has a password. Unpack it first.", name=self.stream.name))
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            message = msg("“{name}” is too large: unpacked, it is over the limit of {limit} GB. Use CSV or Parquet.")
            raise Refusal(message.bind(name=self.stream.name, limit=MAX_UNPACKED_BYTES // 2**30))
        return {member.filename: member.file_size for member in members}

    @contextmanager
    def archive(self) -> Iterator["ZipFile"]:
        import zipfile

        try:
            with self.stream.open() as (file, _), zipfile.ZipFile(file) as archive:
                yield archive
        except Refusal:
            raise
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise OSError(str(error)) from error

    def member(self, stream: Stream) -> Container:
        """A file inside this input, opened like any other."""
        self.progress(0)
        return replace(self, stream=stream, is_member=True).container()

    def container(self) -> Container:
        """The input as the first format that claims it reads it, or else as delimited text."""
        claimed = (found for kind in formats() if (found := kind.read(self)))
        return next(claimed, None) or Container(lambda _: TextTable(self.stream, self.decoder))


class Turn(IntEnum):
    """When a format is asked whether an input is of its kind."""

    SIGNATURE = auto()  # its first bytes, or the names in its zip, leave no doubt
    WRAPPED = auto()  # other kinds of file have the same wrapping
    ARCHIVE = auto()  # a zip is of no particular kind
    TEXT = auto()  # the input is of no binary kind, so its text may be looked at


class Format(Protocol):
    """A module of `formats.containers`. All are imported for every file, so each imports its library in `read`."""

    TURN: Turn

    def read(self, opening: Opening) -> Container | None:
        """The input's tables, or None where it is of another kind."""


@cache
def formats() -> list[Format]:
    package = import_module(f"{__package__}.containers")
    names = (module.name for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."))
    return sorted((cast(Format, import_module(name)) for name in names), key=lambda kind: kind.TURN)


def open_container(source: Input, encoding: str | None, progress: Progress) -> Container:
    """An input's tables. Sheets of training and test rows are also offered as one, and that one first."""
    stored = Opening(Stream(source.name, source.origin, progress), encoding, progress).container()
    splits = {" + ".join(names): names for names in sheets_of_splits(stored.sheets)}

    @lru_cache(maxsize=1)  # its header may be asked for before its rows are
    def table(sheet: str) -> Table:
        if names := splits.get(sheet):
            return with_class_scores(stacked_splits({name: stored.table(name) for name in names}, names))
        return with_class_scores(stored.table(sheet))

    test_first = tuple(sheet for names in splits.values() for sheet in sorted(names, key=names.__getitem__))
    return Container(table, (*stored.sheets, *splits), tuple(splits), test_first)

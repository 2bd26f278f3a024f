"""An input's bytes, which can be read again and are known to be the same each time."""

import gzip
import io
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, BinaryIO, TypeVar, cast

from confusion_gui.core.message import Text, msg
from confusion_gui.core.plan import PipeCopy
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.spool import PIECE_BYTES, Spool
from confusion_gui.data.limits import MAX_UNPACKED_BYTES, too_large

Progress = Callable[[float], None]
Item = TypeVar("Item")
_GZIP = b"\x1f\x8b"
_START_BYTES = 2**12


class Stream:
    """A file, a folder, a pipe or bytes in memory. A small file is read once and kept."""

    def __init__(
        self, name: Text, origin: Path | bytes | PipeCopy, progress: Progress, kept_bytes: int = PIECE_BYTES
    ) -> None:
        self.name = name
        self.folder: Path | None = None  # which has no bytes of its own
        self._stamps: dict[Path, tuple[int, ...]] = {}
        if isinstance(origin, Path):
            path, status = origin, origin.stat()
            self.size = status.st_size
            if stat.S_ISDIR(status.st_mode):
                self.folder, origin = path, b""
            elif stat.S_ISREG(status.st_mode):
                self._stamps[path] = _stamp(status)
                origin = path.read_bytes() if status.st_size <= kept_bytes else path
            else:
                with path.open("rb", buffering=0) as pipe:
                    origin = Spool(pipe, lambda: progress(0))
        if not isinstance(origin, Path):
            self.size = len(origin) if isinstance(origin, bytes) else origin.size
        self._origin = origin

    def member(self, name: Text, origin: Path | bytes | PipeCopy) -> "Stream":
        """A file of this folder, or what was unpacked from this file. A change to it is a change to this."""
        member = Stream(name, origin, lambda _: None, kept_bytes=0)
        if isinstance(origin, Path):
            self._stamps |= member._stamps
        else:
            member._stamps = self._stamps
        return member

    def check_unchanged(self) -> None:
        if not all(path.exists() and _stamp(path.stat()) == stamp for path, stamp in self._stamps.items()):
            raise Refusal(msg("“{name}” has changed or moved since it was opened. Reload it.", name=self.name))

    @contextmanager
    def open(self) -> Iterator[tuple[BinaryIO, Callable[[], float]]]:
        """The unzipped bytes, and a function for the share of them that has been read."""
        self.check_unchanged()
        with self._raw() as raw:
            zipped = raw.read(2) == _GZIP
            raw.seek(0)
            with cast(BinaryIO, gzip.GzipFile(fileobj=raw)) if zipped else raw as file:
                yield file, lambda: min(1.0, raw.tell() / (self.size or 1))

    def _raw(self) -> BinaryIO:
        if isinstance(self._origin, bytes):
            return io.BytesIO(self._origin)
        return self._origin.open("rb") if isinstance(self._origin, Path) else self._origin.open()

    @cached_property
    def start(self) -> bytes:
        """The first few thousand bytes, unzipped."""
        with self.open() as (file, _):
            return file.read(_START_BYTES)

    def whole(self, progress: Progress) -> bytes:
        """All the bytes, for a format that cannot be read piece by piece."""
        with self.open() as (file, _):
            return read_whole(file, progress)


def read_whole(file: IO[bytes], progress: Progress) -> bytes:
    whole = io.BytesIO()
    while piece := file.read(PIECE_BYTES):
        whole.write(piece)
        if whole.tell() > MAX_UNPACKED_BYTES:
            raise too_large()
        progress(0)
    return whole.getvalue()


def marking_last(items: Iterator[Item]) -> Iterator[tuple[Item, bool]]:
    current = next(items, None)
    while current is not None:
        following = next(items, None)
        yield current, following is None
        current = following


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

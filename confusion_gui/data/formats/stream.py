"""An input's bytes, which can be read again and are known to be the same each time."""

import gzip
import io
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeVar, cast

from confusion_gui.core.message import Text, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.limits import MAX_UNPACKED_BYTES, too_large

Progress = Callable[[float], None]
Item = TypeVar("Item")
PIECE_BYTES = 2**20
_GZIP = b"\x1f\x8b"


class Stream:
    def __init__(self, name: Text, origin: Path | bytes, progress: Progress) -> None:
        self.name = name
        self._stamp = None
        if isinstance(origin, Path):
            status = origin.stat()
            if stat.S_ISREG(status.st_mode):
                self._stamp = _stamp(status)
            else:  # a pipe can be read only once
                with origin.open("rb", buffering=0) as pipe:
                    origin = read_whole(pipe, progress)
        self._origin = origin
        self._size = len(origin) if isinstance(origin, bytes) else status.st_size

    def check_unchanged(self) -> None:
        if isinstance(self._origin, Path) and not (
            self._origin.exists() and _stamp(self._origin.stat()) == self._stamp
        ):
            raise Refusal(msg("“{name}” has changed or moved since it was opened. Reload it.", name=self.name))

    @contextmanager
    def open(self) -> Iterator[tuple[BinaryIO, Callable[[], float]]]:
        """The unzipped bytes, and a function for the share of them that has been read."""
        self.check_unchanged()
        with io.BytesIO(self._origin) if isinstance(self._origin, bytes) else self._origin.open("rb") as raw:
            zipped = raw.read(2) == _GZIP
            raw.seek(0)
            with cast(BinaryIO, gzip.GzipFile(fileobj=raw)) if zipped else raw as file:
                yield file, lambda: min(1.0, raw.tell() / (self._size or 1))

    def start(self, size: int) -> bytes:
        with self.open() as (file, _):
            return file.read(size)


def read_whole(file: io.RawIOBase | BinaryIO, progress: Progress) -> bytes:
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

"""A copy on disk of what can be read only once, such as a pipe."""

import io
import threading
import weakref
from collections.abc import Callable
from typing import IO, Any

PIECE_BYTES = 2**20


class Spool:
    """The copy has no name, so nothing is left of it however the process ends."""

    def __init__(self, source: IO[bytes], on_piece: Callable[[], None] = lambda: None) -> None:
        import tempfile

        self._file = tempfile.TemporaryFile(prefix="confusion-")  # noqa: SIM115 (it lasts as long as this object)
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()
        self.size = 0
        while piece := source.read(PIECE_BYTES):
            self.size += self._file.write(piece)
            on_piece()

    def open(self) -> io.BufferedReader:
        """A reader with a position of its own."""
        return io.BufferedReader(_Reader(self))

    def read_into(self, buffer: Any, position: int) -> int:
        with self._lock:
            self._file.seek(position)
            return self._file.readinto(buffer)


class _Reader(io.RawIOBase):
    def __init__(self, spool: Spool) -> None:
        self._spool = spool
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._spool.size)[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        count = self._spool.read_into(buffer, self._position)
        self._position += count
        return count

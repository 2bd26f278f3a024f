"""Writing a file so that a failure loses nothing."""

import errno
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from confusion_gui.core.document import Document
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal

Content = bytes | str | Iterable[str]

_FOR_SPREADSHEETS = (".csv", ".tsv")  # Excel takes these for UTF-8 only when they begin with a byte-order mark


def write_file(path: Path | str, content: Content, *, analysed: Document | None = None) -> None:
    """Text is written as UTF-8. Raises a Refusal, with any old file whole, where the file cannot be written."""
    path = Path(path)
    protect(path, analysed.source.plan.paths if analysed and analysed.source else ())
    try:
        if path.is_dir():  # which Windows would call a matter of permission
            raise OSError(errno.EISDIR, "")
        if path.exists() and not path.is_file():  # a device or a pipe, which a rename would destroy
            with path.open("wb") as stream:
                _pour(content, stream, path)
        else:
            _replace(path, content)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise (_held_open(path) if _may_be_held_open(path, error) else cannot_write(str(path), error)) from error


def _may_be_held_open(path: Path, error: OSError) -> bool:
    """Windows denies access to a file that is in use just as it does to one that is read-only."""
    return sys.platform == "win32" and isinstance(error, PermissionError) and os.access(path, os.W_OK)


def _held_open(path: Path) -> Refusal:
    message = msg(
        "“{name}” could not be written: another program, such as Excel, has it open, or you may not change it. "
        "Close it there, or choose another place."
    )
    return Refusal(message.bind(name=str(path)))


def protect(path: Path, analysed: Iterable[Path | int]) -> None:
    """Refuse a path that leads to one of these files or open descriptors, by whatever link or spelling."""
    if any(_is_same_file(path, each) for each in analysed):
        raise Refusal(
            msg("“{name}” is being analysed, so it was not overwritten. Choose another name.", name=str(path))
        )


def _is_same_file(path: Path, other: Path | int) -> bool:
    try:
        return os.path.samestat(_resolved(path).stat(), os.fstat(other) if isinstance(other, int) else other.stat())
    except OSError:
        return False


def cannot_write(name: str, error: OSError) -> Refusal:
    read_only = msg("it, or its folder, is read-only")
    full = msg("the disk is full")
    causes = {
        errno.EACCES: read_only,
        errno.EROFS: read_only,
        errno.ENOSPC: full,
        errno.EDQUOT: full,
        errno.ENOENT: msg("its folder does not exist"),
        errno.EISDIR: msg("it is a folder"),
    }
    cause = causes.get(error.errno or 0) or error.strerror or str(error)
    return Refusal(msg("“{name}” could not be written: {cause}. Choose another place.", name=name, cause=cause))


def _resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike Path.resolve, it leaves a loop of links to be reported as an OSError


def _replace(path: Path, content: Content) -> None:
    target = _resolved(path)
    old = None
    with suppress(FileNotFoundError):
        old = target.stat()
        os.close(os.open(target, os.O_WRONLY))  # a rename would take no notice of a read-only file
    temporary = target.with_name(f".{os.urandom(6).hex()}.tmp")
    stream = temporary.open("xb")
    try:
        with stream:
            if old:
                _inherit(temporary, old)
            _pour(content, stream, path)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def _inherit(path: Path, old: os.stat_result) -> None:
    """As far as the system and the user's rights allow."""
    with suppress(OSError, AttributeError):
        os.chown(path, old.st_uid if os.geteuid() == 0 else -1, old.st_gid)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(old.st_mode))


def _pour(content: Content, stream: BinaryIO, path: Path) -> None:
    if isinstance(content, bytes):
        stream.write(content)
        return
    if path.suffix.lower() in _FOR_SPREADSHEETS:
        stream.write("\ufeff".encode())
    for text in [content] if isinstance(content, str) else content:
        stream.write(text.encode(errors="backslashreplace"))

"""Whatever goes wrong with a file, as a Refusal."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import pyarrow as pa

from confusion_gui.core.message import Text, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.limits import too_large

_INVALID_NAME = 123  # Windows' answer to a name with `*` in it


class _Cancelled(BaseException):
    """Carries what `progress` raised past every handler for a file's faults."""


@contextmanager
def refusing(name: Text, progress: Progress) -> Iterator[Progress]:
    """Refuses a file's faults, and gives a `progress` that never goes back and whose exceptions pass as they are."""
    furthest = 0.0

    def report(share: float) -> None:
        nonlocal furthest
        furthest = max(furthest, min(share, 1.0))
        try:
            progress(furthest)
        except Exception as error:
            raise _Cancelled(error) from None

    try:
        with refusing_faults(name):
            yield report
    except _Cancelled as cancelled:
        raise cancelled.args[0] from None


@contextmanager
def refusing_faults(name: Text) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise too_large() from None
    except (FileNotFoundError, NotADirectoryError):
        raise _no_file(name) from None
    except PermissionError:
        message = msg("There is no permission to read “{name}”, or another program has locked it.", name=name)
        raise Refusal(message) from None
    except (OSError, EOFError, UnicodeError, zlib.error, pa.ArrowException) as error:
        if getattr(error, "winerror", None) == _INVALID_NAME:
            raise _no_file(name) from None
        detail = getattr(error, "strerror", None) or str(error).partition("\n")[0][:160]
        message = msg("“{name}” is damaged or cannot be read ({detail}). Try a fresh copy.", name=name, detail=detail)
        raise Refusal(message) from error


def _no_file(name: Text) -> Refusal:
    return Refusal(msg("There is no file called “{name}”.", name=name))

"""Standard output and standard error, whatever they are connected to."""

import codecs
import errno
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from confusion_gui.cli.message_box import show_message
from confusion_gui.export.characters import harmless, width
from confusion_gui.export.files import cannot_write
from confusion_gui.present import numbers
from confusion_gui.present.translation import tr

_PATIENCE = 0.5  # seconds before progress is worth showing
_PLAIN_SIGNS = str.maketrans(
    dict(zip("“”‘’−–—─═×÷·»", "\"\"''----=x/|>", strict=True))
    | {"≥": ">=", "…": "...", "√": "sqrt", "²": "^2", "∞": "inf", "β": "beta"}
)


def write(content: str | Iterable[str], format_id: str = "text") -> None:
    """Write to standard output. Wherever it is redirected, it can be read as UTF-8."""
    stream = sys.stdout
    try:
        for text in [content] if isinstance(content, str) else content:
            if format_id == "json" and _encoding(stream) != "utf-8":
                stream.write(_json_in_ascii(text))
            elif format_id == "text" or stream.isatty():
                _write_for_reading(text, stream)
            else:
                stream.buffer.write(text.encode(errors="backslashreplace"))
        stream.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python would fail to flush it again on exit
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise BrokenPipeError from error  # Windows' C library has no word of its own for a closed pipe
        raise cannot_write(tr("standard output"), error) from error


def complain(text: str) -> None:
    if sys.stderr is None:
        show_message(harmless(text), is_error=True)
    else:
        _write_for_reading(f"{text}\n", sys.stderr)
        sys.stderr.flush()


def _encoding(stream: TextIO) -> str:
    return codecs.lookup(stream.encoding or "utf-8").name


def _write_for_reading(text: str, stream: TextIO) -> None:
    """A terminal's encoding is followed, and so is ASCII, which has to be asked for. A file's code page is not."""
    text, encoding = harmless(text), _encoding(stream)
    if encoding == "utf-8":
        stream.write(text)
    elif encoding == "ascii" or stream.isatty():
        stream.write(text.translate(_PLAIN_SIGNS).encode(encoding, "backslashreplace").decode(encoding))
    else:
        stream.buffer.write(text.encode(errors="backslashreplace"))


def _json_in_ascii(text: str) -> str:
    import json

    return "".join(character if character.isascii() else json.dumps(character)[1:-1] for character in text)


@contextmanager
def progress() -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that has been read. It shows only on a terminal, and only if slow."""
    due, shown = time.monotonic() + _PATIENCE, 0

    def report(share: float) -> None:
        nonlocal due, shown
        if time.monotonic() >= due and sys.stderr.isatty():
            text = tr("Reading… {share}%", share=numbers.count(int(100 * share)))
            due, shown = time.monotonic() + 0.1, max(shown, width(text) + 2)
            _overwrite_line(text)

    try:
        yield report
    finally:
        if shown:
            _overwrite_line(" " * shown)


def _overwrite_line(text: str) -> None:
    sys.stderr.write("\r")
    _write_for_reading(text, sys.stderr)
    print(end="\r", file=sys.stderr, flush=True)

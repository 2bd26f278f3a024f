"""Standard output and standard error, whatever they are connected to."""

import codecs
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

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
    """Write to standard output. A format that programs read is UTF-8 wherever it is redirected."""
    stream = sys.stdout
    try:
        for text in [content] if isinstance(content, str) else content:
            if format_id == "json" and not _is_unicode(stream):
                stream.write(_json_in_ascii(text))
            elif format_id == "text" or stream.isatty():
                stream.write(_for_reading(text, stream))
            else:
                stream.buffer.write(text.encode(errors="backslashreplace"))
        stream.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python would fail to flush it again on exit
        if isinstance(error, BrokenPipeError):
            raise
        raise cannot_write(tr("standard output"), error) from error


def complain(text: str) -> None:
    print(_for_reading(text, sys.stderr), file=sys.stderr)


def _is_unicode(stream: TextIO) -> bool:
    return codecs.lookup(stream.encoding or "utf-8").name == "utf-8"


def _for_reading(text: str, stream: TextIO) -> str:
    text = harmless(text)
    if _is_unicode(stream):
        return text
    return text.translate(_PLAIN_SIGNS).encode(stream.encoding, "backslashreplace").decode(stream.encoding)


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
    print(f"\r{_for_reading(text, sys.stderr)}", end="\r", file=sys.stderr, flush=True)

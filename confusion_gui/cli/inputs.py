"""The files named on the command line, with a pipe turned into a file that can be read more than once."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from confusion_gui.core.message import Text, msg
from confusion_gui.core.plan import Input
from confusion_gui.core.refusal import Refusal

STANDARD_INPUT = "-"


def inputs(names: Sequence[str]) -> tuple[Input, ...]:
    if names.count(STANDARD_INPUT) > 1:
        raise Refusal(msg("Standard input can be read only once. Give the other file by name."))
    return tuple(map(_input, names))


def _input(name: str) -> Input:
    try:
        if name == STANDARD_INPUT:
            return _spooled(msg("standard input"), sys.stdin.buffer)
        if Path(name).is_fifo():
            with Path(name).open("rb") as pipe:
                return _spooled(name, pipe)
    except OSError as error:
        raise Refusal(msg("“{name}” could not be read: {cause}.", name=name, cause=error.strerror or "")) from error
    return Input.file(name)


def _spooled(name: Text, stream: BinaryIO) -> Input:
    """A copy that only its owner can read, and that lasts until the program ends."""
    import atexit
    import shutil
    import tempfile

    with tempfile.NamedTemporaryFile(prefix="confusion-", delete=False) as copy:
        atexit.register(Path(copy.name).unlink, missing_ok=True)
        shutil.copyfileobj(stream, copy, 2**20)
    return Input(name, Path(copy.name))

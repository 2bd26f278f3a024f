"""The files named on the command line, with a pipe copied so that the window can reload it."""

import glob
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from confusion_gui.core.message import msg
from confusion_gui.core.plan import Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.spool import Spool

STANDARD_INPUT = "-"


def inputs(names: Sequence[str]) -> tuple[Input, ...]:
    if names.count(STANDARD_INPUT) > 1:
        raise Refusal(msg("Standard input can be read only once. Give the other file by name."))
    return tuple(_input(match) for name in names for match in _expanded(name))


def _expanded(name: str) -> list[str]:
    """The files that a pattern such as `*.csv` stands for. Windows' shells leave that to the program."""
    if not set(name) & set("*?") or os.path.lexists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207 (the pattern may be absolute)


def _input(name: str) -> Input:
    if name == STANDARD_INPUT and sys.stdin is None:
        raise Refusal(msg("There is no standard input to read. Give the file by name."))
    try:
        if name == STANDARD_INPUT:
            return Input(msg("standard input"), Spool(sys.stdin.buffer))
        if Path(name).is_fifo():
            with Path(name).open("rb") as pipe:
                return Input(name, Spool(pipe))
    except OSError as error:
        raise Refusal(msg("“{name}” could not be read: {cause}.", name=name, cause=error.strerror or "")) from error
    return Input.file(name)

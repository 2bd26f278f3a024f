"""How the set-up talks to its user and runs its steps."""

import subprocess
import sys
from pathlib import Path


class SetUpError(Exception):
    """The set-up cannot go on; the text names the cause and the way out."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Run a step, leaving standard input and output to the task: a report may be in the middle of a pipe."""
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0

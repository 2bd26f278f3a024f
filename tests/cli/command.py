"""Runs the installed command."""

import json
import os
import subprocess
import sysconfig
from pathlib import Path

COMMAND = str(Path(sysconfig.get_path("scripts")) / "confusion-report")
CANCER = ("--tp", "1", "--fn", "9", "--fp", "2", "--tn", "88")


def run(*arguments, env=None, encoding="utf-8", **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {})
    return subprocess.run([COMMAND, *map(str, arguments)], env=environment, encoding=encoding, timeout=120, **options)


def output(*arguments, **options):
    result = run(*arguments, **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def _not_json(constant):
    raise AssertionError(f"{constant} is not JSON")


def report(*arguments, **options):
    return json.loads(output(*arguments, "--format", "json", **options), parse_constant=_not_json)


def refusal(*arguments, **options):
    """The one line of a refusal."""
    result = run(*arguments, **options)
    assert result.returncode == 2
    assert not result.stdout
    [message] = result.stderr.splitlines()
    assert "went wrong" not in message
    return message

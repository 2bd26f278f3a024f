"""Runs pyreadstat in a process of its own, because some damaged files end the process that reads them."""

import io
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

_SECONDS_BETWEEN_REPORTS = 0.1


class Study(NamedTuple):
    columns: dict[str, list[Any]]  # None where a value is missing, or declared so
    labels: dict[str, dict[Any, str]]
    types: dict[str, str]


def read_study(content: bytes, kind: str, most_cells: int, while_waiting: Callable[[], None]) -> Study:
    """A file of the kind `sav` or `dta`. Raises OSError if it is damaged, and MemoryError if it is too large."""
    import tempfile

    command = [sys.executable, "-P", "-m", __name__, kind, str(most_cells)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as answer:
        given.write(content)
        given.seek(0)
        hidden = getattr(subprocess, "CREATE_NO_WINDOW", 0)
        process = subprocess.Popen(
            command, stdin=given, stdout=answer, stderr=subprocess.DEVNULL, env=environment, creationflags=hidden
        )
        try:
            while not _has_ended(process):
                while_waiting()
        finally:
            process.kill()
            process.wait()
        if process.returncode:
            raise OSError(f"ReadStat: {process.returncode}")
        answer.seek(0)
        result = pickle.load(answer)  # written by `_answer`, and never taken from the user's file
    if isinstance(result, Exception):
        raise result
    return Study(*result)


def _has_ended(process: subprocess.Popen[bytes]) -> bool:
    try:
        process.wait(_SECONDS_BETWEEN_REPORTS)
    except subprocess.TimeoutExpired:
        return False
    return True


def _answer(content: bytes, kind: str, most_cells: int) -> tuple[Any, ...] | Exception:
    import pyreadstat

    def parse(**settings: bool) -> Any:
        read: Any = pyreadstat.read_sav if kind == "sav" else pyreadstat.read_dta
        return read(io.BytesIO(content), output_format="dict", **settings)

    try:
        _, metadata = parse(metadataonly=True)
        if (metadata.number_rows or 0) * metadata.number_columns > most_cells:
            return MemoryError()
        try:
            columns, metadata = parse()
        except (OverflowError, ValueError):  # a date that Python cannot hold must not block the other columns
            columns, metadata = parse(disable_datetime_conversion=True)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError) as error:
        return OSError(str(error))
    return dict(columns), metadata.variable_value_labels, metadata.readstat_variable_types


if __name__ == "__main__":
    with os.fdopen(0, "rb") as source, os.fdopen(1, "wb") as sink:  # a windowed program has no `sys.stdin`
        pickle.dump(_answer(source.read(), sys.argv[1], int(sys.argv[2])), sink)

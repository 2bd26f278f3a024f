"""The files in a zip or a folder, as the parts of one table or as a table each."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePosixPath
from urllib.parse import unquote

from confusion_gui.data.formats.container import Container
from confusion_gui.data.formats.stacked import Part, StackedTable
from confusion_gui.data.formats.stream import Stream
from confusion_gui.data.formats.table import Table

# As Spark, Dask, Arrow, DuckDB, polars and TensorFlow number them. `model_1` and `fold2` are no parts.
_PART = re.compile(r"(?i)(?:part[-._]?\d+\b.*|data_\d+|\d{5,}(?:_\d+)?|[\da-f-]{32,}-\d+|.*-\d{5}-of-\d{5}\b.*)")
_NO_VALUE = "__HIVE_DEFAULT_PARTITION__"


def is_hidden(name: str) -> bool:
    """Whether a file or folder holds no data, as `_SUCCESS`, `.crc` files and `__MACOSX` do not."""
    return name.startswith((".", "_")) and "=" not in name


def are_parts(paths: Sequence[str]) -> bool:
    """Whether these files are one table, cut up by the program that wrote it."""
    files = list(map(PurePosixPath, paths))
    folders = {tuple(name.partition("=")[0] for name in file.parent.parts) for file in files}
    shards = {re.sub(r"-\d{5}-of-.*", "", file.name) for file in files if "-of-" in file.name}
    is_partitioned = all(map(_partitions, paths)) and len({file.parent for file in files}) == len(files)
    is_numbered = all(_PART.fullmatch(file.name.partition(".")[0]) or _PART.fullmatch(file.stem) for file in files)
    return len(folders) == 1 and len(shards) <= 1 and (is_numbered or is_partitioned)


def _partitions(path: str) -> dict[str, str]:
    """The columns that folders such as `site=north` stand for."""
    pairs: Iterable[list[str]] = (name.split("=", 1) for name in PurePosixPath(path).parent.parts if "=" in name)
    return {unquote(name): "" if value == _NO_VALUE else unquote(value) for name, value in pairs}


def container_of(stream: Stream, paths: Sequence[str], open_member: Callable[[str], Container]) -> Container:
    def table(path: str) -> Table:
        return open_member(path).first_filled(path)

    if are_parts(paths):
        ordered = sorted(paths, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(20), path))
        return Container(
            lambda _: StackedTable(stream, [Part(table(path), _partitions(path)) for path in ordered], numbered_on=True)
        )
    return open_member(paths[0]) if len(paths) == 1 else Container(table, tuple(paths))

"""A folder that holds one table in parts, as Spark writes Parquet or CSV."""

from collections.abc import Iterator
from pathlib import Path

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.container import Container, Opening, Turn
from confusion_gui.data.formats.members import are_parts, container_of, is_hidden

TURN = Turn.SIGNATURE


def read(opening: Opening) -> Container | None:
    stream, folder = opening.stream, opening.stream.folder
    if folder is None:
        return None
    files = {file.relative_to(folder).as_posix(): file for file in _files(folder)}
    if not are_parts(list(files)):
        message = msg("“{name}” is a folder, and its files are not the parts of one table. Choose a file in it.")
        raise Refusal(message.bind(name=stream.name))
    return container_of(stream, list(files), lambda path: opening.member(stream.member(path, files[path])))


def _files(folder: Path) -> Iterator[Path]:
    """The files that hold anything, here and in the folders of partitions."""
    for path in folder.iterdir():
        if "=" in path.name and path.is_dir() and not path.is_symlink():
            yield from _files(path)
        elif path.is_file() and path.stat().st_size and not is_hidden(path.name):
            yield path

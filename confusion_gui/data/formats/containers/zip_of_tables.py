"""A zip of tables."""

from pathlib import PurePosixPath

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.container import ZIP, Container, Opening, Turn
from confusion_gui.data.formats.members import container_of, is_hidden
from confusion_gui.data.formats.spool import Spool

TURN = Turn.ARCHIVE
_NO_TABLES = frozenset(
    {".md", ".rst", ".pdf", ".doc", ".docx", ".html", ".xml", ".yaml", ".yml", ".png", ".jpg", ".jpeg", ".svg"}
    | {".py", ".r", ".ipynb", ".pkl", ".pt", ".zip"}
)
_NOTES = ("readme", "licen")
_HELD_IN_MEMORY = 2**23


def read(opening: Opening) -> Container | None:
    if not opening.stream.start.startswith(ZIP):
        return None
    paths = [path for path, size in opening.zipped.items() if size and _may_be_table(PurePosixPath(path))]
    if opening.is_member or not paths:
        raise Refusal(
            msg("“{name}” is a zip with no table in it. Unpack it and choose a file.", name=opening.stream.name)
        )

    def open_member(path: str) -> Container:
        with opening.archive() as archive, archive.open(path) as file:
            is_small = opening.zipped[path] <= _HELD_IN_MEMORY
            content = file.read() if is_small else Spool(file, lambda: opening.progress(0))
        return opening.member(opening.stream.member(PurePosixPath(path).name, content))

    return container_of(opening.stream, paths, open_member)


def _may_be_table(path: PurePosixPath) -> bool:
    is_note = path.suffix.lower() in _NO_TABLES or path.name.lower().startswith(_NOTES)
    return not is_note and not any(map(is_hidden, path.parts))

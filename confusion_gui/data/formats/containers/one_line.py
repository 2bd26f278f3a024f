"""A column of labels or scores that was written across one line, or as one printed list."""

import re

from confusion_gui.data.formats.arrow import from_texts
from confusion_gui.data.formats.columnar import table_of_arrays
from confusion_gui.data.formats.container import Container, Opening, Turn
from confusion_gui.data.labels.spelling import MAYBE_MISSING, is_number, key_of

TURN = Turn.TEXT
_COMMENTS = re.compile(rb"\s*(?:# .*\n\s*)*")
_LINE = re.compile(rb"\[([^\[\]{}]*+)(?:\]\s*)?|([^\[\]{}\r\n]++)\s*")
_ITEM = re.compile(rb"""(['"])(.*?)\1|(\S+)""")
_CELLS_TO_JUDGE = 2000
_FOUR_COUNTS = 4


def read(opening: Opening) -> Container | None:
    if not _are_values(_cells(opening.text_start)):
        return None
    cells = _cells(opening.whole_text())
    column = from_texts([cell.decode(errors="replace") for cell in cells])
    return Container(lambda _: table_of_arrays(opening.stream, [("", column)])) if cells else None


def _cells(text: bytes) -> list[bytes]:
    comments = _COMMENTS.match(text)
    if not (found := _LINE.fullmatch(text, comments.end() if comments else 0)):
        return []
    line = (found[1] or found[2] or b"").strip()
    if separator := next((own for own in (b"\t", b";", b",") if own in line), None):
        return [cell.strip().strip(b"\"'") for cell in line.removesuffix(separator).split(separator)]
    return [quoted or bare for _, quoted, bare in _ITEM.findall(line)]


def _are_values(cells: list[bytes]) -> bool:
    """Whether cells are all numbers, or all words of which some recur. Neither a header nor named counts are."""
    texts = [cell.decode(errors="replace") for cell in cells[:_CELLS_TO_JUDGE]]
    present = [text for text in texts if key_of(text) not in MAYBE_MISSING and text != "..."]
    numbers = sum(map(is_number, present))
    if numbers == len(present):
        return len(texts) > _FOUR_COUNTS or (len(texts) > 2 and set(map(key_of, present)) <= {"0", "1"})
    return not numbers and len(set(present)) < len(present) and len(set(present)) > 1

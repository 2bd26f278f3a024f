"""Faults in delimited text that would parse without complaint, and give wrong rows."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np
import pyarrow as pa

from confusion_gui.arrays.chunks import Integers
from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.arrow import Arrow, coded
from confusion_gui.data.formats.dialect import Dialect
from confusion_gui.data.formats.records import Chunk, count_lines, line_ends, unclosed_quote
from confusion_gui.data.formats.table import Row
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import has_letters, name_of, roles_named
from confusion_gui.data.labels.spelling import key_of
from confusion_gui.data.limits import MAX_SPELLINGS

_COLUMNS_TO_JUDGE = 20
_FEW_LABELS = 50
_LONGEST_NAME = 40
_MOSTLY = 0.8


def _label_columns(columns: Mapping[int, Arrow], most: int) -> dict[int, Arrow]:
    places = [at for at, own in columns.items() if pa.types.is_dictionary(own.type) and len(own.dictionary) <= most]
    return {place: columns[place] for place in (*places[:_COLUMNS_TO_JUDGE], *places[-_COLUMNS_TO_JUDGE:])}


def rows_like_headers(columns: Mapping[int, Arrow], header: Sequence[str]) -> Integers:
    """The rows whose labels are the names of columns."""
    names = set(filter(has_letters, header))
    labels = _label_columns(columns, MAX_SPELLINGS)
    masks = []
    for column in labels.values():
        texts = filter(has_letters, column.dictionary.to_pylist())
        if suspects := {text for text in texts if text.strip('\ufeff "') in names or _names_a_role(text)}:
            masks.append(coded(column).where(suspects))
    return np.flatnonzero(np.sum(masks, axis=0) >= min(len(labels), 2)) if masks else np.empty(0, np.int64)


@lru_cache(maxsize=MAX_SPELLINGS)  # each block asks of the same labels
def _names_a_role(text: str) -> bool:
    return len(text) < _LONGEST_NAME and name_of(text).is_plain and key_of(text) != "1"


def is_repeat(row: Row, header: Sequence[str]) -> bool:
    """Whether a row is the header again. One with other names, or in another order, is refused."""
    cells, names = ([text for cell in own if (text := cell.strip('\ufeff "#'))] for own in (row.cells, header))
    if cells == names:
        return True
    is_named = all(map(has_letters, cells)) and roles_named(filter(_names_a_role, cells)) > 1 and _are_sure(cells)
    if is_named or (len(set(names)) > 1 and sorted(cells) == sorted(names)):
        message = msg(
            "Line {line} is a second header, with other names or another order. "
            "Give all rows one header, or save each table on its own.",
            line=Numeral(row.line),
        )
        raise Refusal(message)
    return False


def _are_sure(cells: Iterable[str]) -> bool:
    """Whether these name a prediction or a score outright. `human` and `ai` may well be classes."""
    return any(name_of(cell).has(known.PREDICTED | known.SCORE) and len(cell) > 1 for cell in cells)


def check_quotes(chunk: Chunk, dialect: Dialect, columns: Mapping[int, Arrow], fields: int) -> None:
    """Refuses a quote that is not closed at the end of a cell, or whose cell is made of whole rows."""
    data = chunk.data
    sound = dialect.well_quoted.match(data)
    if sound and sound.end() < len(data):
        raise unclosed_quote(chunk.line + count_lines(data[: sound.end()]))
    separator = dialect.separator.encode()
    labels = {
        place: {text.encode() for text in own.dictionary.to_pylist() if text.strip()}
        for place, own in _label_columns(columns, _FEW_LABELS).items()
    }
    suspects = set(_whole_rows_left_open(data, separator, fields))
    for record in dialect.record.finditer(data) if suspects else ():
        if (start := record.start()) not in suspects or len(lines := record[0].splitlines()) < 2:
            continue
        rows = [cells for line in lines if len(cells := line.split(separator)) == fields]
        labelled = (sum(cells[place] in own for cells in rows) for place, own in labels.items())
        if max(labelled, default=0) > _MOSTLY * len(lines):
            message = msg("A stray quote on line {line} makes one cell of the rows after it. Close it or remove it.")
            raise Refusal(message.bind(line=Numeral(chunk.line + count_lines(data[:start]))))


def _whole_rows_left_open(data: bytes, separator: bytes, fields: int) -> list[int]:
    """Where each line starts that may leave a quote open, and has a whole row's separators like the line after it."""
    characters, ends = np.frombuffer(data, np.uint8), line_ends(data)
    bounds = np.append(0, np.flatnonzero(ends) + 1)
    is_separator, is_quote = (characters == own for own in separator + b'"')
    starts_cell = np.append(True, (is_separator | ends)[:-1])
    separators, quotes, opening = (
        np.add.reduceat(own, bounds[:-1], dtype=np.int32) for own in (is_separator, is_quote, is_quote & starts_cell)
    )
    is_whole, is_open = (separators == fields - 1) & (fields > 1), (quotes % 2 == 1) & (opening > 0)
    starts: list[int] = bounds[:-2][is_whole[:-1] & is_whole[1:] & is_open[:-1]].tolist()
    return starts

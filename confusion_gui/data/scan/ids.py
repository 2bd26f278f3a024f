"""Ids of any kind as small whole numbers, equal where the ids are."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import pyarrow as pa

from confusion_gui.arrays.chunks import Integers
from confusion_gui.arrays.codes import crossed
from confusion_gui.data.formats.arrow import Arrow, from_texts, values
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.scan.batches import Batch
from confusion_gui.data.scan.repeats import NULL, first_equals

NO_ID = NULL
_SPARSEST = 8
_PADDED_OR_MISSING = r"^0*(\d+)(?:\.0+)?$|^(?:NA|NaN|nan|null)$"


def plain_ids(array: Arrow) -> Arrow:
    """Ids as whole numbers where all are, so that `7`, `007` and `7.0` match, and else as text; null for a gap."""
    if (whole := _whole_numbers(array)) is not None:
        return whole
    import pyarrow.compute as pc

    text = pc.ascii_trim_whitespace(array.cast(pa.string()))
    if _has_numerals_or_gaps(text):
        text = pc.replace_substring_regex(text, _PADDED_OR_MISSING, r"\1")
        text = pc.if_else(pc.binary_length(text).cast(pa.bool_()), text, pa.nulls(len(text), pa.string()))
    return text if (whole := _whole_numbers(text)) is None else whole


def _whole_numbers(array: Arrow) -> Arrow | None:
    with suppress(pa.ArrowException):
        array[:8].cast(pa.int64())  # Arrow takes long over each value that fails
        return array.cast(pa.int64())
    return None


def _has_numerals_or_gaps(text: Arrow) -> bool:
    import pyarrow.compute as pc

    is_short = values(pc.binary_length(text), np.int32, 0) <= len("null")
    suspect = pc.or_(pc.ascii_is_decimal(text), pc.ends_with(text, ".0"))
    return bool(is_short.any() or pc.any(suspect).as_py())


def with_plain_ids(batch: Batch) -> Batch:
    batch.ids = list(map(plain_ids, batch.ids))
    return batch


class IdColumns:
    """One file's columns of ids, gathered batch by batch."""

    def __init__(self) -> None:
        self._pieces: list[Sequence[Arrow]] = []
        self._malformed: list[Integers] = [np.empty(0, np.int64)]  # records that have no cells
        self._records = 0

    def add(self, batch: Batch) -> None:
        self._pieces.append(batch.ids)
        self._malformed.append(np.array(batch.malformed, np.int64) + self._records)
        self._records += len(batch.statuses)

    def pieces(self, part: int) -> list[Arrow]:
        return [ids[part] for ids in self._pieces]

    def by_record(self, numbers: Integers) -> Integers:
        """The ids' numbers with NO_ID put in for each malformed record."""
        malformed = np.concatenate(self._malformed)
        return np.insert(numbers, malformed - np.arange(len(malformed)), NO_ID) if len(malformed) else numbers

    def numbered(self, part: int, progress: Progress) -> Integers:
        return self.by_record(_numbered(self.pieces(part), progress))


def number_spellings(spellings: Sequence[str], progress: Progress) -> Integers:
    """A number, or NO_ID, for each of these ids."""
    return _numbered([plain_ids(from_texts(spellings))], progress)


def number_ids(files: Sequence[IdColumns], parts: int, progress: Progress) -> tuple[list[Integers], int]:
    """For each file the number of each record's id, which may be of several columns, and a bound on those numbers."""
    columns = [_numbered([own for file in files for own in file.pieces(part)], progress) for part in range(parts)]
    numbers = columns[0] if parts == 1 else np.where(np.min(columns, axis=0) == NO_ID, NO_ID, crossed(columns))
    ends = np.cumsum([sum(map(len, file.pieces(0))) for file in files])
    by_file = zip(files, np.split(numbers, ends[:-1]), strict=True)
    return [file.by_record(own) for file, own in by_file], int(numbers.max(initial=NO_ID)) + 1


def _numbered(pieces: Sequence[Arrow], progress: Progress) -> Integers:
    """A number for each id of the pieces, end to end."""
    import pyarrow.compute as pc

    pieces = list(filter(len, pieces))
    if not pieces:
        return np.empty(0, np.int32)
    if not all(pa.types.is_int64(piece.type) for piece in pieces):
        pieces = [piece.cast(pa.string()) for piece in pieces]
    whole = pa.chunked_array(pieces)
    progress(0)
    if pa.types.is_int64(whole.type) and whole.null_count < len(whole):
        low, high = (int(bound.as_py()) for bound in pc.min_max(whole).values())
        if low >= 0 and high - low < min(_SPARSEST * len(whole), 2**31 - 1):  # close together, they need no hashing
            return np.concatenate([(values(piece, np.int64, low + NO_ID) - low).astype(np.int32) for piece in pieces])
    return first_equals(pieces, progress)

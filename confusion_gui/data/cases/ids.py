"""Ids of any kind as small whole numbers, equal where the ids are."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from confusion_gui.data.scores.arrays import Integers
from confusion_gui.data.tables.arrays import Arrow, values
from confusion_gui.data.tables.stream import Progress

NO_ID = -1
_SPARSEST = 8


def plain_ids(array: Arrow) -> Arrow:
    """Whole numbers where all are, so that `7`, `007` and `7.0` match; otherwise text. Null where there is none."""
    with suppress(pa.ArrowException):
        return array.cast(pa.int64())
    text = pc.utf8_trim_whitespace(array.cast(pa.string()))
    if pc.any(pc.match_substring_regex(text, r"^(0\d+|\d+\.0+|NA|NaN|nan|null|)$")).as_py():
        text = pc.replace_substring_regex(text, r"^0*(\d+)(?:\.0+)?$|^(?:NA|NaN|nan|null)$", r"\1")
        text = pc.if_else(pc.binary_length(text).cast(pa.bool_()), text, pa.nulls(len(text), pa.string()))
    with suppress(pa.ArrowException):
        return text.cast(pa.int64())
    return text


def number_ids(files: Sequence[Sequence[Arrow]], progress: Progress) -> tuple[list[Integers], int]:
    """For each file the number of each id, and a bound on those numbers."""
    pieces = [piece for file in files for piece in file]
    starts = np.cumsum([sum(map(len, file)) for file in files])[:-1]
    if not sum(map(len, pieces)):
        return [np.empty(0, np.int32) for _ in files], 0
    is_whole = all(pa.types.is_int64(piece.type) for piece in pieces)
    whole = pa.chunked_array(pieces if is_whole else [piece.cast(pa.string()) for piece in pieces])
    if is_whole and whole.null_count < len(whole):
        low, high = (bound.as_py() for bound in pc.min_max(whole).values())
        if low >= 0 and high - low < min(_SPARSEST * len(whole), 2**31 - 1):  # they can be their own numbers
            numbers = [(values(piece, np.int64, low + NO_ID) - low).astype(np.int32) for piece in pieces]
            return np.split(np.concatenate(numbers), starts), high - low + 1
    progress(0)
    encoded = whole.dictionary_encode().chunks
    numbers = [values(piece.indices, np.int32, NO_ID) for piece in encoded]
    return np.split(np.concatenate(numbers), starts), len(encoded[-1].dictionary)

"""Equal values in a long column, found by sorting their fingerprints. A hash table of millions misses the cache."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from confusion_gui.arrays.chunks import Integers, chunks, run_starts
from confusion_gui.data.formats.arrow import Arrow, take, text_bounds, values
from confusion_gui.data.formats.stream import Progress

NULL = -1
_LAST_BYTES = 32  # ids mostly differ at their ends
_ODD = np.uint64(0x9E3779B97F4A7C15)


def first_equals(pieces: Sequence[Arrow], progress: Progress) -> Integers:
    """For each text or whole number of the pieces end to end, the place of the first that equals it, or NULL."""
    import pyarrow.compute as pc

    firsts = _first_alike(pieces, progress)
    is_text = pa.types.is_string(pieces[0].type)
    whole = pa.concat_arrays([piece.cast(pa.large_string()) for piece in pieces] if is_text else pieces)
    unsettled = []
    for chunk in chunks(len(firsts), sorting=True):
        are_equal = pc.equal(whole[chunk], take(whole, firsts[chunk])).cast(pa.int8())
        unsettled.append(np.flatnonzero(values(are_equal, np.int8, 0) == 0) + chunk.start)
        progress(0)
    rest = np.concatenate(unsettled)
    others = take(whole, rest)
    among_rest = values(pc.index_in(others, value_set=others, skip_nulls=True), np.int32, NULL)
    firsts[rest] = np.append(rest, NULL)[among_rest]
    return firsts


def _first_alike(pieces: Sequence[Arrow], progress: Progress) -> Integers:
    """The place of the first value with the same fingerprint. A place replaces its last bits, and is sorted along."""
    keys, end = np.empty(sum(map(len, pieces)), np.int64), 0
    place = (1 << len(keys).bit_length()) - 1
    for piece in pieces:
        start, end = end, end + len(piece)
        keys[start:end] = _fingerprints(piece).view(np.int64) & ~place | np.arange(start, end)
        progress(0)
    keys.sort()
    firsts = np.empty(len(keys), np.int32)
    for chunk in chunks(len(keys)):
        alike = keys[chunk] & ~place
        leaders = run_starts(alike)
        leading = keys[chunk][leaders]
        leading[0] = keys[keys.searchsorted(alike[0])]  # its run may have begun in an earlier chunk
        firsts[keys[chunk] & place] = np.repeat(leading & place, np.diff(leaders, append=len(alike)))
    return firsts


def _fingerprints(piece: Arrow) -> NDArray[np.uint64]:
    if not pa.types.is_string(piece.type):
        return values(piece, np.int64, 0).view(np.uint64) * _ODD
    bounds, data = text_bounds(piece), piece.buffers()[2]
    padded = bytes(_LAST_BYTES) + data[: bounds[-1]].to_pybytes()
    words: NDArray[np.uint64] = np.ndarray(len(padded) - 7, "<u8", padded, strides=(1,))
    ends, lengths = bounds[1:].astype(np.intp) + _LAST_BYTES, np.diff(bounds)
    prints = np.zeros(len(piece), np.uint64)
    for back in range(8, min(int(lengths.max()) + 7, _LAST_BYTES) + 1, 8):
        word = words[ends - back] >> (8 * (back - lengths).clip(0, 8)).astype(np.uint64)  # less the text before
        word *= _ODD
        prints += (word ^ word >> np.uint64(32)) * (_ODD * np.array([back + 1], np.uint64))
    return prints

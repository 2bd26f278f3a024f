"""Row numbers in the order of their scores, several times quicker than `argsort` finds them."""

from collections.abc import Iterable

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, chunks, ranges, run_starts


def rows_in_order(values: Floats, rows: Iterable[Integers], ascending: Floats, out: Integers | None = None) -> Integers:
    """The rows, which come in pieces, ordered so that their values are `ascending`.

    A row's number replaces the last bits of its value, so that one plain sort carries it along.
    """
    number = (1 << len(values).bit_length()) - 1
    keys, end = np.empty(len(ascending), np.int64) if out is None else out, 0
    for piece in rows:
        keys[end : end + len(piece)] = _sortable(values.take(piece)) & ~number | piece
        end += len(piece)
    keys.sort()
    unsettled = _unsettled(keys, ascending, number)
    keys &= number
    keys[unsettled] = keys[unsettled][np.argsort(values[keys[unsettled]])]
    return keys


def _sortable(values: Floats) -> Integers:
    """Integers in the same order as the values."""
    bits = np.add(values, 0.0, dtype=np.float64).view(np.int64)  # adding turns -0 into 0
    bits ^= (bits >> 63) & np.iinfo(np.int64).max
    return bits


def _unsettled(keys: Integers, ascending: Floats, number: int) -> Integers:
    """The positions of the values that differ only in the bits which were replaced."""
    found = [keys[:0]]
    for chunk in chunks(len(keys) - 1):
        following = slice(chunk.start + 1, chunk.stop + 1)
        leading = keys[chunk] & ~number
        found.append(leading[(leading == keys[following] & ~number) & (ascending[chunk] != ascending[following])])
    shared = np.concatenate(found)
    shared = shared[run_starts(shared)]
    starts = keys.searchsorted(shared)
    return ranges(starts, keys.searchsorted(shared | number, "right") - starts)

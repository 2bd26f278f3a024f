"""Small whole numbers that stand for a column's values, and for combinations of them."""

from collections.abc import Sequence

import numpy as np

from confusion_gui.arrays.chunks import CHUNK, Integers, chunks, run_starts

_SPARSEST = 8


def recoded(codes: Integers, new: Integers) -> Integers:
    """What each code stands for in `new`, in its type. The result may be the codes themselves."""
    if np.array_equal(new, np.arange(len(new))):
        return codes.astype(new.dtype, copy=False)
    result = np.empty(len(codes), new.dtype)
    for chunk in chunks(len(codes)):
        result[chunk] = new.take(codes[chunk])
    return result


def dense(codes: Integers) -> Integers:
    """The codes numbered from 0 with no gaps, in the same order."""
    low, high = int(codes.min(initial=0)), int(codes.max(initial=0))
    if high - low > _SPARSEST * len(codes):
        return np.unique(codes, return_inverse=True)[1]
    is_present = np.zeros(high - low + 1, np.bool_)
    for chunk in chunks(len(codes)):
        is_present[codes[chunk].astype(np.intp) - low] = True
        if len(is_present) < CHUNK and is_present.all():
            break
    if low == 0 and is_present.all():
        return codes
    numbers, renumbered = np.cumsum(is_present, dtype=np.int32) - 1, np.empty(len(codes), np.int32)
    for chunk in chunks(len(codes)):
        renumbered[chunk] = numbers.take(codes[chunk].astype(np.intp) - low)
    return renumbered


def crossed(columns: Sequence[Integers]) -> Integers:
    """One dense code for each combination of these columns' codes."""
    codes = dense(columns[0])
    for column in columns[1:]:
        low, high = int(column.min(initial=0)), int(column.max(initial=0))
        if high > low:
            bound = (int(codes.max()) + 1) * (high - low + 1) + high
            combined: Integers = codes.astype(np.int32 if bound < 2**31 else np.int64)
            combined *= high - low + 1
            combined += column
            codes = dense(combined)
    return codes


def occurrences(codes: Integers) -> Integers:
    """For each entry, how many earlier ones have its code. The codes are dense."""
    numbers = np.zeros(len(codes), np.int32)
    if codes.max(initial=-1) + 1 < len(codes):
        order = np.argsort(codes, kind="stable")
        starts = run_starts(codes[order])
        numbers[order] = np.arange(len(codes)) - np.repeat(starts, np.diff(starts, append=len(codes)))
    return numbers


def first_places(codes: Integers) -> Integers:
    """Where each code first occurs. The codes are dense."""
    places = np.full(int(codes.max(initial=-1)) + 1, len(codes), np.int64)
    for chunk in chunks(len(codes)):
        np.minimum.at(places, codes[chunk].astype(np.intp), np.arange(chunk.start, chunk.stop))
    return places

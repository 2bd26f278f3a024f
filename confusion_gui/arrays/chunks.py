"""The kinds of array used here, and the chunks that keep a pass over them in bounded memory."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]  # scores keep the precision that they were stored in
Integers: TypeAlias = NDArray[np.signedinteger[Any]]
Mask: TypeAlias = NDArray[np.bool_]

CHUNK = 1 << 15  # small enough for a dozen temporaries to stay in the processor's cache
SORTING_CHUNK = 1 << 19  # for work that sorts each chunk, and gains from larger ones


def chunks(length: int, *, sorting: bool = False) -> Iterator[slice]:
    size = SORTING_CHUNK if sorting else CHUNK
    return (slice(start, min(start + size, length)) for start in range(0, length, size))


def gathered(pieces: Iterable[Integers]) -> Iterator[Integers]:
    """Small pieces joined into chunks for sorting."""
    waiting, size = [], 0
    for piece in pieces:
        waiting.append(piece)
        size += len(piece)
        if size >= SORTING_CHUNK:
            whole, waiting, size = np.concatenate(waiting), [], 0
            yield whole
    if size:
        yield np.concatenate(waiting)


def run_starts(*columns: Floats | Integers) -> Integers:
    """Where each run of equal rows begins."""
    is_new = np.zeros(len(columns[0]), dtype=np.bool_)
    is_new[:1] = True
    for column in columns:
        is_new[1:] |= column[1:] != column[:-1]
    return np.flatnonzero(is_new)


def ranges(starts: Integers, sizes: Integers) -> Integers:
    """Several runs of consecutive numbers, one after another."""
    numbers: Integers = np.repeat(starts - (sizes.cumsum() - sizes), sizes)
    numbers += np.arange(len(numbers))
    return numbers

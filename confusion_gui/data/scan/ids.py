"""Ids of any kind as small whole numbers, equal where the ids are."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from confusion_gui.arrays.chunks import Integers
from confusion_gui.data.formats.arrow import Arrow, take, values
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.scan.batches import THREADS

NO_ID = -1
_SPARSEST = 8
_BUCKETS = 251
_IDS_IN_ONE_BUCKET = 2**16
_PADDED_OR_MISSING = r"^0*(\d+)(?:\.0+)?$|^(?:NA|NaN|nan|null)$"


def plain_ids(array: Arrow) -> Arrow:
    """Whole numbers where all are, so that `7`, `007` and `7.0` match; otherwise text. Null where there is none."""
    if (whole := _whole_numbers(array)) is not None:
        return whole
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
    is_short = values(pc.binary_length(text), np.int32, 0) <= len("null")
    suspect = pc.or_(pc.ascii_is_decimal(text), pc.ends_with(text, ".0"))
    return bool(is_short.any() or pc.any(suspect).as_py())


def number_ids(files: Sequence[Sequence[Arrow]], progress: Progress) -> tuple[list[Integers], int]:
    """For each file the number of each id, and a bound on those numbers."""
    pieces = [piece for file in files for piece in file if len(piece)]
    starts = np.cumsum([sum(map(len, file)) for file in files])
    if not all(pa.types.is_int64(piece.type) for piece in pieces):
        pieces = [piece.cast(pa.string()) for piece in pieces]
    numbers = np.empty(starts[-1], np.int32)
    slots = np.split(numbers, np.cumsum([len(piece) for piece in pieces])[:-1])
    bound = pieces and (_as_they_are(pieces, slots) or _by_hashing(pieces, slots, progress))
    return np.split(numbers, starts[:-1]), bound or 0


def _as_they_are(pieces: Sequence[Arrow], slots: Sequence[Integers]) -> int | None:
    """Whole numbers that lie close together need only be counted from the lowest."""
    whole = pa.chunked_array(pieces)
    if not pa.types.is_int64(whole.type) or whole.null_count == len(whole):
        return None
    low, high = (int(bound.as_py()) for bound in pc.min_max(whole).values())
    if low < 0 or high - low >= min(_SPARSEST * len(whole), 2**31 - 1):
        return None
    for piece, slot in zip(pieces, slots, strict=True):
        slot[:] = values(piece, np.int64, low + NO_ID) - low
    return high - low + 1


def _by_hashing(pieces: Sequence[Arrow], slots: Sequence[Integers], progress: Progress) -> int:
    """Bucket by bucket: a hash table that fits the processor's cache is several times faster, and can be cancelled."""
    buckets = min(_BUCKETS, sum(map(len, pieces)) // _IDS_IN_ONE_BUCKET + 1)

    def sort_into_buckets(piece: Arrow) -> tuple[Arrow, Integers, list[int]]:
        bucket = (_checksums(piece) % buckets).astype(np.uint8)
        order = np.argsort(bucket, kind="stable").astype(np.int32)
        return take(piece, order), order, [0, *np.cumsum(np.bincount(bucket, minlength=buckets)).tolist()]

    def encode(bucket: int) -> Arrow:
        return pa.concat_arrays(
            [ids[ends[bucket] : ends[bucket + 1]] for ids, _, ends in sorted_pieces]
        ).dictionary_encode()

    bound = 0
    sorted_pieces = []
    pool = ThreadPoolExecutor(THREADS)
    try:
        for own in pool.map(sort_into_buckets, pieces):
            sorted_pieces.append(own)
            progress(0)
        for bucket, encoded in enumerate(pool.map(encode, range(buckets))):
            numbers, start = values(encoded.indices, np.int32, NO_ID - bound) + bound, 0
            for slot, (_, _, ends) in zip(slots, sorted_pieces, strict=True):
                size = ends[bucket + 1] - ends[bucket]
                slot[ends[bucket] : ends[bucket + 1]] = numbers[start : start + size]
                start += size
            bound += len(encoded.dictionary)
            progress(0)
    finally:
        pool.shutdown(cancel_futures=True)
    for slot, (_, order, _) in zip(slots, sorted_pieces, strict=True):
        slot[order] = slot.copy()
    return bound


def _checksums(ids: Arrow) -> Integers:
    """Equal for equal ids, and otherwise well spread."""
    if pa.types.is_int64(ids.type):
        remainders: Integers = values(ids, np.int64, 0) % 65521
        return remainders
    _, offsets, data = ids.buffers()
    ends = np.frombuffer(offsets, np.int32)[ids.offset : ids.offset + len(ids) + 1]
    characters = np.frombuffer(data, np.uint8, ends[-1])
    running = np.zeros(len(characters) + 1, np.uint8)
    np.cumsum(characters * characters * characters, dtype=np.uint8, out=running[1:])
    checksums: Integers = np.diff(running[ends]).astype(np.int16)
    return checksums

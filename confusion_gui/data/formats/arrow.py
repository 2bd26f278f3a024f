"""Between Arrow and NumPy by their buffers: Arrow's own conversions import pandas, which outlasts most reads.

`pyarrow.compute`, which every `cast` imports too, takes a tenth of a small file's time. Plain text is read without it.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from confusion_gui.arrays.chunks import Floats, Integers, Mask
from confusion_gui.data.labels.spelling import number

Arrow: TypeAlias = Any
_ITEMS_TO_SPELL = 8
_FEW_SPELLINGS = 2**8


class Coded(NamedTuple):
    """A column of text as its different spellings, and which of them each row has."""

    codes: Integers
    spellings: list[str]

    def where(self, spellings: frozenset[str] | set[str]) -> Mask:
        return np.array([text in spellings for text in self.spellings], bool).take(self.codes)

    def numbers(self, *, decimal_comma: bool = True) -> Floats:
        """Each row's number, or NaN."""
        return np.array([number(text, decimal_comma=decimal_comma) for text in self.spellings], np.float64)[self.codes]


def values(array: Arrow, dtype: type, null: float) -> NDArray[Any]:
    if not len(array):
        return np.empty(0, dtype)
    stop = array.offset + len(array)
    validity, data = array.buffers()[:2]
    plain: NDArray[Any] = np.frombuffer(data, dtype, stop)[array.offset :]
    if not array.null_count:
        return plain
    valid = np.unpackbits(np.frombuffer(validity, np.uint8), count=stop, bitorder="little")[array.offset :]
    return np.where(valid, plain, null)


def from_numbers(column: NDArray[Any]) -> Arrow:
    """An Arrow array of these numbers, in which NaN is null."""
    column = np.ascontiguousarray(column, column.dtype.newbyteorder("="))
    gaps = np.isnan(column) if column.dtype.kind == "f" else np.zeros(0, bool)
    validity = pa.py_buffer(np.packbits(~gaps, bitorder="little")) if gaps.any() else None
    return pa.Array.from_buffers(pa.from_numpy_dtype(column.dtype), len(column), [validity, pa.py_buffer(column)])


def from_texts(texts: Sequence[str]) -> Arrow:
    encoded = [text.encode(errors="replace") for text in texts]
    offsets = np.cumsum([0, *map(len, encoded)]).astype(np.int32)
    return pa.Array.from_buffers(pa.string(), len(texts), [None, *map(pa.py_buffer, (offsets, b"".join(encoded)))])


def from_coded(column: Coded, kind: type = np.int32) -> Arrow:
    codes = from_numbers(column.codes.astype(kind, copy=False))
    return pa.DictionaryArray.from_arrays(codes, from_texts(column.spellings), safe=False)


def take(array: Arrow, positions: Integers) -> Arrow:
    return array.take(from_numbers(positions))


def joined(arrays: Sequence[Arrow]) -> Arrow:
    """Columns end to end, as text where their types differ."""
    kinds = {array.type for array in arrays if array.null_count < len(array)} or {pa.string()}
    if len(kinds) > 1:
        return pa.concat_arrays([from_coded(coded(array)) for array in arrays])
    (kind,) = kinds
    alike = [array if array.type == kind else pa.nulls(len(array), kind) for array in arrays]
    return alike[0] if len(alike) == 1 else pa.concat_arrays(alike)


def cell_text(value: object) -> str:
    """A typed value as a CSV file would have it."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e16:
        return str(int(value))
    return "" if value is None else str(value)


def widened(array: Arrow) -> Arrow:
    """Narrow floats as the decimals that they show. Cast directly, a saved 0.7 would fall under a threshold of 0.7."""
    if pa.types.is_float32(array.type):
        return array.cast(pa.string()).cast(pa.float64())
    if pa.types.is_float16(array.type):
        distinct, places = np.unique(values(array, np.float16, np.nan).view(np.uint16), return_inverse=True)
        return from_numbers(distinct.view(np.float16).astype(str).astype(np.float64)[places])
    return array


def _cast(array: Arrow, kind: Arrow) -> Arrow:
    return array if array.type == kind else array.cast(kind, safe=False)


def text_bounds(texts: Arrow) -> Integers:
    """Where each text starts among the array's bytes, and where the last one ends."""
    return np.frombuffer(texts.buffers()[1], np.int32, len(texts) + 1, 4 * texts.offset)


def as_dictionary(texts: Arrow) -> Arrow:
    """Texts without nulls, dictionary-encoded. Where each is one character, as 0 and 1 are, nothing is hashed."""
    bounds, data = text_bounds(texts), texts.buffers()[2]
    if not len(texts) or bounds[-1] - bounds[0] != len(texts) or (bounds[1:] == bounds[:-1]).any():
        return texts.dictionary_encode()
    characters = data[bounds[0] : bounds[-1]].to_pybytes()
    numbers = np.frombuffer(characters, np.uint8)
    possible = range(int(numbers.min()), int(numbers.max()) + 1)
    distinct = bytes(sorted(filter(characters.__contains__, possible), key=characters.find))
    codes = np.frombuffer(characters.translate(bytes.maketrans(distinct, bytes(range(len(distinct))))), np.int8)
    return from_coded(Coded(codes, list(distinct.decode())), np.int16)


def list_lengths(lists: Arrow) -> Integers:
    return values(lists.value_lengths().cast(pa.int64()), np.int64, 0)


def list_texts(lists: Arrow, most_items: int | None = None) -> list[str]:
    """Each list as Python prints it. One of fractions, such as an embedding, is cut to `most_items`."""
    items, lengths = lists.flatten(), list_lengths(lists)
    starts = np.cumsum(lengths) - lengths
    if most_items and pa.types.is_floating(items.type) and (numbers(items[:1000], decimal_comma=False) % 1).any():
        kept = np.arange(len(items)) - np.repeat(starts, lengths) < most_items
        items, lengths = take(items, np.flatnonzero(kept).astype(np.int32)), lengths.clip(max=most_items)
        starts = np.cumsum(lengths) - lengths
    flat = widened(items).to_pylist()
    spans = zip(starts.tolist(), lengths.tolist(), is_empty(lists).tolist(), strict=True)
    return ["" if is_null else str(flat[start : start + length]) for start, length, is_null in spans]


def coded(array: Arrow) -> Coded:
    if pa.types.is_list(array.type):
        array = from_texts(list_texts(array, _ITEMS_TO_SPELL))
    if not pa.types.is_dictionary(array.type):
        array = (widened(array) if pa.types.is_float16(array.type) else array).dictionary_encode()
    spellings = widened(array.dictionary).to_pylist()
    if not pa.types.is_string(array.dictionary.type) or array.dictionary.null_count:
        spellings = list(map(cell_text, spellings))
    kind = np.int16 if pa.types.is_int16(array.indices.type) and len(spellings) < _FEW_SPELLINGS else np.int32
    codes = values(_cast(array.indices, pa.from_numpy_dtype(kind)), kind, len(spellings))
    return Coded(codes, [*spellings, ""] if array.null_count else spellings)


def numbers(array: Arrow, *, decimal_comma: bool) -> Floats:
    """A column as floats, with NaN where a cell holds no number. Of a pair of class probabilities, the second."""
    if pa.types.is_floating(array.type) or pa.types.is_integer(array.type):
        return values(_cast(widened(array), pa.float64()), np.float64, np.nan)
    if pa.types.is_list(array.type):
        lengths = list_lengths(array)
        items = np.append(numbers(array.flatten(), decimal_comma=decimal_comma), np.nan)
        return items[np.where(np.isin(lengths, (1, 2)), np.cumsum(lengths) - 1, -1)]
    return coded(array).numbers(decimal_comma=decimal_comma)


def is_empty(array: Arrow) -> Mask:
    if pa.types.is_dictionary(array.type):
        column = coded(array)
        return column.where({text for text in column.spellings if not text.strip()})
    if pa.types.is_string(array.type):
        import pyarrow.compute as pc

        lengths = values(pc.binary_length(pc.utf8_trim_whitespace(array)), np.int32, 0)
        return ~lengths.astype(bool)
    if not array.null_count:
        return np.zeros(len(array), bool)
    return values(array.is_null().cast(pa.uint8()), np.uint8, 1).view(np.bool_)

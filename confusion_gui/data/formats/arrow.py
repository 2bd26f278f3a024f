"""From Arrow to NumPy by their buffers: Arrow's own conversions import pandas, which takes longer than most reads."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from confusion_gui.arrays.chunks import Floats, Integers, Mask
from confusion_gui.data.labels.spelling import number

Arrow: TypeAlias = Any


class Coded(NamedTuple):
    """A column of text as its different spellings, and which of them each row has."""

    codes: Integers
    spellings: list[str]

    def where(self, spellings: frozenset[str] | set[str]) -> Mask:
        return np.array([text in spellings for text in self.spellings], bool)[self.codes]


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


def take(array: Arrow, positions: NDArray[np.int32]) -> Arrow:
    return array.take(pa.Array.from_buffers(pa.int32(), len(positions), [None, pa.py_buffer(positions)]))


def cell_text(value: object) -> str:
    """A typed value as a CSV file would have it."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e16:
        return str(int(value))
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)


def coded(array: Arrow) -> Coded:
    if pa.types.is_nested(array.type) or pa.types.is_null(array.type):
        array = pa.array(map(cell_text, array.to_pylist()), pa.string())
    if not pa.types.is_dictionary(array.type):
        array = array.dictionary_encode()
    spellings = array.dictionary.to_pylist()
    if not pa.types.is_string(array.dictionary.type):
        spellings = list(map(cell_text, spellings))
    codes = values(array.indices.cast(pa.int32()), np.int32, len(spellings))
    return Coded(codes, [*spellings, ""] if array.null_count else spellings)


def numbers(array: Arrow, *, decimal_comma: bool) -> Floats:
    """A column as floats, with NaN where a cell holds no number."""
    if pa.types.is_float32(array.type):  # widened directly, a saved 0.7 would fall under a threshold of 0.7
        array = array.cast(pa.string()).cast(pa.float64())
    if pa.types.is_floating(array.type) or pa.types.is_integer(array.type):
        return values(array.cast(pa.float64(), safe=False), np.float64, np.nan)
    codes, spellings = coded(array)
    return np.array([number(text, decimal_comma=decimal_comma) for text in spellings], np.float64)[codes]


def is_empty(array: Arrow) -> Mask:
    if pa.types.is_dictionary(array.type):
        column = coded(array)
        return column.where({text for text in column.spellings if not text.strip()})
    if pa.types.is_string(array.type):
        lengths = values(pc.binary_length(pc.utf8_trim_whitespace(array)), np.int32, 0)
        return ~lengths.astype(bool)
    return values(array.is_null().cast(pa.uint8()), np.uint8, 1).view(np.bool_)

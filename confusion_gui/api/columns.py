"""One argument, in whichever library's type it comes, as a checked NumPy array of our own.

Libraries are told apart by their methods, so that none of them is imported.
"""

from collections.abc import Hashable, Iterable, Mapping, Set
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays.chunks import Floats, Integers, chunks
from confusion_gui.arrays.codes import dense
from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal

_NUMERIC = "biuf"  # NumPy's kinds


class CodedValues(NamedTuple):
    """A column as its distinct values, and which of them each row has."""

    values: list[Any]
    codes: Integers

    def recoded(self, order: Mapping[Hashable, int]) -> Integers:
        """Each row's value as its number in `order`."""
        numbers = [order[value] for value in self.values]
        if numbers == list(range(len(numbers))):
            return self.codes
        return np.array(numbers, np.int16)[self.codes]


def as_array(name: str, given: Any) -> NDArray[Any]:
    """The argument as an array with at least one row, which may share the caller's memory."""
    if isinstance(given, str | bytes | Mapping | Set) or not (
        isinstance(given, Iterable) or hasattr(given, "__array__")
    ):
        raise _not_an_array(name, given)
    try:
        array = _converted(given)
    except (TypeError, ValueError, RuntimeError) as error:
        raise Refusal(msg("{name} cannot be read as an array: {cause}", name=name, cause=str(error))) from error
    if not array.ndim:
        raise _not_an_array(name, given)
    if not array.size:
        raise Refusal(msg("{name} is empty.", name=name))
    if np.ma.is_masked(given):
        raise _missing(name, np.ma.getmaskarray(given))
    return array[:, 0] if array.shape[1:] == (1,) else array


def _converted(given: Any) -> NDArray[Any]:
    if hasattr(given, "detach"):  # a tensor, which may be tracking gradients or of a type that NumPy lacks
        return np.asarray(given.detach().float() if "bfloat16" in str(given.dtype) else given.detach())
    if hasattr(given, "__array__"):
        return np.asarray(given)
    items = given if isinstance(given, list | tuple) else list(given)
    if not (items and isinstance(items[0], str)) and (array := np.asarray(items)).dtype.kind not in "US":
        return array
    return np.array(items, object)  # NumPy would turn a NaN or a number among texts into text


def numbers(name: str, array: NDArray[Any]) -> Floats:
    """A copy as floats, in their own precision where they are floats already."""
    if array.dtype.kind not in _NUMERIC:
        _check_present(name, CodedValues(*by_hashing(name, array.ravel())), array.shape)
        if odd := [each for each in set(array.ravel().tolist()) if not is_number(each)]:
            raise Refusal(msg("{name} must hold numbers, but holds {value}.", name=name, value=min(map(repr, odd))))
    floats: Floats = array.astype(array.dtype if array.dtype in (np.float16, np.float32) else np.float64, order="F")
    if np.isnan(floats.min()):
        raise _missing(name, np.isnan(floats))
    return floats


def coded(name: str, given: Any) -> CodedValues:
    """A column of labels, groups or ids, whose values are kept as they are."""
    column = _by_its_library(name, given)
    if column is None:
        array = one_column(name, as_array(name, given))
        if array.dtype.kind == "f" and np.isnan(array.min()):
            raise _missing(name, np.isnan(array))
        if array.dtype.kind in _NUMERIC:
            return _by_value(array)
        column = by_hashing(name, array.astype("M8[us]") if array.dtype == "M8[ns]" else array)  # else, they are ints
    _check_present(name, column, column.codes.shape)
    return column


def one_column(name: str, array: NDArray[Any]) -> NDArray[Any]:
    if array.ndim != 1:
        raise Refusal(
            msg(
                "{name} must have one value for each case, but its shape is {shape}.", name=name, shape=str(array.shape)
            )
        )
    return array


def _by_its_library(name: str, given: Any) -> CodedValues | None:
    """Texts and categories, coded by pandas or Arrow without making an object of each row."""
    if hasattr(given, "factorize") and len(given) and given.dtype.kind not in _NUMERIC:
        try:
            codes, values = given.factorize(use_na_sentinel=False)
        except TypeError as error:
            raise _not_labels(name) from error
        return CodedValues(values.tolist(), codes)
    if hasattr(given, "to_arrow") and hasattr(given, "dtype"):
        given = given.to_arrow()
    if not (hasattr(given, "dictionary_encode") and len(given)):
        return None
    if not str(given.type).startswith(("string", "large_string", "dictionary")):
        return None
    encoded = (given.combine_chunks() if hasattr(given, "chunks") else given).dictionary_encode()
    if encoded.null_count:
        raise _missing(name, np.asarray(encoded.is_null()))
    values, used = encoded.dictionary.to_pylist(), _by_value(np.asarray(encoded.indices))
    return CodedValues([values[index] for index in used.values], used.codes)


def _by_value(array: NDArray[Any]) -> CodedValues:
    span = _as_small_integers(array)
    if span is None:
        is_whole = array.dtype.kind != "f" and np.can_cast(array.dtype, np.int64)
        codes = dense(array) if is_whole else np.unique(array, return_inverse=True)[1]
        values = np.empty(codes.max() + 1, array.dtype)
        values[codes] = array
        return CodedValues(values.tolist(), codes)
    low, high, codes = span
    if low:
        codes -= np.int16(low)
    present = np.ones(high - low + 1, np.bool_)
    if high - low > 1:
        present[:] = False
        for chunk in chunks(len(codes)):
            present[codes[chunk]] = True
    if not present.all():
        codes = (np.cumsum(present, dtype=np.int16) - np.int16(1))[codes]
    return CodedValues((np.flatnonzero(present) + low).astype(array.dtype).tolist(), codes)


def _as_small_integers(array: NDArray[Any]) -> tuple[int, int, Integers] | None:
    """The lowest value, the highest and a 16-bit copy, in one pass; None unless all are small whole numbers."""
    limit = 2**14 - 1
    low, high, copy = limit, -limit, np.empty(len(array), np.int16)
    for chunk in chunks(len(array)):
        piece = array[chunk]
        least, most = piece.min().item(), piece.max().item()
        if not -limit <= least <= most <= limit:
            return None
        copy[chunk] = piece
        if piece.dtype.kind == "f" and (copy[chunk] != piece).any():
            return None
        low, high = min(low, int(least)), max(high, int(most))
    return low, high, copy


def by_hashing(name: str, array: NDArray[Any]) -> CodedValues:
    order: dict[Any, int] = {}
    codes = np.empty(len(array), np.int32)
    for chunk in chunks(len(array)):
        items = array[chunk].tolist()
        try:
            for item in dict.fromkeys(items):
                order.setdefault(item, len(order))
        except TypeError as error:
            raise _not_labels(name) from error
        codes[chunk] = np.fromiter(map(order.__getitem__, items), np.int32, len(items))
    return CodedValues(list(order), codes)


def is_number(value: object) -> bool:
    return isinstance(value, Real | np.bool_) or hasattr(value, "as_integer_ratio")


def is_missing(value: Any) -> bool:
    return value is None or not isinstance(differs := value != value, bool | np.bool_) or bool(differs)


def _check_present(name: str, column: CodedValues, shape: tuple[int, ...]) -> None:
    if any(gaps := list(map(is_missing, column.values))):
        raise _missing(name, np.array(gaps)[column.codes].reshape(shape))


def _missing(name: str, gaps: NDArray[np.bool_]) -> Refusal:
    rows = np.flatnonzero(gaps.reshape(len(gaps), -1).any(axis=1))
    return Refusal(
        msg(
            "{name} has a missing value (NaN, None or null) in {rows} of {total} rows, the first at position {first}. "
            "Fill them in, or leave those rows out of every argument.",
            name=name,
            rows=len(rows),
            total=len(gaps),
            first=Numeral(int(rows[0])),
        )
    )


def _not_an_array(name: str, given: object) -> Refusal:
    return Refusal(
        msg("{name} must be a list, an array or a column, not {kind}.", name=name, kind=type(given).__name__)
    )


def _not_labels(name: str) -> Refusal:
    return Refusal(msg("{name} holds lists or other collections, where each case needs one value.", name=name))

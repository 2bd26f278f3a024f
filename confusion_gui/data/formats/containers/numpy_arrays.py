"""NumPy's .npy and .npz files. Nothing is ever unpickled."""

import math
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import IO, Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.formats.arrow import Arrow, Coded, cell_text, from_coded, from_numbers
from confusion_gui.data.formats.columnar import table_of_arrays
from confusion_gui.data.formats.container import Container, Opening, Turn
from confusion_gui.data.formats.converted import table_of_text
from confusion_gui.data.formats.score_lists import are_class_scores, item_name
from confusion_gui.data.formats.split_sheets import columns_by_split
from confusion_gui.data.formats.table import Table
from confusion_gui.data.labels.classes import quoted
from confusion_gui.data.labels.names import roles_named
from confusion_gui.data.limits import MAX_CLASSES, MAX_UNPACKED_BYTES, check_width, too_large

TURN = Turn.SIGNATURE
Array = NDArray[Any]
_ROWS_TO_JUDGE = 200
_MOST_VECTORS = 3


def read(opening: Opening) -> Container | None:
    stream = opening.stream
    if stream.start.startswith(b"\x93NUMPY"):
        name = PurePath(stream.name).name.partition(".npy")[0] if isinstance(stream.name, str) else ""
        with stream.open() as (file, _):
            return _container({name: _array(file, name)}, opening)
    members = opening.zipped
    if not (members and all(name.endswith(".npy") for name in members)):
        return None
    arrays = {}
    with opening.archive() as archive:
        for member in members:
            with archive.open(member) as packed:
                arrays[PurePath(member).stem] = _array(packed, PurePath(member).stem)
            opening.progress(0)
    return _container(arrays, opening)


def _array(file: IO[bytes], name: str) -> Array | None:
    """An array, or None for one of Python objects."""
    from tokenize import TokenError

    npy = np.lib.format
    try:
        read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
        shape, _, dtype = read_header(file)
        if dtype.hasobject:
            return None
        if math.prod(shape) * max(dtype.itemsize, 1) > MAX_UNPACKED_BYTES:
            raise too_large()
        file.seek(0)
        return npy.read_array(file, allow_pickle=False)
    except Refusal:
        raise
    except (ValueError, TypeError, SyntaxError, TokenError) as error:
        raise OSError(f"{name}: {error}") from error


def _container(found: Mapping[str, Array | None], opening: Opening) -> Container:
    arrays = {name: _squeezed(array) for name, array in found.items() if array is not None and array.ndim}
    pickled = [name for name, array in found.items() if array is None]
    if pickled and (roles_named(pickled) or roles_named(arrays) < 2):
        message = msg(
            "“{name}” is a pickled array, which is never opened because it can run code. "
            "Save it as numbers or text, as with astype(str).",
            name=max(pickled, key=lambda name: roles_named([name])),
        )
        raise Refusal(message)
    matrices = [array for array in arrays.values() if _is_matrix(array)]
    if matrices and all(_is_matrix(array) or array.shape == matrices[0].shape[-1:] for array in arrays.values()):
        text = "\n".join(f"{'' if array.ndim > 1 else 'labels'} {array.tolist()}" for array in arrays.values())
        return Container(lambda _: table_of_text(opening.stream, text.encode(errors="replace")))
    columns = {name: own for name, array in arrays.items() if (own := list(_columns(name, array, arrays)))}
    if not columns:
        message = msg("“{name}” holds no array of one or two dimensions. Save one row for each case.")
        raise Refusal(message.bind(name=opening.stream.name))
    sheets = columns_by_split({name: len(arrays[name]) for name in columns})

    def table(sheet: str) -> Table:
        used = _of_one_length({name: len(arrays[name]) for name in sheets[sheet]})
        named = [(_renamed(title, name, sheets[sheet][name]), array) for name in used for title, array in columns[name]]
        elsewhere = {name for other in sheets.keys() - {sheet} for name in sheets[other]}
        unread = quoted([name for name in found if name not in used and name not in elsewhere])
        text = msg("These arrays are not read as columns: {names}.", names=unread)
        return table_of_arrays(opening.stream, named).stating(*[Assumption("arrays_not_read", text)] * bool(unread))

    return Container(table, tuple(filter(None, sheets)))


def _renamed(title: str, name: str, new_name: str) -> str:
    return (new_name + title.removeprefix(name)).lstrip(".") if title.startswith(name) else title


def _squeezed(array: Array) -> Array:
    """An array without its axes of length 1."""
    return np.atleast_1d(array.squeeze()) if array.ndim > 1 else array


def _is_matrix(array: Array) -> bool:
    """Whether this is a square of counts, or a stack of them."""
    is_square = array.ndim in (2, 3) and array.shape[-1] == array.shape[-2] and array.size <= MAX_CLASSES**2
    return is_square and array.size > 0 and array.dtype.kind in "iuf" and bool((array == array.round()).all())


def _of_one_length(lengths: Mapping[str, int]) -> list[str]:
    """The arrays that have a row for each case."""
    named = {name: length for name, length in lengths.items() if roles_named([name])}
    rows = max((named or lengths).values())
    for name, length in named.items():
        if length != rows and roles_named(own for own in named if named[own] == rows) < 2:
            message = msg(
                "“{name}” has {rows} rows and “{other}” has {other_rows}. Save one row for each case.",
                name=max(named, key=lambda own: named[own]),
                rows=rows,
                other=name,
                other_rows=length,
            )
            raise Refusal(message)
    return [name for name, length in lengths.items() if length == rows]


def _columns(name: str, array: Array, arrays: Mapping[str, Array]) -> Iterator[tuple[str, Arrow]]:
    """The columns that one array makes. Beside other arrays, a block of features makes none."""
    if array.dtype.names:
        for field in array.dtype.names:
            title = f"{name}.{field}" if len(arrays) > 1 else field
            yield from _columns(title, array[field], {})
    elif array.ndim == 1:
        yield name, _column(array)
    elif array.ndim == 2 and array.size:
        check_width(array.shape[1])
        if _is_one_hot(array):
            yield name, from_numbers(array.argmax(axis=1))
        elif array.dtype.kind == "f" and are_class_scores(name, array[:_ROWS_TO_JUDGE].astype(np.float64)):
            classes = _class_names(array.shape[1], arrays)
            yield from ((item_name(name, label), _column(own)) for label, own in zip(classes, array.T, strict=True))
        elif len(arrays) == 1:
            is_across = len(array) <= _MOST_VECTORS < array.shape[1]  # as `np.array([y_true, y_pred])` is
            yield from (("", _column(own)) for own in (array if is_across else array.T))


def _is_one_hot(array: Array) -> bool:
    return array.dtype.kind in "biuf" and bool(((array == 1).sum(1) == 1).all() and ((array != 0).sum(1) == 1).all())


def _class_names(count: int, arrays: Mapping[str, Array]) -> list[str]:
    """The classes as an array lists them, where another array holds them as labels; or else their places."""
    vectors = [array for array in arrays.values() if array.ndim == 1 and not array.dtype.names]
    for listed in (array.tolist() for array in vectors if len(array) == count):
        labelled = (set(array[:_ROWS_TO_JUDGE].tolist()) for array in vectors if len(array) > count)
        if len(set(listed)) == count and any(len(own) > 1 and own <= set(listed) for own in labelled):
            return list(map(_spelled, listed))
    return list(map(str, range(count)))


def _column(array: Array) -> Arrow:
    if array.dtype.kind == "b":
        return from_numbers(array.astype(np.uint8)).cast(pa.bool_())
    if array.dtype.kind in "iuf":
        return from_numbers(array.astype(np.float64) if array.dtype.itemsize > 8 else array)
    distinct, codes = np.unique(array.astype(str) if array.dtype.kind in "mM" else array, return_inverse=True)
    return from_coded(Coded(codes, list(map(_spelled, distinct.tolist()))))


def _spelled(value: object) -> str:
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else cell_text(value)

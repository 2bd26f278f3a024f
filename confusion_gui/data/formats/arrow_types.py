"""Arrow's many types as the few that are read: booleans, numbers, text, coded text, and lists of those."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from confusion_gui.data.formats.arrow import (
    Arrow,
    cell_text,
    from_numbers,
    from_texts,
    is_empty,
    list_lengths,
    list_texts,
    values,
    widened,
)

_LONGEST_BYTES = 256  # of a picture or a recording, more would only cost time
_UUID_BYTES = 16
_DEEPEST = 3


def leaves(name: str, kind: Arrow, path: tuple[int, ...] = ()) -> Iterator[tuple[str, tuple[int, ...]]]:
    """The columns in a field, each with the way to it. A record's fields are joined to its name by dots."""
    if not (pa.types.is_struct(kind) and kind.num_fields and len(path) < _DEEPEST):
        yield name, path
    elif (place := kind.get_field_index("values")) >= 0 and kind.get_field_index("indices") >= 0:
        yield name, (*path, place)  # a vector, which has indices only when it is sparse
    else:
        for place, field in enumerate(kind):
            yield from leaves(f"{name}.{field.name}", field.type, (*path, place))


def plain(array: Arrow) -> Arrow:
    """The same values in a type that is read, spelled as a CSV file would spell them."""
    kind, types = array.type, pa.types
    if isinstance(kind, pa.BaseExtensionType):
        return plain(array.storage)
    if types.is_string(kind) or types.is_integer(kind) or types.is_floating(kind) or types.is_boolean(kind):
        return array
    if types.is_dictionary(kind):
        spellings = plain(array.dictionary)
        is_text = types.is_string(spellings.type)
        return pa.DictionaryArray.from_arrays(array.indices, spellings) if is_text else spellings.take(array.indices)
    if types.is_large_string(kind) or types.is_string_view(kind) or types.is_decimal(kind) or types.is_null(kind):
        return array.cast(pa.string())
    if types.is_temporal(kind) and not types.is_interval(kind):
        return _time_text(array)
    if types.is_list(kind) or types.is_large_list(kind) or types.is_fixed_size_list(kind) or types.is_map(kind):
        return _plain_lists(array)
    if types.is_struct(kind):
        fields = {field.name: cell_texts(own) for field, own in zip(kind, array.flatten(), strict=True)}
        return from_texts([str({name: own[row] for name, own in fields.items()}) for row in range(len(array))])
    return from_texts([_text(value) for value in array.to_pylist()])


def cell_texts(array: Arrow) -> list[str]:
    array = widened(plain(array))
    return list_texts(array) if pa.types.is_list(array.type) else list(map(cell_text, array.to_pylist()))


def _plain_lists(array: Arrow) -> Arrow:
    if pa.types.is_map(kind := array.type):
        array = array.view(pa.list_(pa.struct([kind.key_field, kind.item_field])))
    items = plain(array.flatten())
    if pa.types.is_list(items.type):
        items = from_texts(list_texts(items))
    offsets = np.append(0, np.cumsum(list_lengths(array))).astype(np.int32)
    gaps = from_numbers(is_empty(array).view(np.uint8)).cast(pa.bool_())
    return pa.ListArray.from_arrays(from_numbers(offsets), items, mask=gaps)


def _time_text(array: Arrow) -> Arrow:
    """Times as text, in UTC. Python's own types would need pandas for nanoseconds, and end at the year 9999."""
    import pyarrow.compute as pc

    if not pa.types.is_timestamp(array.type):
        return array.cast(pa.string())
    ticks_a_day = np.timedelta64(1, "D") // np.timedelta64(1, array.type.unit)
    has_times = (values(array, np.int64, 0) % ticks_a_day).any()
    text = array.view(pa.timestamp(array.type.unit)).cast(pa.string())
    return pc.replace_substring_regex(text, r"\.0+$" if has_times else r" 00:00:00[.0]*$", "")


def _text(value: object) -> str:
    if not isinstance(value, bytes):
        return cell_text(value)
    text = value[:_LONGEST_BYTES].decode(errors="backslashreplace")
    if len(value) == _UUID_BYTES and not (value.isascii() and text.isprintable()):
        from uuid import UUID

        return str(UUID(bytes=value))
    return text

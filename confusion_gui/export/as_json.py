"""The report as strict JSON."""

import json

from confusion_gui.core.analysis import Analysis
from confusion_gui.export.characters import harmless
from confusion_gui.export.record import Record, record
from confusion_gui.present.focus import Focus

_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, check_circular=False)
# JSON escapes a NUL within a string, so a bare one marks the gap between two members.
_MARKING = json.JSONEncoder(ensure_ascii=False, allow_nan=False, check_circular=False, separators=(",\0", ": "))
_CONTAINERS = frozenset((dict, list))


def render(analysis: Analysis, focus: Focus) -> str:
    return of_record(record(analysis, focus))


def of_record(data: Record) -> str:
    text = _indented(data, "") + "\n"
    return text if text.isascii() and "\x7f" not in text else harmless(text)


def on_one_line(value: object) -> str:
    text = _ENCODER.encode(value)
    return text if text.isprintable() else harmless(text)


def _is_flat(value: object) -> bool:
    return isinstance(value, dict) and _CONTAINERS.isdisjoint(map(type, value.values()))


def _indented(value: object, indent: str) -> str:
    """A line for each measure or row of the matrix, where `json.dumps` would give one to every number."""
    inner = indent + "  "
    if isinstance(value, dict) and not _is_flat(value):
        if all(map(_is_flat, value.values())):  # the measures of one of many groups, in one call
            members = inner + _MARKING.encode(value)[1:-1].replace("},\0", f"}},\n{inner}").replace("\0", " ")
        else:
            members = ",\n".join(
                f"{inner}{_ENCODER.encode(key)}: {_indented(item, inner)}" for key, item in value.items()
            )
        return f"{{\n{members}\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict | list):
        members = ",\n".join(inner + _indented(item, inner) for item in value)
        return f"[\n{members}\n{indent}]"
    return _ENCODER.encode(value)

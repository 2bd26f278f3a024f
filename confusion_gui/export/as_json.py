"""The report as strict JSON."""

import json

from confusion_gui.core.analysis import Analysis
from confusion_gui.export.characters import harmless
from confusion_gui.export.record import Record, record
from confusion_gui.present.focus import Focus

_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


def render(analysis: Analysis, focus: Focus) -> str:
    return of_record(record(analysis, focus))


def of_record(data: Record) -> str:
    return _indented(data, "") + "\n"


def on_one_line(value: object) -> str:
    text = _ENCODER.encode(value)
    return text if text.isprintable() else harmless(text)


def _indented(value: object, indent: str) -> str:
    """A line for each measure or row of the matrix, where `json.dumps` would give one to every number."""
    inner = indent + "  "
    if isinstance(value, dict) and any(isinstance(item, dict | list) for item in value.values()):
        members = ",\n".join(f"{inner}{on_one_line(key)}: {_indented(item, inner)}" for key, item in value.items())
        return f"{{\n{members}\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict | list):
        members = ",\n".join(inner + _indented(item, inner) for item in value)
        return f"[\n{members}\n{indent}]"
    return on_one_line(value)

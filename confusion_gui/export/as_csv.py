"""The report as one long table, with a row for each unrounded figure."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from confusion_gui.core.analysis import Analysis
from confusion_gui.export.characters import harmless
from confusion_gui.export.record import Record, record
from confusion_gui.export.spreadsheet import CellValue, as_label, delimited
from confusion_gui.present.focus import Focus

_COLUMNS = ("section", "subject", "item", "value", "low", "high", "method", "text")
_NAMED_BY = {"cutoffs": "threshold", "net_benefit": "threshold", "curve": "lowest"}

_CsvRow = dict[str, CellValue]


def render(analysis: Analysis, focus: Focus) -> str:
    return of_record(record(analysis, focus))


def of_record(data: Record) -> str:
    lines = _lines(data, (), "")
    return delimited([_COLUMNS]) + delimited(map(_cell, map(line.get, _COLUMNS)) for line in lines)


@lru_cache(maxsize=4096, typed=True)  # names recur on many rows
def _cell(value: CellValue) -> CellValue:
    return as_label(harmless(value)) if isinstance(value, str) else value


def _lines(data: Record, path: tuple[str, ...], subject: str) -> Iterator[_CsvRow]:
    """The section is the path of JSON keys, and the subject the model, class, group or threshold."""
    section = ".".join(path) or "report"
    for key, value in data.items():
        if key in ("matrix", "weighted_matrix"):
            yield from _matrix(key, data["labels"], value)
            continue
        if key == "ranges":
            yield from (
                {"section": f"{section}.{key}", "item": cell, "low": low, "high": high}
                for cell, (low, high) in value.items()
            )
            continue
        for item in value if isinstance(value, list | tuple) else [value]:
            if not isinstance(item, dict):
                yield from _scalar(item, {"section": section, "subject": subject, "item": key})
            elif "low" in item:
                yield {"section": section, "subject": subject, "item": key, **item, "text": _remark(item)}
                yield from _scalar(item.get("p"), {"section": section, "subject": subject, "item": f"{key}.p"})
            elif "id" in item and "text" in item:
                yield {"section": ".".join((*path, key)), "item": item["id"], "text": item["text"]}
            else:
                named_by = _NAMED_BY.get(key, "name")
                rest = {name: each for name, each in item.items() if name != named_by and each is not None}
                yield from _lines(rest or item, (*path, key), item.get(named_by, subject))


def _scalar(value: Any, line: _CsvRow) -> Iterator[_CsvRow]:
    if isinstance(value, bool):
        yield line | {"text": str(value).lower()}
    elif value is not None:
        yield line | {"text" if isinstance(value, str) else "value": value}


def _remark(estimate: Record) -> str:
    return f"{estimate['state']}: {estimate['reason']}" if "reason" in estimate else estimate.get("interval_reason", "")


def _matrix(key: str, labels: list[str], matrix: list[list[int]]) -> Iterator[_CsvRow]:
    for actual, counts in zip(labels, matrix, strict=True):
        for predicted, count in zip(labels, counts, strict=True):
            if count:
                yield {"section": f"classes.{key}", "subject": actual, "item": predicted, "value": count}

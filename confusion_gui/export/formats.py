"""The registry of report formats. To add one, write a module with `render(analysis, focus)` and list it here."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import Message, msg
from confusion_gui.present.focus import Focus
from confusion_gui.present.wording import worded


class ReportFormat(NamedTuple):
    id: str  # its writer is the module `as_<id>`
    title: Message
    extensions: tuple[str, ...]  # with the dot, the usual one first


_IN_ORDER = (
    ReportFormat("text", msg("Plain text"), (".txt",)),
    ReportFormat("markdown", msg("Markdown"), (".md", ".markdown")),
    ReportFormat("latex", msg("LaTeX"), (".tex",)),
    ReportFormat("html", msg("Web page"), (".html", ".htm")),
    ReportFormat("csv", msg("CSV"), (".csv",)),
    ReportFormat("json", msg("JSON"), (".json",)),
)
NOT_TEXT = (".pdf", ".png", ".svg", ".xlsx", ".xls", ".ods", ".docx", ".doc", ".odt", ".parquet", ".zip", ".gz")
FORMATS = {each.id: each for each in _IN_ORDER}


def format_for(extension: str) -> str | None:
    return next((each.id for each in _IN_ORDER if extension.lower() in each.extensions), None)


def writer(format_id: str) -> ModuleType:
    """A format's module, which is imported only when it is wanted."""
    return import_module(f"{__package__}.as_{FORMATS[format_id].id}")


def render(format_id: str, analysis: Analysis, focus: Focus) -> str:
    with worded(analysis.document.options.wording):
        report: str = writer(format_id).render(analysis, focus)
    return report

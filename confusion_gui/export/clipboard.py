"""What Copy puts on the clipboard."""

import re
from collections.abc import Iterable
from typing import Literal

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.measures import MEASURES
from confusion_gui.export import as_latex, as_markdown
from confusion_gui.export.as_html import escaped
from confusion_gui.export.characters import one_line
from confusion_gui.export.spreadsheet import as_label, defused, delimited
from confusion_gui.present import language
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import against_rest_text, threshold_text
from confusion_gui.present.report.blocks import Block, Tabular, paragraphs
from confusion_gui.present.report.common import estimates
from confusion_gui.present.report.working import featured, worked
from confusion_gui.present.tables import Table, matrix_table, measures_table

Markup = Literal["markdown", "latex"]

_WRITERS = {"markdown": as_markdown.of_blocks, "latex": as_latex.of_blocks}
_FIGURE = re.compile(r"-?[\d,]+(\.\d+)?(e-?\d+)?%?", re.ASCII)
# How Excel and LibreOffice are each told that a pasted cell is text.
_AS_TEXT = ' style="mso-number-format:\'\\@\'" sdnum="1033;0;@"'


def table_for_pasting(content: Table | Analysis) -> tuple[str, str]:
    """Tab-separated text and HTML. An analysis gives its matrix and all its measures."""
    if isinstance(content, Table):
        tables = [content]
    else:
        tables = [matrix_table(content.counts, content.names), measures_table(content.scorecard, MEASURES.values())]
    return "\n".join(map(_tab_separated, tables)), '<meta charset="utf-8">' + "<br>".join(map(_html, tables))


def summary_for_pasting(markup: Markup, analysis: Analysis, focus: Focus) -> str:
    """The matrix, the headline measures, and the selected one worked."""
    blocks: list[Block] = [
        Tabular(matrix_table(analysis.counts, analysis.names)),
        estimates(analysis.scorecard, featured(analysis, focus)),
        *paragraphs(against_rest_text(analysis.document), threshold_text(analysis.document)),
    ]
    if focus.measure in analysis.scorecard:
        blocks += worked(analysis[focus.measure])
    return _WRITERS[markup](blocks)


def _number(cell: str) -> str | None:
    """A figure as a spreadsheet reads it, with ASCII digits and minus and no thousands separators."""
    to_ascii = {ord(own): code for code, own in language.current().symbols.items()}
    plain = cell.translate(to_ascii).replace("−", "-")
    return plain.replace(",", "") if _FIGURE.fullmatch(plain) else None


def _cells(table: Table) -> Iterable[list[tuple[str, str | None]]]:
    """Each row's texts, with the number that each is, if it is one."""
    yield [(one_line(heading), None) for heading in table.headings]
    for row in table.rows:
        yield [(one_line(cell), _number(cell) if i in table.numeric else None) for i, cell in enumerate(row)]


def _tab_separated(table: Table) -> str:
    return delimited(([number or as_label(text) for text, number in row] for row in _cells(table)), "\t")


def _html(table: Table) -> str:
    rows = ("".join(_cell("td" if index else "th", *cell) for cell in row) for index, row in enumerate(_cells(table)))
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table border="1" cellpadding="4" style="border-collapse:collapse">{body}</table>'


def _cell(tag: str, text: str, number: str | None) -> str:
    if number is None:
        return f"<{tag}{_AS_TEXT}>{escaped(defused(text))}</{tag}>"
    return f'<{tag} align="right">{number}</{tag}>'

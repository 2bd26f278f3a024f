"""What Copy puts on the clipboard."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from confusion_gui.core.analysis import Analysis
from confusion_gui.export import as_latex, as_markdown
from confusion_gui.export.as_html import escaped
from confusion_gui.export.characters import one_line
from confusion_gui.export.spreadsheet import as_label, defused, delimited
from confusion_gui.present import language
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import context_texts
from confusion_gui.present.report.blocks import Block, paragraphs
from confusion_gui.present.report.common import estimates, matrix
from confusion_gui.present.report.working import featured, worked
from confusion_gui.present.tables import Table, counts_table, measures_table

Markup = Literal["markdown", "latex"]

_WRITERS = {"markdown": as_markdown.of_blocks, "latex": as_latex.of_blocks}
_FIGURE = re.compile(r"-?[\d,]+(\.\d+)?(e-?\d+)?%?", re.ASCII)
# How Excel and LibreOffice are each told that a pasted cell is text.
_AS_TEXT = ' style="mso-number-format:\'\\@\'" sdnum="1033;0;@"'


def table_for_pasting(content: Table | Sequence[Table] | Analysis, context: Sequence[str] = ()) -> tuple[str, str]:
    """Tables as tab-separated text and as HTML, with `context` in a column under them.

    An analysis gives its matrix, all its measures, and its own context.
    """
    if isinstance(content, Analysis):
        return table_for_pasting([counts_table(content), measures_table(content.scorecard)], context_texts(content))
    tables = [content] if isinstance(content, Table) else list(content)
    text, html = "\n".join(map(_tab_separated, tables)), "<br>".join(map(_html, tables))
    if context:
        lines = list(map(one_line, context))
        text += "\n" + delimited(([as_label(line)] for line in lines), "\t")
        html += "".join(f"<p>{escaped(defused(line))}</p>" for line in lines)
    return text, '<meta charset="utf-8">' + html


def summary_for_pasting(markup: Markup, analysis: Analysis, focus: Focus) -> str:
    """The matrix, the headline measures, what they depend on, and the selected one worked."""
    blocks: list[Block] = [
        matrix(counts_table(analysis)),
        estimates(analysis.scorecard, featured(analysis, focus)),
        *paragraphs(*context_texts(analysis)),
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

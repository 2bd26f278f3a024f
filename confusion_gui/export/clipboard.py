"""What Copy puts on the clipboard."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.export import as_latex, as_markdown
from confusion_gui.export.as_html import escaped
from confusion_gui.export.characters import one_line
from confusion_gui.export.spreadsheet import as_label, defused, delimited
from confusion_gui.present import language, paper
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import context_texts
from confusion_gui.present.report.blocks import Block, paragraphs
from confusion_gui.present.report.common import estimates, matrix
from confusion_gui.present.report.working import featured, worked
from confusion_gui.present.tables import Table, counts_table, measures_table
from confusion_gui.present.wording import worded

Markup = Literal["markdown", "latex"]

_WRITERS = {"markdown": as_markdown.of_blocks, "latex": as_latex.of_blocks}
_FIGURE = re.compile(r"-?[\d,]+(\.\d+)?(e-?\d+)?%?", re.ASCII)
# How Excel and LibreOffice are each told that a pasted cell is text.
_AS_TEXT = ' style="mso-number-format:\'\\@\'" sdnum="1033;0;@"'
_CHARSET = '<meta charset="utf-8">'


class _Cell(NamedTuple):
    text: str
    number: str | None  # as a spreadsheet reads it, if the text is one
    is_heading: bool = False


def table_for_pasting(content: Table | Sequence[Table] | Analysis, context: Sequence[str] = ()) -> tuple[str, str]:
    """Tables as tab-separated text and as HTML, with `context` in a column under them.

    An analysis gives its matrix, all its measures, and its own context.
    """
    if isinstance(content, Analysis):
        return table_for_pasting([counts_table(content), measures_table(content.scorecard)], context_texts(content))
    tables = [content] if isinstance(content, Table) else list(content)
    lines, rows = list(map(one_line, context)), _grid(tables)
    text = delimited(([number or as_label(text) for text, number, _ in row] for row in rows), "\t")
    if lines:
        text += "\n" + delimited(([as_label(line)] for line in lines), "\t")
    return text, _CHARSET + _html(rows) + "".join(f"<p><small>{escaped(defused(line))}</small></p>" for line in lines)


def paragraph_for_pasting(analysis: Analysis) -> tuple[str, str]:
    """The results paragraph, as plain text alone, so that it takes the style of the document that it goes into."""
    with worded(analysis.document.options.wording):
        return one_line(paper.results_paragraph(analysis)), ""


def results_for_pasting(analysis: Analysis) -> tuple[str, str]:
    """The table for a paper, with its note."""
    with worded(analysis.document.options.wording):
        return table_for_pasting(paper.results_table(analysis), [paper.table_note(analysis)])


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


def _grid(tables: Sequence[Table]) -> list[list[_Cell]]:
    """The tables one under another, with an empty row between them. A column with nothing under its heading goes."""
    grid: list[list[_Cell]] = []
    for table in tables:
        columns = [at for at in range(len(table.headings)) if not table.rows or any(row[at] for row in table.rows)]
        grid += [[]] * bool(grid) + [[_Cell(one_line(table.headings[at]), None, is_heading=True) for at in columns]]
        grid += (
            [_Cell(one_line(row[at]), _number(row[at]) if at in table.numeric else None) for at in columns]
            for row in table.rows
        )
    return grid


def _html(grid: list[list[_Cell]]) -> str:
    """One table with even rows. Of several, LibreOffice Calc would spread each one's cells over the others' columns."""
    width = max(map(len, grid))
    body = "".join(f"<tr>{''.join(map(_cell, row))}{'<td></td>' * (width - len(row))}</tr>" for row in grid)
    return f'<table border="1" cellpadding="4" cellspacing="0" style="border-collapse:collapse">{body}</table>'


def _cell(cell: _Cell) -> str:
    text, number, is_heading = cell
    if number is None:
        tag = "th" if is_heading else "td"
        return f"<{tag}{_AS_TEXT}>{escaped(defused(text))}</{tag}>"
    digits, percent, _ = number.partition("%")
    value, places = Decimal(digits).scaleb(-2 * bool(percent)), len(digits.partition(".")[2])
    shown_as = "General" if "e" in digits else "0" + f".{'0' * places}" * bool(places) + percent
    return f'<td align="right" sdval="{value:f}" sdnum="1033;0;{shown_as}">{number}</td>'

"""The report as GitHub-flavoured Markdown."""

import re
from collections.abc import Iterable, Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.export.characters import one_line, padded, width
from confusion_gui.present.focus import Focus
from confusion_gui.present.report import build_report
from confusion_gui.present.report.blocks import Block, Callout, Facts, Formula, Paragraph, Section, Subheading, Tabular

# Inline markup, the start of a list, and what makes GitHub turn an address into a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~$&#@]|^[+-]|:(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)(?=[.)] )")


def render(analysis: Analysis, focus: Focus) -> str:
    return of_sections(build_report(analysis, focus))


def of_sections(sections: Iterable[Section]) -> str:
    return "\n".join(
        f"{'##' if index else '#'} {_escaped(section.title)}\n\n{of_blocks(section.blocks)}"
        for index, section in enumerate(sections)
    )


def of_blocks(blocks: Iterable[Block]) -> str:
    return "\n".join(filter(None, ("".join(f"{line}\n" for line in _lines(block)) for block in blocks)))


def _escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\", _MARKUP.sub(_escape, one_line(text).strip()))


def _escape(found: re.Match[str]) -> str:
    """Some dialects honour no backslash before these, and all of them know the entities."""
    return {"<": "&lt;", ">": "&gt;", "&": "&amp;"}.get(found[0], f"\\{found[0]}")


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Subheading(text):
            yield f"### {_escaped(text)}"
        case Paragraph(text):
            yield _escaped(text)
        case Callout(headline, detail):
            yield from (f"> **{_escaped(headline)}**", ">", f"> {_escaped(detail)}")
        case Facts(pairs):
            for label, texts in pairs:
                first, *others = map(_escaped, texts)
                yield f"- **{_escaped(label)}:**" + ("" if others else f" {first}")
                yield from (f"  - {text}" for text in ([first, *others] if others else ()))
        case Formula(equation):
            yield f"> {_escaped(str(equation))}"
        case Tabular():
            yield from _table(block)


def _table(block: Tabular) -> Iterator[str]:
    table = block.table
    rows = [list(map(_escaped, table.headings))]
    for number, row in enumerate(table.rows):
        if number in block.subheadings:
            rows.append([f"**{_escaped(block.subheadings[number])}**", *[""] * (len(row) - 1)])
        rows.append(list(map(_escaped, row)))
    widths = [max(3, *map(width, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * (room - 1) + (":" if i in table.numeric else "-") for i, room in enumerate(widths)])
    for cells in rows:
        aligned = (padded(cell, widths[i], to_right=i in table.numeric) for i, cell in enumerate(cells))
        yield f"| {' | '.join(aligned)} |"

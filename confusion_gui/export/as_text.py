"""The report for a terminal of 80 columns."""

from collections.abc import Iterator, Sequence

from confusion_gui.core.analysis import Analysis
from confusion_gui.export.characters import one_line, padded, width, wrapped
from confusion_gui.export.fitting import GAP, Panel, fitted
from confusion_gui.present.explanation import Equation
from confusion_gui.present.focus import Focus
from confusion_gui.present.notation import plain_text
from confusion_gui.present.report import build_report
from confusion_gui.present.report.blocks import (
    Block,
    Callout,
    Charts,
    Facts,
    Formula,
    Paragraph,
    Section,
    Subheading,
    Tabular,
)

_WIDTH = 80
_INDENT = "  "


def render(analysis: Analysis, focus: Focus) -> str:
    return of_sections(build_report(analysis, focus))


def of_sections(sections: Sequence[Section]) -> str:
    lines: list[str] = []
    for index, section in enumerate(sections):
        lines += ["", "", *_prose(section.title), ("─" if index else "═") * _WIDTH]
        previous: Block | None = None
        for block in section.blocks:
            if not isinstance(block, Charts):
                lines += [""] * _needs_space(previous, block) + list(_lines(block))
                previous = block
    return "".join(f"{line.rstrip()}\n" for line in lines[2:])


def _needs_space(previous: Block | None, block: Block) -> bool:
    match previous, block:
        case (None | Formula(), _) | (_, Formula()) | (Paragraph(is_aside=True), Paragraph(is_aside=True)):
            return False
    return True


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Subheading(text) | Paragraph(text):
            yield from _prose(text)
        case Callout(headline, detail, is_warning):
            yield from _prose(headline, "! " if is_warning else "» ")
            yield from _prose(detail, _INDENT)
        case Facts(pairs):
            room = max(width(label) for label, _ in pairs) + GAP
            for label, texts in pairs:
                for index, text in enumerate(texts):
                    yield from _prose(text, padded("" if index else label, room))
        case Formula(equation):
            yield from _equation(equation)
        case Tabular():
            yield from _table(block)


def _prose(text: str, lead: str = "") -> Iterator[str]:
    """Wrapped, with a hanging indent."""
    for index, line in enumerate(wrapped(one_line(text), _WIDTH - width(lead))):
        yield (" " * width(lead) if index else lead) + line


def _equation(equation: Equation) -> Iterator[str]:
    """A line breaks before an equals sign, which goes under the first."""
    name, *steps = map(plain_text, equation.steps)
    lead = f"{_INDENT * 2}{name} = "
    lines = steps[:1]
    for step in steps[1:]:
        if width(f"{lead}{lines[-1]} = {step}") <= _WIDTH:
            lines[-1] += f" = {step}"
        else:
            lines.append(step)
    for index, line in enumerate(lines):
        yield from _prose(line, padded("= ", width(lead), to_right=True) if index else lead)


def _table(block: Tabular) -> Iterator[str]:
    panels, notes = fitted(block, _WIDTH - len(_INDENT))
    for index, panel in enumerate(panels):
        if index:
            yield ""
        yield from _head(panel)
        for number, row in enumerate(panel.rows):
            if number in block.subheadings:
                yield from [""] * bool(number) + list(_prose(block.subheadings[number]))
            yield from _row(panel, row)
    if notes:
        yield ""
        yield from (_INDENT + note for note in notes)


def _head(panel: Panel) -> Iterator[str]:
    yield from _row(panel, panel.headings)
    yield _INDENT + (" " * GAP).join("─" * room for room in panel.widths)


def _row(panel: Panel, row: Sequence[str]) -> Iterator[str]:
    for line in panel.lines(row):
        cells = zip(line, panel.widths, panel.numeric, strict=True)
        yield _INDENT + (" " * GAP).join(padded(text, room, to_right=numeric) for text, room, numeric in cells).rstrip()

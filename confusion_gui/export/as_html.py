"""The report as one web page that holds its charts and fonts, runs no script and fetches nothing."""

import html
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.resources import files
from string import Template

from confusion_gui.core.analysis import Analysis
from confusion_gui.export.characters import has_bengali, one_line
from confusion_gui.export.fitting import fitted
from confusion_gui.export.images import described_chart
from confusion_gui.present import language, numbers
from confusion_gui.present.focus import Focus
from confusion_gui.present.notation import Enclosed, Inline, Outlined, Piece, Stack, Token
from confusion_gui.present.palette import LIGHT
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

_ROOM = 118  # characters of a table's type across the page
_SHORT_TABLE = 15  # rows that are kept on one printed page
_PAGE = """<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; font-src data:; \
style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


def render(analysis: Analysis, focus: Focus) -> str:
    return of_sections(build_report(analysis, focus), lambda block: _charts(block, analysis, focus))


def of_sections(sections: Sequence[Section], charts: Callable[[Charts], Iterable[str]] = lambda _: ()) -> str:
    lines = []
    for index, section in enumerate(sections):
        lines += [f'<section class="{section.paging}">', _element("h2" if index else "h1", section.title)]
        for block in section.blocks:
            lines += charts(block) if isinstance(block, Charts) else block_lines(block)
        lines.append("</section>")
    body = "\n".join(lines)
    return _PAGE.format(
        language=language.current().code, title=escaped(sections[0].title), style=_style(body), body=body
    )


def escaped(text: str) -> str:
    return html.escape(one_line(text))


def _element(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}>{escaped(text)}</{tag}>"


def _data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _style(body: str) -> str:
    resources = files("confusion_gui.resources")
    style = Template((resources / "report.css").read_text(encoding="utf-8")).substitute(LIGHT._asdict())
    for weight, name in (("normal", "Regular"), ("bold", "Bold")) if has_bengali(body) else ():
        address = _data_address("font/ttf", (resources / "fonts" / f"NotoSansBengali-{name}.ttf").read_bytes())
        style += f'@font-face {{ font-family: "Report Bengali"; font-weight: {weight}; src: url({address}); }}\n'
    return style


def block_lines(block: Block) -> Iterator[str]:
    match block:
        case Subheading(text):
            yield _element("h3", text)
        case Paragraph(text, is_aside):
            yield _element("p", text, ' class="aside"' * is_aside)
        case Callout(headline, detail, is_warning):
            yield f'<p class="callout{" warning" * is_warning}">{_element("strong", headline)} {escaped(detail)}</p>'
        case Facts(pairs):
            yield "<dl>"
            for label, texts in pairs:
                yield _element("dt", label) + "".join(_element("dd", text) for text in texts)
            yield "</dl>"
        case Formula(equation):
            name, *steps = map(_typeset, equation.steps)
            equalities = "".join(f'<span><span class="operator">=</span>{step}</span>' for step in steps)
            yield f'<div class="formula">{name}{equalities}</div>'
        case Tabular():
            yield from _table(block)


def _typeset(piece: Piece) -> str:
    """Boxes rather than MathML, which needs a mathematical font and does not shape Bengali everywhere."""
    match piece:
        case Token(text, kind):
            return _element("span", text, f' class="{kind}"')
        case Inline(pieces):
            return f"<span>{''.join(map(_typeset, pieces))}</span>"
        case Stack(top, bottom):
            return f'<span class="stack"><span>{_typeset(top)}</span><hr><span>{_typeset(bottom)}</span></span>'
        case Enclosed(inner, "brackets"):
            return f"<span>({_typeset(inner)})</span>"
        case Enclosed(inner, "root"):
            return f'<span>√<span class="radicand">{_typeset(inner)}</span></span>'
        case Enclosed(inner):
            return f"<span>{_typeset(inner)}<sup>{numbers.count(2)}</sup></span>"
        case Outlined(inner, side):
            return f'<span class="{side}">{_typeset(inner)}</span>'


def _table(block: Tabular) -> Iterator[str]:
    panels, notes = fitted(block, _ROOM)
    for panel in panels:
        yield f'<div class="table{" short" * (len(panel.rows) <= _SHORT_TABLE)}"><table>'
        yield f"<thead>{_row('th', panel.headings, panel.numeric)}</thead><tbody>"
        for number, row in enumerate(panel.rows):
            if number in block.subheadings:
                title = _element("th", block.subheadings[number], f' colspan="{len(row)}"')
                yield f'<tr class="topic">{title}</tr>'
            yield _row("td", row, panel.numeric)
        yield "</tbody></table></div>"
    if notes:
        yield _element("p", "; ".join(notes), ' class="aside"')


def _row(tag: str, cells: Sequence[str], numeric: Sequence[bool]) -> str:
    aligned = (
        _element(tag, cell, ' class="figure"' * is_figure) for cell, is_figure in zip(cells, numeric, strict=True)
    )
    return f"<tr>{''.join(aligned)}</tr>"


def _charts(block: Charts, analysis: Analysis, focus: Focus) -> Iterator[str]:
    yield '<div class="charts">'
    for figure_id, caption in block.captions.items():
        image, description = described_chart(figure_id, analysis, focus, "svg")
        picture = f'<img alt="{escaped(description)}" src="{_data_address("image/svg+xml", image)}">'
        yield f"<figure>{picture}{_element('figcaption', caption)}</figure>"
    yield "</div>"

"""The report as a LaTeX fragment, to be placed in an article with \\input."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from confusion_gui.core.analysis import Analysis
from confusion_gui.export.fitting import Panel, fitted
from confusion_gui.export.latex_text import OTHER_SCRIPT, displayed, escaped
from confusion_gui.present.focus import Focus
from confusion_gui.present.report import build_report
from confusion_gui.present.report.blocks import Block, Callout, Facts, Formula, Paragraph, Section, Subheading, Tabular
from confusion_gui.present.translation import tr

_ROOM = 76  # characters of \small type in an article's line
_ROWS_ON_A_PAGE = 36
_SHAPED_SCRIPTS = ("Bengali", "Devanagari", "Gujarati", "Gurmukhi", "Kannada", "Malayalam", "Tamil", "Telugu", "Thai")
_FONTS = {
    **{script.upper(): f"{{Noto Sans {script}}}[Script={script}, Scale=0.9]" for script in _SHAPED_SCRIPTS},
    **dict.fromkeys(("CJK", "HIRAGANA", "KATAKANA", "HANGUL"), "{Noto Sans CJK SC}"),
}
_RULE = r"\noalign{\smallskip}\hline\noalign{\smallskip}"


def render(analysis: Analysis, focus: Focus) -> str:
    return of_sections(build_report(analysis, focus))


def of_sections(sections: Iterable[Section]) -> str:
    parts = (
        "\\clearpage\n" * (section.paging == "new_page")
        + f"\\{'subsection' if index else 'section'}*{{{escaped(section.title)}}}\n\n{_body(section.blocks)}"
        for index, section in enumerate(sections)
    )
    return _introduced("\n".join(parts))


def of_blocks(blocks: Iterable[Block]) -> str:
    return _introduced(_body(blocks))


def _introduced(body: str) -> str:
    """The LaTeX, under a comment on how to compile it."""
    if f"{OTHER_SCRIPT}{{}}" not in body:
        return f"% {tr('A fragment for an article. It compiles with pdflatex and needs no packages.')}\n\n{body}"
    advice = tr("A fragment for an article. Compile it with xelatex, after these lines or a font of your choice:")
    preamble = f"%   \\usepackage{{fontspec}}\n%   \\newfontfamily{OTHER_SCRIPT}{_font_for(body)}"
    return f"% {advice}\n{preamble}\n\\providecommand{{{OTHER_SCRIPT}}}{{}}\n\n{body}"


def _font_for(text: str) -> str:
    """A character's Unicode name begins with its script."""
    scripts = (unicodedata.name(character, "").partition(" ")[0] for character in text if not character.isascii())
    return next(filter(None, map(_FONTS.get, scripts)), "{Noto Sans}")


def _body(blocks: Iterable[Block]) -> str:
    return "".join(f"{line}\n" for block in blocks for line in _lines(block))


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Subheading(text):
            yield f"\\subsubsection*{{{escaped(text)}}}"
        case Paragraph(text):
            yield f"{{\\raggedright\\noindent {escaped(text)}\\par}}\\smallskip\n"
        case Callout(headline, detail):
            yield r"\begin{quote}\raggedright"
            yield from (f"\\textbf{{{escaped(headline)}}}\\\\", escaped(detail), "\\end{quote}\n")
        case Facts(pairs):
            yield r"\begin{description}\raggedright\setlength{\itemsep}{0pt}"
            for label, texts in pairs:
                yield f"\\item[{escaped(label)}] " + "\\\\\n".join(map(escaped, texts))
            yield "\\end{description}\n"
        case Formula(equation):
            yield displayed(equation)
        case Tabular():
            yield from _table(block)


def _table(block: Tabular) -> Iterator[str]:
    """A long table comes in parts, since a tabular cannot break across pages."""
    panels, notes = fitted(block, _ROOM)
    yield r"\begin{center}\small\setlength{\tabcolsep}{4pt}"
    for panel in panels:
        for part in _parts(panel, block):
            yield f"\\begin{{tabular}}{{{''.join(map(_alignment, panel.numeric))}}}"
            yield from (_RULE, *_row(panel, panel.headings), _RULE, *part, _RULE)
            yield r"\end{tabular}\par\smallskip"
    if notes:
        yield f"{{\\footnotesize {'; '.join(escaped(note).replace(' ', '~', 1) for note in notes)}\\par}}"
    yield "\\end{center}\n"


def _parts(panel: Panel, block: Tabular) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for number, row in enumerate(panel.rows):
        lines = _row(panel, row)
        if number in block.subheadings:
            title = f"\\multicolumn{{{len(row)}}}{{l}}{{\\textit{{{escaped(block.subheadings[number])}}}}} \\\\"
            lines.insert(0, r"\noalign{\smallskip}" * bool(number) + title)
        if parts[-1] and len(parts[-1]) + len(lines) > _ROWS_ON_A_PAGE:
            parts.append([])
        parts[-1] += lines
    return parts


def _alignment(is_numeric: bool) -> str:
    return "r" if is_numeric else "l"


def _row(panel: Panel, row: Sequence[str]) -> list[str]:
    return [" & ".join(map(escaped, line)) + r" \\" for line in panel.lines(row)]

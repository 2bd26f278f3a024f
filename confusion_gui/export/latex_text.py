"""Text and formulas as LaTeX that needs no package."""

import re
import unicodedata

from confusion_gui.export.characters import one_line, width
from confusion_gui.present import numbers
from confusion_gui.present.explanation import Equation
from confusion_gui.present.notation import Enclosed, Inline, Outlined, Piece, Stack, Token

OTHER_SCRIPT = r"\otherscript"

_LINE = 68  # characters of a displayed formula that an article's line holds
_OPERATORS = {"−": "-", "×": r"\times", "÷": r"\div", "≥": r"\geq", "∞": r"\infty", "β": r"\beta", "·": r"\cdot"}
_SPECIAL = {
    **{character: f"\\{character}" for character in "#$%&_{}"},
    **{character: f"{{{character}}}" for character in "[]*"},  # after \\ or \item these would be options
    **{sign: f"${command}$" for sign, command in _OPERATORS.items()},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "`": r"\textasciigrave{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", '"': r"\texttt{\char34}"},
    **{"“": "{``}", "”": "{''}", "‘": "{`}", "’": "'", "–": "{--}", "—": "{---}", "…": r"\dots{}", "\u00a0": "~"},
}
# What pdflatex sets in its default encoding: these letters, and the Latin ones under these accents.
_LETTERS = "ßæÆœŒøØłŁı°±µ£§¿¡"
_ACCENTED = re.compile("[A-Za-z][\u0300-\u0304\u0306-\u0308\u030a-\u030c\u0327]")
_TOKEN = re.compile(
    f"(?P<foreign>[^\\x00-\\x7f{re.escape(''.join(_SPECIAL))}]+)|-(?=-)|[{re.escape(''.join(_SPECIAL))}]"
)


def escaped(text: str) -> str:
    return _TOKEN.sub(_replacement, unicodedata.normalize("NFC", one_line(text)))


def _replacement(found: re.Match[str]) -> str:
    if not found["foreign"]:
        return _SPECIAL.get(found[0], "-{}")
    return found[0] if all(map(_is_latin, found[0])) else f"{{{OTHER_SCRIPT}{{}}{found[0]}}}"


def _is_latin(letter: str) -> bool:
    return letter in _LETTERS or (letter < "\u0180" and bool(_ACCENTED.fullmatch(unicodedata.normalize("NFD", letter))))


def math(piece: Piece) -> str:
    match piece:
        case Token(text, "operator"):
            return f" {_OPERATORS.get(text, text)} "
        case Token(text, kind):
            return _OPERATORS.get(text) or f"\\{'textbf' if kind == 'result' else 'textrm'}{{{escaped(text)}}}"
        case Inline(pieces):
            return "".join(map(math, pieces))
        case Stack(top, bottom):
            return f"\\frac{{{math(top)}}}{{{math(bottom)}}}"
        case Enclosed(inner, "brackets"):
            return f"\\left({math(inner)}\\right)"
        case Enclosed(inner, "root"):
            return f"\\sqrt{{{math(inner)}}}"
        case Enclosed(inner):
            return f"{{{math(inner)}}}^{{\\textrm{{\\scriptsize {escaped(numbers.count(2))}}}}}"
        case Outlined(inner):
            return math(inner)


def _breadth(piece: Piece) -> int:
    match piece:
        case Token(text, kind):
            return width(text) + 2 * (kind == "operator")
        case Inline(pieces):
            return sum(map(_breadth, pieces))
        case Stack(top, bottom):
            return max(_breadth(top), _breadth(bottom))
        case Enclosed(inner) | Outlined(inner):
            return _breadth(inner) + 1


def displayed(equation: Equation) -> str:
    """One line where that fits, and otherwise a line for each step that does not fit after the last."""
    name, *steps = equation.steps
    lines, used = [math(name)], _breadth(name)
    for step in steps:
        used += _breadth(step) + 3
        if used > _LINE:
            lines.append(r"\quad{}")
            used = _breadth(step) + 5
        lines[-1] += f" = {math(step)}"
    if len(lines) == 1:
        return f"\\[ {lines[0]} \\]"
    rows = " \\\\ \\noalign{\\medskip}\n".join(f"\\displaystyle {line}" for line in lines)
    return f"\\[ \\begin{{array}}{{@{{}}l@{{}}}}\n{rows}\n\\end{{array}} \\]"

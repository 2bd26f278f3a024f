"""A formula laid out for reading, in pieces that the window, LaTeX, HTML and plain text each draw their own way."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from confusion_gui.core.formula import Constant, Node, Operation, Operator, Term, Variable
from confusion_gui.present import numbers
from confusion_gui.present.translation import tr

FormulaSide = Literal["first", "second"]  # of a fraction, the numerator and the denominator


class Token(NamedTuple):
    text: str
    kind: Literal["word", "number", "operator", "result"]


class Inline(NamedTuple):
    pieces: tuple[Piece, ...]


class Stack(NamedTuple):
    top: Piece
    bottom: Piece


class Enclosed(NamedTuple):
    inner: Piece
    by: Literal["brackets", "root", "square"]


class Outlined(NamedTuple):
    """Drawn with the same outline as its cells on the heatmap."""

    inner: Piece
    side: FormulaSide


Piece: TypeAlias = Token | Inline | Stack | Enclosed | Outlined
Leaf: TypeAlias = Callable[[Variable | Term], Piece]

_SIGNS = {Operator.SUM: "+", Operator.DIFFERENCE: "−", Operator.PRODUCT: "×"}
_ADDITIVE = (Operator.SUM, Operator.DIFFERENCE)


def _needs_brackets(operand: Node, within: Operator, position: int) -> bool:
    if not isinstance(operand, Operation):
        return False
    if within is Operator.SQUARE:
        return True
    return operand.operator in _ADDITIVE and (
        within is Operator.PRODUCT or (within is Operator.DIFFERENCE and position > 0)
    )


def _joined(pieces: list[Piece], sign: str) -> Inline:
    return Inline(tuple(part for piece in pieces for part in (Token(sign, "operator"), piece))[1:])


def lay_out(node: Node, leaf: Leaf, *, outlined: bool = False) -> Piece:
    """`leaf` decides how a variable or named term is written: by its symbol, or by its value."""
    if isinstance(node, Constant):
        return Token(numbers.count(node.value), "number")
    if isinstance(node, Variable | Term):
        return leaf(node)
    assert isinstance(node, Operation)
    pieces = []
    for position, operand in enumerate(node.operands):
        piece = lay_out(operand, leaf)
        if _needs_brackets(operand, node.operator, position):
            piece = Enclosed(piece, "brackets")
        pieces.append(Outlined(piece, "second" if position else "first") if outlined and operand.cells else piece)
    match node.operator:
        case Operator.QUOTIENT:
            return Stack(*pieces)
        case Operator.ROOT:
            return Enclosed(pieces[0], "root")
        case Operator.SQUARE:
            return Enclosed(pieces[0], "square")
        case Operator.LARGER:
            return Inline((Token(tr("max"), "word"), Enclosed(_joined(pieces, ";"), "brackets")))
        case _:
            return _joined(pieces, _SIGNS[node.operator])


def _is_compound(piece: Piece) -> bool:
    return _is_compound(piece.inner) if isinstance(piece, Outlined) else isinstance(piece, Inline | Stack)


def plain_text(piece: Piece) -> str:
    """A formula on one line, as a terminal or a screen reader needs it."""
    match piece:
        case Token(text, "operator"):
            return "; " if text == ";" else f" {text} "
        case Token(text):
            return text
        case Inline(pieces):
            return "".join(map(plain_text, pieces))
        case Stack(top, bottom):
            return " / ".join(f"({plain_text(p)})" if _is_compound(p) else plain_text(p) for p in (top, bottom))
        case Enclosed(inner, by):
            return {"brackets": "({})", "root": "√({})", "square": "{}²"}[by].format(plain_text(inner))
        case Outlined(inner):
            return plain_text(inner)

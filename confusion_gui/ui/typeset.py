"""Typesets an equation with a QPainter. Unlike mathtext it is quick enough for a keystroke, and shapes Bengali."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from threading import Thread, current_thread
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from confusion_gui.present import numbers
from confusion_gui.present.explanation import Equation
from confusion_gui.present.notation import Enclosed, Inline, Outlined, Piece, Stack, Token
from confusion_gui.present.palette import Palette
from confusion_gui.ui import theme

_EQUALS = Token("=", "operator")
_LEAST_FOR_ONE_LINE = 0.8


class Box(NamedTuple):
    """Measured from the axis, the height of a fraction's bar. `paint` takes the axis's left end."""

    width: float
    above: float
    below: float
    paint: Callable[[QPainter, float, float], None]

    @property
    def height(self) -> float:
        return self.above + self.below


def _row(boxes: Sequence[Box]) -> Box:
    def paint(painter: QPainter, x: float, y: float) -> None:
        for box in boxes:
            box.paint(painter, x, y)
            x += box.width

    return Box(sum(b.width for b in boxes), max(b.above for b in boxes), max(b.below for b in boxes), paint)


class _Setter(NamedTuple):
    size: int  # in pixels
    palette: Palette

    def box(self, piece: Piece) -> Box:
        match piece:
            case Token():
                return self._run(piece)
            case Inline(pieces):
                return _row([self.box(each) for each in pieces])
            case Stack(top, bottom):
                return self._stack(self.box(top), self.box(bottom))
            case Enclosed(inner, "brackets"):
                return _row([self._run(Token("(", "word")), self.box(inner), self._run(Token(")", "word"))])
            case Enclosed(inner, "square"):
                return _row([self.box(inner), self._exponent()])
            case Enclosed(inner):
                return self._root(self.box(inner))
            case Outlined(inner, side):
                return self._outline(self.box(inner), dashed=side == "second")

    def _pen(self, *, dashed: bool = False) -> QPen:
        pen = QPen(QColor(self.palette.ink), max(self.size / 13, 1))
        if dashed:
            pen.setDashPattern([3.5, 2.5])
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        return pen

    def _run(self, run: Token) -> Box:
        size, is_result = self.size, run.kind == "result"
        text = theme.shaped(run.text, size, is_result)
        margin = 0.25 * size if run.kind == "operator" else 0

        def paint(painter: QPainter, x: float, y: float) -> None:
            painter.setPen(QColor(self.palette.accent if is_result else self.palette.ink))
            text.paint(painter, x + margin, y + 0.35 * size)

        return Box(text.width + 2 * margin, 0.65 * size, 0.65 * size, paint)

    def _exponent(self) -> Box:
        digit, rise = (
            _Setter(round(0.65 * self.size), self.palette).box(Token(numbers.count(2), "number")),
            self.size / 3,
        )
        return Box(digit.width, digit.above + rise, 0, lambda painter, x, y: digit.paint(painter, x, y - rise))

    def _stack(self, top: Box, bottom: Box) -> Box:
        gap = 0.25 * self.size
        width = max(top.width, bottom.width) + 2 * gap

        def paint(painter: QPainter, x: float, y: float) -> None:
            top.paint(painter, x + (width - top.width) / 2, y - gap - top.below)
            bottom.paint(painter, x + (width - bottom.width) / 2, y + gap + bottom.above)
            painter.setPen(self._pen())
            painter.drawLine(QPointF(x + gap / 2, y), QPointF(x + width - gap / 2, y))

        return Box(width, top.height + gap, bottom.height + gap, paint)

    def _root(self, inner: Box) -> Box:
        sign = 0.7 * self.size

        def paint(painter: QPainter, x: float, y: float) -> None:
            inner.paint(painter, x + sign, y)
            top = y - inner.above
            corners = ((0, y + 0.15 * sign), (0.2 * sign, y), (0.5 * sign, y + 0.8 * inner.below), (0.9 * sign, top))
            painter.setPen(self._pen())
            painter.drawPolyline([QPointF(x + dx, at) for dx, at in (*corners, (sign + inner.width, top))])

        return Box(sign + inner.width, inner.above + 0.15 * self.size, inner.below, paint)

    def _outline(self, inner: Box, *, dashed: bool) -> Box:
        side, end = 0.4 * self.size, 0.1 * self.size

        def paint(painter: QPainter, x: float, y: float) -> None:
            inner.paint(painter, x + side, y)
            painter.setPen(self._pen(dashed=dashed))
            frame = QRectF(x + 1, y - inner.above - end, inner.width + 2 * side - 2, inner.height + 2 * end)
            painter.drawRoundedRect(frame, side / 2, side / 2)

        return Box(inner.width + 2 * side, inner.above + end, inner.below + end, paint)


@lru_cache(maxsize=64)
def _step(piece: Piece, setter: _Setter, thread: Thread) -> Box:
    """A step as set for one thread. Those in symbols stay the same from one keystroke to the next."""
    return setter.box(piece)


def _steps(equation: Equation, setter: _Setter) -> list[Box]:
    name, *steps = (_step(step, setter, current_thread()) for step in equation.steps)
    equals = setter.box(_EQUALS)
    return [name, *(_row([equals, step]) for step in steps)]


def _lines(name: Box, *steps: Box, width: float) -> list[Box]:
    indent = name.width if name.width + max(step.width for step in steps) <= width else 0
    lines = [name]
    for step in steps:
        if lines[-1].width + step.width > width:
            lines.append(Box(indent, 0, 0, lambda *_: None))
        lines[-1] = _row([lines[-1], step])
    return lines


def typeset(equation: Equation, width: float, size: int, palette: Palette) -> Box:
    """Within `width`: a little smaller where that keeps it on one line, else broken before equals signs.

    The box is painted from its top left.
    """
    steps = _steps(equation, _Setter(size, palette))
    scale = width / sum(step.width for step in steps)
    if scale < _LEAST_FOR_ONE_LINE or size * scale < theme.em(0.9):
        scale = width / max(step.width for step in steps)
    if scale < 1:
        size = max(int(0.98 * scale * size), 1)
        steps = _steps(equation, _Setter(size, palette))
    lines = _lines(*steps, width=width)
    gap = 0.5 * size

    def paint(painter: QPainter, x: float, y: float) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        y += 1
        for line in lines:
            line.paint(painter, x, y + line.above)
            y += line.height + gap

    return Box(max(line.width for line in lines), 0, sum(line.height + gap for line in lines) - gap + 2, paint)

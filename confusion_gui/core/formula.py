"""A small expression tree. A measure's value, its working and the cells that it outlines all come from one."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property, reduce
from operator import add, itemgetter, mul, sub
from typing import Any

from confusion_gui.core.counts import Cell
from confusion_gui.core.message import Text

Inputs = Mapping[str, Fraction | int]
Evaluator = Callable[[Mapping[str, Any]], Any]

_EXACT = (int, Fraction)


class EmptyDenominator(ArithmeticError):
    def __init__(self, *, infinite: bool) -> None:
        self.infinite = infinite


class Operator(Enum):
    SUM = auto()
    DIFFERENCE = auto()
    PRODUCT = auto()
    QUOTIENT = auto()
    SQUARE = auto()
    ROOT = auto()
    LARGER = auto()


def _quotient(numerator: Any, denominator: Any) -> Any:
    if not isinstance(denominator, _EXACT) or not isinstance(numerator, _EXACT):
        return numerator / denominator
    if denominator == 0:
        raise EmptyDenominator(infinite=numerator != 0)
    return Fraction(numerator, denominator)


def _root(square: Any) -> Any:
    if not isinstance(square, _EXACT):
        return square**0.5
    # Exact for a perfect square, so that a perfect correlation is 1 and not nearly 1.
    return Fraction(math.isqrt((square.numerator * square.denominator) << 128), square.denominator << 64)


_ARITHMETIC: dict[Operator, Callable[..., Any]] = {
    Operator.SUM: add,
    Operator.DIFFERENCE: sub,
    Operator.PRODUCT: mul,
    Operator.QUOTIENT: _quotient,
    Operator.SQUARE: lambda base: base * base,
    Operator.ROOT: _root,
    Operator.LARGER: lambda left, right: left + (right - left) * (right > left),
}


class Node:
    def sweep(self, inputs: Mapping[str, Any]) -> Any:
        """The value over whatever numbers or arrays the inputs are."""
        return self._evaluator(inputs)

    @cached_property
    def _evaluator(self) -> Evaluator:
        """The tree as nested functions, built once, since a report of many groups works each formula many times."""
        return self._compiled()

    def _compiled(self) -> Evaluator:
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        """The node without its functions, which cannot be pickled."""
        return {name: value for name, value in vars(self).items() if name != "_evaluator"}

    def exact(self, inputs: Inputs) -> Fraction:
        value = self.sweep(inputs)
        return value if isinstance(value, Fraction) else Fraction(value)

    def walk(self) -> Iterator[Node]:
        yield self

    @property
    def variables(self) -> frozenset[str]:
        return frozenset(node.key for node in self.walk() if isinstance(node, Variable))

    @property
    def cells(self) -> frozenset[Cell]:
        variables = self.variables
        return frozenset(cell for cell in Cell if cell in variables)

    def __add__(self, other: Node) -> Operation:
        return self._chain(Operator.SUM, other)

    def __mul__(self, other: Node) -> Operation:
        return self._chain(Operator.PRODUCT, other)

    def __sub__(self, other: Node) -> Operation:
        return Operation(Operator.DIFFERENCE, (self, other))

    def __truediv__(self, other: Node) -> Operation:
        return Operation(Operator.QUOTIENT, (self, other))

    def _chain(self, operator: Operator, other: Node) -> Operation:
        earlier = self.operands if isinstance(self, Operation) and self.operator is operator else (self,)
        return Operation(operator, (*earlier, other))


@dataclass(frozen=True, eq=False)
class Constant(Node):
    value: int | Fraction

    def _compiled(self) -> Evaluator:
        return lambda _: self.value


@dataclass(frozen=True, eq=False)
class Variable(Node):
    """A cell of the matrix, or a parameter such as beta."""

    key: str
    symbol: Text

    def _compiled(self) -> Evaluator:
        return itemgetter(str(self.key))


@dataclass(frozen=True, eq=False)
class Term(Node):
    """A formula that is shown by its name, and worked on a line of its own."""

    name: Text
    formula: Node

    def _compiled(self) -> Evaluator:
        return self.formula._evaluator

    def walk(self) -> Iterator[Node]:
        yield self
        yield from self.formula.walk()


@dataclass(frozen=True, eq=False)
class Operation(Node):
    operator: Operator
    operands: tuple[Node, ...]

    def _compiled(self) -> Evaluator:
        arithmetic = _ARITHMETIC[self.operator]
        first, *rest = (operand._evaluator for operand in self.operands)

        def joined(left: Evaluator, right: Evaluator) -> Evaluator:
            return lambda inputs: arithmetic(left(inputs), right(inputs))

        return reduce(joined, rest, first) if rest else lambda inputs: arithmetic(first(inputs))

    def apply(self, *values: Any) -> Any:
        """The operator over these values in place of its operands."""
        arithmetic = _ARITHMETIC[self.operator]
        return reduce(arithmetic, values) if len(values) > 1 else arithmetic(*values)

    def walk(self) -> Iterator[Node]:
        yield self
        for operand in self.operands:
            yield from operand.walk()


def square(base: Node) -> Operation:
    return Operation(Operator.SQUARE, (base,))


def root(radicand: Node) -> Operation:
    return Operation(Operator.ROOT, (radicand,))


def larger(left: Node, right: Node) -> Operation:
    return Operation(Operator.LARGER, (left, right))

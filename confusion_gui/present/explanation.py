"""A measure explained and worked with the user's numbers."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from confusion_gui.core.estimate import Estimate, Value
from confusion_gui.core.formula import EmptyDenominator, Inputs, Node, Operation, Operator, Term, Variable
from confusion_gui.core.message import Text
from confusion_gui.present import numbers
from confusion_gui.present.estimates import interval_text, result_text
from confusion_gui.present.notation import Enclosed, Piece, Stack, Token, lay_out, plain_text
from confusion_gui.present.translation import show, tr

_WORKING_DIGITS = 4
_WORKING_ERROR = Fraction(1, 1000)


class Equation(NamedTuple):
    """Steps that are all equal, from the name to the result."""

    steps: tuple[Piece, ...]

    def __str__(self) -> str:
        return " = ".join(map(plain_text, self.steps))


class Explanation(NamedTuple):
    name: str
    other_names: str
    question: str
    working: Equation
    terms: tuple[Equation, ...]  # the named terms that the working uses
    other_forms: tuple[Equation, ...]
    reading: str
    interval: str
    matters: str
    misleads: str


def _symbol(leaf: Variable | Term) -> Piece:
    return Token(show(leaf.name if isinstance(leaf, Term) else leaf.symbol), "word")


def _number(node: Node, inputs: Inputs, digits: int) -> Piece:
    value = Value.of(node, inputs)
    if value.exact is None:
        return Token(result_text(value, is_share=False), "word")
    number = Token(_short(value.exact, digits), "number")
    return Enclosed(number, "brackets") if value.exact < 0 and isinstance(node, Variable) else number


def _short(number: Fraction, digits: int = _WORKING_DIGITS) -> str:
    if number.denominator == 1:
        return numbers.count(int(number))
    if 10**_WORKING_DIGITS % number.denominator == 0 and abs(number) < 1000:
        return numbers.in_full(number)
    return numbers.decimal(number, digits)


def _as_a_reader_works_it(node: Node, inputs: Inputs, digits: int) -> Fraction:
    if isinstance(node, Operation):
        return Fraction(node.apply(*(_as_a_reader_works_it(operand, inputs, digits) for operand in node.operands)))
    exact = node.exact(inputs)
    return exact if exact.denominator == 1 else numbers.as_shown(exact, digits)


def _reaches(result: Fraction, formula: Node, inputs: Inputs, digits: int) -> bool:
    try:
        return abs(_as_a_reader_works_it(formula, inputs, digits) / result - 1) <= _WORKING_ERROR
    except (EmptyDenominator, ValueError):  # rounded weights cancelled to nothing, or to less under a root
        return False


def _digits_to_reach(result: Fraction | None, formula: Node, inputs: Inputs) -> int:
    """Subtracting nearly equal terms cancels their leading digits, so the working then shows more of them."""
    digits = _WORKING_DIGITS
    subtracts = any(isinstance(node, Operation) and node.operator is Operator.DIFFERENCE for node in formula.walk())
    while subtracts and result and not _reaches(result, formula, inputs, digits):
        digits += 1
    return digits


def equation(name: Text, formula: Node, inputs: Inputs, *, is_share: bool, is_main: bool = False) -> Equation:
    """A formula worked from its symbols to its result."""
    value = Value.of(formula, inputs)
    digits = _digits_to_reach(value.exact, formula, inputs)
    steps: list[Piece] = [
        Token(show(name), "word"),
        lay_out(formula, _symbol, outlined=is_main),
        lay_out(formula, lambda leaf: _number(leaf, inputs, digits), outlined=is_main),
    ]
    if is_main and isinstance(formula, Operation) and formula.operator is Operator.QUOTIENT:
        steps.append(Stack(*(_number(operand, inputs, digits) for operand in formula.operands)))
    if value.exact is None:
        steps.append(Token(result_text(value, is_share=is_share), "result"))
    elif is_share:
        steps += [Token(_short(value.exact), "number")] * is_main + [Token(numbers.percent(value.exact), "result")]
    else:
        steps.append(Token(_short(value.exact), "result" if is_main else "number"))
    # A step that only repeats the one before it, as 1 / 10 can, teaches nothing.
    texts = ["", *map(plain_text, steps)]
    return Equation(tuple(step for i, step in enumerate(steps) if texts[i] != texts[i + 1]))


def _class_sums(estimate: Estimate) -> Iterator[Equation]:
    """Each sum over the classes that the formula uses, term by term."""
    evidence = estimate.evidence
    for variable in dict.fromkeys(node for node in estimate.measure.formula.walk() if isinstance(node, Variable)):
        if addends := evidence.spelled_out(variable.key):
            total = _number(variable, evidence.inputs, _WORKING_DIGITS)
            yield Equation((_symbol(variable), lay_out(addends, _symbol), total))


def explain(estimate: Estimate) -> Explanation:
    measure, inputs = estimate.measure, estimate.evidence.inputs
    terms = dict.fromkeys(node for node in measure.formula.walk() if isinstance(node, Term))
    return Explanation(
        name=show(measure.name),
        other_names=tr("also called {names}", names=measure.other_names) if measure.other_names else "",
        question=show(estimate.phrase(measure.question)),
        working=equation(measure.name, measure.formula, inputs, is_share=measure.is_share, is_main=True),
        terms=(*(equation(term.name, term.formula, inputs, is_share=False) for term in terms), *_class_sums(estimate)),
        other_forms=tuple(
            equation(form.name, form.formula, inputs, is_share=measure.is_share) for form in measure.other_forms
        ),
        reading=show(estimate.reading),
        interval=interval_text(estimate),
        matters=show(estimate.phrase(measure.matters)),
        misleads=show(estimate.phrase(measure.misleads)),
    )

"""Text that is not yet in any language: an English template and the values that fill it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias


@dataclass(frozen=True)
class Share:
    """An argument shown as a percentage."""

    value: Fraction | float
    in_full: bool = False  # for a share that the user gave, such as the confidence level

    def __str__(self) -> str:
        return f"{_short(100 * self.value)}%"


@dataclass(frozen=True)
class Numeral:
    """An argument that numbers a thing, such as a line, and so takes no thousands separator."""

    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class PValue:
    """An argument shown as "p = 0.035", or as a bound when it is tiny."""

    value: float

    def __str__(self) -> str:
        return f"p = {self.value:.3g}"


@dataclass(frozen=True)
class Message:
    template: str
    arguments: tuple[tuple[str, Argument], ...] = ()
    plural: str | None = None

    def bind(self, **arguments: Argument) -> Message:
        """Fill placeholders that were unknown where the message was declared."""
        return replace(self, arguments=tuple((arguments | dict(self.arguments)).items()))

    def __str__(self) -> str:
        """Plain English, for a program that uses the core alone."""
        arguments = dict(self.arguments)
        template = self.plural if self.plural and arguments["n"] != 1 else self.template
        return template.format_map({key: _plain(value) for key, value in arguments.items()})


# A str is the user's own text and is never altered. A float is shown in full, a Fraction rounded, a tuple as a list.
Argument: TypeAlias = "str | int | float | Fraction | Share | Numeral | PValue | Message | tuple[Argument, ...]"
Text: TypeAlias = str | Message


def _short(number: Fraction | float) -> str:
    """Four digits, or all of them where four would pass for a round number such as 100."""
    rounded = f"{float(number):.4g}"
    return rounded if "." in rounded else f"{float(number):.15g}"


def _plain(argument: Argument) -> str:
    if isinstance(argument, tuple):
        return ", ".join(map(_plain, argument))
    return _short(argument) if isinstance(argument, Fraction) else str(argument)


def msg(template: str, /, **arguments: Argument) -> Message:
    return Message(template, tuple(arguments.items()))


def joined(first: Message, *others: Message | None) -> Message:
    """Sentences one after another, less those that are None. Each must have its own placeholders filled."""
    for sentence in filter(None, others):
        first = msg("{first} {second}", first=first, second=sentence)
    return first


def msg_n(singular: str, plural: str, n: int, /, **arguments: Argument) -> Message:
    """A message whose form depends on a count, which its templates call {n}."""
    return Message(singular, (("n", n), *arguments.items()), plural)


def msg_forms(singular: str, plural: str, /) -> Message:
    """A message whose form depends on a count that is bound later."""
    return Message(singular, plural=plural)

"""What a report is made of. Every text here is plain, and each format escapes it in its own way."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from confusion_gui.present.explanation import Equation
from confusion_gui.present.tables import Table


@dataclass(frozen=True)
class Subheading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    is_aside: bool = False


@dataclass(frozen=True)
class Callout:
    headline: str
    detail: str
    is_warning: bool = False


@dataclass(frozen=True)
class Tabular:
    table: Table
    subheadings: Mapping[int, str] = field(default_factory=dict)  # by the row that each stands above
    repetitive: int | None = None  # a column of a few recurring phrases, which a narrow page turns into notes


@dataclass(frozen=True)
class Facts:
    pairs: Sequence[tuple[str, Sequence[str]]]  # each label has one or more texts


@dataclass(frozen=True)
class Formula:
    equation: Equation


@dataclass(frozen=True)
class Charts:
    """Left out by the formats that have no pictures."""

    captions: Mapping[str, str]  # by id in `present.figures`


Block: TypeAlias = Subheading | Paragraph | Callout | Tabular | Facts | Formula | Charts


@dataclass(frozen=True)
class Section:
    title: str
    blocks: tuple[Block, ...]


def paragraphs(*texts: str, is_aside: bool = False) -> Iterable[Paragraph]:
    """One for each text that is not empty."""
    return (Paragraph(text, is_aside) for text in texts if text)

"""What a report is made of. Every text here is plain, and each format escapes it in its own way."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from confusion_gui.present.explanation import Equation
from confusion_gui.present.tables import Table


class Subheading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    text: str
    is_aside: bool = False


class Callout(NamedTuple):
    headline: str
    detail: str
    is_warning: bool = False


class Tabular(NamedTuple):
    table: Table
    subheadings: Mapping[int, str] = MappingProxyType({})  # by the row that each stands above
    repetitive: int | None = None  # a column of a few recurring phrases, which a narrow page turns into notes


class Facts(NamedTuple):
    pairs: Sequence[tuple[str, Sequence[str]]]  # each label has one or more texts


class Formula(NamedTuple):
    equation: Equation


class Charts(NamedTuple):
    """Left out by the formats that have no pictures."""

    captions: Mapping[str, str]  # by id in `present.figures`


Block: TypeAlias = Subheading | Paragraph | Callout | Tabular | Facts | Formula | Charts


class Section(NamedTuple):
    title: str
    blocks: tuple[Block, ...]
    paging: Literal["flowing", "unbroken", "new_page"] = "flowing"  # on paper


def paragraphs(*texts: str, is_aside: bool = False) -> Iterable[Paragraph]:
    """One for each text that is not empty."""
    return (Paragraph(text, is_aside) for text in texts if text)

"""Rates as a paper or a leaflet prints them, and the tables that lie behind them."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from confusion_gui.core.cases import UNNAMED, Cases, ClassNames
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.document import Document
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import last_place, parse_count, parse_number, parse_percentage, parse_share

MAX_CASES = 10_000
RATE_IDS = tuple(each.id for each in MEASURES.values() if each.variables <= set(Cell) and each.interval)


class Rate(NamedTuple):
    """A measure's value as it was printed. `80%` and `80.0%` differ, in what may have been rounded to them."""

    measure_id: str
    text: str
    value: Fraction
    place: Fraction  # the worth of its last digit

    @property
    def said(self) -> Message:
        return msg("{measure} {value}", measure=MEASURES[self.measure_id].name, value=self.text)

    @property
    def bounds(self) -> tuple[Fraction, Fraction]:
        """The least and the most that round to it, a half going either way."""
        return self.value - self.place / 2, self.value + self.place / 2


class FittingTables(NamedTuple):
    """All the tables of so many cases that fit some rates. There is at least one."""

    cases: int
    rates: tuple[Rate, ...]
    number: int
    ranges: Mapping[Cell, tuple[int, int]]  # the least and the most of each count

    @property
    def only(self) -> Counts | None:
        """The table, where there is just one."""
        return Counts(**{cell.value: self.ranges[cell][0] for cell in Cell}) if self.number == 1 else None

    def document(self, names: ClassNames = UNNAMED) -> Document:
        """The only table, which says what it was rebuilt from."""
        assert self.only is not None
        rebuilt_from = tuple(rate.said for rate in self.rates)
        return Document(cases=replace(Cases.from_counts(self.only, names), rebuilt_from=rebuilt_from))


def parse_rate(measure_id: str, text: str, *, in_percent: bool = False) -> Rate:
    """A printed value of a measure. With `in_percent`, a share is in percent whether or not the sign is typed."""
    measure = MEASURES[measure_id]
    read = (parse_percentage if in_percent else parse_share) if measure.is_share else parse_number
    value, (least, most) = read(text), measure.range
    if not least <= value <= most:
        if measure.is_share:
            raise Refusal(msg("A rate must be from 0% to 100%."))
        raise Refusal(msg("It must be from {least} to {most}.", least=float(least), most=float(most)))
    adds_sign = in_percent and measure.is_share and not text.strip().endswith(("%", "٪", "％"))
    text = text.strip() + "%" * adds_sign
    return Rate(measure_id, text, value, last_place(text))


def parse_cases(text: str) -> int:
    """The number of cases to search the tables of."""
    cases = parse_count(text)
    if not 1 <= cases <= MAX_CASES:
        raise Refusal(msg("The search takes from 1 to {limit} cases.", limit=MAX_CASES))
    return cases

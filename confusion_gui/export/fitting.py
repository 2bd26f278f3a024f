"""Fits a table to a page that is so many characters wide, losing nothing."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from confusion_gui.export.characters import one_line, width, wrapped
from confusion_gui.present import numbers
from confusion_gui.present.report.blocks import Tabular

GAP = 2
_NARROWEST_TEXT = 18

Grid = list[list[str]]


class Panel(NamedTuple):
    """Some or all of a table's columns."""

    headings: list[str]
    rows: Grid
    widths: list[int]
    numeric: list[bool]

    def lines(self, row: Sequence[str]) -> list[tuple[str, ...]]:
        """The row with its cells wrapped."""
        return list(zip_longest(*map(wrapped, row, self.widths), fillvalue=""))


def fitted(block: Tabular, room: int) -> tuple[list[Panel], list[str]]:
    """The panels and the notes under them.

    In turn, until it fits: recurring phrases become notes, headings wrap, words wrap, and the columns are dealt
    into panels that each repeat the first.
    """
    table = block.table
    headings, *rows = ([one_line(cell) for cell in row] for row in (table.headings, *table.rows))
    for column in range(1, len(headings)):
        if not any(row[column] for row in rows):
            headings[column] = ""  # an empty column has no width, and is dealt to no panel
    notes: list[str] = []
    widths = _widths([headings, *rows])
    if _span(widths) > room and block.repetitive is not None:
        notes = _turn_into_notes(rows, block.repetitive)
        widths = _widths([headings, *rows])
    if _span(widths) > room:
        longest_words = [max(heading.split(), key=width, default="")[:_NARROWEST_TEXT] for heading in headings]
        _narrow(widths, _widths([longest_words, *rows]), room)
        _narrow(widths, [each if i in table.numeric else _NARROWEST_TEXT for i, each in enumerate(widths)], room)
    panels = [
        Panel(
            [headings[i] for i in columns],
            [[row[i] for i in columns] for row in rows],
            [widths[i] for i in columns],
            [i in table.numeric for i in columns],
        )
        for columns in _dealt(widths, room)
    ]
    return panels, notes


def _widths(rows: Grid) -> list[int]:
    return [max(map(width, column)) for column in zip(*rows, strict=True)]


def _span(widths: Sequence[int]) -> int:
    return sum(widths) + GAP * (len(widths) - 1)


def _turn_into_notes(rows: Grid, column: int) -> list[str]:
    phrases = dict.fromkeys(row[column] for row in rows if row[column])
    marks = {phrase: f"[{numbers.count(number)}]" for number, phrase in enumerate(phrases, 1)}
    for row in rows:
        row[column] = marks.get(row[column], "")
    return [f"{mark} {phrase}" for phrase, mark in marks.items()]


def _narrow(widths: list[int], least: list[int], room: int) -> None:
    """Take from whichever column has the most to spare."""
    widths[:] = (min(each, max(room, floor)) for each, floor in zip(widths, least, strict=True))
    while _span(widths) > room:
        column = max(range(len(widths)), key=lambda i: widths[i] - least[i])
        if widths[column] <= least[column]:
            return
        widths[column] -= 1


def _dealt(widths: list[int], room: int) -> list[list[int]]:
    panels = [[0]]
    for column in filter(widths.__getitem__, range(1, len(widths))):
        if len(panels[-1]) > 1 and _span([widths[i] for i in (*panels[-1], column)]) > room:
            panels.append([0])
        panels[-1].append(column)
    return panels

"""A matrix as it was found, before its cells are read as counts."""

from dataclasses import dataclass

from confusion_gui.core.plan import Axis
from confusion_gui.data.formats.table import Grid

DEEPEST_HEADER = 40


@dataclass(frozen=True)
class Found:
    cells: Grid
    rows: list[str] | None = None  # names; both sides have them, or neither
    columns: list[str] | None = None
    rows_are: Axis | None = None  # by the file's own words
    bracketed: bool = False
    had_gaps: bool = False  # cells with no number, which now hold 0
    titles: tuple[str, ...] = ()  # texts that may name its model, the nearest first

"""The arithmetic over columns of scores, with numpy alone."""

from confusion_gui.data.scores.column import ScoreColumn
from confusion_gui.data.scores.joint import tally_rows
from confusion_gui.data.scores.rows import RowArrays

__all__ = ["RowArrays", "ScoreColumn", "tally_rows"]

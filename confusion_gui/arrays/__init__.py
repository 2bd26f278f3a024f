"""The arithmetic over columns of scores, with numpy alone."""

from confusion_gui.arrays.score_column import ScoreColumn
from confusion_gui.arrays.scored_rows import RowArrays
from confusion_gui.arrays.tally import tally_rows

__all__ = ["RowArrays", "ScoreColumn", "tally_rows"]

"""What can become of a row."""

from enum import IntEnum, auto

import numpy as np

from confusion_gui.arrays.chunks import Integers
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal

FIRST_LINES = 5


class RowStatus(IntEnum):
    USED = 0
    BLANK = auto()  # not a row at all, and so not counted
    MALFORMED = auto()
    HEADER = auto()
    NUMBERED_HEADER = auto()
    UNITS = auto()
    TOTALS = auto()
    NO_COUNT = auto()
    NO_ID = auto()
    NOT_PREDICTED = auto()
    NOT_IN_TRUTH = auto()
    NO_ACTUAL = auto()
    NO_PREDICTION = auto()
    NO_SCORE = auto()
    NO_RUN = auto()
    FILTERED = auto()
    OTHER_SPLIT = auto()


REASONS = {
    RowStatus.MALFORMED: msg("the wrong number of fields"),
    RowStatus.HEADER: msg("a repeat of the header"),
    RowStatus.NUMBERED_HEADER: msg("a header of 0, in a file that is one row longer than another"),
    RowStatus.UNITS: msg("units under the header"),
    RowStatus.TOTALS: msg("totals or a summary"),
    RowStatus.NO_COUNT: msg("no count"),
    RowStatus.NO_ID: msg("no id"),
    RowStatus.NOT_PREDICTED: msg("an id that is missing from the predictions"),
    RowStatus.NOT_IN_TRUTH: msg("an id that is missing from the actual labels"),
    RowStatus.NO_ACTUAL: msg("no actual label"),
    RowStatus.NO_PREDICTION: msg("no predicted label"),
    RowStatus.NO_SCORE: msg("no readable score"),
    RowStatus.NO_RUN: msg("no model or run named"),
    RowStatus.FILTERED: msg("outside the filter"),
    RowStatus.OTHER_SPLIT: msg("outside the split on show"),
}
ON_PURPOSE = (RowStatus.FILTERED, RowStatus.OTHER_SPLIT)
UNPREDICTED = (RowStatus.NOT_PREDICTED, RowStatus.NO_PREDICTION, RowStatus.NO_SCORE)
# By status, whether the row is a case of the first file, and so belongs to some split.
OF_A_CASE = np.isin(list(RowStatus), (RowStatus.USED, RowStatus.NO_ACTUAL, RowStatus.NO_RUN, *UNPREDICTED))


def nothing_usable(statuses: Integers, rows: Integers) -> Refusal:
    """The refusal of a table with no usable row. `rows` says how many rows each of the statuses stands for."""
    real = statuses != RowStatus.BLANK
    if not real.any():
        return Refusal(msg("The table is empty: there are no rows under its header."))
    kept = real & (statuses != RowStatus.FILTERED)
    if (real & ~kept).any() and not OF_A_CASE[statuses[kept]].any():
        return Refusal(msg("The filter leaves no rows."), settings=("where",))
    real = kept
    reason = REASONS[RowStatus(int(np.bincount(statuses[real], rows[real]).argmax()))]
    message = msg("No row can be used. The commonest cause: {reason}.", reason=reason)
    return Refusal(message, settings=("actual", "predicted"))

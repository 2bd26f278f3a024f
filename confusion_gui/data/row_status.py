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
    UNITS = auto()
    TOTALS = auto()
    NO_COUNT = auto()
    NO_ID = auto()
    NOT_PREDICTED = auto()
    NOT_IN_TRUTH = auto()
    NO_ACTUAL = auto()
    NO_PREDICTION = auto()
    NO_SCORE = auto()


REASONS = {
    RowStatus.MALFORMED: msg("the wrong number of fields"),
    RowStatus.HEADER: msg("a repeat of the header"),
    RowStatus.UNITS: msg("units under the header"),
    RowStatus.TOTALS: msg("totals or a summary"),
    RowStatus.NO_COUNT: msg("no count"),
    RowStatus.NO_ID: msg("no id"),
    RowStatus.NOT_PREDICTED: msg("an id that is missing from the predictions"),
    RowStatus.NOT_IN_TRUTH: msg("an id that is missing from the actual labels"),
    RowStatus.NO_ACTUAL: msg("no actual label"),
    RowStatus.NO_PREDICTION: msg("no predicted label"),
    RowStatus.NO_SCORE: msg("no readable score"),
}


def nothing_usable(statuses: Integers, rows: Integers) -> Refusal:
    """`rows` says how many rows each of the statuses stands for."""
    real = statuses != RowStatus.BLANK
    if not real.any():
        return Refusal(msg("The table is empty: there are no rows under its header."))
    reason = REASONS[RowStatus(int(np.bincount(statuses[real], rows[real]).argmax()))]
    message = msg("No row can be used. The commonest cause: {reason}.", reason=reason)
    return Refusal(message, settings=("actual", "predicted"))

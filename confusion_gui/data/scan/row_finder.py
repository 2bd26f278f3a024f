"""What a document keeps of its reading, to find its rows again."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays.chunks import Integers
from confusion_gui.data.scan.label_codes import LabelCodes
from confusion_gui.data.scan.reader import RowReader


@dataclass(frozen=True, eq=False)
class RowFinder:
    reader: RowReader
    codes: LabelCodes
    used: NDArray[np.uint8] | None = None  # a bit for each row, where arrays of scores leave some rows out

    def rows_of(self, entries: Integers) -> Integers:
        """The rows that these entries of the arrays of scores came from."""
        return entries if self.used is None else np.flatnonzero(np.unpackbits(self.used))[entries]

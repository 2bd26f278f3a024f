"""What a document keeps of its reading, to find its rows again."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays.chunks import Integers
from confusion_gui.data.scan.label_codes import LabelCodes
from confusion_gui.data.scan.pivot import ABSENT
from confusion_gui.data.scan.reader import RowReader


@dataclass(frozen=True, eq=False)
class RowFinder:
    reader: RowReader
    codes: LabelCodes
    used: NDArray[np.uint8] | None = None  # a bit for each row, where the cases' arrays leave some rows out
    runs: Integers | None = None  # for each run, the used row of each case

    def rows_of(self, entries: Integers, model: int) -> Integers:
        """The rows that these entries of a model's arrays came from."""
        if self.runs is not None:
            entries = self.runs[model // len(self.reader.schema.models), entries]
            entries = entries[entries != ABSENT]
        return entries if self.used is None else np.flatnonzero(np.unpackbits(self.used))[entries]

    def rows_of_run(self, model: int) -> Integers | None:
        """All of a model's rows, where each row is one run's."""
        return None if self.runs is None else self.rows_of(np.arange(self.runs.shape[1]), model)

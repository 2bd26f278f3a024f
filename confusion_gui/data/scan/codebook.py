"""One number for each spelling in a column, the same in every block."""

from collections.abc import Sequence

import numpy as np

from confusion_gui.arrays.chunks import Integers
from confusion_gui.data.limits import MAX_SPELLINGS


class TooManySpellings(Exception):
    """A column that was taken for labels has more values than labels may have."""


class Codebook:
    def __init__(self) -> None:
        self._codes: dict[str, int] = {}

    @property
    def spellings(self) -> list[str]:
        return list(self._codes)

    def codes_of(self, spellings: Sequence[str]) -> Integers:
        codes = [self._codes.setdefault(text, len(self._codes)) for text in spellings]
        if len(self._codes) > MAX_SPELLINGS:
            raise TooManySpellings
        return np.array(codes, np.int16)

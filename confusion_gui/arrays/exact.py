"""Sums of products of whole numbers, exact however large they grow."""

import numpy as np
from numpy.typing import NDArray

from confusion_gui.arrays.chunks import CHUNK, Integers

_LIMB = (63 - CHUNK.bit_length()) // 2  # bits, so that a chunk of products of two still adds up within 63


def exact_dots(left: Integers, right: Integers) -> NDArray[np.object_]:
    """Each left row's dot product with each right row, as Python's ints. A row is one chunk, with nothing negative."""
    dots = np.zeros((len(left), len(right)), object)
    rights = _limbs(right)
    for i, one in enumerate(rights if left is right else _limbs(left)):
        for j, other in enumerate(rights):
            dots += np.einsum("ik,jk", one, other).astype(object) << _LIMB * (i + j)
    return dots


def _limbs(numbers: Integers) -> list[Integers]:
    return [numbers >> shift & (2**_LIMB - 1) for shift in range(0, int(numbers.max(initial=0)).bit_length(), _LIMB)]

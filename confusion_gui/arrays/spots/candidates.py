"""Every condition and pair of conditions, with the cases and errors of each, counted from the features' bins."""

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, Mask
from confusion_gui.arrays.spots.exact_test import Errors
from confusion_gui.arrays.spots.features import Feature

_SLOTS = 128  # for one feature: a right and a wrong one for each bin


class SpotCandidates:
    """Numbered from 0: first each condition alone, then the pairs. `first` and `second` index `conditions`."""

    def __init__(self, features: Sequence[Feature], paired: Sequence[int], errors: Errors) -> None:
        """Pairs are made of the features at the places in `paired`."""
        self._features, self._errors = features, errors
        self.conditions = [condition for feature in features for condition in feature.conditions]
        sizes = [len(feature.conditions) for feature in features]
        self.owners = np.repeat(np.arange(len(features)), sizes)
        self._starts = np.cumsum([0, *sizes])
        self._pairs = {pair: self._pairs_of(*pair) for pair in combinations_with_replacement(paired, 2)}
        alone = np.arange(len(self.conditions))
        self.first, self.second = (
            np.concatenate([alone, *(own[side] + self._starts[pair[side]] for pair, own in self._pairs.items())])
            for side in (0, 1)
        )

    def _pairs_of(self, one: int, other: int) -> tuple[Integers, ...]:
        """Any two conditions of two features; of one feature, those that bound a range."""
        ours, theirs = self._features[one], self._features[other]
        if one != other:
            return np.nonzero(np.ones((len(ours.conditions), len(theirs.conditions))))
        signs = np.array([condition.sign for condition in ours.conditions])
        return np.nonzero(np.outer(signs == ">=", signs == "<") & (ours.members @ ours.members.T))

    def parts(self, candidate: int) -> list[int]:
        return list(dict.fromkeys((int(self.first[candidate]), int(self.second[candidate]))))

    def rows(self, candidate: int) -> Mask:
        masks: list[Mask] = []
        for part in self.parts(candidate):
            feature = self._features[self.owners[part]]
            masks.append(feature.members[part - self._starts[self.owners[part]]].take(feature.bins))
        return masks[0] & masks[-1]

    def count(self, rows: Mask | slice, progress: Callable[[float], object]) -> Floats:
        """Of these rows, each candidate's right cases and, in a second row, its errors."""
        is_error, counts = self._errors.is_error[rows], self._errors.counts
        counts = None if counts is None else counts[rows]
        bins = [feature.bins[rows] for feature in self._features]
        slots = [2 * own + is_error for own in bins]
        members = [feature.members.astype(np.float64) for feature in self._features]
        tables = [
            (own @ np.bincount(slot, counts, _SLOTS).reshape(-1, 2)[: own.shape[1]]).T
            for own, slot in zip(members, slots, strict=True)
        ]
        for done, ((one, other), (firsts, seconds)) in enumerate(self._pairs.items()):
            progress(done / len(self._pairs))
            if len(firsts):
                height, width = members[one].shape[1], members[other].shape[1]
                crossed = np.bincount(bins[one] * np.int16(_SLOTS) + slots[other], counts, height * _SLOTS)
                by_bin = crossed.reshape(height, -1, 2)[:, :width].transpose(2, 0, 1)
                tables.append((members[one] @ by_bin @ members[other].T)[:, firsts, seconds])
        return np.concatenate(tables, axis=1)


def excess(inside: Floats, whole: Floats) -> Floats:
    """The signed root of the G statistic, about a normal z, for more errors inside than in the rest of the whole.

    Both have right cases in their first row and errors in their second.
    """
    cases, total = inside.sum(axis=0), whole.sum(axis=0)
    g = np.zeros(inside.shape[1])
    with np.errstate(divide="ignore", invalid="ignore"):
        for seen, size in ((inside, cases), (whole - inside, total - cases)):
            g += 2 * np.where(seen > 0, seen * np.log(seen * total / (whole * size)), 0).sum(axis=0)
    z: Floats = np.copysign(np.sqrt(g.clip(0)), inside[1] * total - whole[1] * cases)
    return z

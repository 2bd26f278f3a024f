"""What is known of each row apart from any model: its class, its group, and how much it counts."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers, chunks, run_starts
from confusion_gui.arrays.weights import FixedPoint
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.tally import GROUP, MISSING

MAX_CASES = 4 * 10**18  # twice this still fits 64 bits, as a count of half cases must


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Sample:
    """Parallel arrays, one entry for each row. Classes, groups and clusters are given by index."""

    actual: Integers
    dimensions: Mapping[str, Integers] = field(default_factory=dict)
    counts: Integers | None = None  # how many cases each row stands for
    weights: Floats | None = None  # the sampling weight of each of those cases
    cluster: Integers | None = None

    def __post_init__(self) -> None:
        if self.counts is not None and self.counts.sum(dtype=np.float64) > MAX_CASES:
            raise Refusal(msg("The counts add up to more than {limit} cases.", limit=MAX_CASES))

    @cached_property
    def fixed_weights(self) -> FixedPoint | None:
        return None if self.weights is None else FixedPoint.of(self.weights, self.counts)

    @cached_property
    def cluster_count(self) -> int:
        return 0 if self.cluster is None else int(self.cluster.max(initial=-1)) + 1

    def amounts(self, rows: Integers) -> Integers:
        """How much each of these rows counts: its weight in fixed point, or else its cases."""
        source = self.counts if self.fixed_weights is None else self.fixed_weights
        return np.broadcast_to(np.int64(1), len(rows)) if source is None else source[rows]

    @cached_property
    def group_members(self) -> dict[int, Integers]:
        """The row numbers of each group that has any."""
        codes = self.dimensions.get(GROUP)
        if codes is None:
            return {}
        pieces: defaultdict[int, list[Integers]] = defaultdict(list)
        for chunk in chunks(len(codes), sorting=True):
            order = np.argsort(codes[chunk], kind="stable")
            groups = codes[chunk][order]
            starts = run_starts(groups)
            numbers = np.split(self.row_numbers(order, chunk), starts[1:])
            for group, piece in zip(groups[starts].tolist(), numbers, strict=True):
                pieces[group].append(piece)
        return {group: np.concatenate(pieces[group]) for group in sorted(pieces) if group != MISSING}

    def row_numbers(self, positions: Integers, chunk: slice) -> Integers:
        """The rows at these positions of a chunk, as 32-bit integers where they fit."""
        numbers: Integers = positions + chunk.start
        return numbers.astype(np.int32) if len(self.actual) <= np.iinfo(np.int32).max else numbers

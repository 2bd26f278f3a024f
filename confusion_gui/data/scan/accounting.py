"""How many rows were used, and why each of the others was not."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Mask
from confusion_gui.core.message import Message
from confusion_gui.core.source import LeftOut
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.row_status import FIRST_LINES, REASONS, RowStatus
from confusion_gui.data.scan.combinations import Scan
from confusion_gui.data.scan.label_codes import LabelCodes
from confusion_gui.data.scan.reader import line_of


class Account(NamedTuple):
    rows_used: int
    left_out: tuple[LeftOut, ...]
    partly_used: tuple[LeftOut, ...]  # rows that only some results could use


def account(scan: Scan, codes: LabelCodes, progress: Progress) -> Account:
    rows, suspects = (codes.apply(own.entries, scan.spellings) for own in (scan.rows, scan.suspects))
    wholly = [(reason, rows.statuses == status, suspects.statuses == status) for status, reason in REASONS.items()]
    partly = [
        (reason, mask, few) for (reason, mask), (_, few) in zip(codes.gaps(rows), codes.gaps(suspects), strict=True)
    ]
    places = np.unique(np.concatenate([scan.suspects.counts[few][:FIRST_LINES] for _, _, few in (*wholly, *partly)]))
    line = dict(zip(places.tolist(), map(line_of, scan.reader.fetch(places, progress)), strict=True))

    def listed(reasons: Sequence[tuple[Message, Mask, Mask]]) -> tuple[LeftOut, ...]:
        return tuple(
            LeftOut(
                reason,
                int(scan.rows.counts[mask].sum()),
                tuple(line[at] for at in scan.suspects.counts[few][:FIRST_LINES].tolist()),
            )
            for reason, mask, few in reasons
            if mask.any()
        )

    return Account(int(scan.rows.counts[rows.statuses == RowStatus.USED].sum()), listed(wholly), listed(partly))

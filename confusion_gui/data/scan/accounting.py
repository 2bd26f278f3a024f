"""How many rows were used, and why each of the others was not."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from confusion_gui.arrays.chunks import Mask
from confusion_gui.core.cases import Cases
from confusion_gui.core.message import Message
from confusion_gui.core.source import LeftOut
from confusion_gui.core.tally import MISSING
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.labels.classes import may_be_gap
from confusion_gui.data.labels.spelling import key_of
from confusion_gui.data.row_status import FIRST_LINES, ON_PURPOSE, REASONS, UNPREDICTED, RowStatus
from confusion_gui.data.scan.combinations import Scan
from confusion_gui.data.scan.label_codes import LabelCodes
from confusion_gui.data.scan.reader import lines_of

_UNMATCHED = (RowStatus.NOT_IN_TRUTH, RowStatus.NO_ID, RowStatus.MALFORMED)  # cases whose two sides cannot be paired


class Account(NamedTuple):
    rows_used: int
    left_out: tuple[LeftOut, ...]
    partly_used: tuple[LeftOut, ...]  # rows that only some results could use


def account(scan: Scan, codes: LabelCodes, progress: Progress) -> Account:
    rows, suspects = (codes.apply(own.entries, scan.spellings) for own in (scan.rows, scan.suspects))
    wholly = [
        (reason, rows.statuses == status, suspects.statuses == status)
        for status, reason in REASONS.items()
        if status not in ON_PURPOSE
    ]
    partly = [
        (reason, mask, few) for (reason, mask), (_, few) in zip(codes.gaps(rows), codes.gaps(suspects), strict=True)
    ]
    places = np.concatenate([scan.suspects.counts[few][:FIRST_LINES] for _, _, few in (*wholly, *partly)])
    line = dict(zip(places.tolist(), lines_of(scan.reader.fetch(places, progress)), strict=True))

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

    def count(status: RowStatus) -> int:
        return int(scan.rows.counts[rows.statuses == status].sum())

    chosen = (LeftOut(REASONS[status], count(status), on_purpose=True) for status in ON_PURPOSE if count(status))
    return Account(count(RowStatus.USED), (*chosen, *listed(wholly)), listed(partly))


def with_lost_cases(cases: Cases, scan: Scan, codes: LabelCodes) -> Cases:
    """The cases, with how many more had no prediction, by class, or no truth to be matched with."""
    statuses = codes.apply(scan.cases.entries, scan.spellings).statuses
    # A run's own gaps stay among its predictions.
    is_lost = np.isin(statuses, UNPREDICTED) & (not codes.schema.columns("runs"))
    unpredicted: Counter[int] = Counter()
    for code, count in zip(
        scan.cases.entries.labels[0][is_lost].tolist(), scan.cases.counts[is_lost].tolist(), strict=True
    ):
        text = scan.spellings[0][code]
        index = codes.classes.index_of_key(key_of(text))
        if count and (index is not None or not may_be_gap(key_of(text))):
            unpredicted[MISSING if index is None else index] += count
    unmatched = scan.rows.counts[np.isin(scan.rows.entries.statuses, _UNMATCHED)].sum()
    return replace(cases, unpredicted=dict(unpredicted), unmatched=int(unmatched))

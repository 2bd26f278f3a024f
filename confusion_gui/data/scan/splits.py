"""The splits that have rows to report, in the order that they are preferred."""

from dataclasses import replace
from typing import NamedTuple

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption, Purpose
from confusion_gui.data.infer.split import PURPOSES, purposes
from confusion_gui.data.labels.meaning import yes_and_no
from confusion_gui.data.labels.spelling import key_of
from confusion_gui.data.row_status import RowStatus
from confusion_gui.data.scan.combinations import Scan
from confusion_gui.data.scan.label_codes import LabelCodes


class SplitRows(NamedTuple):
    name: str
    purpose: Purpose
    codes: LabelCodes  # under which only its rows are used
    assumption: Assumption


def find_splits(scan: Scan, codes: LabelCodes) -> list[SplitRows]:
    """Test rows first, then validation rows, then training rows. There are none without a split column."""
    column = codes.schema.column("split")
    if column is None:
        return []
    (slot,) = codes.schema.slots("split")
    coded = codes.apply(scan.rows.entries, scan.spellings)
    used = set(coded.labels[slot][coded.statuses == RowStatus.USED].tolist())
    column = column.seeing(codes.levels[slot].codes)
    purpose_of = purposes(column)
    is_flag = bool(yes_and_no(column.keys, all_clear=False))
    found = []
    for code, value in enumerate(map(str, codes.levels[slot].names)):
        if code in used and (purpose := purpose_of.get(key_of(value))):
            if purpose == "training":
                text = msg("Only the training rows are reported (“{column}” is “{value}”), and those flatter a model.")
            else:
                text = msg("Only the rows where “{column}” is “{value}” are reported.")
            stated = Assumption("split", text.bind(column=column.title, value=value), "split")
            name = f"{column.title} = {value}" if is_flag else value
            found.append(SplitRows(name, purpose, replace(codes, split=code), stated))
    if not found:
        message = msg("No row that can be used has a value in “{name}”.", name=column.title)
        raise Refusal(message, settings=("split",))
    return sorted(found, key=lambda split: (PURPOSES.index(split.purpose), key_of(split.name) != "test"))

"""Counts as they are written in a table's cells."""

import re
from collections.abc import Sequence

from confusion_gui.core.cases import NEGATIVE, POSITIVE
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import MAX_COUNT, parse_count
from confusion_gui.data.labels.classes import ClassIndex
from confusion_gui.data.labels.spelling import is_number, tidy

UNNAMED_CLASSES = ClassIndex((POSITIVE, NEGATIVE), ())
# `20 (66.7%)`, `20 (TP)` and `TP = 20` each hold 20.
_REMARKS = re.compile(r"(?<=\d)\s*\(.*\)$|^[TF][PN]\s*[=:]\s*|(?<=\d),0{1,2}$")
_SHARE = re.compile(r".*%|\d*[.,](?!\d{3}$)\d*[1-9]\d*|0[.,]\d*[1-9]\d*|[\d.]+e-\d*[1-9]\d*")


def bare(cell: str) -> str:
    return cell if cell.isdigit() else _REMARKS.sub("", tidy(cell))


def is_figure(cell: str) -> bool:
    return cell.isdecimal() or is_number(bare(cell))


def counts_in(cells: Sequence[str]) -> list[int]:
    return [int(cell) if len(cell) < len(str(MAX_COUNT)) and cell.isdecimal() else _count(cell) for cell in cells]


def is_share(cell: str) -> bool:
    return _SHARE.fullmatch(bare(cell)) is not None


def _count(cell: str) -> int:
    if is_share(cell):
        raise shares_refusal(cell)
    try:
        return parse_count(bare(cell))
    except Refusal as refusal:
        message = msg("The table holds “{cell}” where a count belongs. {why}", cell=cell[:40], why=refusal.message)
        raise Refusal(message) from None


def shares_refusal(cell: str) -> Refusal:
    return Refusal(
        msg(
            "The table holds shares or percentages, such as “{cell}”, not counts. Save it without normalising.",
            cell=cell[:40],
        )
    )


def cut_short() -> Refusal:
    return Refusal(msg("Part of this table was left out when it was printed. Save all of it as CSV."))


def several_matrices() -> Refusal:
    return Refusal(msg("There are several matrices here. Keep one, or paste the one you want."))

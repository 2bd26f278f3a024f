"""The file that "Save counts" writes, in both directions. docs/export.md describes it."""

import csv
import io
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import parse_count

VERSION = 2
_MARK = re.compile(r'"?Confusion counts v(?P<version>\d{1,4}) \((?P<note>[^)]*)\)"?(?P<separator>[,;\t])')
_POSITIVE = re.compile(r"class (\d{1,4}) is positive")


class SavedCounts(NamedTuple):
    labels: Sequence[str]
    rows: Sequence[Sequence[int]]  # actual classes
    positive: int | None  # with two classes, the first


def counts_csv(saved: SavedCounts) -> str:
    """The file's text. Two classes are written as version 1, which every release opens.

    No cell starts or ends with a name, so a spreadsheet neither runs one as a formula nor rewrites it.
    """
    if len(saved.labels) == 2:
        mark = "v1 (positive class first)"
    else:
        mark = "v2 (all classes)" if saved.positive is None else f"v2 (class {saved.positive + 1} is positive)"
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([f"Confusion counts {mark}", *(f"Predicted [{label}]" for label in saved.labels)])
    writer.writerows([f"Actual [{label}]", *row] for label, row in zip(saved.labels, saved.rows, strict=True))
    return text.getvalue()


def read_counts_csv(text: str) -> SavedCounts | None:
    """The saved counts, or None where the text is not, or no longer, in this format."""
    mark = _MARK.match(text)
    if not mark:
        return None
    if (version := int(mark["version"])) > VERSION:
        raise Refusal(
            msg("These counts are in format {version}, which needs a newer program.", version=Numeral(version))
        )
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=mark["separator"])
    header, *rows = [cells for line in lines if (cells := [cell for cell in line if cell])]
    labels = [name.removeprefix("Predicted [").removesuffix("]") for name in header[1:]]
    is_square = len(labels) >= 2 and all(len(row) == len(header) for row in rows)
    if not is_square or [row[0] for row in rows] != [f"Actual [{label}]" for label in labels]:
        return None
    number = int(chosen[1]) if (chosen := _POSITIVE.fullmatch(mark["note"])) else 0
    positive = 0 if len(labels) == 2 else number - 1 if 1 <= number <= len(labels) else None
    parse = cache(parse_count)  # a large matrix is mostly the same few numbers
    return SavedCounts(labels, [list(map(parse, row[1:])) for row in rows], positive)

"""The file that "Save counts" writes, in both directions. docs/files.md describes it."""

import csv
import io
import re

from confusion_gui.core.counts import Counts
from confusion_gui.core.message import Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import parse_count

VERSION = 1
_MARK = re.compile(r'"?Confusion counts v(?P<version>\d{1,4}) \([^)]*\)"?(?P<separator>[,;\t])')


def counts_csv(counts: Counts, positive: str, negative: str) -> str:
    """No cell starts or ends with a name, so a spreadsheet neither runs one as a formula nor rewrites it."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC).writerows(
        [
            [
                f"Confusion counts v{VERSION} (positive class first)",
                f"Predicted [{positive}]",
                f"Predicted [{negative}]",
            ],
            [f"Actual [{positive}]", counts.tp, counts.fn],
            [f"Actual [{negative}]", counts.fp, counts.tn],
        ]
    )
    return text.getvalue()


def read_counts_csv(text: str) -> tuple[Counts, str, str] | None:
    """The counts and the positive and negative names, or None where the text is not, or no longer, in this format."""
    mark = _MARK.match(text)
    if not mark:
        return None
    if (version := int(mark["version"])) > VERSION:
        raise Refusal(
            msg("These counts are in format {version}, which needs a newer program.", version=Numeral(version))
        )
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=mark["separator"])
    match [cells for row in rows if (cells := [cell for cell in row if cell])]:
        case [[_, first, second], [first_row, tp, fn], [second_row, fp, tn]]:
            positive, negative = (name.removeprefix("Predicted [").removesuffix("]") for name in (first, second))
            if (first_row, second_row) == (f"Actual [{positive}]", f"Actual [{negative}]"):
                counts = Counts(tp=parse_count(tp), fn=parse_count(fn), fp=parse_count(fp), tn=parse_count(tn))
                return counts, positive, negative
    return None

"""The file that "Save counts" writes."""

from confusion_gui.core.cases import Cases, ClassNames
from confusion_gui.core.document import Document
from confusion_gui.core.saved_counts import read_counts_csv
from confusion_gui.data.labels.classes import Classes
from confusion_gui.data.reading import Reading


def read_saved_counts(reading: Reading) -> Document | None:
    saved = read_counts_csv(reading.tables[0].text)
    if saved is None:
        return None
    counts, positive, negative = saved
    plan = reading.plan
    reading.labels = (positive, negative)
    reading.guess(rows_are=plan.rows_are or "actual")
    cases = Cases.from_counts(
        counts.transposed() if plan.rows_are == "predicted" else counts, ClassNames(*reading.labels)
    )
    swapped = plan.positive not in (None, "", positive)
    chosen = Classes(cases.labels, ()).find(plan.positive or "", "positive") if swapped else 0
    return reading.document(cases, chosen, "matrix", rows_used=2)

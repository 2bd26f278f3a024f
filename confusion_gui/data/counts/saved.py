"""The file that "Save counts" writes."""

from confusion_gui.core.cases import Cases, ClassNames
from confusion_gui.core.message import msg
from confusion_gui.core.plan import Guess, ImportPlan
from confusion_gui.core.saved_counts import read_counts_csv
from confusion_gui.data.formats.table import Table
from confusion_gui.data.labels.classes import ClassIndex
from confusion_gui.data.loaded import Loaded, choices_of, loaded_counts, offering


def read_saved_counts(table: Table, plan: ImportPlan) -> Loaded | None:
    saved = read_counts_csv(table.text)
    if saved is None:
        return None
    counts, positive, negative = saved
    guesses = [Guess("rows_are", plan.rows_are or "actual", msg("the file says so"))]
    cases = Cases.from_counts(
        counts.transposed() if plan.rows_are == "predicted" else counts, ClassNames(positive, negative)
    )
    swapped = plan.positive not in (None, "", positive)
    with offering(choices_of(plan, guesses, cases.labels)):
        chosen = ClassIndex(cases.labels, ()).find(plan.positive or "", "positive") if swapped else 0
    return loaded_counts(plan, cases, chosen, "matrix", rows_used=2, guesses=guesses)

"""The file that "Save counts" writes."""

from dataclasses import replace

from confusion_gui.core.cases import Cases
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
    guesses = [Guess("rows_are", plan.rows_are or "actual", msg("the file says so"))]
    rows = list(zip(*saved.rows, strict=True)) if plan.rows_are == "predicted" else saved.rows
    labels = ClassIndex(tuple(saved.labels), ()).in_order(plan.class_order).labels
    # By place, unless an order is asked for: two typed classes may have one name.
    places = [saved.labels.index(own) if own in saved.labels else None for own in labels]
    places = places if plan.class_order else list(range(len(labels)))
    cells = [[0 if actual is None or said is None else rows[actual][said] for said in places] for actual in places]
    cases = Cases.from_rows(labels, cells)
    chosen = None if saved.positive is None and not cases.is_binary else places.index(saved.positive or 0)
    if plan.positive and (chosen is None or plan.positive != labels[chosen]):
        with offering(choices_of(plan, guesses, cases.labels)):
            chosen = ClassIndex(cases.labels, ()).find(plan.positive, "positive")
    elif saved.positive is not None and not cases.is_binary:  # the user chose it, as a plan's own is chosen
        plan = replace(plan, positive=saved.labels[saved.positive])
    return loaded_counts(plan, cases, chosen, "matrix", rows_used=len(rows), guesses=guesses)

"""The file that "Save counts" writes."""

from dataclasses import replace

from confusion_gui.core.cases import Cases
from confusion_gui.core.message import Text, msg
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
    cells: dict[tuple[Text, Text], int] = {
        (actual, said): n
        for actual, row in zip(saved.labels, rows, strict=True)
        for said, n in zip(saved.labels, row, strict=True)
    }
    cases = Cases.from_rows(labels, [[cells.get((actual, said), 0) for said in labels] for actual in labels])
    chosen = labels.index(saved.labels[saved.positive or 0])
    if plan.positive and plan.positive != labels[chosen]:
        with offering(choices_of(plan, guesses, cases.labels)):
            chosen = ClassIndex(cases.labels, ()).find(plan.positive, "positive")
    elif saved.positive is not None and not cases.is_binary:  # the user chose it, as a plan's own is chosen
        plan = replace(plan, positive=saved.labels[saved.positive])
    return loaded_counts(plan, cases, chosen, "matrix", rows_used=len(rows), guesses=guesses)

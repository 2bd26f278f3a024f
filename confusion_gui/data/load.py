"""From an import plan to a document."""

from contextlib import suppress

import pyarrow as pa

from confusion_gui.core.document import Document
from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.cases.layout import read_cases
from confusion_gui.data.counts.matrix import read_matrix
from confusion_gui.data.counts.named_counts import read_named_counts
from confusion_gui.data.counts.saved import read_saved_counts
from confusion_gui.data.faults import refusing, refusing_faults
from confusion_gui.data.formats.container import Container, open_container
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table
from confusion_gui.data.labels.classes import quoted
from confusion_gui.data.question import Question
from confusion_gui.data.reading import Reading

# Each returns None for a table that is not of its kind. Whatever none of them claims is rows of cases.
COUNT_LAYOUTS = (read_saved_counts, read_named_counts, read_matrix)


def load(plan: ImportPlan, progress: Progress = lambda _: None) -> Document:
    """Raises a Refusal, or whatever `progress` raises to cancel."""
    containers = []
    for source in plan.inputs:
        with refusing(source.name, progress) as report:
            containers.append(open_container(source, plan.encoding, report))
    try:
        with refusing(plan.inputs[0].name, progress) as report:
            return _first_usable_sheet(plan, containers, report)
    finally:
        pa.default_memory_pool().release_unused()


def _first_usable_sheet(plan: ImportPlan, containers: list[Container], progress: Progress) -> Document:
    first, *later = containers
    others = []
    for source, container in zip(plan.inputs[1:], later, strict=True):
        with refusing_faults(source.name):
            others.append(_first_filled_sheet(container))
    refusals = []
    for sheet in _sheets_to_try(plan, first.sheets):
        reading = Reading(plan, (), progress, first.sheets)
        if first.sheets:
            reading.guess(sheet=sheet)
        if len(first.sheets) > 1 and not plan.sheet:
            text = msg("Sheet “{sheet}” is the first that could be used.", sheet=sheet)
            reading.assumptions.append(Assumption("sheet", text, "sheet"))
        try:
            reading.tables = (first.table(sheet), *others)
            return _read(reading)
        except Refusal as refusal:
            refusals.append(_with_choices(refusal, reading))
            if isinstance(refusal, Question):
                raise
    raise max(refusals, key=_rows_previewed)


def _rows_previewed(refusal: Refusal) -> int:
    """Of several unusable sheets, the user most likely meant one with a table on it."""
    return sum(len(preview.rows) + 1 for preview in refusal.choices.previews) if refusal.choices else 0


def _sheets_to_try(plan: ImportPlan, sheets: tuple[str, ...]) -> tuple[str, ...]:
    if not sheets or not plan.sheet:
        return sheets or ("",)
    numbered = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    by_name = numbered | {sheet.strip().casefold(): sheet for sheet in sheets}
    if sheet := plan.sheet if plan.sheet in sheets else by_name.get(plan.sheet.strip().casefold()):
        return (sheet,)
    message = msg("There is no sheet “{name}”. The sheets are {names}.", name=plan.sheet, names=quoted(sheets))
    raise Refusal(message, settings=("sheet",), choices=Reading(plan, (), lambda _: None, sheets).choices)


def _first_filled_sheet(container: Container) -> Table:
    *earlier, last = container.sheets or ("",)
    for sheet in earlier:
        with suppress(Refusal):
            return container.table(sheet)
    return container.table(last)


def _read(reading: Reading) -> Document:
    plan = reading.plan
    if len(reading.tables) == 1 and not (plan.actual or plan.predicted or plan.score or plan.count):
        for recogniser in COUNT_LAYOUTS:
            if document := recogniser(reading):
                if plan.group:
                    raise Refusal(
                        msg("A table of counts has no column to break the result down by."), settings=("group",)
                    )
                return document
    return read_cases(reading)


def _with_choices(refusal: Refusal, reading: Reading) -> Refusal:
    if len(reading.sheets) > 1 and not isinstance(refusal, Question):
        refusal.settings = (*refusal.settings, "sheet")
    if reading.tables or reading.sheets:
        with suppress(Refusal):  # the fault may be in the very rows that would be shown
            refusal.choices = reading.choices
    return refusal

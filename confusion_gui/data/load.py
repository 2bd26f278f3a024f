"""From an import plan to a document."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import pyarrow as pa

from confusion_gui.core.document import Document
from confusion_gui.core.message import Text, msg
from confusion_gui.core.plan import Choices, Guess, ImportPlan, Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.roles import ROLES
from confusion_gui.core.source import Assumption, Source
from confusion_gui.data.counts.matrix import read_matrix
from confusion_gui.data.counts.named_counts import read_named_counts
from confusion_gui.data.counts.saved import read_saved_counts
from confusion_gui.data.faults import refusing, refusing_faults
from confusion_gui.data.file_order import read_truth_first, truth_and_predictions
from confusion_gui.data.formats.container import Container, open_container
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table
from confusion_gui.data.labels.classes import quoted
from confusion_gui.data.loaded import Loaded
from confusion_gui.data.question import Question
from confusion_gui.data.row_layout import read_rows

# Each returns None for a table that is not of its kind. Whatever none of them claims is rows of cases.
COUNT_LAYOUTS = (read_saved_counts, read_named_counts, read_matrix)
_FIRST_USABLE = msg("it is the first that could be used")


def load(plan: ImportPlan, progress: Progress = lambda _: None) -> Document:
    """The document that the plan's files hold.

    Raises a Refusal, or whatever `progress` raises to cancel.
    """
    containers = {}
    for source in plan.inputs:
        with refusing(source.name, progress) as report:
            containers[id(source)] = open_container(source, plan.encoding, report)

    def read(ordered: ImportPlan) -> Loaded:
        with refusing(ordered.inputs[0].name, progress) as report:
            return _first_usable_sheet(ordered, [containers[id(source)] for source in ordered.inputs], report)

    def header_of(source: Input) -> Sequence[str]:
        with refusing_faults(source.name):
            return containers[id(source)].first_filled(source.name).header

    try:
        loaded = read_truth_first(plan, read, header_of)
    finally:
        pa.default_memory_pool().release_unused()
    if plan.class_order:
        splits = tuple(split._replace(cases=replace(split.cases, is_ordered=True)) for split in loaded.splits)
        loaded = loaded._replace(cases=replace(loaded.cases, is_ordered=True), splits=splits)
    return Document(cases=loaded.cases, positive=loaded.positive, source=loaded.source, splits=loaded.splits)


def _first_usable_sheet(plan: ImportPlan, containers: list[Container], progress: Progress) -> Loaded:
    """Tries the sheets of one workbook in turn. Any other workbook gives its sheet of the same name."""
    leading = _leading(plan, containers)
    refusals = []
    for sheet in (leading.sheet_called(plan.sheet),) if plan.sheet and leading.sheets else leading.to_try:
        if sheet is None:
            message = msg("There is no sheet “{name}”. The sheets are {names}.", names=quoted(leading.sheets))
            choices = Choices(plan, sheets=leading.sheets)
            raise Refusal(message.bind(name=plan.sheet or ""), settings=("sheet",), choices=choices)
        tables: Sequence[Table] = ()
        try:
            tables = [_table(source.name, own, sheet) for source, own in zip(plan.inputs, containers, strict=True)]
            loaded = _read(tables, plan, progress)
            return loaded.with_sources(partial(_source_with_containers, tables=tables, container=leading, sheet=sheet))
        except Refusal as refusal:
            if tables or leading.sheets:
                choices, refusal.choices = refusal.choices or Choices(plan), None
                with suppress(Refusal):  # the fault may be in the very rows that would be shown
                    refusal.choices = _with_containers(choices, tables, leading, sheet)
            if isinstance(refusal, Question):
                raise
            refusal.settings += ("sheet",) * (len(leading.sheets) > 1)
            refusals.append(refusal)
    if len(containers) == 1 and not plan.sheet and (pair := truth_and_predictions(leading.sheets)):
        with suppress(Refusal):
            return _sheets_side_by_side(plan, leading, pair, progress)
    raise max(refusals, key=_rows_previewed)


def _sheets_side_by_side(plan: ImportPlan, container: Container, sheets: Sequence[str], progress: Progress) -> Loaded:
    """A sheet of the truth and sheets of predictions, as in a zip of `y_true.csv` and `y_pred.csv`."""
    tables = list(map(container.table, sheets))
    text = msg("“{name}” is taken as the truth ({reason}).", name=sheets[0], reason=msg("its name says so"))

    def completed(source: Source) -> Source:
        choices = source.choices._replace(previews=tuple(table.preview for table in tables), sheets=container.sheets)
        return replace(source, choices=choices, assumptions=(Assumption("sheet", text, "sheet"), *source.assumptions))

    return read_rows(tables, plan, progress).with_sources(completed)


def _leading(plan: ImportPlan, containers: list[Container]) -> Container:
    """The first container that has the sheet asked for, or else a choice of sheets."""
    return max(containers, key=lambda own: (bool(own.sheet_called(plan.sheet or "")), min(len(own.sheets), 2)))


def _table(name: Text, container: Container, sheet: str) -> Table:
    with refusing_faults(name):
        if namesake := container.sheet_called(sheet, or_numbered=False):
            return container.table(namesake)
        return container.first_filled(name)


def _rows_previewed(refusal: Refusal) -> int:
    """How likely a refused sheet is to be the one that the user meant: that one has a table on it."""
    return sum(len(preview.rows) + 1 for preview in refusal.choices.previews) if refusal.choices else 0


def _read(tables: Sequence[Table], plan: ImportPlan, progress: Progress) -> Loaded:
    if len(tables) == 1 and not (plan.actual or plan.predicted or plan.score or plan.count):
        for recogniser in COUNT_LAYOUTS:
            if loaded := recogniser(tables[0], plan):
                if settings := tuple(
                    name for name in (*ROLES, "where", "bands") if name != "id" and any(plan.columns(name))
                ):
                    message = msg("A table of counts has no columns to group, filter or weigh its cases by.")
                    raise Refusal(message, settings=settings, choices=loaded.source.choices)
                return loaded
    return read_rows(tables, plan, progress)


def _with_containers(choices: Choices, tables: Sequence[Table], container: Container, sheet: str) -> Choices:
    plan, guesses, sheets = choices.guessed, dict(choices.guesses), container.sheets
    if len(sheets) > 1 and not plan.sheet:
        guesses["sheet"] = Guess("sheet", sheet, _FIRST_USABLE, container.to_try[container.to_try.index(sheet) + 1 :])
    encodings = {table.encoding for table in tables} - {None}
    encoding = encodings.pop() if len(encodings) == 1 else plan.encoding
    return choices._replace(
        guessed=replace(plan, encoding=encoding, sheet=sheet or plan.sheet),
        previews=tuple(table.preview for table in tables),
        sheets=sheets,
        guesses=guesses,
    )


def _source_with_containers(source: Source, tables: Sequence[Table], container: Container, sheet: str) -> Source:
    choices = _with_containers(source.choices, tables, container, sheet)
    assumptions = [*source.assumptions]
    if "sheet" in choices.guesses and sheet not in container.joined:
        others = quoted([other for other in container.sheets if other not in (sheet, *container.joined)])
        text = msg("Only sheet “{sheet}” is read, the first that could be used, and not {others}.")
        assumptions.insert(0, Assumption("sheet", text.bind(sheet=sheet, others=others), "sheet"))
    stated = (own for table in tables for own in table.assumptions)
    assumptions += (own for own in stated if not (own.setting and getattr(source.plan, own.setting)))
    return replace(source, choices=choices, assumptions=tuple(dict.fromkeys(assumptions)))

"""Rows of cases, in three steps: infer each column's role, scan the rows, and build the cases."""

from collections.abc import Sequence

from confusion_gui.arrays.build import build
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Layout, Source
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table
from confusion_gui.data.infer.lookup import NoSuchColumn
from confusion_gui.data.infer.profile import Files
from confusion_gui.data.infer.rules import infer
from confusion_gui.data.limits import too_many_classes
from confusion_gui.data.loaded import Loaded, choices_of, offering
from confusion_gui.data.scan.accounting import account
from confusion_gui.data.scan.coded_rows import code_rows
from confusion_gui.data.scan.combinations import Scan, scan_rows
from confusion_gui.data.scan.label_codes import find_label_codes
from confusion_gui.data.scan.profiles import first_rows, whole_files, with_scanned_labels
from confusion_gui.data.scan.row_finder import RowFinder


def read_rows(tables: Sequence[Table], plan: ImportPlan, progress: Progress) -> Loaded:
    files = first_rows(tables, plan)
    scan = _by_first_rows(tables, files, plan, progress) or _by_whole_files(tables, files, plan, progress)
    schema = scan.reader.schema
    with offering(choices_of(plan, schema.guesses)):
        codes = find_label_codes(scan)
    with offering(choices_of(plan, schema.guesses, codes.classes.labels)):
        coded = code_rows(scan, codes, progress)
        cases = build(coded.rows)
    rows_used, left_out, partly_used = account(scan, codes, progress)
    layout: Layout = "joined" if len(tables) > 1 else "long_counts" if schema.column("count") else "rows"
    source = Source(
        plan=plan,
        choices=choices_of(plan, (*schema.guesses, *coded.guesses), cases.labels),
        layout=layout,
        rows_used=rows_used,
        left_out=left_out,
        partly_used=partly_used,
        assumptions=(*coded.assumptions, *schema.assumptions, *codes.classes.assumptions),
        row_finder=RowFinder(scan.reader, codes, coded.used),
    )
    return Loaded(cases, coded.positive, source)


def _by_first_rows(tables: Sequence[Table], files: Files, plan: ImportPlan, progress: Progress) -> Scan | None:
    """The scan, where the first rows settle every role and the rest bear them out. Most files are read only once."""
    if all(columns[0].is_whole for columns in files):
        return None
    try:
        schema = infer(files, plan)
    except Refusal as refusal:
        if isinstance(refusal, NoSuchColumn) or "id" in refusal.settings:
            raise
        return None  # the first rows of a sorted file show only one class
    with offering(choices_of(plan, schema.guesses)):
        scan = scan_rows(tables, schema, progress) if schema.is_settled else None
    return scan if scan and infer(with_scanned_labels(files, scan), plan) == schema else None


def _by_whole_files(tables: Sequence[Table], files: Files, plan: ImportPlan, progress: Progress) -> Scan:
    schema = infer(whole_files(tables, files, lambda share: progress(share / 2)), plan)
    with offering(choices_of(plan, schema.guesses)):
        if scan := scan_rows(tables, schema, progress):
            return scan
        raise Refusal(too_many_classes(), settings=("actual", "predicted"))

"""Rows of cases, in three steps: infer each column's role, scan the rows, and build the cases."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from confusion_gui.arrays.build import build, rows_at
from confusion_gui.arrays.chunks import Mask
from confusion_gui.core.cases import Cases
from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption, Source, Split
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table
from confusion_gui.data.formats.text import TextTable
from confusion_gui.data.infer.features import find_features
from confusion_gui.data.infer.lookup import NoSuchColumn
from confusion_gui.data.infer.profile import Files, Profile
from confusion_gui.data.infer.rules import infer
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.infer.unused import unused_columns
from confusion_gui.data.limits import too_many_classes
from confusion_gui.data.loaded import Loaded, choices_of, offering
from confusion_gui.data.row_status import REASONS, RowStatus
from confusion_gui.data.scan.accounting import account, with_lost_cases
from confusion_gui.data.scan.coded_rows import CodedFile, code_rows
from confusion_gui.data.scan.combinations import Scan, scan_rows
from confusion_gui.data.scan.join import starts_with_zero
from confusion_gui.data.scan.label_codes import LabelCodes, find_label_codes
from confusion_gui.data.scan.pivot import RUNS, pivot, with_own_totals
from confusion_gui.data.scan.profiles import first_rows, whole_files, with_scanned_labels
from confusion_gui.data.scan.row_finder import RowFinder
from confusion_gui.data.scan.splits import find_splits
from confusion_gui.data.scan.whole_columns import with_quartiles, with_wanted_rows


def read_rows(tables: Sequence[Table], plan: ImportPlan, progress: Progress) -> Loaded:
    files = first_rows(tables, plan)
    scan = _by_first_rows(tables, files, plan, progress) or _by_whole_files(tables, files, plan, progress)
    schema = scan.reader.schema
    with offering(choices_of(plan, schema.guesses)):
        codes = find_label_codes(scan)
    with offering(choices_of(plan, schema.guesses, codes.classes.labels)):
        coded = code_rows(scan, codes, progress)
        tables[0].spare_ids.clear()
        unused = unused_columns(schema, [table.columns for table in tables])
        source = Source(
            plan=plan,
            choices=choices_of(plan, (*schema.guesses, *coded.guesses), codes.classes.labels),
            layout="joined" if len(tables) > 1 else "long_counts" if schema.column("count") else "rows",
            rows_used=0,
            assumptions=(*coded.assumptions, *schema.assumptions, *codes.classes.assumptions),
            unused=unused,
            group_filters=coded.group_filters,
            cuts={own.title: schema.bands.get(own, ()) for own in schema.columns("group") if own.is_numeric},
            features=tuple(own.title for own in find_features(schema, unused) if isinstance(own, Profile)),
        )
        splits = []
        for name, purpose, own, stated in find_splits(scan, codes):
            told = replace(source, assumptions=(stated, *source.assumptions))
            splits.append(Split(name, purpose, *_built(scan, own, coded, told, progress)))
        cases, source = (splits[0].cases, splits[0].source) if splits else _built(scan, codes, coded, source, progress)
    return Loaded(cases, coded.positive, source, tuple(splits))


def _built(scan: Scan, codes: LabelCodes, coded: CodedFile, source: Source, progress: Progress) -> tuple[Cases, Source]:
    """The cases of the rows that these codes use, and the source with its account of those rows."""
    rows, kept, runs = coded.rows, coded.kept, None
    if codes.split is not None:
        dimensions = dict(rows.dimensions)
        is_in_split = dimensions.pop("split").codes == codes.split
        rows = rows_at(replace(rows, dimensions=dimensions), np.flatnonzero(is_in_split))
        if kept is not None:
            kept = is_in_split if len(kept) == len(is_in_split) else _within(kept, is_in_split)
    if RUNS in rows.dimensions:
        rows, runs = pivot(rows)
    finder = RowFinder(scan.reader, codes, None if kept is None or kept.all() else np.packbits(kept), runs)
    source = replace(source, row_finder=finder, **account(scan, codes, progress)._asdict())
    source = replace(source, assumptions=(*source.assumptions, *_leading_zeros(scan.reader.tables, source)))
    cases = build(rows) if runs is None or rows.paired else with_own_totals(build(rows), rows, runs)
    return with_lost_cases(cases, scan, codes), source


def _leading_zeros(tables: Sequence[Table], source: Source) -> list[Assumption]:
    """That a first line of `0` in every file is a case, where nothing tells it from the header that pandas writes."""
    has_header = any(own.reason == REASONS[RowStatus.NUMBERED_HEADER] for own in source.left_out)
    if has_header or not all(isinstance(table, TextTable) and starts_with_zero(table) for table in tables):
        return []
    text = msg("Each file starts with 0, which is counted as a case. If that is a header from pandas, delete it.")
    return [Assumption("leading_zero", text)]


def _within(outer: Mask, inner: Mask) -> Mask:
    both = outer.copy()
    both[outer] = inner
    return both


def _schema(tables: Sequence[Table], files: Files, plan: ImportPlan, progress: Progress) -> Schema:
    """The schema, once each column that a rule asks for has been read whole."""
    while (schema := infer(files, plan)).wanted:
        files = with_wanted_rows(tables[0], schema, lambda share: progress(share / 4))
    return schema


def _scanned(tables: Sequence[Table], schema: Schema, progress: Progress) -> Scan | None:
    with offering(choices_of(schema.plan, schema.guesses)):
        return scan_rows(tables, with_quartiles(tables, schema, lambda _: progress(0)), progress)


def _by_first_rows(tables: Sequence[Table], files: Files, plan: ImportPlan, progress: Progress) -> Scan | None:
    """The scan, where the first rows settle every role and the rest bear them out. Most files are read only once."""
    if all(columns[0].is_whole for columns in files):
        return None
    try:
        schema = _schema(tables, files, plan, progress)
    except Refusal as refusal:
        if isinstance(refusal, NoSuchColumn) or "id" in refusal.settings:
            raise
        return None  # the first rows of a sorted file show only one class
    scan = _scanned(tables, schema, progress) if schema.is_settled else None
    return scan if scan and infer(with_scanned_labels(scan), plan) == schema else None


def _by_whole_files(tables: Sequence[Table], files: Files, plan: ImportPlan, progress: Progress) -> Scan:
    schema = _schema(tables, whole_files(tables, files, lambda share: progress(share / 2)), plan, progress)
    if scan := _scanned(tables, schema, progress):
        return scan
    raise Refusal(too_many_classes(), settings=("actual", "predicted"), choices=choices_of(plan, schema.guesses))

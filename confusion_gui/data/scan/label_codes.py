"""What each spelling stands for, and so what becomes of each row."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from confusion_gui.arrays import tally_rows
from confusion_gui.arrays.chunks import Mask
from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.tally import MISSING
from confusion_gui.data.counts.cells import UNNAMED_CLASSES, cut_short
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.classes import ClassIndex, find_classes, find_groups, missing_keys
from confusion_gui.data.labels.spelling import key_of
from confusion_gui.data.limits import MAX_GROUPS, too_many_groups
from confusion_gui.data.row_status import RowStatus, nothing_usable
from confusion_gui.data.scan.combinations import Entries, Scan

_ELLIPSES = ("..", "...", "…")  # stand for the middle of a long printed table


@dataclass(frozen=True)
class LabelCodes:
    schema: Schema
    index: Sequence[Mapping[str, int]]  # for each column of labels; a spelling that is absent is a gap
    classes: ClassIndex = UNNAMED_CLASSES
    groups: tuple[str, ...] = ()

    def apply(self, entries: Entries, spellings: Sequence[Sequence[str]]) -> Entries:
        """The entries with classes and groups in place of spellings, and each one's final status."""
        labels = [
            np.array([own.get(text, MISSING) for text in texts], np.int16)[codes]
            for own, texts, codes in zip(self.index, spellings, entries.labels, strict=True)
        ]
        predicted = labels[1 : 1 + len(self.schema.columns("predicted"))]
        silent = np.ones(len(entries.statuses), bool)
        for column in predicted:
            silent &= column == MISSING
        for unscored in entries.unscored:
            silent &= unscored != 0
        statuses = entries.statuses.astype(np.int8)
        statuses[(statuses == RowStatus.USED) & (labels[0] == MISSING)] = RowStatus.NO_ACTUAL
        statuses[(statuses == RowStatus.USED) & silent] = RowStatus.NO_PREDICTION if predicted else RowStatus.NO_SCORE
        return Entries(statuses, labels, entries.unscored)

    def gaps(self, coded: Entries) -> Iterator[tuple[Message, Mask]]:
        """What used rows may lack, and which of these entries do."""
        used = coded.statuses == RowStatus.USED
        schema = self.schema
        lacking = [
            (column.title, labels == MISSING)
            for column, labels in zip(schema.labels[1:], coded.labels[1:], strict=True)
        ]
        scored = [model.scores.columns[0].title for model in schema.models if model.scores]
        for name, mask in lacking:
            yield msg("no value in “{name}”", name=name), used & mask
        for name, unscored in zip(scored, coded.unscored, strict=True):
            yield msg("no readable score in “{name}”", name=name), used & (unscored != 0)


def find_label_codes(scan: Scan) -> LabelCodes:
    """The classes and the groups. Only rows that are used have a say in them."""
    schema, plan = scan.reader.schema, scan.reader.schema.plan
    columns = 1 + len(schema.columns("predicted"))
    entries = scan.rows.entries
    sound = _spellings_in(scan, entries.statuses == RowStatus.USED)
    missing = missing_keys(sound[:columns])
    present = [{text: 0 for text in own if key_of(text) not in missing} for own in sound]
    statuses = LabelCodes(schema, present).apply(entries, scan.spellings).statuses
    if not (statuses == RowStatus.USED).any():
        raise nothing_usable(statuses, scan.rows.counts)
    used = _spellings_in(scan, statuses == RowStatus.USED)
    labels = [
        {text: count for text, count in own.items() if text in known}
        for own, known in zip(used[:columns], present, strict=False)
    ]
    if sum(count for text, count in labels[0].items() if text.strip() in _ELLIPSES) == 1:
        raise cut_short()
    for column, own in zip(schema.labels, labels, strict=False):
        for text in own:
            scan.reader.tables[column.file].check_label(text)
    # A class with a column of scores can be predicted even if it is never the truth.
    seen = {key_of(text) for own in labels for text in own}
    unseen = [
        key
        for model in schema.models
        if model.scores and not model.labels
        for key in model.scores.classes
        if key not in seen
    ]
    classes = find_classes(labels, keep_spellings=plan.keep_spellings, others=unseen)
    is_alone = not isinstance(classes.labels[-1], str)
    if is_alone and plan.positive and classes.index_of_key(key_of(plan.positive)) is None:  # no row has that class
        classes = find_classes(labels, keep_spellings=plan.keep_spellings, others=[plan.positive])
    # Rows that are left out keep their labels, so that the reason given is the true one.
    index: list[Mapping[str, int]] = [own | dict(found) for own, found in zip(present, classes.index, strict=False)]
    groups: tuple[str, ...] = ()
    if schema.column("group"):
        groups, group_of = find_groups(used[-1])
        if len(groups) > MAX_GROUPS:
            raise Refusal(too_many_groups(), settings=("group",))
        index.append(group_of)
    codes = LabelCodes(schema, index)
    cases = codes.apply(scan.cases.entries, scan.spellings)
    used_cases = cases.statuses == RowStatus.USED
    totals = tally_rows(cases.labels[0][used_cases], (), weights=scan.cases.counts[used_cases])
    actual_totals = dict(zip(totals.actual, totals.count, strict=True))
    return LabelCodes(schema, index, replace(classes, actual_totals=actual_totals), groups)


def _spellings_in(scan: Scan, chosen: Mask) -> list[dict[str, int]]:
    entries, counts = scan.rows
    found = []
    for codes, spellings in zip(entries.labels, scan.spellings, strict=True):
        rows = np.bincount(codes[chosen], counts[chosen], len(spellings)).astype(np.int64).tolist()
        found.append({text: count for text, count in zip(spellings, rows, strict=True) if count})
    return found

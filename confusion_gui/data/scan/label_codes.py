"""What each spelling stands for, and so what becomes of each row."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from confusion_gui.arrays import tally_rows
from confusion_gui.arrays.chunks import Mask
from confusion_gui.core.message import Message, msg
from confusion_gui.core.source import Assumption
from confusion_gui.core.tally import MISSING, NO_ANSWER
from confusion_gui.data.counts.cells import UNNAMED_CLASSES, cut_short
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.classes import ClassIndex, Spellings, find_classes, missing_keys, quoted
from confusion_gui.data.labels.meaning import ignore_codes, says_no_answer
from confusion_gui.data.labels.spelling import key_of, tidy
from confusion_gui.data.row_status import OF_A_CASE, RowStatus, nothing_usable
from confusion_gui.data.scan.combinations import Entries, Scan
from confusion_gui.data.scan.dimensions import Levels, find_levels

_ELLIPSES = ("..", "...", "…")  # stand for the middle of a long printed table


@dataclass(frozen=True)
class LabelCodes:
    schema: Schema
    index: Sequence[Mapping[str, int]]  # for each column of labels; a spelling that is absent is a gap
    classes: ClassIndex = UNNAMED_CLASSES
    levels: Mapping[int, Levels] = field(default_factory=dict)  # of the columns that hold no classes, by their slot
    split: int | None = None  # the one whose rows are used, where there is a split column

    def apply(self, entries: Entries, spellings: Sequence[Sequence[str]]) -> Entries:
        """The entries with classes and groups in place of spellings, and each one's final status."""
        schema = self.schema
        labels = [
            np.array([own.get(text, MISSING) for text in texts], np.int16).take(codes)
            for own, texts, codes in zip(self.index, spellings, entries.labels, strict=True)
        ]
        predicted = [labels[slot] for slot in schema.slots("predicted")]
        silent = np.ones(len(entries.statuses), bool)
        for column in predicted:
            silent &= column == MISSING
        for unscored in entries.unscored:
            silent &= unscored != 0
        statuses = entries.statuses.astype(np.int8)
        statuses[(statuses == RowStatus.USED) & (labels[0] == MISSING)] = RowStatus.NO_ACTUAL
        for slot in schema.slots("runs"):
            statuses[(statuses == RowStatus.USED) & (labels[slot] == MISSING)] = RowStatus.NO_RUN
        statuses[(statuses == RowStatus.USED) & silent] = RowStatus.NO_PREDICTION if predicted else RowStatus.NO_SCORE
        for slot in schema.slots("split") if self.split is not None else ():
            statuses[OF_A_CASE[statuses] & (labels[slot] != self.split)] = RowStatus.OTHER_SPLIT
        return Entries(statuses, labels, entries.unscored)

    def gaps(self, coded: Entries) -> Iterator[tuple[Message, Mask]]:
        """What used rows may lack, and which of these entries do."""
        used = coded.statuses == RowStatus.USED
        schema = self.schema
        for column, labels in zip(schema.labels[1:], coded.labels[1:], strict=True):
            yield msg("no value in “{name}”", name=column.title), used & (labels == MISSING)
        scored = [model.scores.columns[0].title for model in schema.models if model.scores]
        for name, unscored in zip(scored, coded.unscored, strict=True):
            yield msg("no readable score in “{name}”", name=name), used & (unscored != 0)


def find_label_codes(scan: Scan) -> LabelCodes:
    """The classes, groups, splits and runs. Only rows that are used have a say in them."""
    schema = scan.reader.schema
    columns = 1 + len(schema.columns("predicted"))
    sound = _with_kept_classes(_spellings_in(scan, scan.rows.entries.statuses == RowStatus.USED), schema)
    present = _without_gaps(sound[:columns], scan)
    others = enumerate(schema.holding("labels")[columns:], columns)
    levels = {slot: find_levels(own, role, sound[slot], schema) for slot, (role, own) in others}
    index = [*present, *(own.codes for own in levels.values())]
    statuses = LabelCodes(schema, index).apply(scan.rows.entries, scan.spellings).statuses
    if not (statuses == RowStatus.USED).any():
        raise nothing_usable(statuses, scan.rows.counts)
    used = _with_kept_classes(_spellings_in(scan, statuses == RowStatus.USED), schema)
    labels = [{text: n for text, n in own.items() if text in known} for own, known in zip(used, present, strict=False)]
    if sum(count for text, count in labels[0].items() if text.strip() in _ELLIPSES) == 1:
        raise cut_short()
    for column, own in zip(schema.labels, labels, strict=False):
        for text in own:
            scan.reader.tables[column.file].check_label(text)
    classes = _classes(labels, schema)
    # Rows that are left out keep their labels, so that the reason given is the true one.
    index[:columns] = ({**own, **found} for own, found in zip(present, classes.index, strict=True))
    cases = LabelCodes(schema, index).apply(scan.cases.entries, scan.spellings)
    used_cases = cases.statuses == RowStatus.USED
    totals = tally_rows(cases.labels[0][used_cases], (), weights=scan.cases.counts[used_cases])
    actual_totals = dict(zip(totals.actual, totals.count, strict=True))
    return LabelCodes(schema, index, replace(classes, actual_totals=actual_totals), levels)


def _with_kept_classes(columns: list[dict[str, int]], schema: Schema) -> list[dict[str, int]]:
    """The columns' spellings, with the truth given the classes that the plan keeps and that it lacks."""
    key = str if schema.plan.keep_spellings else key_of
    present = set(map(key, columns[0]))
    absent = {name: 0 for name in schema.plan.columns("classes") if key(name) not in present}
    return [columns[0] | absent, *columns[1:]]


def _without_gaps(columns: Sequence[Spellings], scan: Scan) -> list[Mapping[str, int]]:
    """For the truth and each prediction, the spellings that are labels."""
    missing = missing_keys(columns)
    truth, *predicted = (set(map(key_of, column)) - missing for column in columns)
    missing |= (ignore_codes(truth) | _unlabelled(truth, scan)).difference(*predicted)
    return [{text: 0 for text in column if key_of(text) not in missing} for column in columns]


def _unlabelled(truth: set[str], scan: Scan) -> set[str]:
    """-1 or -9 beside classes that are counted from 0, unless it could be one of a scale of -1, 0 and 1."""
    schema = scan.reader.schema
    codes, classes = truth & {"-1", "-9"}, truth - {"-1", "-9"}
    scored = [model.scores for model in schema.models if model.scores and model.scores.classes]
    if not codes or len(classes) < 2 or classes != set(map(str, range(len(classes)))):
        return set()
    is_scale = len(truth) == 3 and not scored and not _fills_a_split(codes, scan)
    return set() if is_scale else codes.difference(*(own.classes for own in scored))


def _fills_a_split(keys: set[str], scan: Scan) -> bool:
    """Whether these actual labels are on all the rows of some splits and on no others, as a hidden test set's are."""
    entries = scan.rows.entries
    has_key = np.array([key_of(text) in keys for text in scan.spellings[0]])[entries.labels[0]]
    used = entries.statuses == RowStatus.USED
    splits = (entries.labels[slot] for slot in scan.reader.schema.slots("split"))
    return any(not np.isin(own[used & has_key], own[used & ~has_key]).any() for own in splits)


def _classes(labels: Sequence[Spellings], schema: Schema) -> ClassIndex:
    """The classes. Where there are two without them, predictions such as `indeterminate` are no answer."""
    truth = set(map(key_of, labels[0]))
    unsure = {text for own in labels[1:] for text in own if says_no_answer(key_of(text)) and key_of(text) not in truth}
    if truth == {"0", "1"}:  # beside both of those, -1 is no other way to write 0
        coded = (own for own in labels[1:] if truth < set(map(key_of, own)))
        unsure |= {text for own in coded for text in own if key_of(text) == "-1"}
    if unsure:
        classes = _named_classes([{text: n for text, n in own.items() if text not in unsure} for own in labels], schema)
        if len(classes.labels) == 2:
            text = msg("These predictions are no answer: {words}.", words=quoted(sorted(set(map(tidy, unsure)))))
            index = tuple({**own, **dict.fromkeys(unsure, NO_ANSWER)} for own in classes.index[1:])
            stated = (Assumption("no_answer", text), *classes.assumptions)
            return replace(classes, index=(classes.index[0], *index), assumptions=stated)
    return _named_classes(labels, schema)


def _named_classes(labels: Sequence[Spellings], schema: Schema) -> ClassIndex:
    plan = schema.plan
    # A class with a column of scores can be predicted even if it is never the truth.
    seen = {key_of(text) for own in labels for text in own}
    scored = (key for model in schema.models if model.scores and not model.labels for key in model.scores.classes)
    classes = find_classes(
        labels, keep_spellings=plan.keep_spellings, others=[key for key in scored if key not in seen]
    )
    is_alone = not isinstance(classes.labels[-1], str)
    if is_alone and plan.positive and classes.index_of_key(key_of(plan.positive)) is None:  # no row has that class
        classes = find_classes(labels, keep_spellings=plan.keep_spellings, others=[plan.positive])
    return classes.in_order(plan.class_order)


def _spellings_in(scan: Scan, chosen: Mask) -> list[dict[str, int]]:
    entries, counts = scan.rows
    found = []
    for codes, spellings in zip(entries.labels, scan.spellings, strict=True):
        rows = np.bincount(codes[chosen], counts[chosen], len(spellings)).astype(np.int64).tolist()
        found.append({text: count for text, count in zip(spellings, rows, strict=True) if count})
    return found

"""What each spelling stands for, and so what becomes of each row."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from confusion_gui.arrays.chunks import Mask
from confusion_gui.core.message import Message, msg
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.tally import MISSING
from confusion_gui.data.cases.census import Census, Entries
from confusion_gui.data.cases.fates import Fate, nothing_usable
from confusion_gui.data.cases.roles import Roles
from confusion_gui.data.counts.cells import cut_short
from confusion_gui.data.labels.classes import Classes, find_classes, find_groups, missing_keys
from confusion_gui.data.labels.spelling import key_of
from confusion_gui.data.limits import MAX_GROUPS, too_many_groups

_ELLIPSES = ("..", "...", "…")  # stand for the middle of a long printed table


@dataclass(frozen=True)
class Judge:
    roles: Roles
    index: Sequence[Mapping[str, int]]  # for each column of labels; a spelling that is absent is a gap

    def settle(self, entries: Entries, spellings: Sequence[Sequence[str]]) -> Entries:
        """With classes and groups in place of spellings, and each entry's final fate."""
        labels = [
            np.array([own.get(text, MISSING) for text in texts], np.int16)[codes]
            for own, texts, codes in zip(self.index, spellings, entries.labels, strict=True)
        ]
        predicted = labels[1 : 1 + len(self.roles.predicted)]
        silent = np.ones(len(entries.fates), bool)
        for column in predicted:
            silent &= column == MISSING
        for unscored in entries.unscored:
            silent &= unscored != 0
        fates = entries.fates.astype(np.int8)
        fates[(fates == Fate.USED) & (labels[0] == MISSING)] = Fate.NO_ACTUAL
        fates[(fates == Fate.USED) & silent] = Fate.NO_PREDICTION if predicted else Fate.NO_SCORE
        return Entries(fates, labels, entries.unscored)

    def gaps(self, settled: Entries) -> Iterator[tuple[Message, Mask]]:
        """What used rows may lack, and which of these entries do."""
        used = settled.fates == Fate.USED
        roles = self.roles
        lacking = [
            (column.title, labels == MISSING)
            for column, labels in zip(roles.labels[1:], settled.labels[1:], strict=True)
        ]
        scored = [model.scores.columns[0].title for model in roles.models if model.scores]
        for name, mask in lacking:
            yield msg("no value in “{name}”", name=name), used & mask
        for name, unscored in zip(scored, settled.unscored, strict=True):
            yield msg("no readable score in “{name}”", name=name), used & (unscored != 0)


def judge_census(census: Census, roles: Roles, plan: ImportPlan) -> tuple[Judge, Classes, tuple[str, ...]]:
    """Also the classes and the groups. Only rows that are used have a say in them."""
    columns = 1 + len(roles.predicted)
    entries = census.rows.entries
    sound = _spellings_in(census, entries.fates == Fate.USED)
    missing = missing_keys(sound[:columns])
    present = [{text: 0 for text in own if key_of(text) not in missing} for own in sound]
    fates = Judge(roles, present).settle(entries, census.spellings).fates
    if not (fates == Fate.USED).any():
        raise nothing_usable(fates, census.rows.counts)
    used = _spellings_in(census, fates == Fate.USED)
    labels = [
        {text: count for text, count in own.items() if text in known}
        for own, known in zip(used[:columns], present, strict=False)
    ]
    if sum(count for text, count in labels[0].items() if text.strip() in _ELLIPSES) == 1:
        raise cut_short()
    for column, own in zip(roles.labels, labels, strict=False):
        for text in own:
            column.table.check_label(text)
    # A class with a column of scores can be predicted even if it is never the truth.
    seen = {key_of(text) for own in labels for text in own}
    unseen = [
        key
        for model in roles.models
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
    if roles.group:
        groups, group_of = find_groups(used[-1])
        if len(groups) > MAX_GROUPS:
            raise Refusal(too_many_groups(), settings=("group",))
        index.append(group_of)
    return Judge(roles, index), classes, groups


def _spellings_in(census: Census, chosen: Mask) -> list[dict[str, int]]:
    entries, counts = census.rows
    found = []
    for codes, spellings in zip(entries.labels, census.spellings, strict=True):
        rows = np.bincount(codes[chosen], counts[chosen], len(spellings)).astype(np.int64).tolist()
        found.append({text: count for text, count in zip(spellings, rows, strict=True) if count})
    return found

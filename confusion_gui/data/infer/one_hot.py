"""A column for each class, with a 1 in the right one, read as one column of labels."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

import numpy as np

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.arrow import Coded
from confusion_gui.data.infer.lookup import look_up
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.meaning import yes_and_no
from confusion_gui.data.labels.names import Hint, name_of, split_words
from confusion_gui.data.labels.spelling import key_of

_NEARLY_ALL = 0.9
Parts = dict[str, Profile]  # by class


def merge_one_hot(schema: Schema) -> Schema:
    """Puts one column in the place of each set of one-hot columns, unless the user named one of the set."""
    files = [list(columns) for columns in schema.files]
    plan = schema.plan
    asked = [title for role in ("actual", "predicted", "score", "group") for title in plan.columns(role)]
    classes: set[str] = set()
    for columns in files:
        for stem, parts in _families(schema, columns, classes):
            merged = _merged(stem, parts, place=columns[-1].place + 1)
            is_named = any(look_up(list(parts.values()), title) for title in asked)
            if merged and not is_named and _is_wanted(merged, columns, classes):
                columns[:] = [*(column for column in columns if column not in merged.parts), merged]
                classes |= set(parts)
    return replace(schema, files=files)


def one_hot_labels(parts: Sequence[Coded], classes: Sequence[str]) -> Coded:
    """Each row's class, which is empty where no column has a 1."""
    hot = _hot(parts)
    if (hot.sum(axis=0) > 1).any():
        raise multi_label()
    return Coded(np.where(hot.any(axis=0), hot.argmax(axis=0), len(classes)).astype(np.int32), [*classes, ""])


def multi_label() -> Refusal:
    message = msg(
        "Some cases have several labels, as in multi-label data. A confusion matrix needs one label for each case: "
        "give each label a column of its own, and choose one."
    )
    return Refusal(message, settings=("actual", "predicted"))


def _hot(parts: Sequence[Coded]) -> np.ndarray:
    return np.array([part.where({text for text in part.spellings if key_of(text) == "1"}) for part in parts])


def _families(schema: Schema, columns: Sequence[Profile], classes: set[str]) -> Iterator[tuple[str, Parts]]:
    """Columns of zeros and ones under one stem such as `true`, the truth's first, and then those named by class."""
    flags = [column for column in columns if column.has_header and column.keys and column.keys <= {"0", "1"}]
    by_stem: dict[str, Parts] = defaultdict(dict)
    for column in (column for column in flags if not column.name.is_plain):  # `y_true` and `y_pred` are no classes
        stem, label = _stem_and_class(column.header)
        by_stem[stem][label] = column
    bare = by_stem.pop("", {})
    yield from sorted(by_stem.items(), key=lambda family: bool(name_of(family[0]).predicted))
    if columns[0].file:
        yield "predicted", {label: column for label, column in bare.items() if label in classes}
    elif len(bare) > 1:
        yield from _of_predicted_classes(schema, list(bare.values()))


def _of_predicted_classes(schema: Schema, flags: Sequence[Profile]) -> Iterator[tuple[str, Parts]]:
    """Columns such as `cat` or `species_cat`, where an output is named after that class or predicts it."""
    outputs = [own for file in schema.files for own in file if own.file or own.name.predicted or own.name.score]
    said = {word for own in outputs for word in own.name.words}
    said |= {word for own in outputs if not own.is_numeric for key in own.keys for word in name_of(key).words}
    by_stem: dict[str, Parts] = defaultdict(dict)
    for column in flags:
        stem, _, label = column.header.strip().partition("_")
        if said.issuperset(column.name.qualifiers or column.name.words) and stem != "is":
            by_stem["actual"][column.header.strip()] = column
        if label and said.issuperset(name_of(label).words):
            by_stem[stem][label] = column
    # `sex_0` and `sex_1` are not what `prob_0` and `prob_1` are of.
    return (
        (stem, own) for stem, own in by_stem.items() if stem in ("actual", "is") or not yes_and_no(own, all_clear=False)
    )


def _stem_and_class(header: str) -> tuple[str, str]:
    words = split_words(header)
    for step in (1, -1):
        stem = list(takewhile(lambda word: name_of(word).is_plain, words[::step][:-1]))[::step]
        name = name_of(" ".join(stem))
        if name.truth or name.predicted is Hint.SURE:
            return " ".join(stem), " ".join(words[len(stem) :] if step == 1 else words[: -len(stem)])
    return "", header.strip()


def _merged(stem: str, parts: Parts, place: int) -> Profile | None:
    if len(parts) < 2:
        return None
    columns = list(parts.values())
    samples = [column.sample for column in columns]
    ones = _hot(samples).sum(axis=0)
    if not len(ones) or ones.max() > 1 or ones.mean() < _NEARLY_ALL:
        return None
    first, last = columns[0].title, columns[-1].title
    title = f"{first} + {last}" if len(columns) == 2 else f"{first} + … + {last}"
    sample = one_hot_labels(samples, list(parts))
    return replace(
        columns[0],
        place=place,
        title=title,
        header=stem,
        sample=sample,
        rows=None,
        later=tuple(parts),
        parts=tuple(columns),
    )


def _is_wanted(merged: Profile, columns: Sequence[Profile], classes: set[str]) -> bool:
    """Features are one-hot too, and two models may happen to disagree on every row."""
    if merged.name.predicted:
        return bool(classes) or len(merged.parts) > 2
    others = (column for column in columns if column not in merged.parts)
    return not classes and not any(column.name.is_plain and column.name.truth for column in others)

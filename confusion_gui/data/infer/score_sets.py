"""Columns of scores, gathered into one set for each model, with the class that each one's header names."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import numpy as np

from confusion_gui.core.scores import Kind
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.meaning import word_says, yes_and_no
from confusion_gui.data.labels.names import Hint, Name, name_of, split_words
from confusion_gui.data.labels.spelling import is_numeral, key_of

Stem = tuple[tuple[str, ...], tuple[str, ...]]  # the words before and after the class
_MOST_UNSEEN_CLASSES = 100
_ROUNDING = 0.021  # of a few probabilities with two decimals each
_NEARLY_ALL = 0.95


@dataclass(frozen=True)
class ScoreSet:
    columns: tuple[Profile, ...]
    classes: tuple[str, ...]  # the key of each column's class, or none at all
    name: Name  # without the class
    known_by: Literal["header", "order", "values"] = "header"  # what tells each column's class
    kind: Kind | None = None  # as the user gave it
    speaks_for: str | None = None  # likewise


class _ClassFinder:
    def __init__(self, keys: Collection[str]) -> None:
        self._keys = keys
        self._by_words = {words: key for key in sorted(keys) if (words := tuple(split_words(key))) and key[0] != "-"}
        self._lengths = sorted({len(words) for words in self._by_words}, reverse=True)
        meanings = yes_and_no(keys, all_clear=True) or {}
        self._by_meaning = {meaning: key for key, meaning in meanings.items()}

    def find(self, column: Profile) -> tuple[Stem, str] | None:
        title = column.header
        if key_of(title) in self._keys:
            return ((), ()), key_of(title)
        words = tuple(key_of(word) if key_of(word)[:1].isdigit() else word for word in split_words(title))
        if split_words(title)[:1] == ["true"] and len(self._keys) == 2:  # `true_prob` is of each row's own class
            words = ("true", *words[1:])
        # Signs tell `<=50K` from `>50K`, and -1 from 1.
        signed = [key for key in self._keys if not key[0].isalnum() and title.casefold().rstrip(")]").endswith(key)]
        if signed:
            key = max(signed, key=len)
            return (tuple(split_words(title[: title.casefold().rindex(key)])), ()), key
        for length in self._lengths:
            for start in reversed(range(len(words) - length + 1)):
                before, own, after = words[:start], words[start : start + length], words[start + length :]
                if (key := self._by_words.get(own, "")) and not _counts_something_else(before, key):
                    return self._negated(before, key, after)
        for start, word in reversed(list(enumerate(words))):
            meaning = False if word in known.NEGATION else word_says(word, "01") if len(word) > 1 else None
            if (
                meaning in self._by_meaning
                and (word != "true" or start)
                and not _is_of_a_model(words[:start], words[start + 1 :])
            ):
                return (words[:start], words[start + 1 :]), self._by_meaning[meaning]
        return None

    def _negated(self, before: tuple[str, ...], key: str, after: tuple[str, ...]) -> tuple[Stem, str]:
        if before and before[-1] in known.NEGATION and len(self._keys) == 2:
            return (before[:-1], after), next(other for other in self._keys if other != key)
        return (before, after), key


def _is_of_a_model(before: tuple[str, ...], after: tuple[str, ...]) -> bool:
    """Whether a word between these describes a model, as `no` does in `prob_forest_no_age`."""
    return bool(before and after) and before[-1] in known.MODEL_NAME and after[0] not in known.SOUGHT | known.SCORE


def _counts_something_else(before: tuple[str, ...], key: str) -> bool:
    """Whether a word only looks like a class, as the 1 of `model_1_score` and the y of `y_prob` do."""
    if is_numeral(key):
        return bool(before) and before[-1] in known.SERIES
    return len(key) == 1 and ((not before and key in "yp") or (bool(before) and before[-1] in known.SERIES))


def score_sets(columns: Sequence[Profile], keys: Collection[str], *, chosen: bool) -> list[ScoreSet]:
    """The columns gathered into sets, in the order given. `chosen` says that all are known to be scores."""
    in_order = [*_by_class_order(columns, keys), *_headless(columns, keys)]
    numbered = {column for own in in_order for column in own.columns}
    finder = _ClassFinder(keys)
    families: dict[Stem, dict[str, Profile]] = defaultdict(dict)
    for column in columns:
        if column not in numbered and (found := finder.find(column)) and column.is_numeric:
            families[found[0]].setdefault(found[1], column)
    sets = in_order + [
        own for stem, family in families.items() if (own := _family(stem, family, columns, keys, chosen))
    ]
    taken = {column for own in sets for column in own.columns}
    sets += [ScoreSet((column,), (), column.name) for column in columns if column not in taken]
    order = {column: place for place, column in enumerate(columns)}
    return sorted(sets, key=lambda own: order[own.columns[0]])


def _by_class_order(columns: Sequence[Profile], keys: Collection[str]) -> Iterator[ScoreSet]:
    """Sets with a numbered column for each class, where the classes have other labels: `predict_proba` sorts them."""
    are_numerals = all(map(is_numeral, keys))
    if len(keys) < 2 or (len(keys) == 2 and (not are_numerals or "-1" in keys)):
        return  # of two words, the saved predictions or the positive class tell which is which
    families: dict[tuple[str, ...], dict[str, Profile]] = defaultdict(dict)
    for column in columns:
        if (words := tuple(split_words(column.header))) and words[-1].isdecimal() and column.is_numeric:
            families[words[:-1]][key_of(words[-1])] = column
    for stem, family in families.items():
        name, first = name_of(" ".join(stem)), int("0" not in family)
        numbers = [str(number) for number in range(first, first + len(keys))]
        if set(family) == set(numbers) != set(keys) and (name.kind or sum_to_one(list(family.values()))):
            classes = sorted(keys, key=float) if are_numerals else sorted(keys)
            yield ScoreSet(tuple(family[number] for number in numbers), tuple(classes), name, known_by="order")


def _headless(columns: Sequence[Profile], keys: Collection[str]) -> Iterator[ScoreSet]:
    """A file of nothing but a column of numbers for each class. Two that rise together are two models."""
    are_bare = all(column.file and not column.has_header and column.has_fractions for column in columns)
    if are_bare and 1 < len(columns) == len(keys) and all(map(is_numeral, keys)) and not _are_two_models(columns):
        yield ScoreSet(tuple(columns), tuple(sorted(keys, key=float)), Name(()), known_by="order")


def _are_two_models(columns: Sequence[Profile]) -> bool:
    return len(columns) == 2 and _rise_together(columns)


def _family(
    stem: Stem, family: dict[str, Profile], columns: Sequence[Profile], keys: Collection[str], chosen: bool
) -> ScoreSet | None:
    """The set that a family of columns makes, or None where the headers only seem to name classes."""
    name = name_of(" ".join(stem[0] + stem[1]))
    is_named = name.score or name.predicted is Hint.SURE or (name.is_plain and bool(name.predicted))
    members = list(family.values())
    numbered = all(map(is_numeral, family))
    may_be_whole = name.has(known.SCORE - known.SCORE_INITIALS)  # `RAC1P` is no probability of class 1
    if not chosen and (name.has(known.FEATURE) or not (may_be_whole or any(own.has_fractions for own in members))):
        return None
    taken = set(members)
    others = ((key_of(" ".join(_between(stem, column))), column) for column in columns if column not in taken)
    others = ((key, column) for key, column in others if key and key not in family and is_numeral(key) == numbered)
    siblings = {key: column for key, column in islice(others, len(keys) + _MOST_UNSEEN_CLASSES) if column.is_numeric}
    everything = [*members, *siblings.values()]
    is_for_each_class = name.kind is not None and not siblings and len(members) == len(keys)
    if sum_to_one(members):
        siblings = {}
    elif not sum_to_one(everything):  # if they do, a sibling is of a class that is never the truth
        numbered_models = numbered and len(keys) <= 2 and _rise_together(everything) and not is_for_each_class
        bare_probability = len(members) == 1 and not numbered and members[0].is_probability
        if numbered_models or not (is_named or chosen or bare_probability):
            return None
        siblings = siblings if numbered and is_named and len(keys) > 2 else {}
    ordered = sorted((family | siblings).items(), key=lambda item: item[1].place)
    return ScoreSet(tuple(column for _, column in ordered), tuple(key for key, _ in ordered), name)


def _between(stem: Stem, column: Profile) -> tuple[str, ...]:
    before, after = stem
    words = tuple(split_words(column.header))
    middle = words[len(before) : len(words) - len(after)]
    return middle if before + middle + after == words and not column.is_id else ()


def sum_to_one(columns: Sequence[Profile]) -> bool:
    """Whether each row sums to 1 or to 100, give or take rounding."""
    sums = np.sum([column.values for column in columns], axis=0)
    sums = sums[~np.isnan(sums)]
    if len(columns) < 2 or not len(sums):
        return False
    return any(np.mean(abs(sums / whole - 1) < _ROUNDING) > _NEARLY_ALL for whole in (1, 100))


def _rise_together(columns: Sequence[Profile]) -> bool:
    if len(columns) < 2:
        return False
    pair = np.array([column.values for column in columns[:2]])
    pair = pair[:, np.isfinite(pair).all(axis=0)].clip(-1e100, 1e100)
    return pair.size > 0 and bool((pair - pair.mean(axis=1, keepdims=True)).prod(axis=0).sum() > 0)

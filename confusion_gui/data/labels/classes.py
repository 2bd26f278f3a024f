"""From the spellings found in the label columns to a list of classes, and the positive one among them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from confusion_gui.core.message import Text, msg
from confusion_gui.core.plan import Setting
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.meaning import (
    IGNORE_CODE,
    is_negative,
    partner,
    positive_by_meaning,
    recoding,
    synonyms,
    word_says,
)
from confusion_gui.data.labels.spelling import MAYBE_MISSING, is_numeral, key_of, tidy
from confusion_gui.data.limits import MAX_CLASSES, too_many_classes
from confusion_gui.data.question import Question

Spellings = Mapping[str, int]  # how often each text occurs in one column
EXAMPLES = 6
_NUMBERED_GAP = re.compile(r"\d+:\?")  # as Weka writes one


def quoted(texts: Collection[Text]) -> tuple[Text, ...]:
    """A list for a message, cut short if it is long."""
    shown = tuple(msg("“{text}”", text=text[:80] if isinstance(text, str) else text) for text in list(texts)[:EXAMPLES])
    return shown if len(texts) <= EXAMPLES else (*shown, "…")


def natural_order(text: str) -> tuple[object, ...]:
    key = key_of(text)
    if is_numeral(key):
        return (0, float(key), text)
    return (1, [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d{1,18})", key))], text)


def may_be_gap(key: str, *, beside_zero: bool = False) -> bool:
    """Whether a key stands for no label in some company."""
    is_code = IGNORE_CODE.fullmatch(key) or (key == "-1" and beside_zero)
    return key in MAYBE_MISSING or bool(is_code or _NUMBERED_GAP.fullmatch(key))


def missing_keys(columns: Sequence[Collection[str]]) -> frozenset[str]:
    """The keys that stand for no label in these columns of spellings."""
    keys = [set(map(key_of, column)) for column in columns]
    others = set().union(*keys) - MAYBE_MISSING
    words = {key for key in others if not is_numeral(key)}
    missing = MAYBE_MISSING | {key for key in others if _NUMBERED_GAP.fullmatch(key)}
    beside_none = set().union(*(own for own in keys if "none" in own)) - MAYBE_MISSING or others
    if beside_none & words:
        missing -= {"none"}
    if "+" in others or not others:
        missing -= {"-"}
    if len(others) == len(words) == 1 and len(keys) > 1 and "na" in keys[0] and any("na" in own for own in keys[1:]):
        (word,) = words
        if word_says(word) is None and not is_negative(word):
            missing -= {"na"}
    return frozenset(missing)


@dataclass(frozen=True)
class ClassIndex:
    labels: tuple[Text, ...]
    index: tuple[Mapping[str, int], ...]  # for each column, the class of each spelling
    assumptions: tuple[Assumption, ...] = ()
    actual_totals: Mapping[int, int] = field(default_factory=dict)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(str, self.labels))

    @cached_property
    def _by_spelling(self) -> dict[str, int]:
        spellings = {text: index for column in reversed(self.index) for text, index in column.items() if index >= 0}
        return spellings | {name: index for index, name in enumerate(self.names)}

    @cached_property
    def _by_key(self) -> dict[str, int]:
        return {key_of(text): index for text, index in self._by_spelling.items()}

    def index_of_key(self, key: str) -> int | None:
        return self._by_key.get(key)

    def find(self, label: str, setting: Setting) -> int:
        """The class that the user means, by the same rules of spelling as the data."""
        if label in self._by_spelling:
            return self._by_spelling[label]
        key = key_of(label)
        key = key if key in self._by_key else recoding({key_of(name) for name in self.names}, {key}).get(key, key)
        if key not in self._by_key:
            message = msg("There is no class “{name}”. The classes are {names}.", name=label, names=quoted(self.labels))
            raise Question(message, settings=(setting,))
        return self._by_key[key]

    def in_order(self, order: Sequence[str]) -> "ClassIndex":
        """The classes in the order given, if one is. It must name them all, and may add steps that no row has."""
        if not order:
            return self
        found = [self._by_spelling.get(name, self._by_key.get(key_of(name), name)) for name in order]
        if absent := [label for at, label in enumerate(self.labels) if at not in found and isinstance(label, str)]:
            raise Question(msg("The order leaves out {names}.", names=quoted(absent)), settings=("order",))
        if len(set(found)) < max(len(found), 2) or len(found) > MAX_CLASSES:
            raise Question(msg("The order must list two or more classes, each once."), settings=("order",))
        place = {old: new for new, old in enumerate(found)}
        labels = tuple(each if isinstance(each, str) else self.labels[each] for each in found)
        index = tuple({text: place[old] for text, old in column.items()} for column in self.index)
        return ClassIndex(labels, index, self.assumptions)

    def usual_positive(self, actual_totals: Mapping[int, int]) -> tuple[int | None, bool]:
        """Of two classes the one that the rules pick, None on a tie, and whether rarity alone picked it."""
        keys = [key_of(label) for label in self.labels if isinstance(label, str)]
        if len(keys) == 1:
            return int(is_negative(keys[0])), False
        if (index := positive_by_meaning(keys)) is not None:
            return index, False
        totals = [actual_totals.get(index, 0) for index in range(len(keys))]
        return None if totals[0] == totals[1] else totals.index(min(totals)), True

    def positive(
        self, asked: str | None, actual_totals: Mapping[int, int]
    ) -> tuple[int | None, tuple[Assumption, ...]]:
        """The positive class, and what was assumed. Of more than two, none is until the user names it."""
        if asked:
            return self.find(asked, "positive"), ()
        if len(self.labels) > 2:
            return None, ()
        index, by_rarity = self.usual_positive(actual_totals)
        if index is None:
            first, second = self.labels
            question = msg("Which is the positive class, “{first}” or “{second}”?", first=first, second=second)
            raise Question(question, settings=("positive",))
        name = self.labels[index]
        if by_rarity:
            text = msg("“{name}” is taken as the positive class because it has the fewest cases.", name=name)
        else:
            text = msg("“{name}” is taken as the positive class.", name=name)
        return index, (Assumption("positive_class", text, "positive"),)


def find_classes(columns: Sequence[Spellings], *, keep_spellings: bool, others: Collection[str] = ()) -> ClassIndex:
    """The first column is the truth. None may have a missing label; `others` are classes that no row has."""
    keys = [{text: text if keep_spellings else key_of(text) for text in column} for column in columns]
    assumptions = []
    if not keep_spellings:
        for column in keys:
            same = synonyms(set(column.values()))
            column.update({text: same.get(key, key) for text, key in column.items()})
        _keep_symbols_apart(keys)
    written = _written_forms(columns, keys, keep_spellings)
    name = {key: _usual_form(key, forms) for key, forms in written.items()}
    if merged := [key for key, forms in written.items() if len(forms) > 1]:
        pairs = [(form, name[key]) for key in merged for form in sorted(written[key]) if form != name[key]]
        text = msg("Different spellings count as one class: {pairs}.", pairs=equations(pairs))
        assumptions.append(Assumption("merged_spellings", text, "keep_spellings"))

    truth = set(keys[0].values())
    recoded: dict[str, str] = {}
    for column in () if keep_spellings else keys[1:]:
        own = recoding(truth, set(column.values()))
        column.update({text: own.get(key, key) for text, key in column.items()})
        recoded |= own
        _check_match(truth, set(column.values()), name)
    if recoded:
        pairs = [(name[theirs], name[ours]) for theirs, ours in sorted(recoded.items())]
        text = msg("Predicted and actual labels are matched by meaning: {pairs}.", pairs=equations(pairs))
        assumptions.append(Assumption("two_codings", text, "keep_spellings"))

    name = {key: key for key in others} | name
    order = sorted(
        {*others, *(key for column in keys for key in column.values())}, key=lambda key: natural_order(name[key])
    )
    if len(order) > MAX_CLASSES:
        raise Refusal(too_many_classes(), settings=("actual", "predicted"))
    labels: list[Text] = [name[key] for key in order]
    if len(order) == 1:
        other = partner(name[order[0]])
        comes_first = isinstance(other, str) and natural_order(other) < natural_order(name[order[0]])
        labels.insert(0 if comes_first else 1, other)
    place = {label: index for index, label in enumerate(labels)}
    index = tuple({text: place[name[key]] for text, key in column.items()} for column in keys)
    return ClassIndex(tuple(labels), index, tuple(assumptions))


def _keep_symbols_apart(keys: Sequence[dict[str, str]]) -> None:
    """Among many classes, `A` and `a` or `1.1` and `1.10` are two if both are used as truth and as prediction."""
    merged = {key for column in keys for key in column.values()}
    if len(merged) <= 2 and not any("." in key and is_numeral(key) for key in merged):
        return
    symbols = [{text.strip() for text in column} for column in keys]
    rivals = defaultdict(list)
    for symbol in symbols[0] & set().union(*symbols[1:]):
        if len(symbol) == 1 or is_numeral(symbol):
            rivals[key_of(symbol)].append(symbol)
    apart = {symbol for group in rivals.values() if len(group) > 1 for symbol in group if symbol != key_of(symbol)}
    for column in keys:
        column.update({text: f" {text.strip()}" for text in column if text.strip() in apart})  # no key starts so


def _written_forms(
    columns: Sequence[Spellings], keys: Sequence[Mapping[str, str]], keep_spellings: bool
) -> dict[str, dict[str, list[int]]]:
    """For each key, how often each form of it occurs in each column."""
    forms: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(lambda: [0] * len(columns)))
    for place, (column, own_keys) in enumerate(zip(columns, keys, strict=True)):
        for text, count in column.items():
            forms[own_keys[text]][text if keep_spellings else tidy(text)][place] += count + 1
    return forms


def _usual_form(key: str, forms: Mapping[str, Sequence[int]]) -> str:
    """The commonest, in the truth first. A class is not named `N` if it is also written `no`, which says more."""
    usual = min(forms, key=lambda form: (key_of(form) != key, *(-times for times in forms[form]), form))
    return key if is_numeral(key) and "e+" in usual else usual  # NumPy writes 1 as 1.000000000000000000e+00


def equations(pairs: Sequence[tuple[str, str]]) -> tuple[Text, ...]:
    shown = tuple(msg("“{first}” = “{second}”", first=first, second=second) for first, second in pairs[:EXAMPLES])
    return shown if len(pairs) <= EXAMPLES else (*shown, "…")


def _are_shifted(truth: set[str], predicted: set[str]) -> bool:
    """Two pairs of numbers, or classes that are counted from 0 in one column and from 1 in the other."""
    if len(truth) == len(predicted) == 2:
        return all(map(is_numeral, truth | predicted))
    return any(
        1 < len(low) <= len(high) and low == _counted(0, len(low)) and high == _counted(1, len(high))
        for low, high in ((truth, predicted), (predicted, truth))
    )


def _counted(start: int, count: int) -> set[str]:
    return set(map(str, range(start, start + count)))


def _check_match(truth: set[str], predicted: set[str], name: Mapping[str, str]) -> None:
    if predicted and len(truth | predicted) > 2 and (_are_shifted(truth, predicted) or truth.isdisjoint(predicted)):
        actual, said = (quoted(sorted((name[key] for key in keys), key=natural_order)) for keys in (truth, predicted))
        raise Refusal(
            msg(
                "The actual labels ({actual}) cannot be matched with the predicted ones ({predicted}). "
                "Use the same labels in both, or choose other columns.",
                actual=actual,
                predicted=said,
            ),
            settings=("actual", "predicted"),
        )


def find_groups(spellings: Spellings) -> tuple[tuple[str, ...], dict[str, int]]:
    """The groups' names, and the group of each spelling that names one. Beside other regions, NA is one."""
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    key = {text: tidy(text) if is_numeral(tidy(text)) else key_of(text) for text in spellings}  # 1.10 is not 1.1
    for text, count in spellings.items():
        forms[key[text]][tidy(text)] += count
    gaps = known.MISSING - ({"na"} if forms.keys() & {"eu", "emea", "apac"} else set())
    name = {own: max(sorted(forms[own]), key=forms[own].__getitem__) for own in forms.keys() - gaps}
    names = tuple(sorted(name.values(), key=natural_order))
    place = {own: index for index, own in enumerate(names)}
    return names, {text: place[name[own]] for text, own in key.items() if own in name}

"""What is known of a column: its name, the values of its first rows, and any labels found further down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import TypeAlias

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.arrays.codes import crossed, dense
from confusion_gui.core.message import Text
from confusion_gui.data.formats.arrow import Coded
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.classes import missing_keys
from confusion_gui.data.labels.meaning import ignore_codes, yes_and_no
from confusion_gui.data.labels.names import Hint, Name, name_of
from confusion_gui.data.labels.spelling import MAYBE_MISSING, has_decimal_comma, key_of, number
from confusion_gui.data.limits import MAX_SPELLINGS

_VALUES_TO_JUDGE = 300
_ROWS_TO_JUDGE = 2000
_FEW = 20
_MANY = 100
_NEARLY_ALL = 0.95


@dataclass(frozen=True, kw_only=True)
class Profile:
    """One column. Two profiles are equal if they are of the same column, however much of it each has seen."""

    file: int
    place: int
    title: str = field(compare=False)  # tells it from the file's other columns
    header: str = field(compare=False)  # as it is written, if it is
    sample: Coded = field(compare=False, repr=False)
    file_name: Text = field(default="", compare=False)
    has_header: bool = field(default=True, compare=False)  # whether any column of its file has one
    is_whole: bool = field(default=True, compare=False)  # whether the sample is all of its rows
    later: tuple[str, ...] = field(default=(), compare=False, repr=False)  # spellings that the sample lacks
    rows: Integers | None = field(default=None, compare=False, repr=False)  # a dense code for every row, once read
    spread: Integers | None = field(default=None, compare=False, repr=False)  # see `adding`
    parts: tuple["Profile", ...] = field(default=(), compare=False, repr=False)  # the one-hot columns that it merges
    topic: frozenset[str] = field(default=frozenset(), compare=False)  # words that give no role in this file

    def seeing(self, spellings: Iterable[str]) -> "Profile":
        """The profile once these values have been seen too."""
        new = tuple(islice((text for text in spellings if text not in self.spellings), MAX_SPELLINGS + 1))
        return replace(self, later=(*new, *self.later)) if new else self

    def adding(self, texts: Sequence[str], spread: Integers) -> "Profile":
        """The profile with more rows in its sample. `spread` says which of them all stand for the whole file."""
        codes, spellings = self.sample
        index = {text: code for code, text in enumerate(spellings)}
        new = [text for text in dict.fromkeys(texts) if text not in index]
        index |= {text: code for code, text in enumerate(new, len(spellings))}
        added = np.array([index[text] for text in texts], np.int32)
        return replace(self, sample=Coded(np.concatenate([codes, added]), [*spellings, *new]), spread=spread)

    @cached_property
    def name(self) -> Name:
        """The header's words. Those of the topic are in capitals, which no list of words has."""
        name = name_of(self.header)
        return Name(tuple(word.upper() if word in self.topic else word for word in name.words)) if self.topic else name

    @cached_property
    def spellings(self) -> dict[str, None]:
        present = np.flatnonzero(np.bincount(self.sample.codes))[: MAX_SPELLINGS + 1]
        return dict.fromkeys([*self.later, *(self.sample.spellings[code] for code in present.tolist())])

    @cached_property
    def keys(self) -> frozenset[str]:
        """The column's labels, or none where it cannot hold any."""
        if not self.may_be_labels:
            return frozenset()
        keys = frozenset(map(key_of, self.spellings)) - missing_keys([self.spellings])
        return keys - ignore_codes(keys)

    @property
    def is_empty(self) -> bool:
        return not len(self._judged)

    @property
    def is_read(self) -> bool:
        """Whether `every_row` is of the whole file."""
        return self.is_whole or self.rows is not None

    @cached_property
    def every_row(self) -> Integers:
        """A dense code for each row's value: of the whole file once that is read, and else of the sample."""
        if self.rows is not None:
            return self.rows
        codes, spellings = self.sample
        if len(spellings) <= _MANY:  # one run may write 1 where another writes 1.0
            keys = list(map(key_of, spellings))
            codes = np.array([keys.index(key) for key in keys], np.int32)[codes]
        return dense(codes)

    @cached_property
    def spread_codes(self) -> Integers:
        """The codes of a few rows from all over the sample, since a file may be sorted."""
        codes = self.sample.codes
        return codes[spread_over(len(codes)) if self.spread is None else self.spread]

    @property
    def is_sorted(self) -> bool:
        """Whether the sample's equal values stand together."""
        codes = self.sample.codes
        return bool(np.count_nonzero(np.diff(codes)) < np.count_nonzero(np.bincount(codes)))

    @cached_property
    def spread_keys(self) -> list[str]:
        """The spread rows' values, as labels."""
        return self.keys_at(self.spread_codes)

    def keys_at(self, codes: Integers) -> list[str]:
        keys = {code: key_of(self.sample.spellings[code]) for code in set(codes.tolist())}
        return list(map(keys.__getitem__, codes.tolist()))

    @cached_property
    def _judged(self) -> Floats:
        texts = [text for text in islice(self.spellings, _VALUES_TO_JUDGE) if text.strip().lower() not in MAYBE_MISSING]
        return np.array([number(text, decimal_comma=self.decimal_comma) for text in texts], np.float64)

    @cached_property
    def decimal_comma(self) -> bool:
        return has_decimal_comma(self.sample.spellings[:_VALUES_TO_JUDGE])

    @cached_property
    def _numbers(self) -> Floats:
        return self._judged[np.isfinite(self._judged)]

    @property
    def is_numeric(self) -> bool:
        return len(self._numbers) >= max(1, len(self._judged) / 2)

    @cached_property
    def has_fractions(self) -> bool:
        return self.is_numeric and bool((self._numbers % 1).any())

    @cached_property
    def is_probability(self) -> bool:
        return self.has_fractions and bool(np.mean((self._numbers >= 0) & (self._numbers <= 1)) > _NEARLY_ALL)

    @property
    def looks_like_score(self) -> bool:
        """Whether its values are a score's, whatever its name. Without a header, any fractions are."""
        if not self.has_header:
            return self.has_fractions
        return self.is_probability and not self.name.has(known.FEATURE)

    @property
    def may_be_labels(self) -> bool:
        many = len(self.spellings) > _MANY or len(self.spellings) > max(_FEW, len(self.sample.codes) / 4)
        return len(self.spellings) <= MAX_SPELLINGS and not (many and self.has_fractions)

    @cached_property
    def is_id(self) -> bool:
        if self.has_header:
            if self.name.words[-1:] in (("id",), ("uid",), ("uuid",)) and (self.name.predicted or self.name.score):
                # `pred_id` and `predicted_class_id` may number a class; `prediction_id` numbers the prediction.
                may_be_class = self.name.has(known.LABEL | {"pred", "predicted"})
                return not may_be_class or not 0 < len(self.keys) <= max(_FEW, len(self.sample.codes) / 2)
            if not self.name.is_id or self.has_fractions:
                return False
            # `churn_idx` numbers a class and `fake_image` is one, but an id is never a label.
            may_be_class = len(self.name.words) > 1 and self.name.words[0] != "unnamed" and "id" not in self.name.words
            return not (may_be_class and len(self.spellings) <= min(_FEW, len(self.sample.codes) / 2))
        return self.is_unique and len(self.sample.codes) > 2 and not self.has_fractions

    @property
    def is_row_number(self) -> bool:
        """Whether it is named as a saved index is, which says no more than the order of the rows does."""
        words = self.name.words
        return not words or words[0] == "unnamed" or (self.name.is_only(known.ROW_NUMBER) and "id" not in words)

    @property
    def is_subject(self) -> bool:
        """Whether it names the person that a row is of: `patient`, `subject_id`."""
        return self.name.has(known.SUBJECT) and self.name.is_only(known.SUBJECT | known.ID | {"num", "code"})

    @property
    def is_time(self) -> bool:
        """Whether it says when a row was made, or how long that took: `predicted_at`, `score_time_ms`."""
        return bool(self.name.words) and self.name.words[-1] in known.TIME

    @cached_property
    def is_verdict(self) -> bool:
        """Whether it only says if two other columns agree, by its name or by values such as CORRECT and WRONG."""
        is_declared = Hint.SURE in (self.name.truth, self.name.predicted) or self.name.truth is Hint.GENERIC
        says_so = 0 < len(self.keys) <= 4 and all(name_of(key).is_verdict for key in self.keys)
        if self.name.words == ("correct",) and not self.has_fractions:  # or else it is the correct class
            return says_so or yes_and_no(self.keys, all_clear=False) is not None
        return self.name.is_verdict or (says_so and not is_declared)

    @cached_property
    def is_unique(self) -> bool:
        return bool(np.bincount(self.sample.codes).max(initial=0) == 1)

    @cached_property
    def values(self) -> Floats:
        """The spread rows' values, as numbers."""
        return self.numbers_at(self.spread_codes)

    def numbers_at(self, places: Integers) -> Floats:
        codes = places.tolist()
        parsed = {code: number(self.sample.spellings[code], decimal_comma=self.decimal_comma) for code in set(codes)}
        return np.array([parsed[code] for code in codes], np.float64)

    def is_namesake_of(self, other: "Profile") -> bool:
        """Whether it has the other's title in another file, as a submission's column has the truth's."""
        is_numbered_score = not self.has_header and self.has_fractions  # the first of a pair is the other class's
        return self.file != other.file and self.title.casefold() == other.title.casefold() and not is_numbered_score

    def mirrors(self, other: "Profile") -> bool:
        """Whether the two say the same of every row, as a class's number and its name do."""
        return self.settles(other) and other.settles(self)

    def settles(self, other: "Profile") -> bool:
        """Whether its value tells the other's, as a town does its country."""
        return self.file == other.file and combinations([self, other]) == combinations([self])


def spread_over(rows: int) -> Integers:
    """A few of so many rows, in no cycle that a file may have: at the multiples of the golden ratio."""
    if rows <= _ROWS_TO_JUDGE:
        return np.arange(rows)
    return np.unique((np.arange(_ROWS_TO_JUDGE) * (1 + 5**0.5) / 2 % 1 * rows).astype(np.int64))


Files: TypeAlias = Sequence[Sequence[Profile]]


def combinations(columns: Sequence[Profile]) -> int:
    """How many different combinations of values the sampled rows have in these columns of one file."""
    return int(crossed([column.sample.codes for column in columns]).max(initial=-1)) + 1


def distinct(columns: Sequence[Profile]) -> int:
    """How many different combinations of values these columns have over every row."""
    return int(crossed([column.every_row for column in columns]).max(initial=-1)) + 1

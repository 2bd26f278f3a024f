"""What the name of a column or an axis says that it holds."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

from confusion_gui.core.plan import Axis
from confusion_gui.core.scores import Kind
from confusion_gui.data.labels import vocabulary as known

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # scripts that are written without spaces
_ROLES = (known.TRUTH, known.LIKELY_TRUTH, known.LABEL, known.PREDICTED, known.LIKELY_PREDICTED, known.SCORE)
_PLAIN = known.FILLER.union(*_ROLES)
_TERMS = _PLAIN.union(
    known.ID,
    known.MEASURE,
    known.BOOKKEEPING,
    known.COUNT,
    known.SUMMARY,
    known.NEGATION,
    known.RUN,
    known.SUBJECT,
    known.PART,
    known.TRAINING,
    known.VALIDATION,
    known.TEST,
    known.YES,
    known.NO,
    *known.OUTCOMES.values(),
)
_SURELY_A_MODEL = known.LIKELY_PREDICTED - {"test", "result"}
_ROLE_ALONE = _PLAIN - _SURELY_A_MODEL | {"output"}
_PHRASES = {term for term in _TERMS if " " in term}
_UNSPACED_TERMS = re.compile(
    "|".join(sorted((term for term in _TERMS if re.match(f"[{UNSPACED}]", term)), key=len, reverse=True))
)
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
# Not \w, which leaves out the vowel signs of Bengali and its relatives.
_WORD = re.compile(r"\d+(?:\.\d+)?|%|[^\d\s!-/:-@\[-`{-~\u2010-\u2027\u2190-\u21ff\u3000-\u303f]+")
_LONGEST_NAME = 200


def split_words(text: str) -> list[str]:
    spaced = _UNSPACED_TERMS.sub(r" \g<0> ", _CAMEL.sub(" ", text[:_LONGEST_NAME]))
    return _WORD.findall(known.fold(spaced))


class Hint(IntEnum):
    """How surely a name gives its column a role."""

    NONE = 0
    GENERIC = 1  # `label` or `class`, which is the truth in some files and the prediction in others
    LIKELY = 2
    SURE = 3


@dataclass(frozen=True)
class Name:
    words: tuple[str, ...]  # a known phrase is one word

    def has(self, terms: frozenset[str]) -> bool:
        return not terms.isdisjoint(self.words)

    def is_only(self, terms: frozenset[str]) -> bool:
        return self.has(terms) and all(word in terms or word in known.FILLER for word in self.words)

    @cached_property
    def qualifiers(self) -> frozenset[str]:
        """The words that say more than its role: `svm` in `svm_pred_label`."""
        return frozenset(self.words) - _ROLE_ALONE

    @property
    def role_words(self) -> frozenset[str]:
        """The words that give its role: `pred` in `svm_pred_label`."""
        return frozenset(self.words) - self.qualifiers - known.FILLER - known.LABEL

    def mentions(self, other: "Name") -> bool:
        words = other.qualifiers or frozenset(other.words)
        return bool(words) and words.issubset(self.words)

    @property
    def is_plain(self) -> bool:
        return bool(self.words) and _PLAIN.issuperset(self.words)

    @cached_property
    def is_verdict(self) -> bool:
        """Whether it says if a row was right. `y_address_wrong` is a truth, and `p_address_wrong` its score."""
        if any(map(self.has, known.OUTCOMES.values())):
            return True
        if self.has(known.SCORE) and not self.has(known.VERDICT - {"match", "hit"}):
            return False
        has_subject = bool(self.qualifiers - known.VERDICT - known.LIKELY_PREDICTED)
        return self.has(known.VERDICT) and not (has_subject and self.has(known.TRUTH | known.LABEL | known.PROBABILITY))

    @cached_property
    def truth(self) -> Hint:
        if self.is_verdict or self.has(known.PREDICTED | known.PROBABILITY):
            return Hint.NONE
        if self.has(known.TRUTH):
            return Hint.SURE
        if self.has(_SURELY_A_MODEL) or self.words[-1:] == ("test",):
            return Hint.NONE
        if self.has(known.LIKELY_TRUTH):
            return Hint.LIKELY
        return Hint.GENERIC if self.has(known.LABEL) and "result" not in self.words else Hint.NONE

    @cached_property
    def predicted(self) -> Hint:
        if self.is_verdict or self.truth:
            return Hint.NONE
        if self.has(known.PREDICTED):
            return Hint.SURE
        return Hint.LIKELY if self.has(known.LIKELY_PREDICTED) else Hint.NONE

    @property
    def is_usual_prediction(self) -> bool:
        """Whether it says so in a word that features seldom have: `predicted`, but not `estimated`."""
        return self.predicted is Hint.SURE and not self.has(known.RARELY_PREDICTED)

    @property
    def score(self) -> bool:
        return self.has(known.SCORE) and not self.is_verdict

    @property
    def kind(self) -> Kind | None:
        """The kind of score that it names, where values alone could not tell."""
        return "log-probability" if self.has(known.LOG_PROBABILITY) else "logit" if self.has(known.LOGIT) else None

    @property
    def is_model_output(self) -> bool:
        """Whether it says that a model gave the values, which `risk` or `apache_score` does not."""
        return bool(self.predicted) or self.has(known.PROBABILITY) or (self.is_plain and "risk" not in self.words)

    @property
    def names_a_model(self) -> bool:
        return self.has(known.MODEL_NAME)

    @property
    def is_id(self) -> bool:
        if self.has(known.LABEL) or Hint.SURE in (self.truth, self.predicted) or self.score:
            return False
        return not self.words or self.words[-1] in known.ID or self.words[0] in ("id", "unnamed")

    @property
    def axis(self) -> Axis | None:
        return "actual" if self.truth >= Hint.LIKELY else "predicted" if self.predicted else None


@lru_cache(maxsize=4096)
def name_of(text: str) -> Name:
    words: list[str] = []
    for word in split_words(text):
        if words and f"{words[-1]} {word}" in _PHRASES:
            words[-1] += f" {word}"
        else:
            words.append(word)
    return Name(tuple(words))


def has_letters(text: str) -> bool:
    return bool(text.strip("0123456789.,+-e "))


def names_cases(row: Iterable[str]) -> bool:
    """Whether this is the header of rows of cases, however few there are under it."""
    names = [name_of(cell) for cell in row if has_letters(cell)]
    return any(name.truth for name in names) and any(name.predicted or name.score for name in names)


def roles_named(cells: Iterable[str]) -> int:
    """How many of truth, prediction and score have a cell that names them. A sentence names nothing."""
    names = [name for name in map(name_of, filter(has_letters, cells)) if len(name.qualifiers) <= 2]
    return len({"score" if name.score else "truth" if name.truth else bool(name.predicted) for name in names} - {False})

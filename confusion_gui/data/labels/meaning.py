"""Which labels mean yes and which no, and so which class is the positive one. Labels are given by their keys."""

import re
from collections.abc import Collection, Sequence

from confusion_gui.core.message import Text, msg
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import split_words
from confusion_gui.data.labels.spelling import is_numeral, key_of

_NUMBERED = re.compile(r"^\d+\s*[:=]\s*")  # Weka writes 2:yes
IGNORE_CODE = re.compile(r"-9+|-100+|99+|255")
_NO_ANSWER = re.compile(rf"(?<!\w)(?:{'|'.join(sorted(known.NO_ANSWER))})(?!\w)")
_BY_NUMBER = {"1": True, "0": False, "-1": False}


def _term(key: str) -> str:
    return known.fold(_NUMBERED.sub("", key))


def word_says(key: str, beside: Collection[str] = ()) -> bool | None:
    """True for a word like yes, False for one like no."""
    term = _term(key)
    pairs = [pair for pair in known.INITIALS if term in pair]
    if pairs and not any(all(_term(other) in pair for other in beside) for pair in pairs):
        return None
    return True if term in known.YES else False if term in known.NO else None


def says_no_answer(key: str) -> bool:
    """Whether a prediction such as `indeterminate` declines to name a class."""
    return _NO_ANSWER.search(re.sub("[-_]", " ", _term(key)).replace("’", "'")) is not None


def ignore_codes(keys: Collection[str]) -> set[str]:
    """The labels such as -100 or 999, far from the other numbers, that stand for no label."""
    codes = {key for key in keys if IGNORE_CODE.fullmatch(key)}
    others = [abs(float(key)) for key in keys if key not in codes and is_numeral(key)]
    return {code for code in codes if len(keys) > len(codes) + 1 and 4 * max(others, default=0) < abs(int(code))}


def _is_negated(key: str, beside: Collection[str]) -> bool:
    words = split_words(_term(key))
    if len(words) > 1 and (words[0] in known.NEGATION or words[-1] in known.TRAILING_NEGATION):
        return True
    if key.endswith("-") and f"{key[:-1]}+" in beside:
        return True
    return any(
        "".join(words) == negation + "".join(split_words(other))
        for other in beside
        if other != key
        for negation in known.NEGATION - {"un"}
    )


def is_negative(key: str, beside: Collection[str] = (), *, all_clear: bool = True) -> bool:
    """`all_clear` admits words like healthy, which are negative by custom rather than by meaning."""
    return word_says(key, beside) is False or _is_negated(key, beside) or (all_clear and _term(key) in known.ALL_CLEAR)


def yes_and_no(keys: Collection[str], *, all_clear: bool) -> dict[str, bool] | None:
    """What each of one column's labels means, if they are a coding of yes and no."""
    if len(keys) > 2:
        return None
    said = {
        key: False if is_negative(key, keys, all_clear=all_clear) else _BY_NUMBER.get(key, word_says(key, keys))
        for key in keys
    }
    if len(said) == 2 and set(said.values()) == {False, None} and not any(map(is_numeral, keys)):
        return {key: meaning is None for key, meaning in said.items()}
    meanings = {key: meaning for key, meaning in said.items() if meaning is not None}
    return meanings if len(set(meanings.values())) == len(keys) else None


def recoding(truth: Collection[str], predicted: Collection[str]) -> dict[str, str]:
    """Predicted labels as the truth spells them, where the two are different codings of yes and no."""
    # Data sets disagree on whether benign is 0 or 1, so such words are matched with words only.
    all_clear = not any(map(is_numeral, (*truth, *predicted)))
    ours, theirs = yes_and_no(truth, all_clear=all_clear), yes_and_no(predicted, all_clear=all_clear)
    if not ours or not theirs or any(ours[key] != theirs[key] for key in ours.keys() & theirs.keys()):
        return {}
    return {key: own for key in theirs for own in ours if ours[own] == theirs[key] and own != key}


def synonyms(keys: Collection[str]) -> dict[str, str]:
    """Where one column has only ways to say yes and no, such as `yes`, `y` and `1`, one key for each meaning."""
    yes, no = (
        sorted(key for key in keys if key == digit or _term(key) in words)
        for digit, words in (("1", known.YES), ("0", known.NO))
    )
    has_words = any(len(key) > 1 for key in keys)  # P, N and T may be three classes
    if len(keys) <= 2 or len(yes) + len(no) < len(keys) or not (yes and no and has_words):
        return {}
    return {key: max(group, key=len) for group in (yes, no) for key in group}


def partner(label: str) -> Text:
    """A name for the class that is absent where only one occurs."""
    for yes, no in known.YES_NO_PAIRS:
        if other := {yes: no, no: yes}.get(label.casefold()):
            return other.upper() if label.isupper() else other.capitalize() if label.istitle() else other
    return {"1": "0", "0": "1", "-1": "1"}.get(key_of(label)) or msg("not {name}", name=label)


def positive_by_meaning(keys: Sequence[str]) -> int | None:
    """Which of two classes is the positive one by what they mean, if that tells."""
    yes = [index for index, key in enumerate(keys) if word_says(key, keys)]
    if not yes and set(filter(is_numeral, keys)) == {"0", "1"}:
        yes = [keys.index("1")]
    if len(yes) == 1:
        return yes[0]
    if all(map(is_numeral, keys)):
        return int(float(keys[1]) > float(keys[0]))
    for all_clear in (False, True):  # "not healthy" against "healthy" is settled by the first round alone
        no = [index for index, key in enumerate(keys) if key == "0" or is_negative(key, keys, all_clear=all_clear)]
        if len(no) == 1:
            return no[0] if not all_clear and _term(keys[1 - no[0]]) in known.ALL_CLEAR else 1 - no[0]
    sought = [index for index, key in enumerate(keys) if not known.SOUGHT.isdisjoint(split_words(_term(key)))]
    return sought[0] if len(sought) == 1 else None

"""Puts a template into another wording, in any language."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from confusion_gui.core.measures import MATRIX_MEASURES, MEASURES
from confusion_gui.core.message import Message
from confusion_gui.core.options import Wording
from confusion_gui.present.wording import agreement, clinical

# Templates in which a term has another sense, or is a keyword.
UNCHANGED = (
    '{name} is not a probability, so the counts need a cut: give threshold, or a target such as "youden".',
    "versus names the model on show. Choose two with model and versus.",
    "Give either threshold or target, not both.",
    "two raters or tests are compared, and neither is the truth.",
    "The Bengali text is model-translated, and has not been checked by a native reader.",
)
_DATA = {"clinical": (clinical.TERMS, clinical.REWRITTEN), "agreement": (agreement.TERMS, agreement.REWRITTEN)}
_INDIC = "\u0900-\u0dff"  # whole blocks, since their vowel signs are no letters to `re`
_PLACEHOLDER = r"\{\w+\}"


@cache
def rewritten(wording: Wording) -> Mapping[str, Message]:
    """The messages that replace others whole, by the English template of those."""
    measures = (*MEASURES.values(), *MATRIX_MEASURES.values())
    names = {each.name.template: each.names[wording] for each in measures if wording in each.names}
    return names | {each: Message(each) for each in UNCHANGED} | _DATA[wording][1]


def terms_of(wording: Wording) -> Message:
    """The list of terms, which a catalogue translates as one message."""
    return _DATA[wording][0]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def term_replacer(terms: str) -> Callable[[str], str]:
    """Replaces the terms of a list such as "model = test; recall = sensitivity" in a template.

    The longest term wins, and * stands for a placeholder. A term in Latin letters must be a whole word, and no part of
    a flag or an id. In other scripts it may be the start of one, so a list need give only the endings that change.
    """
    pairs = {old.strip(): new.strip() for old, new in (entry.split("=") for entry in terms.split(";"))}
    pairs = {_capitalised(old): _capitalised(new) for old, new in pairs.items()} | pairs
    choices = "|".join(re.escape(old).replace(r"\*", _PLACEHOLDER) for old in sorted(pairs, key=len, reverse=True))
    pattern = re.compile(rf"\{{\w+|(?<![A-Za-z_{_INDIC}])(?<!--)(?:{choices})(?![A-Za-z_=<>]|\.[a-z])")

    def replace(found: re.Match[str]) -> str:
        new = pairs.get(re.sub(_PLACEHOLDER, "*", found[0]), found[0])
        return new.replace("*", "".join(re.findall(_PLACEHOLDER, found[0])))

    return cache(lambda template: pattern.sub(replace, template))

"""One measure across the groups, in the order and the words that its chart and its table share."""

from collections.abc import Sequence

from confusion_gui.core.analysis import across
from confusion_gui.core.message import msg
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.present.estimates import figure, spread_text
from confusion_gui.present.translation import show, tr, tr_n

MOST_NAMED = 20  # more groups than this are ranked, so that the extremes can be found
_MOST_EXPLAINED = 3


def value_in(card: Scorecard, measure_id: str) -> float | None:
    """A group's value, or None where it is undefined or needs scores that the group lacks."""
    return card[measure_id].value if measure_id in card else None


def in_order(groups: Sequence[Scorecard], measure_id: str) -> Sequence[Scorecard]:
    """The groups by name; or where there are many, from the lowest value up, with the undefined last."""

    def rank(card: Scorecard) -> tuple[bool, float]:
        value = value_in(card, measure_id)
        return value is None, value or 0

    return groups if len(groups) <= MOST_NAMED else sorted(groups, key=rank)


def undefined_count(groups: Sequence[Scorecard], measure_id: str) -> str:
    """A sentence on how many groups have no value; empty where all have one."""
    count = sum(value_in(card, measure_id) is None for card in groups)
    return tr_n("It is undefined in {n} group.", "It is undefined in {n} groups.", count) if count else ""


def undefined_note(groups: Sequence[Scorecard], measure_id: str) -> str:
    """Why a few groups have no value, or else how many have none. Empty where all have one."""
    undefined = [card for card in groups if value_in(card, measure_id) is None]
    if len(undefined) > _MOST_EXPLAINED or any(measure_id not in card for card in undefined):
        return undefined_count(groups, measure_id)
    return "\n".join(f"“{show(card.name)}”: {show(card[measure_id].reading)}" for card in undefined)


def spread_note(groups: Sequence[Scorecard], measure_id: str) -> str:
    """A sentence with the mean and standard deviation over the groups that have a value; empty without two."""
    mean, sd, count = across(groups, measure_id)
    if sd is None:
        return ""
    is_share = groups[0].measures[measure_id].is_share
    text = msg("Across {count} groups: mean {mean}, standard deviation {sd}.", count=count)
    return show(text.bind(mean=figure(mean, is_share=is_share), sd=spread_text(sd, is_share=is_share)))


def ranking_note(groups: Sequence[Scorecard]) -> str:
    return tr("{groups} groups, lowest value first.", groups=len(groups)) if len(groups) > MOST_NAMED else ""

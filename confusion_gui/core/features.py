"""Why a column gives the search for weak spots no conditions."""

from typing import NamedTuple

from confusion_gui.core.message import Message, msg

MOST_VALUES = 50
TOO_MANY_VALUES = msg("over {limit} different values", limit=MOST_VALUES)
MODEL_OUTPUT = msg("model output")
ANOTHER_TRUTH = msg("a form of the truth")
VERDICT = msg("it says which rows are right")
ONE_VALUE = msg("one value")
AN_ID = msg("an id")
A_TIME = msg("a time")


class Skipped(NamedTuple):
    column: str
    reason: Message  # a phrase that reads after the name

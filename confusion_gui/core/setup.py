"""The user's choices about how to look at the cases, held by name so that they outlive a reading of the file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from confusion_gui.core.counts import Counts
from confusion_gui.core.message import Text
from confusion_gui.core.options import Options
from confusion_gui.core.scores import Target
from confusion_gui.core.tally import NoAnswerRule


class Pin(NamedTuple):
    """Counts kept aside, to be compared with the next ones."""

    name: Text
    counts: Counts  # with the setup's positive class as theirs


class ScoreName(NamedTuple):
    """Tells a column of scores from all others, though two files may give theirs the same title."""

    model: Text
    column: str
    label: Text  # the class that a high score means


@dataclass(frozen=True, kw_only=True)
class Setup:
    """Choices by name. A class goes by the name that the data gives it, whatever it has been renamed."""

    positive: Text | None = None  # with more than two classes, None is the whole matrix
    model: Text | None = None  # the one on show; None is the first
    rival: Text | None = None  # the one that it is tested against; None is the first of the others
    split: str | None = None  # None is the one that the file opens on
    thresholds: Mapping[ScoreName, float | Target] = field(default_factory=dict)
    no_answer: NoAnswerRule = "wrong"  # how a prediction such as "indeterminate" counts
    pins: tuple[Pin, ...] = ()
    renamed: Mapping[Text, Text] = field(default_factory=dict)
    options: Options = field(default_factory=Options)

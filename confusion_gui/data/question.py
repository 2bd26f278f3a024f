"""A refusal that an answer would settle."""

from confusion_gui.core.refusal import Refusal


class Question(Refusal):
    """The table is usable, but can be read in more than one way. A workbook does not move on to its next sheet."""

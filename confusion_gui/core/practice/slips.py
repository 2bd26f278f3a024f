"""The other numbers that a learner may work out in place of a measure."""

from functools import cache
from typing import NamedTuple

from confusion_gui.core.formula import Node
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.measures.measure import Measure
from confusion_gui.core.measures.summary import PLAIN_AVERAGE
from confusion_gui.core.measures.terms import CASES, FN, FP, TP
from confusion_gui.core.message import Message, msg

# Named one by one, so that a measure added to the registry changes no seed's problems.
_CONFUSED = (
    *("precision", "recall", "accuracy", "specificity", "npv", "f1", "prevalence"),
    *("fnr", "fpr", "fdr", "false_omission_rate", "balanced_accuracy"),
)


class Slip(NamedTuple):
    formula: Node
    measure: Measure | None = None  # the one that it is, if any
    text: Message | None = None  # where the cells of the two formulas do not explain it


@cache
def usual_slips(measure: Measure) -> tuple[Slip, ...]:
    """The slips that a problem's counts keep apart, from each other and from the answer."""
    slips = [Slip(MEASURES[other].formula, MEASURES[other]) for other in _CONFUSED if other != measure.id]
    if measure.id == "f1":
        average = msg("That is the plain average of precision and recall. F1 is their harmonic mean, which is lower.")
        once = msg("You counted TP once. F1 counts it twice, both above and below the line.")
        return *slips, Slip(PLAIN_AVERAGE.formula, text=average), Slip(TP / (TP + FP + FN), text=once)
    if measure.id == "accuracy":
        return *slips, Slip(TP / CASES.formula), Slip((FN + FP) / CASES.formula)
    return *slips, Slip(measure.formula.operands[0] / CASES.formula)


@cache
def rarer_slips(measure: Measure) -> tuple[Slip, ...]:
    """The slips that are tried when no usual one fits: the right fraction, mistreated."""
    top, bottom = measure.formula.operands
    return (
        Slip(bottom / top, text=msg("Your fraction is upside down: the part goes above, and the whole below.")),
        Slip(top, text=msg("That is only the top of the fraction. It has yet to be divided by the whole.")),
        Slip(top / (bottom - top), text=msg("You divided the part by the rest. The whole includes the part too.")),
    )

"""What each cell of the matrix means."""

from typing import NamedTuple

from confusion_gui.core.counts import Cell
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.measures.measure import Measure
from confusion_gui.core.message import Message, msg, msg_forms


class Outcome(NamedTuple):
    name: Message
    in_a_word: Message
    meaning: Message  # {n} is the cell's count
    for_a_patient: Message


OUTCOMES = {
    Cell.TP: Outcome(
        msg("True positive"),
        msg("found"),
        msg_forms(
            "{n} case is actually “{positive}”, and the model said so.",
            "{n} cases are actually “{positive}”, and the model said so.",
        ),
        msg("Where positive means ill, this is someone who is ill and is sent for treatment."),
    ),
    Cell.FN: Outcome(
        msg("False negative"),
        msg("missed"),
        msg_forms(
            "{n} case is actually “{positive}”, but the model said “{negative}”.",
            "{n} cases are actually “{positive}”, but the model said “{negative}”.",
        ),
        msg("Where positive means ill, this is someone who is ill but is told that all is well: a type II error."),
    ),
    Cell.FP: Outcome(
        msg("False positive"),
        msg("false alarm"),
        msg_forms(
            "{n} case is actually “{negative}”, but the model said “{positive}”.",
            "{n} cases are actually “{negative}”, but the model said “{positive}”.",
        ),
        msg("Where positive means ill, this is someone who is well but faces worry and further tests: a type I error."),
    ),
    Cell.TN: Outcome(
        msg("True negative"),
        msg("cleared"),
        msg_forms(
            "{n} case is actually “{negative}”, and the model said so.",
            "{n} cases are actually “{negative}”, and the model said so.",
        ),
        msg("Where positive means ill, this is someone who is well and is rightly reassured."),
    ),
}


def measures_fed_by(cell: Cell) -> tuple[Measure, ...]:
    return tuple(measure for measure in MEASURES.values() if cell in measure.variables)

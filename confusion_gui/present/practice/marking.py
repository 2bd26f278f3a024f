"""Checks an answer, and says what a wrong one really is. One that cannot be read raises a Refusal."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from confusion_gui.core.counts import Cell
from confusion_gui.core.estimate import Value
from confusion_gui.core.formula import Operation
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.measures.measure import Measure
from confusion_gui.core.message import Message, msg
from confusion_gui.core.outcomes import OUTCOMES
from confusion_gui.core.practice.answers import HUNDREDTH, readings_of
from confusion_gui.core.practice.problems import Problem
from confusion_gui.core.practice.slips import Slip, rarer_slips, usual_slips
from confusion_gui.core.practice.stories import TOTALS
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import parse_count
from confusion_gui.present.estimates import in_mid_sentence

CHOICE, VALUE = "choice", "value"
Answers = Mapping[str, str]  # as typed or chosen: by `CHOICE`, `VALUE` or cell


class Mark(NamedTuple):
    faults: tuple[Message, ...] = ()

    @property
    def is_right(self) -> bool:
        return not self.faults


def mark(problem: Problem, answers: Answers) -> Mark:
    if problem.kind == "matrix":
        return mark_matrix(problem, {cell: _count(answers.get(cell, "")) for cell in Cell})
    if problem.kind != "measure" and CHOICE not in answers:
        raise Refusal(msg("First choose one of the answers."))
    if problem.kind == "cell":
        return mark_cell(problem, Cell(answers[CHOICE]))
    if problem.kind == "decision" and not (choice := mark_choice(problem, MEASURES[answers[CHOICE]])).is_right:
        return choice
    return mark_value(problem, answers.get(VALUE, ""))


def _count(text: str) -> int:
    try:
        return parse_count(text)
    except Refusal:
        raise Refusal(msg("Write a whole number in each of the four cells.")) from None


def mark_value(problem: Problem, text: str) -> Mark:
    """Mark the value given for the problem's measure."""
    measure, right, inputs = problem.measure, problem.value, problem.counts.as_dict()
    assert measure is not None
    readings = readings_of(text)
    if any(reading.stands_for(right) for reading in readings):
        return Mark()
    typed = readings[-1]
    if HUNDREDTH < typed.unit < 1 and abs(typed.value - right) <= typed.unit / 2:
        raise Refusal(msg("One decimal is too few to tell. Give two, or a fraction."))
    for reading in readings:
        for slip in (*usual_slips(measure), *rarer_slips(measure)):
            if reading.stands_for(Value.of(slip.formula, inputs).exact):
                return Mark((_diagnosis(problem, measure, slip),))
    if not 0 <= typed.value <= 1:
        return Mark((msg("A share lies between 0 and 1, that is, between 0% and 100%."),))
    if typed.unit and abs(typed.value - right) < 2 * HUNDREDTH:
        return Mark((msg("That is close. Check your division and your rounding."),))
    return Mark((msg("That is none of the usual slips. Follow the working to see where yours differs."),))


def _diagnosis(problem: Problem, asked: Measure, slip: Slip) -> Message:
    """What a slip computes, told from the cells above and below its line."""
    if slip.text:
        return slip.text
    other = slip.measure
    if other and not (other.counts_cases and asked.counts_cases):
        return _other_question(problem, other)
    assert isinstance(slip.formula, Operation)
    group = problem.story.group
    (top, bottom), (right_top, right_bottom) = (each.cells for each in slip.formula.operands), asked.outlined
    if top == right_top:
        detail = msg("you divided by {used}, not by {wanted}", used=group(bottom), wanted=group(right_bottom))
    elif bottom == right_bottom:
        detail = msg("you counted {used}, not {wanted}", used=group(top), wanted=group(right_top))
    else:
        detail = msg("you divided {part} by {whole}", part=group(top), whole=group(bottom))
    if other is None:
        return msg("That is another share: {detail}.", detail=detail)
    return msg("That is the {measure}: {detail}.", measure=in_mid_sentence(other.name), detail=detail)


def _other_question(problem: Problem, other: Measure) -> Message:
    return msg(
        "That is the {measure}, which asks something else: {question}",
        measure=in_mid_sentence(other.name),
        question=problem.phrase(other.question),
    )


def mark_choice(problem: Problem, chosen: Measure) -> Mark:
    """Mark the measure chosen for a decision."""
    if chosen is problem.measure:
        return Mark()
    assert problem.measure is not None
    text = msg(
        "{measure} is a share of {used}, but this decision is about {wanted}.",
        measure=chosen.name,
        used=problem.story.group(chosen.outlined[1]),
        wanted=problem.story.group(problem.measure.outlined[1]),
    )
    return Mark((text,))


def cell_counts(problem: Problem, cell: Cell) -> Message:
    """Whom a cell counts, as a sentence."""
    text = msg("{cell} ({outcome}) counts {group}.")
    return text.bind(cell=cell.name, outcome=in_mid_sentence(OUTCOMES[cell].name), group=problem.story.cells[cell])


def mark_cell(problem: Problem, chosen: Cell) -> Mark:
    return Mark() if chosen is problem.cell else Mark((cell_counts(problem, chosen),))


def mark_matrix(problem: Problem, given: Mapping[Cell, int]) -> Mark:
    counts = problem.counts
    if given == counts.transposed().as_dict():
        return Mark((msg("You exchanged FN and FP. The rows are the truth, and the columns are the model’s answers."),))
    if given == counts.swapped().as_dict():
        return Mark((problem.phrase(msg("You took “{negative}” for the positive class, which is “{positive}”.")),))
    return Mark(tuple(_cell_faults(problem, given)))


def _cell_faults(problem: Problem, given: Mapping[Cell, int]) -> Iterator[Message]:
    groups = {problem.total_of(cells): cells for cells in (*TOTALS.values(), *(frozenset({cell}) for cell in Cell))}
    for cell, count in given.items():
        if count == problem.counts[cell]:
            continue
        text = msg("{cell} is not {count}: it counts {wanted}.")
        if count in groups:
            text = msg("{count} is the number of {used}, but {cell} counts {wanted}.")
            text = text.bind(used=problem.story.group(groups[count]))
        yield text.bind(cell=cell.name, count=count, wanted=problem.story.cells[cell])

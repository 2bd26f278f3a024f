"""A problem's story, question and worked solution, the same in the window and on paper."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from confusion_gui.core.analysis import analyse
from confusion_gui.core.counts import Cell
from confusion_gui.core.formula import Node, Term, Variable
from confusion_gui.core.message import Message, Numeral, msg
from confusion_gui.core.practice.problems import Problem, ProblemKind
from confusion_gui.present import numbers, wording
from confusion_gui.present.estimates import in_mid_sentence
from confusion_gui.present.explanation import Equation, explain
from confusion_gui.present.notation import Piece, Token, lay_out
from confusion_gui.present.practice.marking import cell_counts
from confusion_gui.present.translation import show, tr

KINDS: dict[ProblemKind, Message] = {
    "cell": msg("Name the cell"),
    "measure": msg("Work out a measure"),
    "matrix": msg("Fill in the matrix"),
    "decision": msg("Choose the measure"),
}


class Solution(NamedTuple):
    answer: str
    working: tuple[Equation, ...]
    reason: str


@contextmanager
def story_wording() -> Iterator[None]:
    """The current wording, unless it is that of agreement: every story has a truth."""
    with wording.worded("ml" if wording.current() == "agreement" else wording.current()):
        yield


def heading(problem: Problem) -> str:
    return tr("Problem {number}: {title}", number=Numeral(problem.number), title=KINDS[problem.kind])


def story_text(problem: Problem) -> str:
    story = problem.story
    sentences = [story.setting]
    if problem.kind == "matrix":
        sentences.append(story.by_truth if problem.is_told_by_truth else story.by_answer)
    sentences.append(msg("The positive class is “{positive}”."))
    if problem.kind == "decision" and problem.measure:
        sentences.append(story.decisions[problem.measure.id])
    return " ".join(show(problem.phrase(each)) for each in sentences)


def question_text(problem: Problem) -> str:
    if problem.cell:
        return tr("Which of TP, FN, FP and TN counts {group}?", group=problem.story.cells[problem.cell])
    if problem.measure is None:
        return tr("What are the four counts?")
    if problem.kind == "decision":
        return tr("Which measure answers that, and what is its value?")
    return tr("What is the model’s {measure}?", measure=in_mid_sentence(problem.measure.name))


def solution(problem: Problem) -> Solution:
    if cell := problem.cell:
        rule = tr("Positive or negative is what the model said; true or false is whether it was right.")
        return Solution(f"{cell.name} = {show(problem.counts[cell])}", (), f"{show(cell_counts(problem, cell))} {rule}")
    measure = problem.measure
    if measure is None:
        return _filled(problem)
    explanation = explain(analyse(problem.counts, **problem.story.names._asdict())[measure.id])
    answer = f"{explanation.name} = {numbers.percent(problem.value)}"
    if not measure.counts_cases:
        return Solution(answer, (explanation.working, *explanation.other_forms[:1]), explanation.reading)
    part, whole = measure.outlined
    reason = tr(
        "Count {part} ({top}), and divide by {whole} ({bottom}).",
        part=problem.story.group(part),
        top=problem.total_of(part),
        whole=problem.story.group(whole),
        bottom=problem.total_of(whole),
    )
    return Solution(answer, (explanation.working,), reason)


def _filled(problem: Problem) -> Solution:
    """The two cells that the story does not give, each as what is left of a total."""
    tp, fn, fp, _ = (Variable(cell, cell.name) for cell in Cell)
    if problem.is_told_by_truth:
        given, found, total = Cell.FP, Cell.FN, Variable("positives", msg("Actually {name}"))
    else:
        given, found, total = Cell.FN, Cell.FP, Variable("flagged", msg("Predicted {name}"))
    left: dict[Cell, Node] = {found: total - tp, Cell.TN: Variable("total", msg("Total")) - (tp + fn + fp)}

    def symbol(leaf: Variable | Term) -> Piece:
        assert isinstance(leaf, Variable)
        name = leaf.symbol
        return Token(show(name.bind(name=problem.story.names.positive)) if isinstance(name, Message) else name, "word")

    def number(leaf: Variable | Term) -> Piece:
        return Token(show(leaf.sweep(problem.figures)), "number")

    working = tuple(
        Equation(
            (
                Token(cell.name, "word"),
                lay_out(formula, symbol),
                lay_out(formula, number),
                Token(show(problem.counts[cell]), "result"),
            )
        )
        for cell, formula in left.items()
    )
    answer = show(tuple(f"{cell.name} = {show(problem.counts[cell])}" for cell in Cell))
    reason = tr("The story gives TP and {cell}. Each of the others is what is left of a total.", cell=given.name)
    return Solution(answer, working, reason)

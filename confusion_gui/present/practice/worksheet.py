"""Problems on paper, with the worked key on a page of its own."""

from collections.abc import Iterator
from dataclasses import replace

from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Numeral
from confusion_gui.core.practice.answers import HOW_TO_ANSWER
from confusion_gui.core.practice.problems import CHOICES, Problem
from confusion_gui.core.practice.worksheet import Worksheet
from confusion_gui.present import language
from confusion_gui.present.practice.posing import heading, question_text, solution, story_text, story_wording
from confusion_gui.present.report.blocks import Block, Formula, Paragraph, Section, Subheading, Tabular
from confusion_gui.present.tables import Table, matrix_table
from confusion_gui.present.translation import show, tr

_LINE, _BLANK = "_" * 24, "_" * 6


@story_wording()
def worksheet_sections(sheet: Worksheet) -> list[Section]:
    seed = Paragraph(tr("Seed {seed}", seed=Numeral(sheet.seed)), is_aside=True)
    opening = (seed, Paragraph(f"{tr('Name')}: {_LINE}"), Paragraph(show(HOW_TO_ANSWER)))
    key = (seed, *(block for problem in sheet.problems for block in _solved(problem)))
    if language.current().code == "bn":  # a sheet goes to readers who never see the About page
        notice = tr("The Bengali text is model-translated, and has not been checked by a native reader.")
        key += (Paragraph(notice, is_aside=True),)
    return [
        Section(tr("Confusion matrix worksheet"), opening),
        *(Section(heading(problem), tuple(_posed(problem)), "unbroken") for problem in sheet.problems),
        Section(tr("Answer key"), key, "new_page"),
    ]


def _posed(problem: Problem) -> Iterator[Block]:
    yield Paragraph(story_text(problem))
    if problem.kind == "matrix":
        yield Subheading(question_text(problem))
    yield Tabular(_matrix(problem))
    if problem.kind != "matrix":
        yield Subheading(question_text(problem))
        if problem.kind == "decision":
            yield Paragraph(" · ".join(show(MEASURES[each].name) for each in CHOICES), is_aside=True)
        yield Paragraph(f"{tr('Answer')}: {_LINE}")


def _matrix(problem: Problem) -> Table:
    """The four counts, or blanks for them. It has no totals, as finding those is part of the work."""
    table = matrix_table(problem.counts, problem.story.names)
    rows = [(name, *(_BLANK if problem.kind == "matrix" else each for each in cells)) for name, *cells, _ in table.rows]
    return replace(table, headings=table.headings[:-1], rows=rows[:-1], numeric=frozenset({1, 2}))


def _solved(problem: Problem) -> Iterator[Block]:
    answer, working, reason = solution(problem)
    yield Subheading(tr("Problem {number}: {title}", number=Numeral(problem.number), title=answer))
    yield from map(Formula, working)
    yield Paragraph(reason)

"""A worksheet in each format that can hold one."""

from confusion_gui.core.message import msg
from confusion_gui.core.practice.problems import Problem
from confusion_gui.core.practice.worksheet import Worksheet
from confusion_gui.core.refusal import Refusal
from confusion_gui.export.as_json import of_record
from confusion_gui.export.formats import FORMATS, writer
from confusion_gui.export.record import VERSIONS, Record
from confusion_gui.present.practice.posing import question_text, solution, story_text, story_wording
from confusion_gui.present.practice.worksheet import worksheet_sections
from confusion_gui.present.translation import show

WORKSHEET_FORMATS = tuple(each for each in FORMATS if each != "csv")


def render_worksheet(format_id: str, sheet: Worksheet) -> str:
    if format_id not in WORKSHEET_FORMATS:
        raise Refusal(msg("A worksheet is written as one of: {choices}.", choices=WORKSHEET_FORMATS))
    if format_id == "json":
        problems = list(map(_record, sheet.problems))
        return of_record({**VERSIONS, "seed": sheet.seed, "problems": problems})
    text: str = writer(format_id).of_sections(worksheet_sections(sheet))
    return text


@story_wording()
def _record(problem: Problem) -> Record:
    counts, solved = problem.counts.as_dict(), solution(problem)
    return {
        "kind": problem.kind,
        "story": story_text(problem),
        "question": question_text(problem),
        **{side: show(name) for side, name in problem.story.names._asdict().items()},
        "counts": counts,
        "measure": problem.measure and problem.measure.id,
        "answer": float(problem.value) if problem.measure else problem.cell or counts,
        "working": [*map(str, solved.working), solved.reason],
    }

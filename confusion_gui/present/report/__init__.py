"""The report, as sections of blocks that every format renders. The first section's title is the report's."""

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import msg
from confusion_gui.present.focus import Focus
from confusion_gui.present.report import (
    brief,
    classes,
    comparison,
    groups,
    measures,
    origin,
    probabilities,
    requirements,
    scores,
    summary,
    weak_spots,
    working,
)
from confusion_gui.present.report.blocks import Section
from confusion_gui.present.translation import show

_SECTIONS = (
    (msg("Confusion matrix report"), summary.blocks),
    (msg("Requirements"), requirements.blocks),
    (msg("Classes"), classes.blocks),
    (msg("Comparison of the models"), comparison.blocks),
    (msg("Groups"), groups.blocks),
    (msg("Weak spots"), weak_spots.blocks),
    (msg("Scores"), scores.blocks),
    (msg("Calibration"), probabilities.calibration_blocks),
    (msg("Net benefit"), probabilities.net_benefit_blocks),
    (msg("All measures"), measures.blocks),
    (msg("What if the condition is rarer?"), measures.prevalence_blocks),
    (msg("The working"), working.blocks),
    (msg("Where the numbers came from"), origin.blocks),
)


def build_report(analysis: Analysis, focus: Focus) -> list[Section]:
    """The sections that have something to say."""
    heading = focus.title or show(_SECTIONS[0][0])
    if focus.is_brief:
        return [
            Section(heading, (*brief.blocks(analysis, focus), *requirements.blocks(analysis, focus)), paging="unbroken")
        ]
    first, *others = (Section(show(title), tuple(build(analysis, focus))) for title, build in _SECTIONS)
    return [first._replace(title=heading), *(section for section in others if section.blocks)]

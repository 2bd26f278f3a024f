"""Every measure under the question that it answers, and the predictive values at another prevalence."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.measures import adjusted, ranking
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Paragraph, Tabular
from confusion_gui.present.report.common import charts, estimates
from confusion_gui.present.tables import METHOD_COLUMN, measures_table
from confusion_gui.present.translation import show


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    card = analysis.scorecard
    elsewhere = {measure.id for topic in (ranking.TOPIC, adjusted.TOPIC) for measure in topic.measures}
    shown = [each for each in card.apart_from_calibration if each not in elsewhere]
    questions = {topic.measures[0].id: show(topic.question) for topic in card.topics}
    subheadings = {row: questions[measure_id] for row, measure_id in enumerate(shown) if measure_id in questions}
    yield Tabular(measures_table(card, shown), subheadings, METHOD_COLUMN)


def prevalence_blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    if analysis.document.options.prevalence is None or analysis.document.scope == "all_classes":
        return
    yield estimates(analysis.scorecard, (measure.id for measure in adjusted.TOPIC.measures))
    for measure in adjusted.TOPIC.measures:
        estimate = analysis[measure.id]
        yield Paragraph(f"{show(estimate.phrase(measure.question))} {show(estimate.reading)}")
    yield from charts(analysis, "prevalence")

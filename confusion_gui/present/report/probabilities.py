"""Whether the probabilities can be trusted, and what acting on them is worth. Typed counts import none of it."""

from collections.abc import Iterator

from confusion_gui.core.analysis import Analysis
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Callout, Paragraph, Subheading, Tabular, paragraphs
from confusion_gui.present.report.common import charts, estimates
from confusion_gui.present.translation import show, tr


def calibration_blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    if analysis.document.cases.scored_rows is None:
        return
    from confusion_gui.core.calibration import calibration_of, why_no_calibration
    from confusion_gui.present.calibration import MEASURE_IDS, models_table

    card = analysis.scorecard
    if calibration := calibration_of(card):
        yield Callout(show(calibration.headline), show(calibration.example or ""), calibration.is_warning)
        yield estimates(card, MEASURE_IDS)
        yield from paragraphs(" ".join(map(show, calibration.notes)), is_aside=True)
        yield from charts(analysis, "calibration")
    elif card.scores:
        yield Paragraph(show(why_no_calibration(card)))
    if any(each.probabilities for each in analysis.models if each is not card):
        yield Subheading(tr("Each model, on all the rows that it scored"))
        yield Tabular(models_table(analysis.models))
        yield from charts(analysis, "compare-calibration")


def net_benefit_blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    card = analysis.scorecard
    if not card.probabilities or not any(card.probabilities.everyone):
        return
    from confusion_gui.core.net_benefit import MEANING, where_model_leads
    from confusion_gui.present.calibration import BRIEF_PERCENTS, net_benefit_table

    yield Paragraph(show(where_model_leads(card)))
    yield Tabular(net_benefit_table(analysis, BRIEF_PERCENTS))
    yield Paragraph(show(card.phrase(MEANING)), is_aside=True)
    yield from charts(analysis, "compare-net-benefit") or charts(analysis, "net-benefit")


def calibration_warning(analysis: Analysis) -> str:
    """The sentence, for a short summary, where the probabilities are shown to be off; otherwise empty."""
    if not analysis.scorecard.probabilities:
        return ""
    from confusion_gui.core.calibration import calibration_of

    calibration = calibration_of(analysis.scorecard)
    return show(calibration.sentence) if calibration and calibration.is_warning else ""

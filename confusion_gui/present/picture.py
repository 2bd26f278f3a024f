"""Out of 100 in words, which follow the picture where it is of a crowd at another prevalence."""

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.picture import Picture, picture_of
from confusion_gui.present.focus import Focus
from confusion_gui.present.matrix import cell_meaning
from confusion_gui.present.translation import show

_IN_A_CROWD = {"adjusted_ppv": "precision", "adjusted_npv": "npv"}


def pictured(analysis: Analysis, picture: Picture, measure_id: str) -> Estimate:
    """The measure, as it is in what the picture shows."""
    if picture.crowd is None or analysis[measure_id].measure.needs_scores:
        return analysis[measure_id]
    return analysis.document.scorecard("", picture.crowd)[_IN_A_CROWD.get(measure_id, measure_id)]


def picture_reading(analysis: Analysis, focus: Focus) -> str:
    """The selected cell or measure as a sentence. For a crowd, its counts are those of the marks."""
    card, document = analysis.scorecard, analysis.document
    picture = picture_of(card.counts, document.options.prevalence)
    marks = document.scorecard("", picture.marks) if picture.crowd else card
    if focus.cell:
        return cell_meaning(marks, focus.cell)
    estimate = card[focus.measure] if focus.measure in _IN_A_CROWD else pictured(analysis, picture, focus.measure)
    return show((marks[focus.measure] if estimate.measure.counts_cases else estimate).reading)

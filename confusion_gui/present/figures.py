"""Which charts there are and when each has something to show, known without importing matplotlib."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import Message, msg
from confusion_gui.present.palette import Palette

if TYPE_CHECKING:
    from confusion_gui.core.comparison import Comparison


class FigureKind(NamedTuple):
    title: Message
    applies: Callable[[Analysis], bool] = lambda _: True


def heatmap_of(analysis: Analysis) -> str:
    """The id of the chart that shows the matrix which the measures are about."""
    return "heatmap" if _has_positive(analysis) else "classes"


def _has_positive(analysis: Analysis) -> bool:
    return analysis.document.scope != "all_classes"


def _has_scores(analysis: Analysis) -> bool:
    return analysis.document.scores is not None


def _has_rival_scores(analysis: Analysis) -> bool:
    document = analysis.document
    return sum(document.scores_of(model) is not None for model in range(len(document.cases.models))) > 1


def _has_probabilities(analysis: Analysis) -> bool:
    return analysis.scorecard.probabilities is not None


def _has_rival_probabilities(analysis: Analysis) -> bool:
    """Models of different cases would each need their own line for treating all."""
    is_paired = analysis.document.cases.paired and _has_rival_scores(analysis)
    return is_paired and sum(card.probabilities is not None for card in analysis.models) > 1


FIGURES = {
    "heatmap": FigureKind(msg("Heatmap"), _has_positive),
    "out-of-100": FigureKind(msg("Out of 100"), _has_positive),
    "f1": FigureKind(msg("F1 and the plain average"), _has_positive),
    "prevalence": FigureKind(msg("Predictive values against prevalence"), _has_positive),
    "scores": FigureKind(msg("Scores of each class"), _has_scores),
    "roc": FigureKind(msg("ROC curve"), _has_scores),
    "precision-recall": FigureKind(msg("Precision-recall curve"), _has_scores),
    "calibration": FigureKind(msg("Calibration curve"), _has_probabilities),
    "net-benefit": FigureKind(msg("Net benefit"), _has_probabilities),
    "classes": FigureKind(msg("All classes"), lambda a: a.classes is not None),
    "compare-roc": FigureKind(msg("ROC curves of the models"), _has_rival_scores),
    "compare-precision-recall": FigureKind(msg("Precision-recall curves of the models"), _has_rival_scores),
    "compare-calibration": FigureKind(msg("Calibration curves of the models"), _has_rival_probabilities),
    "compare-net-benefit": FigureKind(msg("Net benefit of the models"), _has_rival_probabilities),
    "groups": FigureKind(msg("By group"), lambda a: bool(a.document.cases.groups)),
}


def coloured_models(comparison: "Comparison", palette: Palette) -> list[int]:
    """The models whose curves take the palette's colours, in order: all with scores, or if too many, the two tested."""
    scored = [model for model, card in enumerate(comparison.scorecards) if card.scores is not None]
    tested = (comparison.document.model, comparison.document.rival)
    return scored if len(scored) <= len(palette.series) else [model for model in tested if model in scored]

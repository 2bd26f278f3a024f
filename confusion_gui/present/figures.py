"""Which charts there are and when each has something to show, known without importing matplotlib."""

from collections.abc import Callable
from typing import NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import Message, msg


class FigureKind(NamedTuple):
    title: Message
    applies: Callable[[Analysis], bool] = lambda _: True


def _has_scores(analysis: Analysis) -> bool:
    return analysis.document.scores is not None


def _has_rival_scores(analysis: Analysis) -> bool:
    document = analysis.document
    return sum(document.scores_of(model) is not None for model in range(len(document.cases.models))) > 1


FIGURES = {
    "heatmap": FigureKind(msg("Heatmap")),
    "out-of-100": FigureKind(msg("Out of 100")),
    "f1": FigureKind(msg("F1 and the plain average")),
    "prevalence": FigureKind(msg("Predictive values against prevalence")),
    "scores": FigureKind(msg("Scores of each class"), _has_scores),
    "roc": FigureKind(msg("ROC curve"), _has_scores),
    "precision-recall": FigureKind(msg("Precision-recall curve"), _has_scores),
    "classes": FigureKind(msg("All classes"), lambda a: a.classes is not None),
    "compare-roc": FigureKind(msg("ROC curves of the models"), _has_rival_scores),
    "compare-precision-recall": FigureKind(msg("Precision-recall curves of the models"), _has_rival_scores),
    "groups": FigureKind(msg("By group"), lambda a: bool(a.document.cases.groups)),
}

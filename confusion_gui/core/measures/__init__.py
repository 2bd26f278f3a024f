"""The registries of measures: those of two classes, and those of a whole matrix. To add one, add it to a topic."""

from confusion_gui.core.measures import (
    adjusted,
    calibration,
    detection,
    odds,
    overall,
    ranking,
    summary,
    trust,
    whole_matrix,
)
from confusion_gui.core.options import Wording

TOPICS = (
    overall.TOPIC,
    detection.TOPIC,
    trust.TOPIC,
    summary.TOPIC,
    odds.TOPIC,
    adjusted.TOPIC,
    ranking.TOPIC,
    calibration.TOPIC,
)
MEASURES = {measure.id: measure for topic in TOPICS for measure in topic.measures}
HEADLINE = ("accuracy", "precision", "recall", "f1")
# In each wording, the measures by which models are set side by side. The first four that there are lead.
COMPARED: dict[Wording, tuple[str, ...]] = {
    "ml": (*HEADLINE, "specificity", "mcc", "roc_auc", "average_precision"),
    "clinical": ("recall", "specificity", "precision", "npv", "lr_pos", "lr_neg", "accuracy", "roc_auc"),
    "agreement": ("accuracy", "recall", "specificity", "kappa", "ac1", "roc_auc"),
}

MATRIX_TOPICS = whole_matrix.TOPICS
MATRIX_MEASURES = {measure.id: measure for topic in MATRIX_TOPICS for measure in topic.measures}
MATRIX_COMPARED: dict[Wording, tuple[str, ...]] = {
    "ml": (
        "accuracy",
        "macro_precision",
        "macro_recall",
        "macro_f1",
        "balanced_accuracy",
        "kappa",
        "mcc",
        "macro_roc_auc",
    ),
    "clinical": ("accuracy", "macro_recall", "macro_precision", "kappa", "macro_roc_auc"),
    "agreement": ("accuracy", "kappa", "kappa_linear", "ac1", "kappa_quadratic", "macro_f1"),
}

MEASURE_IDS = tuple(MEASURES | MATRIX_MEASURES)

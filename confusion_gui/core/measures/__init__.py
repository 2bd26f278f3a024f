"""The registries of measures: those of two classes, and those of a whole matrix. To add one, add it to a topic."""

from confusion_gui.core.measures import adjusted, detection, odds, overall, ranking, summary, trust, whole_matrix

TOPICS = (overall.TOPIC, detection.TOPIC, trust.TOPIC, summary.TOPIC, odds.TOPIC, adjusted.TOPIC, ranking.TOPIC)
MEASURES = {measure.id: measure for topic in TOPICS for measure in topic.measures}
HEADLINE = ("accuracy", "precision", "recall", "f1")

MATRIX_TOPICS = whole_matrix.TOPICS
MATRIX_MEASURES = {measure.id: measure for topic in MATRIX_TOPICS for measure in topic.measures}
MATRIX_HEADLINE = ("accuracy", "macro_precision", "macro_recall", "macro_f1")

MEASURE_IDS = tuple(MEASURES | MATRIX_MEASURES)

"""The registry of measures. To add one, add its record to a topic."""

from confusion_gui.core.measures import adjusted, detection, odds, overall, ranking, summary, trust

TOPICS = (overall.TOPIC, detection.TOPIC, trust.TOPIC, summary.TOPIC, odds.TOPIC, adjusted.TOPIC, ranking.TOPIC)
MEASURES = {measure.id: measure for topic in TOPICS for measure in topic.measures}
HEADLINE = ("accuracy", "precision", "recall", "f1")

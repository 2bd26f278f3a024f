"""The figures that the examples' notes state are the ones that the product then shows."""

from dataclasses import replace

import pytest

from confusion_gui.core import Analysis, analyse
from confusion_gui.core.examples import EXAMPLES
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.measures.summary import PLAIN_AVERAGE
from confusion_gui.present.numbers import percent


def shown(counts, measure_id):
    formula = PLAIN_AVERAGE if measure_id == "plain_average" else MEASURES[measure_id].formula
    return percent(formula.exact(counts.as_dict()))


@pytest.mark.parametrize(
    ("example_id", "phrase", "change", "measure_id", "figure"),
    [
        ("accuracy", "100 messages and gets 90 right", {}, "accuracy", "90.0%"),
        ("accuracy", "FN to 25 and watch accuracy fall", {"fn": 25}, "accuracy", "75.0%"),
        ("always-survived", "98% accurate", {}, "accuracy", "98.0%"),
        ("four-outcomes", "One cancer is found and nine are missed", {}, "recall", "10.0%"),
        ("four-outcomes", "two healthy people get a false alarm and 88", {}, "specificity", "97.8%"),
        ("precision", "about 33", {}, "precision", "33.3%"),
        ("precision", "FP to 0 and watch precision reach 100%", {"fp": 0}, "precision", "100.0%"),
        ("recall", "89% accuracy", {}, "accuracy", "89.0%"),
        ("f1", "harmonic mean, 15.4%", {}, "f1", "15.4%"),
        ("f1", "plain average, 21.7%", {}, "plain_average", "21.7%"),
        ("f1", "leaps to 55%", {"fp": 0}, "plain_average", "55.0%"),
        ("f1", "F1 hardly moves", {"fp": 0}, "f1", "18.2%"),
    ],
)
def test_notes_state_true_figures(example_id, phrase, change, measure_id, figure):
    example = EXAMPLES[example_id]
    assert phrase in f"{example.note} {example.try_this}"
    assert shown(replace(example.opened().counts, **change), measure_id) == figure


def test_the_verdict_and_swap_expose_the_model_that_always_says_survived():
    analysis = Analysis(EXAMPLES["always-survived"].opened())
    assert analysis.verdict.id == "one_answer"
    assert analyse(analysis.counts.swapped())["recall"].value == 0

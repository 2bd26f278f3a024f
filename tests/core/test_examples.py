"""The figures that the examples' notes state are the ones that the product then shows."""

import re

import pytest

from confusion_gui.core import Analysis, analyse
from confusion_gui.core.counts import Cell
from confusion_gui.core.examples import EXAMPLES
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.measures.summary import PLAIN_AVERAGE
from confusion_gui.present.numbers import percent


def shown(counts, measure_id):
    formula = PLAIN_AVERAGE if measure_id == "plain_average" else MEASURES[measure_id].formula
    return percent(formula.exact(counts.as_dict()))


@pytest.mark.parametrize(
    ("example_id", "phrase", "measure_id", "figure"),
    [
        ("accuracy", "100 messages and gets 90 right", "accuracy", "90.0%"),
        ("always-survived", "98% accurate", "accuracy", "98.0%"),
        ("four-outcomes", "One cancer is found and nine are missed", "recall", "10.0%"),
        ("four-outcomes", "two healthy people get a false alarm and 88", "specificity", "97.8%"),
        ("precision", "about 33", "precision", "33.3%"),
        ("recall", "89% accuracy", "accuracy", "89.0%"),
        ("f1", "here 15.4%", "f1", "15.4%"),
        ("f1", "plain average is 21.7%", "plain_average", "21.7%"),
    ],
)
def test_notes_state_true_figures(example_id, phrase, measure_id, figure):
    example = EXAMPLES[example_id]
    assert phrase in str(example.note)
    assert shown(example.opened().counts, measure_id) == figure


def test_the_verdict_and_swap_expose_the_model_that_always_says_survived():
    analysis = Analysis(EXAMPLES["always-survived"].opened())
    assert analysis.verdict.id == "one_answer"
    assert analyse(analysis.counts.swapped())["recall"].value == 0


def test_the_accuracy_example_has_four_different_cards():
    counts = EXAMPLES["accuracy"].opened().counts
    assert len({shown(counts, measure_id) for measure_id in ("accuracy", "precision", "recall", "f1")}) == 4


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
def test_a_task_asks_without_telling_and_keeps_every_case_in_its_class(example):
    task = str(example.try_this)
    assert "?" in task and "%" not in task
    for source, target in re.findall(r"from (\w\w) to (\w\w)", task):
        assert Cell[source].actually_positive == Cell[target].actually_positive

from dataclasses import replace

import pytest

from confusion_gui.core import Counts, Refusal
from confusion_gui.core.counts import Cell
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.practice.problems import ROUND, Problem, problem
from confusion_gui.core.practice.stories import STORIES
from confusion_gui.present.practice.marking import mark_choice, mark_matrix, mark_value
from confusion_gui.present.translation import show
from tests.practice.textbook import NAMES, measures, written

THIRD = Problem(
    number=1, kind="measure", story=STORIES[0], counts=Counts(tp=7, fn=14, fp=3, tn=76), measure=MEASURES["recall"]
)


def said(mark):
    return " ".join(map(show, mark.faults))


@pytest.mark.parametrize(
    "text",
    ["0.33", "33%", "1/3", "৩৩%", "৭/২১", ".333", "0,33", "33.3 %", "33", "7 ÷ 21", "⅓", "٣٣٪", " 0.3333333333333333"],
)
def test_every_way_of_writing_a_third_is_right(text):
    assert mark_value(THIRD, text).is_right


@pytest.mark.parametrize("text", ["0.34", "32%", "33/100", "33.0%", "0.33%", "3.3", "-0.33", "0", "1"])
def test_a_neighbour_of_a_third_is_wrong(text):
    assert not mark_value(THIRD, text).is_right


@pytest.mark.parametrize("text", ["", " ", "a third", "1/0", "1/3/4", "33%%", "1/", "%", "nan", "1e999", "0.3"])
def test_what_cannot_be_read_is_asked_for_again(text):
    with pytest.raises(Refusal):
        mark_value(THIRD, text)


@pytest.mark.parametrize(
    ("measure", "text", "diagnosis"),
    [
        ("recall", "70%", "That is the precision: you divided by those flagged, not by those who are ill."),
        ("recall", "14/21", "miss rate: you counted the ill people whom the test clears, not the ill people whom"),
        ("recall", "0.07", "you divided by everyone screened, not by those who are ill"),
        ("recall", "21/7", "upside down"),
        ("recall", "7", "only the top"),
        ("recall", "7/14", "divided the part by the rest"),
        ("recall", "34%", "close"),
        ("recall", "140%", "between 0 and 1"),
        ("recall", "0.25", "none of the usual slips"),
        ("accuracy", "17%", "you counted the wrong answers, not the right answers"),
        ("f1", "51.7%", "plain average"),
        ("f1", "7/24", "counted TP once"),
    ],
)
def test_a_slip_is_named_for_what_it_computes(measure, text, diagnosis):
    assert diagnosis in said(mark_value(replace(THIRD, measure=MEASURES[measure]), text))


@pytest.mark.parametrize("seed", range(8))
def test_no_slip_passes_for_the_answer_or_for_another_slip(seed):
    for number in range(1, 41):
        posed = problem(seed, number)
        assert min(posed.counts.as_dict().values()) >= 2
        for name, value in measures(**posed.counts.as_dict()).items() if posed.measure else ():
            mark = mark_value(posed, written(value, number + seed))
            assert mark.is_right if name == posed.measure.id else f"That is the {NAMES[name]}" in said(mark)


def test_a_round_rises_through_the_kinds_and_stories():
    posed = [problem(5, number) for number in range(1, len(ROUND) + 1)]
    assert list(dict.fromkeys(each.kind for each in posed)) == ["cell", "measure", "matrix", "decision"]
    assert {each.story.id for each in posed} == {"screening", "spam", "fraud", "rain"}


@pytest.mark.parametrize(
    ("given", "diagnosis"),
    [
        ((7, 3, 14, 76), "You exchanged FN and FP"),
        ((76, 3, 14, 7), "You took “healthy” for the positive class"),
        ((7, 21, 3, 76), "21 is the number of those who are ill, but FN counts the ill people whom the test clears."),
        ((7, 14, 3, 75), "TN is not 75"),
    ],
)
def test_a_wrong_matrix_is_explained(given, diagnosis):
    assert diagnosis in said(mark_matrix(THIRD, dict(zip(Cell, given, strict=True))))


def test_a_wrong_choice_says_whom_the_measure_is_about():
    assert said(mark_choice(THIRD, MEASURES["precision"])) == (
        "Precision is a share of those flagged, but this decision is about those who are ill."
    )

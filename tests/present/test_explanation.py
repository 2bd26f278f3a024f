import math
import re
from fractions import Fraction

import pytest

from confusion_gui.core.counts import Cell
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.outcomes import OUTCOMES
from confusion_gui.present.estimates import basis_text, sentence_for_paper
from confusion_gui.present.explanation import explain
from confusion_gui.present.notation import plain_text
from confusion_gui.present.translation import show
from tests.core.samples import CORNERS, FAMILIES, analysis_of, card_of, generated, scored_card

SCREENING = (1, 9, 2, 88)
NEARLY_CANCELLING = [(1, 7, 3, 10**6), (333, 667, 3329, 6672), (1, 10**12 - 1, 1, 10**12)]
SCORES = [([0.9, 0.4, 0.4], [0.4, 0.1, 0.6]), ([1], [0]), ([], [0.2]), ([0.2], [])]


def worked_out(text):
    """Arithmetic as a reader with a calculator would take it."""
    python = text.translate(str.maketrans({",": "", ";": ",", "−": "-", "×": "*", "²": "**2", "√": "sqrt"}))
    exact = re.sub(r"[\d.]+(e-?\d+)?", r"Fraction('\g<0>')", python)
    return eval(exact, {"Fraction": Fraction, "sqrt": math.sqrt})


def test_every_step_of_the_working_comes_to_the_value():
    matrices = [*CORNERS[::3], *NEARLY_CANCELLING, *generated(15), *generated(15, most=10**12)]
    cards = [card_of(cells, beta=Fraction(1, 3), prevalence=Fraction(99_987, 100_000)) for cells in matrices]
    for card in (*cards, *(scored_card(*scores) for scores in SCORES)):
        for estimate in card.values():
            if estimate.state == "finite":
                steps = [text for step in explain(estimate).working.steps[2:] if "%" not in (text := plain_text(step))]
                assert steps
                for step in steps:
                    assert float(worked_out(step)) == pytest.approx(estimate.value, rel=2e-3, abs=0), steps


@pytest.mark.parametrize(
    ("measure_id", "working"),
    [
        ("precision", "Precision = TP / (TP + FP) = 1 / (1 + 2) = 1 / 3 = 0.3333 = 33.3%"),
        ("lr_pos", "Positive likelihood ratio = Recall / False alarm rate = 0.1 / 0.02222 = 4.5"),
        ("youden", "Youden index = Recall − False alarm rate = 0.1 − 0.02222 = 0.07778"),
    ],
)
def test_the_working(measure_id, working):
    assert str(explain(card_of(SCREENING)[measure_id]).working) == working


def test_f1_shows_the_harmonic_mean_beside_the_plain_average():
    assert list(map(str, explain(card_of(SCREENING)["f1"]).other_forms)) == [
        "Harmonic mean = (2 × Precision × Recall) / (Precision + Recall) = (2 × 0.3333 × 0.1) / (0.3333 + 0.1) = 15.4%",
        "Plain average = (Precision + Recall) / 2 = (0.3333 + 0.1) / 2 = 21.7%",
    ]


def test_a_working_with_no_value_says_so():
    assert str(explain(card_of((0, 4, 0, 6))["precision"]).working).endswith("= 0 / 0 = undefined")
    assert str(explain(card_of((3, 1, 0, 2))["lr_pos"]).working).endswith("= 0.75 / 0 = infinite")


def test_the_outlined_cells_are_the_numerator_and_the_denominator():
    assert MEASURES["precision"].outlined == ({Cell.TP}, {Cell.TP, Cell.FP})
    assert MEASURES["lr_pos"].outlined == ({Cell.TP, Cell.FN}, {Cell.FP, Cell.TN})


@pytest.mark.parametrize(
    ("prevalence", "measure_id", "sentence"),
    [
        ("1/100", "adjusted_ppv", "Of 100 who test positive, about 8 would really be “ill”."),
        ("1/10000", "adjusted_ppv", "Of 10,000 who test positive, about 9 would really be “ill”."),
        ("1/100", "adjusted_npv", "Of 1,000 who test negative, about 1 would still be “ill”."),
    ],
)
def test_adjusted_values_read_as_whole_people(prevalence, measure_id, sentence):
    assert explain(card_of((90, 10, 10, 90), prevalence=Fraction(prevalence))[measure_id]).reading == sentence


def every_text(card):
    for estimate in card.values():
        explanation = explain(estimate)
        yield from (explanation.question, explanation.reading, explanation.matters, explanation.misleads)
        yield from map(str, (explanation.working, *explanation.terms, *explanation.other_forms, estimate.reading))
        yield from (basis_text(estimate), sentence_for_paper(estimate), repr(estimate))
    for cell, outcome in OUTCOMES.items():
        yield show(card.phrase(outcome.meaning).bind(n=card.counts[cell]))


@pytest.mark.parametrize("family", FAMILIES)
def test_every_message_reads_whole_for_any_counts(family):
    texts = [text for scores in SCORES for text in every_text(scored_card(*scores, intervals=family))]
    for cells in (SCREENING, *CORNERS):
        analysis = analysis_of(cells, intervals=family)
        texts += every_text(analysis.scorecard)
        texts += [show(part) for f in (analysis.verdict, *analysis.findings) for part in (f.headline, f.detail)]
    # "A “ill” answer" is among them: no article fits every class name.
    blemish = re.compile(r"[{}]|\b(None|nan)\b|\b[Aa]n? “|(?<![\d,])1 cases|\)\)$")
    assert [text for text in set(texts) if blemish.search(text)] == []

"""Calibration, net benefit and the table of cut-offs, in the Scores tab."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from scipy.special import logit
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import brier_score_loss

from confusion_gui.arrays import probabilities
from confusion_gui.ui.state import workspace
from tests.ui.scored_files import EXAMPLES, SCREENING, TWO_MODELS, matrix, open_columns
from tests.ui.user import LEFT

PAYMENTS = pd.read_csv(EXAMPLES / "synthetic-payments.csv")
fraud, score = PAYMENTS.actual == "fraud", PAYMENTS.score


@pytest.fixture(params=["at once", "in the background"])
def payments(user, tmp_path, monkeypatch, request):
    if request.param != "at once":
        monkeypatch.setattr(workspace, "_QUICK", 1)
    open_columns(user, tmp_path, "scores", PAYMENTS)
    return user


def curve(user):
    return next(line for line in user["calibration"].chart.axes.lines if line.get_label() != "Ideal").get_data()


def test_calibration_has_its_sentence_figures_curve_and_explanations(payments):
    payments.click("show_calibration")
    slope = sm.Logit(fraud, sm.add_constant(logit(score))).fit(disp=False).params["score"]
    assert payments["calibration_headline"].text() == "The probabilities are miscalibrated: too extreme"
    assert float(payments["value_brier"].text()) == pytest.approx(brier_score_loss(fraud, score), rel=0.005)
    assert payments["value_calibration_slope"].text() == f"{slope:.3f}"
    given, observed = curve(payments)
    assert observed == pytest.approx(IsotonicRegression().fit(score, fraud).predict(given))
    payments.click("explain_calibration_slope")
    assert payments["reading"].text().startswith(f"It is {slope:.3f}, where 1 is ideal")


def test_swapping_the_classes_turns_the_curve_over(payments):
    payments.click("show_calibration")
    given, observed = map(np.array, curve(payments))
    payments.choose("swap")
    assert np.array(curve(payments)) == pytest.approx(1 - np.array([given[::-1], observed[::-1]]))


def test_nothing_is_worked_out_until_it_is_on_show(user, tmp_path, monkeypatch):
    passes, points_for = [], probabilities.points_for
    monkeypatch.setattr(probabilities, "points_for", lambda *given: passes.append(1) or points_for(*given))
    open_columns(user, tmp_path, "scores", PAYMENTS)
    user.click("show_cutoffs")
    assert not passes
    user.click("show_calibration")
    user.fill("threshold_value", "0.25")
    assert len(passes) == 2  # one for each class


def test_a_click_on_the_decision_curve_sets_the_threshold(payments):
    payments.click("show_net-benefit")
    canvas = payments["net-benefit"]
    across, up = canvas.chart.axes.transData.transform((0.2, 0.1))
    QTest.mouseClick(canvas, LEFT, pos=QPoint(round(across), round(canvas.height() - up)))
    payments.settle()
    tp, _, fp, _ = matrix(fraud, score >= 0.2)
    assert payments["threshold_value"].text() == "0.2"
    assert f"net benefit is {(tp - fp / 4) / len(fraud):.3f}" in payments["net_benefit_here"].text()


def test_a_click_on_a_cutoff_sets_it_and_undo_returns(payments):
    payments.click("show_cutoffs")
    table = payments["cutoffs_table"]
    for cutoff in ("0.3", "0.2"):
        index = table.model().index([row[0] for row in table.table.rows].index(cutoff), 0)
        table.scrollTo(index)
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(index).center())
        payments.settle()
        assert payments.counts == matrix(fraud, score >= float(cutoff))
    payments.choose("undo")
    assert payments.counts == matrix(fraud, score >= 0.3)


def test_the_cutoffs_are_copied_with_their_rule(payments):
    payments.click("show_cutoffs")
    payments.click("copy_cutoffs")
    text = QApplication.clipboard().text()
    row = next(line.split("\t") for line in text.splitlines() if line.startswith("0.7\t"))
    assert tuple(map(int, row[-4:])) == matrix(fraud, score >= 0.7)
    assert "“fraud” when score ≥ the cut-off" in text


def test_a_marker_says_why_it_has_neither_and_keeps_its_cutoffs(user, tmp_path):
    open_columns(user, tmp_path, "scores", {"actual": SCREENING.actual, "score": SCREENING.bmi})
    for view in ("calibration", "net-benefit"):
        user.click(f"show_{view}")
        assert "is a marker and not a probability" in user.text
        assert "Brier" not in user.text
    user.click("show_cutoffs")
    assert "30" in [row[0] for row in user["cutoffs_table"].table.rows]


@pytest.mark.parametrize("view", ["calibration", "net-benefit", "cutoffs"])
def test_each_view_follows_the_file_and_gives_way_to_typed_counts(user, tmp_path, view):
    open_columns(user, tmp_path, "scores", TWO_MODELS)
    user.click(f"show_{view}")
    for scores in ([0.5] * 4, [0, 1, 1, 0], [0.1, 0.2, 0.8, 0.9], [-3, 7, 200, 900]):
        open_columns(user, tmp_path, "scores", {"actual": [0, 0, 1, 1], "score": scores})
        assert "logistic" not in user.text
        assert user.state.notice is None or not user.state.notice.is_error
    user.type_counts(1, 2, 3, 4)
    assert "scores" not in user.tabs


def test_many_classes_open_after_calibration_was_on_show(payments, tmp_path):
    payments.click("show_calibration")
    path = tmp_path / "letters.csv"
    path.write_text("actual,predicted\nx,x\ny,y\nz,z\nz,x\n")
    payments.drop(path)
    assert payments.cards[0] == "75.0%"

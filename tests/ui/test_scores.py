import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from sklearn.metrics import average_precision_score, precision_recall_curve, roc_auc_score

from confusion_gui.ui.state import workspace
from tests.ui.scored_files import SCREENING, TWO_MODELS, matrix, open_columns
from tests.ui.user import LEFT

ill, score = SCREENING.actual == "ill", SCREENING.score
EVERY_MATRIX = {matrix(ill, score >= cut) for cut in (*set(score), 2)}


@pytest.fixture
def screening(user, tmp_path):
    open_columns(user, tmp_path, "scores", SCREENING)
    return user


def shown_threshold(user):
    return float(user["threshold_value"].text().replace("−", "-"))


def drag(user, widget, *points):
    QTest.mousePress(widget, LEFT, pos=points[0])
    seen = []
    for point in points[1:]:
        QTest.mouseMove(widget, point)
        user.settle()
        seen.append(user.counts)
    QTest.mouseRelease(widget, LEFT, pos=points[-1])
    user.settle()
    return seen


def pixel(canvas, x, y):
    across, up = canvas.chart.axes.transData.transform((x, y))
    return QPoint(round(across), round(canvas.height() - up))


def test_it_states_the_starting_rule_and_the_areas(screening):
    assert screening.counts == matrix(ill, score >= 0.5)
    assert (screening["threshold_rule"].text(), shown_threshold(screening)) == ("“ill” when score ≥", 0.5)
    assert screening["value_roc_auc"].text() == f"{roc_auc_score(ill, score):.3f}"
    assert "95% CI" in screening["interval_roc_auc"].text()
    screening.click("show_precision-recall")
    assert screening["value_average_precision"].text() == f"{average_precision_score(ill, score):.3f}"
    assert not screening["threshold_reset"].isVisible()


def test_a_typed_threshold_includes_its_ties_and_undoes_as_one_step(screening):
    screening.fill("threshold_value", str(score[0]))
    assert screening.counts == matrix(ill, score >= score[0]) != matrix(ill, score > score[0])
    screening.press("Ctrl+Z")
    assert (shown_threshold(screening), screening.counts) == (0.5, matrix(ill, score >= 0.5))


def test_a_word_is_refused_beside_the_field(screening):
    screening.fill("threshold_value", "half")
    assert "Type a number" in screening.text
    assert screening.counts == matrix(ill, score >= 0.5)
    screening.choose("swap")
    assert shown_threshold(screening) == 0.5
    assert "Type a number" not in screening.text


def test_a_drag_of_the_line_is_live_one_step_and_moves_nothing_else(screening):
    canvas = screening["scores"]
    place = canvas.mapTo(screening.window, QPoint()), canvas.size()

    def slide(*shares):
        bins = len(screening.state.document.scores.histogram.own)
        seen = drag(screening, canvas, *(pixel(canvas, bins * share, 0) for share in (0.5, *shares)))
        assert (canvas.mapTo(screening.window, QPoint()), canvas.size()) == place
        return seen

    seen = slide(0.4, 0.3, 0.2)
    assert seen[0][0] < seen[1][0] < seen[2][0]
    assert seen[-1] == matrix(ill, score >= shown_threshold(screening))
    slide(0.6, 0.8)
    screening.press("Ctrl+Z")
    assert screening.counts == seen[-1]
    screening.press("Ctrl+Z")
    assert shown_threshold(screening) == 0.5


def test_each_arrow_key_reaches_the_next_matrix(screening):
    screening["threshold_slider"].setFocus()
    screening.press("Right")
    assert screening.counts == matrix(ill, score > score[score >= 0.5].min())
    screening.press("Left")
    assert screening.counts == matrix(ill, score >= 0.5)
    screening.press("Home")
    assert screening.counts == matrix(ill, score > -1)
    screening.press("End")
    assert screening.counts == matrix(ill, score > 1)


def test_ratings_step_one_at_a_time(user, tmp_path):
    actual, rating = np.array([0, 0, 0, 1, 0, 1, 1, 1]), np.array([1, 1, 2, 2, 3, 4, 5, 5])
    open_columns(user, tmp_path, "scores", {"actual": actual, "score": rating})
    user["threshold_slider"].setFocus()
    user.press("Home")
    for cut in range(1, 7):
        assert user.counts == matrix(actual == 1, rating >= cut)
        user.press("Right" if cut % 2 else "PgUp")
    assert user.counts == (0, 4, 0, 4)


@pytest.mark.parametrize("figure_id", ["roc", "precision-recall"])
def test_the_point_on_a_curve_can_be_dragged(screening, figure_id):
    screening.click(f"show_{figure_id}")
    tp, fn, fp, tn = matrix(ill, score >= 0.2)
    recall, canvas = tp / (tp + fn), screening[figure_id]
    goal = (fp / (fp + tn), recall) if figure_id == "roc" else (recall, tp / (tp + fp))
    drag(screening, canvas, pixel(canvas, 0.1, 0.9), pixel(canvas, 0.3, 0.7), pixel(canvas, *goal))
    assert screening.counts == pytest.approx((tp, fn, fp, tn), abs=3)
    assert screening.counts == matrix(ill, score >= shown_threshold(screening))
    screening.press("Ctrl+Z")
    assert shown_threshold(screening) == 0.5


@pytest.mark.parametrize(
    ("goal", "merit"),
    [
        ("Recall at least", lambda tp, fn, fp, tn: tn * (tp >= 0.9 * (tp + fn))),
        ("Precision at least", lambda tp, fn, fp, tn: tp * (tp >= 0.9 * (tp + fp))),
        ("Specificity at least", lambda tp, fn, fp, tn: tp * (tn >= 0.9 * (tn + fp))),
        ("Best F1", lambda tp, fn, fp, tn: 2 * tp / (2 * tp + fp + fn)),
        ("Best Youden", lambda tp, fn, fp, tn: tp / (tp + fn) - fp / (fp + tn)),
        ("Lowest cost", lambda tp, fn, fp, tn: -5 * fn - fp),
    ],
)
def test_one_click_finds_each_target(screening, goal, merit):
    screening.pick("threshold_goal", goal)
    assert merit(*screening.counts) == max(merit(*counts) for counts in EVERY_MATRIX)
    assert screening.counts == matrix(ill, score >= shown_threshold(screening))
    assert "flatter" in screening.text
    screening.click("threshold_reset")
    assert shown_threshold(screening) == 0.5
    assert "flatter" not in screening.text


def test_a_typed_cost_is_used_and_outlives_a_change_of_theme(screening):
    screening.pick("threshold_goal", "Lowest cost")
    screening.fill("threshold_amount", "0.25")
    screening.window.set_scheme("dark")
    screening.settle()
    assert (screening["threshold_goal"].currentText(), screening["threshold_amount"].text()) == ("Lowest cost", "0.25")
    _, fn, fp, _ = screening.counts
    assert fn + 4 * fp == min(fn + 4 * fp for _, fn, fp, _ in EVERY_MATRIX)


def test_an_unreachable_or_unreadable_target_says_so_and_moves_nothing(screening):
    best = precision_recall_curve(ill, score)[0][:-1].max()
    screening.pick("threshold_goal", "Precision at least")
    before = shown_threshold(screening)
    for text, problem in (("99", f"the best that can be had is {best:.1%}"), ("x", "Type a number"), ("120", "100%")):
        screening["threshold_amount"].setText(text)
        screening["threshold_amount"].textEdited.emit(text)
        screening.settle()
        assert problem in screening["threshold_note"].text()
        assert shown_threshold(screening) == before
    screening.fill("threshold_value", "0.3")
    assert screening["threshold_note"].text() == "Threshold: as set."
    assert screening["threshold_goal"].currentIndex() == -1


def test_reload_meets_the_target_afresh(screening, tmp_path):
    screening.pick("threshold_goal", "Recall at least")
    screening.fill("threshold_amount", "80")
    SCREENING.assign(score=score / 2).to_csv(tmp_path / "scores.csv", index=False)
    screening.choose("reload")
    tp, fn, _, _ = screening.counts
    assert 0.8 <= tp / (tp + fn) < 0.83
    assert screening.counts == matrix(ill, score / 2 >= shown_threshold(screening))


def test_a_rare_class_with_scores_piled_near_zero_stays_readable(user, tmp_path):
    random = np.random.default_rng(0)
    actual = random.random(5000) < 0.02
    risk = 1 / (1 + np.exp(7 - 2.5 * random.normal(2 * actual)))
    open_columns(user, tmp_path, "scores", {"actual": actual * 1, "score": risk})
    axes = user["scores"].chart.axes
    assert "log odds" in axes.get_xlabel()
    for bars in axes.patches[::2]:
        heights = abs(bars.get_data().values)
        assert heights.max() == 1 and (heights > 0.2).sum() >= 8


def test_saved_predictions_decide_until_a_threshold_is_set(user, tmp_path):
    saved = (score >= 0.3) ^ (SCREENING.index % 20 == 0)
    open_columns(user, tmp_path, "scores", {"actual": ill * 1, "predicted": saved * 1, "score": score})
    user.click("show_roc")
    assert "predicted class counts until" in user.text
    assert "Saved predictions" in user["roc"].accessibleDescription()
    assert user.counts == matrix(ill, saved)
    user.fill("threshold_value", "0.6")
    assert user.counts == matrix(ill, score >= 0.6)
    user.click("threshold_reset")
    assert (user["threshold_value"].text(), user.counts) == ("", matrix(ill, saved))


def test_swapping_mirrors_the_matrix_and_the_targets(screening):
    screening.choose("swap")
    assert screening.counts == matrix(~ill, score < 0.5)
    assert screening["value_roc_auc"].text() == f"{roc_auc_score(ill, score):.3f}"
    screening.click("show_precision-recall")
    assert screening["value_average_precision"].text() == f"{average_precision_score(~ill, -score):.3f}"
    screening.pick("threshold_goal", "Recall at least")
    tp, fn, _, _ = screening.counts
    assert 0.9 <= tp / (tp + fn) < 0.93
    assert screening.counts == matrix(~ill, score < shown_threshold(screening))


def test_one_actual_class_has_no_curve_and_says_why(user, tmp_path):
    open_columns(user, tmp_path, "scores", {"actual": [1, 1, 1], "score": [0.2, 0.6, 0.9]})
    user.click("show_roc")
    QTest.mouseClick(user["roc"], LEFT)
    assert user["value_roc_auc"].text() == "undefined"
    assert "no scored case is actually" in user["roc"].accessibleDescription()
    assert user.counts == (2, 1, 0, 0)


def test_tied_scores_move_together(user, tmp_path):
    open_columns(user, tmp_path, "scores", {"actual": [1, 0, 1, 0, 0], "score": [0.7] * 5})
    assert (user.counts, user["value_roc_auc"].text()) == ((2, 0, 3, 0), "0.500")
    user["threshold_slider"].setFocus()
    user.press("Right")
    assert user.counts == (0, 2, 0, 3)


def test_each_model_keeps_its_own_threshold(user, tmp_path):
    open_columns(user, tmp_path, "scores", TWO_MODELS)
    first, second = (user["form_model"].itemText(index) for index in (0, 1))
    user.fill("threshold_value", "0.3")
    user.pick("form_model", second)
    assert user.counts == matrix(TWO_MODELS.actual == "ill", TWO_MODELS.forest_score >= 0.5)
    user.pick("form_model", first)
    assert user.counts == matrix(TWO_MODELS.actual == "ill", TWO_MODELS.logistic_score >= 0.3)


def test_pressing_the_auc_explains_it(screening):
    screening.click("explain_roc_auc")
    assert f"The AUC is {roc_auc_score(ill, score):.3f}" in screening["reading"].text()


def test_a_large_file_shows_no_stale_number_while_it_is_prepared(screening, monkeypatch):
    monkeypatch.setattr(workspace, "_QUICK", 0)
    screening.click("show_precision-recall")
    screening.state.edit(screening.state.document.with_positive(1 - screening.state.document.positive))
    assert "Working…" in screening.text
    assert not screening["value_average_precision"].isVisible()
    screening.settle()
    assert "Working…" not in screening.text
    assert screening["value_average_precision"].text() == f"{average_precision_score(~ill, -score):.3f}"

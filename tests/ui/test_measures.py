import numpy as np
import pytest
from PySide6.QtWidgets import QApplication
from sklearn.metrics import roc_auc_score
from statsmodels.stats.proportion import proportion_confint

from confusion_gui.core.measures import MEASURES, calibration


@pytest.fixture
def user(start):
    user = start()
    user.open_tab("measures")
    return user


def said(user, measure_id):
    return user[f"measure_{measure_id}"].accessibleDescription().splitlines()


def page(user):
    return user["tab_measures"].parent().parent()


def limits(part, whole, alpha, method):
    low, high = proportion_confint(part, whole, alpha, method)
    return f"{100 * low:.1f} to {high:.1%}"


def test_it_lists_each_measure_that_the_counts_give(user):
    hidden = {each for each in MEASURES if not user[f"measure_{each}"].isVisible()}
    assert hidden == {"adjusted_ppv", "adjusted_npv", "roc_auc", "average_precision"} | {
        each.id for each in calibration.TOPIC.measures
    }
    assert page(user).horizontalScrollBar().maximum() == 0
    user.type_counts(20, 10, 180, 1820)
    interval = f"95% CI: {limits(1820, 2000, 0.05, 'wilson')}"
    assert said(user, "specificity") == ["91.0%", "1,820 of 2,000", interval, "Wilson"]


def test_a_value_that_is_not_finite_has_its_reason(user):
    user.type_counts(0, 5, 0, 5)
    assert said(user, "precision") == ["undefined", "no case was predicted “positive”"]
    user.type_counts(5, 5, 0, 5)
    assert said(user, "lr_pos")[::3] == ["infinite", "infinite: there was no false alarm"]


def test_level_family_and_beta(user):
    user.fill("option_level", "৯০")
    user.pick("option_intervals", "Classic")
    user.fill("option_beta", "0.5")
    assert said(user, "recall")[2:] == [f"90% CI: {limits(1, 10, 0.1, 'beta')}", "Clopper-Pearson"]
    assert said(user, "f_beta")[0] == f"{1.25 / (1.25 + 0.25 * 9 + 2):.1%}"
    for _ in range(3):
        user.choose("undo")
    assert (user["option_level"].text(), user["option_beta"].text()) == ("95", "2")


@pytest.mark.parametrize("text", ["950", "0", "", "high"])
def test_a_refused_level_shows_no_interval(user, text):
    user.fill("option_level", text)
    assert user["option_level"].problem.isVisible()
    assert said(user, "recall") == ["10.0%", "1 of 10", "–"]
    user.fill("option_level", "95")
    assert said(user, "recall")[2] == "95% CI: 1.8 to 40.4%"


def test_a_refused_beta_blanks_only_what_rests_on_it(user):
    user.fill("option_beta", "5000")
    assert "Beta must be from" in user.text
    assert (said(user, "f_beta"), said(user, "f1")[0]) == (["–"], "15.4%")


def test_a_rarer_condition(user):
    user.type_counts(90, 10, 10, 90)
    user.fill("option_prevalence", "1")
    assert "Of 100 who test positive, about 8 would really be “positive”." in user.text
    assert said(user, "adjusted_ppv")[0] == "8.3%"  # 0.009 / (0.009 + 0.099)
    assert "Entered: 1%" in user["prevalence"].accessibleDescription()
    user.fill("option_prevalence", "")
    assert user.state.document.options.prevalence is None
    assert "who test positive" not in user.text


def test_a_refused_prevalence_leaves_no_result_for_its_first_digits(user):
    user.fill("option_prevalence", "150")
    assert "below 100%" in user.text and "who test positive" not in user.text
    assert not user["measure_adjusted_ppv"].isVisible()


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_selecting_explains_and_keeps_the_place(user, by_keyboard):
    user["option_level"].setFocus()
    page(user).ensureWidgetVisible(user["measure_mcc"])
    place = page(user).verticalScrollBar().value()
    if by_keyboard:
        user["measure_youden"].setFocus()
        user.press("Down")
        user.press("Return")
    else:
        user.click("measure_mcc")
    assert "How closely do the predictions follow the truth?" in user.text
    user.open_tab("measures")
    assert page(user).verticalScrollBar().value() == place > 0


def test_the_tab_key_goes_down_the_page(user):
    user.fill("option_prevalence", "1")
    reached = []
    for _ in range(7):
        user.type("\t")
        reached.append(QApplication.focusWidget().objectName().split("_", 1)[1])
    assert reached == ["adjusted_ppv", "adjusted_npv", "level", "intervals", "beta", "accuracy", "baseline_accuracy"]


@pytest.mark.parametrize("rows", [200, 120_000])
def test_scores_add_their_measures_until_a_count_is_typed(user, tmp_path, rows):
    generator = np.random.default_rng(1)
    actual = generator.integers(0, 2, rows)
    scores = (0.2 * actual + 0.8 * generator.random(rows)).round(2)
    path = tmp_path / "scores.csv"
    path.write_text("actual,score\n" + "".join(f"{a},{s}\n" for a, s in zip(actual, scores, strict=True)))
    user.drop(path)
    user.open_tab("measures")
    assert user["measure_roc_auc"].isVisible()
    assert said(user, "roc_auc")[0] == f"{roc_auc_score(actual, scores):.3f}"
    user.fill("option_level", "950")
    assert said(user, "roc_auc")[1:] == ["–"]
    user.fill("option_level", "95")
    assert said(user, "roc_auc")[1].startswith("95% CI: 0.")
    user.type_counts(1, 2, 3, 4)
    assert not user["measure_roc_auc"].isVisible()

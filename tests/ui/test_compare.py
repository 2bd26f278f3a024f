import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog
from sklearn.metrics import accuracy_score, roc_auc_score

from confusion_gui.ui.widgets import background
from tests.ui.scored_files import TWO_MODELS, matrix, open_columns

ILL = TWO_MODELS.actual == "ill"
SCORES = (TWO_MODELS.logistic_score, TWO_MODELS.forest_score)


def table(user):
    return {row[0]: row[1:] for row in user["compare_table"].table.rows}


def headings(user):
    return user["compare_table"].table.headings[1:]


@pytest.mark.parametrize("is_large", [False, True])
def test_two_models_stand_side_by_side_with_a_paired_test(user, tmp_path, monkeypatch, is_large):
    if is_large:
        monkeypatch.setattr(background, "_QUICK", 0)
    open_columns(user, tmp_path, "compare", TWO_MODELS)
    first, second = headings(user)
    for scores, accuracy, auc in zip(SCORES, table(user)["Accuracy"], table(user)["ROC AUC"], strict=True):
        assert accuracy.startswith(f"{accuracy_score(ILL, scores >= 0.5):.1%} (")
        assert auc.startswith(f"{roc_auc_score(ILL, scores):.3f} (")
        assert f"{roc_auc_score(ILL, scores):.3f}" in user["compare-roc"].accessibleDescription()
    right = [(scores >= 0.5) == ILL for scores in SCORES]
    assert (
        f"On the 600 cases that every model scored, only “{first}” is right on {sum(right[0] & ~right[1])}" in user.text
    )
    assert f"“{second}” is better" in user.text
    assert "forest_score ≥ 0.5" in user.text

    user.pick("compare_model", second)
    assert user.counts == matrix(ILL, SCORES[1] >= 0.5)
    assert user["compare_rival"].currentText() == first
    assert f"“{second}” minus “{first}”" in user.text


def test_only_rows_that_every_model_scored_are_compared(user, tmp_path):
    kept = TWO_MODELS.index >= 50
    open_columns(user, tmp_path, "compare", TWO_MODELS.assign(forest_score=SCORES[1].where(kept)))
    assert "On the 550 cases that every model scored" in user.text
    assert table(user)["TP"][0] == str(matrix(ILL[kept], SCORES[0][kept] >= 0.5)[0])


def test_thirty_models_get_a_row_each_in_order_of_merit(user, tmp_path):
    random = np.random.default_rng(0)
    actual = random.random(200) < 0.4
    scores = {f"score_model{index}": random.normal(actual * index / 12).round(4) for index in range(30)}
    open_columns(user, tmp_path, "compare", {"actual": actual * 1, **scores})
    names = dict(zip(map(user["compare_model"].itemText, range(30)), scores.values(), strict=True))
    user.pick("compare_measure", "ROC AUC")
    best, runner_up, *_ = order = sorted(names, key=lambda name: -roc_auc_score(actual, names[name]))
    assert list(table(user)) == order
    user["compare_table"].setFocus()
    user.press("Ctrl+Home")
    user.press("Return")
    user.pick("compare_rival", runner_up)
    assert f"“{best}” minus “{runner_up}”" in user.text
    assert user["tab_compare"].width() <= user["tab_compare"].parentWidget().width()


def test_pinned_counts_are_compared_with_the_next_ones(user):
    user.type_counts(8, 2, 5, 85)
    user.choose("pin")
    user.type_counts(5, 5, 1, 89)
    assert [value.split()[0] for value in table(user)["Recall"]] == ["50.0%", "80.0%"]
    assert "There is no paired test" in user.text
    assert not user["compare_rival"].isVisible()

    user.click("pin_again")
    user.fill("pin_name_1", "<b>new</b> kit")
    assert headings(user) == ("Current counts", "Pinned 1", "<b>new</b> kit")
    user.click("pin_remove_0")
    assert table(user)["TP"] == ("5", "5")
    assert user["pin_name_0"].text() == "<b>new</b> kit"
    user.fill("pin_name_0", "")
    assert "Type a name." in user.text
    user.click("pin_remove_0")
    assert "compare" not in user.tabs
    user.choose("undo")
    user.open_tab("compare")
    assert user["pin_name_0"].text() == "<b>new</b> kit"


def test_a_second_file_adds_a_model_matched_by_id(user, tmp_path, monkeypatch):
    open_columns(user, tmp_path, "compare", TWO_MODELS)
    extra = tmp_path / "extra.csv"
    TWO_MODELS[["id"]].assign(predicted=TWO_MODELS.actual)[::-1].to_csv(extra, index=False)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(extra)], ""))
    user.click("add_predictions")
    assert len(headings(user)) == 3
    assert table(user)["Accuracy"][2].startswith("100.0%")

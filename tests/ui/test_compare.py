from statistics import mean, stdev

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog
from sklearn.metrics import accuracy_score, recall_score, roc_auc_score

from confusion_gui.ui.state import workspace
from tests.ui.files import cells, click_heading, click_row, column, headings
from tests.ui.scored_files import TWO_MODELS, matrix, open_columns

ILL = TWO_MODELS.actual == "ill"
SCORES = (TWO_MODELS.logistic_score, TWO_MODELS.forest_score)


def marked(user, heading):
    table = user["compare_table"]
    indexes = (table.model().index(row, headings(table).index(heading)) for row in range(table.model().rowCount()))
    return [index.siblingAtColumn(0).data() for index in indexes if index.data(Qt.ItemDataRole.FontRole)]


@pytest.mark.parametrize("is_large", [False, True])
def test_two_models_have_a_row_each_and_each_test_a_row(start, tmp_path, monkeypatch, is_large):
    if is_large:
        monkeypatch.setattr(workspace, "_QUICK", 0)
    user = start(size=(1280, 780))
    open_columns(user, tmp_path, "compare", TWO_MODELS)
    table = user["compare_table"]
    first, second = column(table, "Model")
    assert column(table, "Accuracy") == [f"{accuracy_score(ILL, scores >= 0.5):.1%}" for scores in SCORES]
    assert column(table, "ROC AUC") == [f"{roc_auc_score(ILL, scores):.3f}" for scores in SCORES]
    assert column(table, "Threshold") == ["0.5", "0.5"]
    assert marked(user, "ROC AUC") == [second]
    assert f"{roc_auc_score(ILL, SCORES[0]):.3f}" in user["compare-roc"].accessibleDescription()
    right = [(scores >= 0.5) == ILL for scores in SCORES]
    assert f"only “{first}” is right on {sum(right[0] & ~right[1])}" in user.text
    tests = {row[0]: row for row in cells(user["compare_tests"])}
    assert list(tests) == ["Recall", "Specificity", "Accuracy", "ROC AUC"]
    recalls = [recall_score(ILL, scores >= 0.5) for scores in SCORES]
    assert float(tests["Recall"][2].split()[0].replace("−", "-")) == pytest.approx(
        100 * (recalls[0] - recalls[1]), 0.01
    )
    assert tests["ROC AUC"][1] == second

    click_row(user, "compare_table", 1)
    assert user.counts == matrix(ILL, SCORES[1] >= 0.5)
    assert user["compare_rival"].currentText() == first
    assert f"“{second}” minus “{first}”" in user.text


def test_only_rows_that_every_model_scored_are_compared(user, tmp_path):
    kept = TWO_MODELS.index >= 50
    open_columns(user, tmp_path, "compare", TWO_MODELS.assign(forest_score=SCORES[1].where(kept)))
    assert "On the 550 cases that every model scored" in user.text
    assert column(user["compare_table"], "Accuracy")[0] == f"{accuracy_score(ILL[kept], SCORES[0][kept] >= 0.5):.1%}"


def test_thirty_models_sort_by_any_column_above_their_mean_and_spread(user, tmp_path):
    random = np.random.default_rng(0)
    actual = random.random(200) < 0.4
    scores = {f"score_model{index}": random.normal(actual * index / 12).round(4) for index in range(30)}
    open_columns(user, tmp_path, "compare", {"actual": actual * 1, **scores})
    table = user["compare_table"]
    areas = {
        name: roc_auc_score(actual, own) for name, own in zip(column(table, "Model"), scores.values(), strict=False)
    }
    click_heading(user, "compare_table", "ROC AUC")
    best, runner_up, *_ = sorted(areas, key=lambda name: -areas[name])
    order = sorted((f"{area:.3f}" for area in areas.values()), reverse=True)
    assert column(table, "ROC AUC")[:30] == order
    assert column(table, "Model")[30:] == ["Mean", "Standard deviation"]
    assert list(map(float, column(table, "ROC AUC")[-2:])) == pytest.approx(
        [mean(areas.values()), stdev(areas.values())], abs=5e-4
    )
    table.setFocus()
    user.press("Ctrl+Home")
    user.press("Return")
    user.pick("compare_rival", runner_up)
    assert f"“{best}” against" in user.text
    click_heading(user, "compare_table", "ROC AUC")
    assert column(table, "ROC AUC")[:30] == order[::-1]


def test_pinned_counts_are_compared_with_the_next_ones(user):
    user.type_counts(8, 2, 5, 85)
    user.choose("pin")
    user.type_counts(5, 5, 1, 89)
    table = user["compare_table"]
    assert column(table, "Recall") == ["50.0%", "80.0%"]
    assert "There is no paired test" in user.text
    assert not user["compare_rival"].isVisible()

    user.click("pin_again")
    user.fill("pin_name", "<b>new</b> kit")
    assert column(table, "Model") == ["Current counts", "Pinned 1", "<b>new</b> kit"]
    click_row(user, "compare_table", 1)
    user.click("pin_remove")
    assert column(table, "TP") == ["5", "5"]
    user.fill("pin_name", "")
    assert "Type a name." in user.text
    user.click("pin_remove")
    assert "compare" not in user.tabs
    user.choose("undo")
    user.open_tab("compare")
    assert user["pin_name"].text() == "<b>new</b> kit"


def test_a_second_file_adds_a_model_matched_by_id(user, tmp_path, monkeypatch):
    open_columns(user, tmp_path, "compare", TWO_MODELS)
    extra = tmp_path / "extra.csv"
    TWO_MODELS[["id"]].assign(predicted=TWO_MODELS.actual)[::-1].to_csv(extra, index=False)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(extra)], ""))
    user.click("add_predictions")
    assert column(user["compare_table"], "Accuracy")[2] == "100.0%"


def test_copy_takes_the_tables_in_front_or_else_the_card_with_what_it_depends_on(user, tmp_path):
    open_columns(user, tmp_path, "compare", TWO_MODELS)
    user.press("Ctrl+C")
    text = QApplication.clipboard().text()
    assert text.startswith("Model\tAccuracy") and "Measure\tAhead\tDifference" in text and "scores.csv" in text
    user.click("card_recall")
    assert user["tab_compare"].isVisible()
    user.press("Ctrl+C")
    text = QApplication.clipboard().text()
    assert text.startswith(f"{recall_score(ILL, SCORES[0] >= 0.5):.1%} (Recall; ")
    assert "“ill” when logistic_score ≥ 0.5" in text and "600 used" in text

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn import metrics

from tests.ui.files import cells, click_row, spam_file, write

MATRIX = {"cat": (5, 2, 0), "dog": (1, 6, 0), "eel": (3, 1, 0)}
PETS = [(actual, said) for actual, row in MATRIX.items() for said, n in zip(MATRIX, row, strict=True) for _ in range(n)]


def percentages(texts):
    return [np.nan if text == "undefined" else float(text.removesuffix("%")) / 100 for text in texts]


@pytest.fixture
def pets(user, tmp_path):
    user.drop(spam_file(tmp_path, rows=PETS))
    user.open_tab("classes")
    return user


def test_the_cards_are_about_the_whole_matrix_and_agree_with_scikit_learn(pets):
    actual, said = zip(*PETS, strict=True)
    macro = metrics.precision_recall_fscore_support(actual, said, average="macro", zero_division=0)[:3]
    np.testing.assert_allclose(percentages(pets.cards), [11 / 18, *macro], atol=5e-4)
    assert pets["classes"].isVisible() and "picture" not in pets.tabs
    *each_class, macro, weighted, micro = cells(pets["classes_table"])
    expected = np.transpose(metrics.precision_recall_fscore_support(actual, said, zero_division=np.nan)[:3])
    np.testing.assert_allclose([percentages(row[1:4]) for row in each_class], expected, atol=5e-4)
    for row in (macro, weighted, micro):
        average = row[0].split()[0].lower()
        expected = metrics.precision_recall_fscore_support(actual, said, average=average, zero_division=0)[:3]
        np.testing.assert_allclose(percentages(row[1:4]), expected, atol=5e-4)
    assert "Precision is undefined for 1 class" in pets["classes_note"].text()
    assert cells(pets["classes_confused"])[0] == ["eel", "cat", "3", "75.0%"]


def test_each_measure_of_the_whole_matrix_has_its_working(pets):
    pets.open_tab("measures")
    pets.click("matrix_kappa")
    kappa = metrics.cohen_kappa_score(*zip(*PETS, strict=True))
    assert pets["formula"].accessibleDescription().endswith(f"{kappa:.4f}")


def test_one_click_goes_to_a_class_against_the_rest_and_one_comes_back(pets):
    whole = pets.cards
    click_row(pets, "classes_table", 1)
    assert pets.counts == (6, 1, 3, 8)
    assert pets["heatmap"].isVisible() and "dog against the rest" in pets.text
    pets.press("Up")
    pets.press("Return")
    assert pets.counts == (5, 2, 4, 7)
    pets.choose("copy_value")
    assert "cat against the rest" in QApplication.clipboard().text()
    pets.click("whole_matrix")
    assert pets.cards == whole and pets["classes"].isVisible()


def _click_matrix(user, column, row):
    canvas = user["classes"]
    x, y = canvas.figure.axes[0].transData.transform((column, row))
    QTest.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=QPoint(round(x), round(canvas.height() - y)))
    user.settle()


def test_a_cell_of_the_whole_matrix_lists_that_pairs_rows_and_a_name_chooses_its_class(pets):
    _click_matrix(pets, 1.5, 0.5)
    assert [row[1:] for row in cells(pets["rows_table"])] == [["cat", "dog"]] * 2
    pets["classes_cells"].setFocus()
    pets.press("Down")
    assert [row[1:] for row in cells(pets["rows_table"])] == [["dog", "dog"]] * 6
    pets.open_tab("classes")
    click_row(pets, "classes_confused", 0)
    assert [row[1:] for row in cells(pets["rows_table"])] == [["eel", "cat"]] * 3
    _click_matrix(pets, -0.1, 1.5)
    assert pets["form_positive"].currentText() == "dog"


def test_a_class_with_its_own_scores_brings_them_along(user, tmp_path):
    scores = np.random.default_rng(0).dirichlet([1, 1, 1], len(PETS))
    rows = [(*pair, *own) for pair, own in zip(PETS, scores.tolist(), strict=True)]
    user.drop(write(tmp_path / "p.csv", "actual,predicted,prob_cat,prob_dog,prob_eel", rows))
    user.pick("form_positive", "dog")
    expected = metrics.roc_auc_score([actual == "dog" for actual, _ in PETS], scores[:, 1])
    assert user.state.analysis["roc_auc"].value == pytest.approx(expected)


def test_a_thousand_classes_can_each_be_chosen(user, tmp_path):
    rows = [(f"c{at}", f"c{(at + miss) % 1000}") for at in range(1000) for miss in (0, 0, 1)]
    user.drop(spam_file(tmp_path, rows=rows))
    user.open_tab("classes")
    assert user.cards[0] == "66.7%"
    click_row(user, "classes_table", 999)
    assert user["form_positive"].currentText() == "c999"
    assert user.counts == (2, 1, 1, 2996)

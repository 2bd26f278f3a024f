import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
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


def test_the_figures_agree_with_scikit_learn(pets):
    actual, said = zip(*PETS, strict=True)
    assert "61.1% (11 of 18" in pets["classes_accuracy"].text()
    expected = np.transpose(metrics.precision_recall_fscore_support(actual, said, zero_division=np.nan)[:3])
    np.testing.assert_allclose([percentages(row[3:]) for row in cells(pets["classes_table"])], expected, atol=5e-4)
    for row in cells(pets["classes_averages"]):
        average = row[0].split()[0].lower()
        expected = metrics.precision_recall_fscore_support(actual, said, average=average, zero_division=0)[:3]
        np.testing.assert_allclose(percentages(row[1:]), expected, atol=5e-4)
    assert "Precision is undefined for 1 class" in pets["classes_note"].text()
    assert cells(pets["classes_confused"])[0] == ["eel", "cat", "3", "75.0%"]


def test_choosing_a_class_or_a_pair_makes_it_the_positive_one(pets):
    click_row(pets, "classes_table", 1)
    assert pets.counts == (6, 1, 3, 8)
    pets.press("Up")
    pets.press("Return")
    assert pets.counts == (5, 2, 4, 7)
    click_row(pets, "classes_confused", 0)
    assert pets["strip_positive"].currentText() == "eel"


def test_the_whole_matrix_shows_first_and_a_click_on_a_row_chooses_its_class(pets):
    canvas = pets["classes"]
    assert canvas.isVisible()
    QTest.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=QPoint(canvas.width() - 20, canvas.height() // 2))
    pets.settle()
    assert pets["strip_positive"].currentText() == "dog"
    pets.click("whole_matrix")
    assert pets["heatmap"].isVisible()


def test_a_class_with_its_own_scores_brings_them_along(user, tmp_path):
    scores = np.random.default_rng(0).dirichlet([1, 1, 1], len(PETS))
    rows = [(*pair, *own) for pair, own in zip(PETS, scores.tolist(), strict=True)]
    user.drop(write(tmp_path / "p.csv", "actual,predicted,prob_cat,prob_dog,prob_eel", rows))
    user.pick("strip_positive", "dog")
    expected = metrics.roc_auc_score([actual == "dog" for actual, _ in PETS], scores[:, 1])
    assert user.state.analysis["roc_auc"].value == pytest.approx(expected)


def test_a_thousand_classes_can_each_be_chosen(user, tmp_path):
    rows = [(f"c{at}", f"c{(at + miss) % 1000}") for at in range(1000) for miss in (0, 0, 1)]
    user.drop(spam_file(tmp_path, rows=rows))
    user.open_tab("classes")
    assert "all classes is 66.7% (2,000 of 3,000" in user["classes_accuracy"].text()
    click_row(user, "classes_table", 999)
    assert user["strip_positive"].currentText() == "c999"
    assert user.counts == (2, 1, 1, 2996)

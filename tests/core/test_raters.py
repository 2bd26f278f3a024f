"""AC1 and weighted kappa, against independent libraries."""

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import cohens_kappa

from confusion_gui import evaluate, evaluate_file
from confusion_gui.core import Analysis, Options, Refusal
from confusion_gui.core.cases import Cases
from confusion_gui.core.document import Document

GRADES = ["normal", "benign", "suspect", "cancer"]
FIRST = ["normal", "normal", "benign", "benign", "suspect", "cancer", "cancer", "normal", "suspect"]
SECOND = ["normal", "benign", "benign", "normal", "cancer", "cancer", "benign", "normal", "suspect"]


def analysed(rows, **options):
    cases = Cases.from_rows([str(number) for number in range(len(rows))], rows)
    return Analysis(Document(cases=cases).with_options(Options(**options)))


@pytest.mark.parametrize(
    ("rows", "value", "error"),
    [  # from irrCAC 0.4.4
        ([[118, 5], [2, 0]], 0.940776337609, 0.02296455),
        ([[26, 15], [14, 58]], 0.524831436236, 0.08212941),
        ([[22, 10, 2], [6, 27, 11], [2, 5, 17]], 0.475653291447, 0.07032194),
        ([[9, 1, 0, 0], [2, 7, 0, 3], [0, 0, 0, 0], [0, 1, 0, 5]], 0.68, 0.10490762),
    ],
)
def test_ac1_and_its_standard_error(rows, value, error):
    estimate = analysed(rows, intervals="classic")["ac1"]
    assert estimate.value == pytest.approx(value, abs=1e-11)
    assert (estimate.value - estimate.low) / Options().z == pytest.approx(error, abs=1e-8)


@pytest.mark.parametrize("kind", ["linear", "quadratic"])
def test_weighted_kappa_and_its_limits_match_statsmodels(kind):
    random = np.random.default_rng(3)
    for classes in (3, 4, 7, 12):
        table = random.integers(0, 9, (classes, classes)) + 25 * np.eye(classes, dtype=int)
        estimate, theirs = analysed(table.tolist())[f"kappa_{kind}"], cohens_kappa(table, wt=kind)
        assert (estimate.value, estimate.low, estimate.high) == pytest.approx(
            (theirs.kappa, theirs.kappa_low, theirs.kappa_upp), rel=1e-9
        )


def test_one_class_leaves_weighted_kappa_undefined_and_full_agreement_has_no_wald_interval():
    assert str(analysed([[0, 0, 0], [0, 5, 0], [0, 0, 0]])["kappa_linear"].reason) == "every label is “1”"
    full = analysed([[3, 0, 0], [0, 5, 0], [0, 0, 7]])
    assert [(full[each].value, full[each].low) for each in ("kappa_quadratic", "ac1")] == [(1, None)] * 2


@pytest.fixture
def ratings(tmp_path):
    path = tmp_path / "ratings.csv"
    path.write_text("actual,predicted\n" + "".join(f"{a},{b}\n" for a, b in zip(FIRST, SECOND, strict=True)))
    return path


@pytest.mark.parametrize("order", [GRADES, ["normal", "benign", "atypical", "suspect", "cancer"]])
def test_words_have_weighted_kappa_only_in_a_given_order_which_may_have_an_unused_step(ratings, order):
    assert "kappa_linear" not in evaluate_file(ratings)
    expected = cohen_kappa_score(FIRST, SECOND, labels=order, weights="linear")
    for result in (evaluate_file(ratings, order=", ".join(order)), evaluate(FIRST, SECOND, order=order)):
        assert result["kappa_linear"] == pytest.approx(expected)
        assert result.to_dict()["classes"]["labels"] == order


def test_numbers_are_ordered_by_value_and_not_by_spelling(tmp_path):
    first, second = ([(2, 9, 10, 11)[GRADES.index(each)] for each in side] for side in (FIRST, SECOND))
    path = tmp_path / "scale.csv"
    path.write_text("actual,predicted\n" + "".join(f"{a},{b}\n" for a, b in zip(first, second, strict=True)))
    assert evaluate_file(path)["kappa_quadratic"] == pytest.approx(
        cohen_kappa_score(first, second, weights="quadratic")
    )


@pytest.mark.parametrize(
    ("order", "cause"),
    [("normal,benign,suspct,cancer", "leaves out “suspect”"), ("normal,benign,Benign,suspect,cancer", "each once")],
)
def test_an_order_that_misses_or_repeats_a_class_is_refused(ratings, order, cause):
    with pytest.raises(Refusal, match=cause):
        evaluate_file(ratings, order=order)


def test_a_matrix_is_put_in_order_too(tmp_path):
    path = tmp_path / "matrix.csv"
    path.write_text("actual\\predicted,high,low,mid\nhigh,9,1,2\nlow,0,8,3\nmid,4,2,7\n")
    assert evaluate_file(path, order="low,mid,high").to_dict()["classes"]["matrix"] == [[8, 3, 0], [2, 7, 4], [1, 2, 9]]

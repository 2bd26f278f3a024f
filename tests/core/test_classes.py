from fractions import Fraction

import numpy as np
import pytest
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from confusion_gui.core import Analysis
from confusion_gui.core.cases import Cases, Model
from confusion_gui.core.classes import AVERAGED, AVERAGINGS
from confusion_gui.core.document import Document
from confusion_gui.core.tally import Tally
from tests.core.samples import analysis_of, counts_of


def analysis_of_rows(rows, positive=0):
    actual, predicted = np.nonzero(rows)
    tally = Tally(
        actual=actual.tolist(), predicted=(predicted.tolist(),), count=np.array(rows)[actual, predicted].tolist()
    )
    cases = Cases(labels=tuple("abcdef"[: len(rows)]), models=(Model("model"),), tally=tally)
    return Analysis(Document(cases=cases, positive=positive))


@pytest.mark.parametrize("seed", range(12))
def test_averages_match_scikit_learn_with_undefined_parts_left_out(seed):
    random = np.random.default_rng(seed)
    rows = random.integers(0, 30, (3 + seed % 4,) * 2)
    rows[:, 0] *= seed % 2  # never predicted
    rows[1] *= seed % 3  # never occurs
    actual, predicted = (np.repeat(indices.ravel(), rows.ravel()) for indices in np.indices(rows.shape))
    classes = analysis_of_rows(rows).classes
    assert classes.rows() == rows.tolist()
    for averaging in AVERAGINGS:
        expected = metrics.precision_recall_fscore_support(actual, predicted, average=averaging, zero_division=np.nan)
        assert [classes.average(averaging, measure).value for measure in AVERAGED] == pytest.approx(expected[:3])
    assert classes.accuracy.value == pytest.approx(metrics.accuracy_score(actual, predicted))
    wilson = proportion_confint(rows.trace(), rows.sum(), method="wilson")
    assert (classes.accuracy.low, classes.accuracy.high) == pytest.approx(wilson)


NEVER_SAYS_C = [[5, 1, 0], [2, 6, 0], [3, 4, 0]]


def test_a_class_never_predicted_has_f1_zero_and_is_left_out_of_precision_alone():
    classes = analysis_of_rows(NEVER_SAYS_C).classes
    assert classes.scorecards[2]["f1"].value == 0
    assert [classes.average("macro", measure).left_out for measure in AVERAGED] == [1, 0, 0]


def test_the_two_by_two_is_the_chosen_class_against_the_rest():
    analysis = analysis_of_rows(NEVER_SAYS_C, positive=1)
    assert analysis.counts == counts_of((6, 2, 5, 8))
    assert (analysis.names.positive, str(analysis.names.negative)) == ("b", "not b")


def test_the_most_confused_pairs_come_first():
    pairs = analysis_of_rows(NEVER_SAYS_C).classes.most_confused
    assert [(pair.actual, pair.predicted, pair.count) for pair in pairs] == [(2, 1, 4), (2, 0, 3), (1, 0, 2), (0, 1, 1)]
    assert pairs[0].share_of_actual == Fraction(4, 7)


def test_two_classes_have_no_averages():
    assert analysis_of((1, 2, 3, 4)).classes is None

import itertools
import json
from fractions import Fraction

import numpy as np
import pytest
from scipy import special
from sklearn import metrics
from sklearn.dummy import DummyClassifier
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.proportion import proportion_confint

from confusion_gui.arrays.build import CodedModel, CodedRows, CodedScores, Coding, build
from confusion_gui.core import Analysis, Refusal
from confusion_gui.core.cases import Cases
from confusion_gui.core.classes import AVERAGED, AVERAGINGS
from confusion_gui.core.document import Document
from confusion_gui.export import render
from confusion_gui.export.clipboard import table_for_pasting
from confusion_gui.present.estimates import sentence_for_paper
from confusion_gui.present.explanation import explain
from confusion_gui.present.focus import Focus
from tests.core.samples import analysis_of, counts_of


def analysis_of_rows(rows, positive=None):
    return Analysis(
        Document(cases=Cases.from_rows("abcdefgh"[: len(rows)], np.array(rows).tolist()), positive=positive)
    )


def generated(seed):
    random = np.random.default_rng(seed)
    size = 4 + seed % 5
    rows = random.integers(0, 30, (size, size)) + np.diag(random.integers(0, 60, size))
    rows[:, 0] *= seed % 2  # never predicted
    rows[1] *= seed % 3  # never occurs
    rows[:, 1] *= seed % 9
    return rows, *(np.repeat(indices.ravel(), rows.ravel()) for indices in np.indices(rows.shape))


@pytest.mark.parametrize("seed", range(18))
def test_averages_match_scikit_learn(seed):
    rows, actual, predicted = generated(seed)
    classes = analysis_of_rows(rows).classes
    assert classes.rows() == rows.tolist()
    for averaging in AVERAGINGS:
        expected = metrics.precision_recall_fscore_support(actual, predicted, average=averaging, zero_division=0)
        assert [classes.average(averaging, measure) for measure in AVERAGED] == pytest.approx(expected[:3])


@pytest.mark.filterwarnings("ignore:y_pred contains classes")
@pytest.mark.parametrize("seed", range(18))
def test_the_whole_matrix_matches_scikit_learn_and_statsmodels(seed):
    rows, actual, predicted = generated(seed)
    card = analysis_of_rows(rows).scorecard
    macro = metrics.precision_recall_fscore_support(actual, predicted, average="macro", zero_division=0)
    assert {
        measure_id: estimate.value for measure_id, estimate in card.items() if measure_id != "ac1"
    } == pytest.approx(
        {
            "accuracy": metrics.accuracy_score(actual, predicted),
            "baseline_accuracy": DummyClassifier().fit(actual[:, None], actual).score(actual[:, None], actual),
            "balanced_accuracy": metrics.balanced_accuracy_score(actual, predicted),
            **dict(zip(("macro_precision", "macro_recall", "macro_f1"), macro[:3], strict=True)),
            "kappa": metrics.cohen_kappa_score(actual, predicted),
            "mcc": metrics.matthews_corrcoef(actual, predicted),
        }
    )
    wilson, kappa = proportion_confint(rows.trace(), rows.sum(), method="wilson"), cohens_kappa(rows)
    assert card["accuracy"].interval.limits == pytest.approx(wilson)
    assert card["kappa"].interval.limits == pytest.approx((kappa.kappa_low, kappa.kappa_upp))


def test_macro_auc_matches_scikit_learn_for_the_model_and_each_group():
    random = np.random.default_rng(0)
    actual, site = random.integers(0, 3, 200), random.integers(0, 2, 200)
    scores = special.softmax(random.normal(np.eye(3)[actual]).round(1), axis=1)
    columns = tuple(CodedScores(f"p{label}", label, scores[:, label].copy()) for label in range(3))
    model = CodedModel("m", scores.argmax(1).astype(np.int16), columns)
    groups = {"group": Coding(("east", "west"), site.astype(np.int16))}
    rows = CodedRows(labels=tuple("abc"), actual=actual.astype(np.int16), models=(model,), dimensions=groups)
    analysis = Analysis(Document(cases=build(rows)))
    for card, kept in zip((analysis.scorecard, *analysis.groups), (site >= 0, site == 0, site == 1), strict=True):
        expected = metrics.roc_auc_score(actual[kept], scores[kept], multi_class="ovr")
        assert card["macro_roc_auc"].value == pytest.approx(expected)


def test_every_small_matrix_can_be_reported():
    for cells in itertools.combinations_with_replacement(range(10), 3):
        analysis = analysis_of_rows(np.bincount(cells, minlength=10)[:9].reshape(3, 3))
        for estimate in analysis.scorecard.values():
            assert str(explain(estimate).working).startswith(str(estimate.measure.name))
        assert json.loads(render("json", analysis, Focus()))["verdict"]["id"] != "above_baseline"


def test_no_class_stands_for_the_whole_until_one_is_chosen():
    analysis = analysis_of_rows([[20, 0, 0], [0, 2, 18], [0, 17, 3]])
    assert "no errors" not in render("text", analysis, Focus())
    with pytest.raises(Refusal, match="positive class"):
        _ = analysis.counts
    chosen = Analysis(analysis.document.with_positive(0))
    copied = (sentence_for_paper(chosen["recall"]), table_for_pasting(chosen)[0], str(chosen.verdict.headline))
    assert all("a against the rest" in text for text in copied)
    assert "makes no errors" not in render("text", chosen, Focus())


def test_the_working_spells_out_each_class():
    [recalls] = explain(analysis_of_rows(NEVER_SAYS_C)["macro_recall"]).terms
    assert str(recalls) == "Sum of recalls = 5 / 6 + 6 / 8 + 0 / 7 = 1.583"


NEVER_SAYS_C = [[5, 1, 0], [2, 6, 0], [3, 4, 0]]


def test_a_class_never_predicted_has_no_precision_of_its_own_and_counts_as_zero():
    classes = analysis_of_rows(NEVER_SAYS_C).classes
    assert (classes.scorecards[2]["f1"].value, classes.scorecards[2]["precision"].value) == (0, None)
    assert [classes.counted_as_zero(measure) for measure in AVERAGED] == [1, 0, 0]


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

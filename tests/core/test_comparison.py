from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from confusion_gui.arrays import RowArrays, ScoreColumn
from confusion_gui.core import Analysis
from confusion_gui.core.cases import Cases, Model
from confusion_gui.core.document import Document
from confusion_gui.core.scores import Target
from confusion_gui.core.setup import Pin
from confusion_gui.core.tally import MISSING, Disagreement, Tally
from confusion_gui.present.paired_tests import comparison_text
from tests.core.samples import counts_of

MODELS = (Model("A"), Model("B"))


def document_of(entries, labels=("ill", "well")):
    """Each entry is the actual class, the two predictions and a count."""
    actual, first, second, count = zip(*entries, strict=True)
    tally = Tally(actual=actual, predicted=(first, second), count=count)
    return Document(cases=Cases(labels=labels, models=MODELS, tally=tally))


def disagreeing(only_first, only_second, both=100):
    return document_of([(0, 0, 1, only_first), (1, 0, 1, only_second), (1, 1, 1, both)])


def words(document):
    return comparison_text(Analysis(document).comparison)


def by_class(positives, negatives):
    """Each is how many cases only the first gets right, only the second, and both."""
    sides = enumerate((positives, negatives))
    return document_of(
        [entry for i, (a, b, both) in sides for entry in ((i, i, 1 - i, a), (i, 1 - i, i, b), (i, i, i, both))]
    )


def test_the_paired_test_in_words():
    """Cavo 2012, whose figures are among the published values."""
    text = words(disagreeing(6, 16, both=139))
    assert "On the 161 cases that every model scored, only “A” is right on 6, and only “B” on 16." in text
    assert "Accuracy: −6.21 points (95% CI −12.4 to −0.54; p = 0.0347); ahead: “B”." in text


@pytest.mark.parametrize(
    ("positives", "negatives", "outcome", "says"),
    [
        ((30, 5, 50), (30, 5, 50), "first", "“A” is better than “B”: ahead on recall and specificity."),
        ((5, 30, 50), (9, 7, 50), "second", "“B” is better than “A”: ahead on recall, and not shown to be behind"),
        ((18, 0, 0), (0, 40, 340), "trade_off", "“A” is ahead on recall, and “B” on specificity"),
        ((16, 1, 33), (35, 50, 400), "first", "“A” is better"),  # though their accuracies are equal
        ((16, 6, 139), (0, 0, 50), "undecided", "ahead: borderline"),  # p is 0.035, and not under 0.025
        ((7, 5, 50), (0, 0, 50), "undecided", "do not show that “A” or “B” is ahead"),
        ((30, 0, 50), (0, 0, 0), "undecided", "cases of one class only"),
    ],
)
def test_recall_and_specificity_decide_apart(positives, negatives, outcome, says):
    document = by_class(positives, negatives)
    comparison = Analysis(document).comparison
    assert comparison.outcome == outcome
    assert says in words(document)
    fewer, discordant = min(positives[:2]), sum(positives[:2])
    mid_p = 2 * stats.binom.cdf(fewer, discordant, 0.5) - stats.binom.pmf(fewer, discordant, 0.5)
    recall = comparison.tests["recall"]
    assert (recall.p, recall.value) == (pytest.approx(mid_p), Fraction(positives[0] - positives[1], sum(positives)))


def test_showing_the_other_model_mirrors_the_difference_and_swapping_the_classes_leaves_it():
    document = disagreeing(6, 16)
    one, other, swapped = (
        Analysis(each).comparison.tests["accuracy"]
        for each in (document, document.with_model(1), document.with_positive(1))
    )
    assert one == swapped
    assert (other.value, other.p) == (-one.value, one.p)
    assert other.interval.limits == tuple(-limit for limit in reversed(one.interval.limits))


def test_models_are_compared_only_on_rows_that_both_scored():
    analysis = Analysis(document_of([(0, 0, 1, 3), (1, 1, 1, 7), (0, 0, MISSING, 50), (1, MISSING, 0, 20)]))
    assert [card.counts.total for card in analysis.models] == [60, 30]
    assert [card.counts for card in analysis.comparison.scorecards] == [
        counts_of((3, 0, 0, 7)),
        counts_of((0, 3, 0, 7)),
    ]
    assert analysis.comparison.shared_cases == 10
    assert analysis.comparison.tests["accuracy"].value == Fraction(3, 10)


def test_with_no_shared_row_there_is_no_test():
    assert "cannot be compared" in words(document_of([(0, 0, MISSING, 5), (1, MISSING, 1, 5)]))


def test_with_many_classes_being_right_means_naming_the_very_class():
    document = document_of([(1, 1, 2, 4), (2, 0, 1, 3), (0, 1, 0, 2)], labels=("a", "b", "c"))
    assert Analysis(document).comparison.disagreement == Disagreement(4, 2, 9)
    assert list(Analysis(document).comparison.tests) == ["accuracy"]
    assert "Accuracy over all classes" in words(document.with_positive(0))


def test_bare_counts_get_no_paired_test():
    pinned = Document.from_counts(counts_of((1, 2, 3, 4))).with_pins((Pin("before", counts_of((5, 6, 7, 8))),))
    per_model = Document(cases=replace(disagreeing(1, 2).cases, paired=False))
    for document in (pinned, per_model):
        comparison = Analysis(document).comparison
        assert len(comparison.scorecards) == 2
        assert comparison.tests == {}
        assert "no paired test" in words(document)


def scored_document(actual, *scores):
    rows = RowArrays(actual=actual.astype(np.int16), predicted=(None, None))
    models = tuple(
        model._replace(has_labels=False, scores=(ScoreColumn(model.name, 1, values, rows),))
        for model, values in zip(MODELS, scores, strict=True)
    )
    tally = Tally(actual=(0, 1), predicted=((MISSING, MISSING),) * 2, count=np.bincount(actual).tolist())
    return Document(cases=Cases(labels=("well", "ill"), models=models, tally=tally, scored_rows=rows), positive=1)


def test_paired_delong_matches_its_definition_over_the_shared_rows():
    random = np.random.default_rng(0)
    actual = random.random(80) < 0.4
    first, second = random.normal(1.5 * actual).round(1), random.normal(0.5 * actual).round(1)
    second[:5] = np.nan
    ill = actual[5:]
    wins = [np.sign(scores[5:][ill, None] - scores[5:][~ill]) / 2 for scores in (first, second)]
    gain = wins[0] - wins[1]
    error = np.hypot(stats.sem(gain.mean(0)), stats.sem(gain.mean(1)))
    document = scored_document(actual, first, second)
    difference = Analysis(document).comparison.tests["roc_auc"]
    assert (float(difference.value), difference.cases) == pytest.approx((gain.mean(), 75))
    assert difference.interval.limits == pytest.approx(stats.norm.interval(0.95, gain.mean(), error))
    assert difference.p == pytest.approx(2 * stats.norm.sf(abs(gain.mean()) / error))


def test_scores_in_the_same_order_have_no_delong_test():
    scores = np.linspace(0, 1, 10)
    assert "test does not exist" in words(scored_document(np.arange(10) % 3 == 0, scores, scores**2))


def test_the_auc_names_no_winner_with_few_cases_of_a_class():
    for positives, ahead in ((9, None), (10, "first")):
        actual = np.arange(100) < positives
        noise = np.random.default_rng(0).random(100)
        test = Analysis(scored_document(actual, actual + noise / 2, noise)).comparison.tests["roc_auc"]
        assert (test.p < 0.01, test.ahead) == (True, ahead)


def test_cuts_tuned_on_noise_name_no_better_model():
    random, led = np.random.default_rng(0), 0
    for _ in range(20):
        document = scored_document(np.arange(200) < 12, *random.random((2, 200))).with_thresholds(Target("youden"))
        comparison = Analysis(document).comparison
        led += comparison.tests["specificity"].p < 0.025
        assert comparison.outcome == "undecided" or comparison.tests["roc_auc"].ahead
    assert led > 10


def test_groups_part_the_cases_and_leave_out_those_with_no_group():
    tally = Tally(
        actual=(0, 1, 0, 1, 0),
        predicted=((0, 0, 1, 1, 0),),
        count=(2, 3, 5, 7, 11),
        dimensions={"group": (0, 0, 1, 1, MISSING)},
    )
    cases = Cases(
        labels=("ill", "well"), models=MODELS[:1], tally=tally, dimensions={"group": ("east", "north", "west")}
    )
    groups = Analysis(Document(cases=cases)).groups
    assert {card.name: tuple(card.counts.as_dict().values()) for card in groups} == {
        "east": (2, 0, 3, 0),
        "north": (0, 5, 0, 7),
        "west": (0, 0, 0, 0),
    }
    assert [card["recall"].value for card in groups] == [1, 0, None]

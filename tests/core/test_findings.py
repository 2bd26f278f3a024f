import numpy as np
import pytest
from scipy import stats

from confusion_gui.core import Analysis
from confusion_gui.core.cases import Cases
from confusion_gui.core.document import Document
from confusion_gui.core.findings import Review
from confusion_gui.core.gaps import Gaps
from confusion_gui.core.intervals.association import agreement_p, fisher_p
from confusion_gui.present.translation import show
from tests.core.samples import FAMILIES, analysis_of, card_of, counts_of, scored_card


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ((0, 0, 0, 0), "no_cases"),
        ((0, 0, 0, 10), "one_class one_answer no_better_than_baseline"),
        ((3, 2, 0, 0), "one_class no_better_than_baseline few_cases"),
        ((98, 0, 2, 0), "one_answer no_better_than_baseline few_cases"),
        ((5, 45, 45, 5), "inverted no_better_than_baseline"),
        ((1, 8, 45, 5), "inverted no_better_than_baseline few_cases"),
        ((24, 26, 26, 24), "no_better_than_baseline within_chance"),
        ((25, 25, 25, 25), "no_better_than_baseline within_chance"),
        ((1, 9, 2, 88), "no_better_than_baseline within_chance few_cases"),
        ((8, 1, 2, 50), "few_cases"),
        ((8, 2, 1, 50), "few_cases"),
        ((8, 2, 2, 50), ""),
        ((26, 24, 25, 25), "within_chance"),
        ((1, 9, 9, 981), "no_better_than_baseline within_chance"),
        ((200, 0, 1, 1), "few_cases"),
    ],
)
def test_findings_come_gravest_first_and_the_first_is_the_verdict(cells, expected, family):
    analysis = analysis_of(cells, intervals=family)
    assert [finding.id for finding in analysis.findings] == expected.split()
    assert analysis.verdict.id == (expected or "above_baseline").split()[0]


@pytest.mark.parametrize(
    ("cells", "phrases"),
    [
        ((0, 7, 0, 0), ["Every case is actually “ill”"]),
        ((0, 2, 0, 98), ["always answers “well”", "98.0%"]),
        ((10, 40, 45, 5), ["flags 90.0% of “well” but only 20.0% of “ill”", "swapped"]),
        (
            (1, 9, 2, 88),
            ["always answering “well”", "would score 90.0%", "scores 89.0%", "10 actually “ill”", "misses 9"],
        ),
        ((1, 0, 0, 50), ["rests on only 1 case."]),
        ((200, 0, 1, 1), ["Specificity rests on only 2 cases"]),
        ((12, 8, 9, 11), ["better than guesses", "60.0% of “ill” and 45.0% of “well”"]),
        ((40, 10, 7, 900), ["finds 40 of 50 “ill”, at the price of 7 false alarms"]),
        ((900, 7, 10, 40), ["finds 40 of 50 “well”, and wrongly gives that answer 7 times"]),
        ((8, 2, 1, 50), ["Precision rests on only 9 cases"]),
        (
            (55, 5, 15, 25),
            ["20.0 percentage points above", "“ill” would score 60.0%", "40 actually “well”", "flags 15"],
        ),
        ((45, 5, 5, 45), ["equally many: 5 each"]),
        ((50, 0, 0, 50), ["no errors"]),
    ],
)
def test_the_verdict_uses_the_users_numbers(cells, phrases):
    verdict = analysis_of(cells).verdict
    text = f"{show(verdict.headline)}. {show(verdict.detail)}"
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_useful_screening_test_is_not_condemned_for_its_accuracy():
    verdict = analysis_of((20, 10, 180, 1820)).verdict
    assert (verdict.id, verdict.is_warning) == ("no_better_than_baseline", False)
    assert show(verdict.headline) == "Accuracy is the wrong measure here"
    assert "finds 66.7% of “ill” and clears 91.0% of “well”" in show(verdict.detail)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(
    ("positives", "negatives", "is_inverted"),
    [
        (range(1, 16), range(20, 35), True),
        (range(1, 16), range(12, 27), True),
        (range(20, 35), range(1, 16), False),
        ([3], [1, 2, 4, 5, 6], False),
        ([1], [2], False),
        ([1, 2, 3], [4, 5, 6], False),  # one order in twenty is this bad
    ],
)
def test_scores_are_called_inverted_only_on_enough_evidence(positives, negatives, is_inverted, family):
    card = scored_card(positives, negatives, intervals=family)
    assert ("inverted" in [finding.id for finding in Review(card).findings]) == is_inverted


@pytest.mark.parametrize("scale", [3, 30, 1000, 10**5, 10**7])
def test_fishers_test_matches_scipy(scale):
    random = np.random.default_rng(scale)
    for _ in range(25):
        totals, share = random.integers(1, scale, 2), random.uniform(0.01, 0.99)
        tp, fp = random.binomial(totals, share)
        cells = (tp, totals[0] - tp, fp, totals[1] - fp)
        expected = stats.hypergeom.sf(tp - 1, totals.sum(), totals[0], tp + fp)
        assert fisher_p(counts_of(cells)) == pytest.approx(expected, rel=1e-6 if scale <= 1000 else 2e-3)


def test_fishers_test_at_the_largest_counts():
    assert fisher_p(counts_of((10**12,) * 4)) == pytest.approx(0.5, abs=1e-5)
    assert fisher_p(counts_of((9, 1, 10**12, 10**12))) == pytest.approx(stats.binom.sf(8, 10, 0.5))
    assert fisher_p(counts_of((0, 10**12, 10**12, 0))) == fisher_p(counts_of((0, 50, 50, 0))) == 1


def test_the_test_of_agreement_is_near_that_by_shuffling():
    rows = np.array([[25, 20, 15], [8, 14, 8], [4, 3, 5]])
    actual, predicted = (np.repeat(indices.ravel(), rows.ravel()) for indices in np.indices(rows.shape))
    shuffled = np.random.default_rng(0).permuted(np.tile(predicted, (20_000, 1)), axis=1)
    expected = np.mean((shuffled == actual).sum(1) >= rows.trace())
    assert agreement_p(Cases.from_rows("abc", rows.tolist()).tally.matrices[0]) == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([[1, 0, 0], [0, 1, 0], [0, 0, 1]], "within_chance few_cases"),
        ([[10, 0, 0], [0, 10, 0], [0, 0, 10]], ""),
        ([[0, 20, 0], [0, 0, 20], [20, 0, 0]], "inverted no_better_than_baseline"),
        ([[20, 0, 0], [15, 0, 0], [10, 0, 0]], "one_answer no_better_than_baseline"),
        ([[12, 9, 9], [10, 11, 9], [9, 10, 11]], "within_chance"),
    ],
)
def test_findings_of_a_whole_matrix(rows, expected):
    analysis = Analysis(Document(cases=Cases.from_rows("abc", rows)))
    assert [finding.id for finding in analysis.findings] == expected.split()


def test_a_tuned_cut_is_judged_by_the_auc_and_not_by_its_own_counts():
    card = scored_card([*range(20), *range(60, 80)], range(20, 60), cells=(20, 20, 0, 40))
    assert Review(card).verdict.id == "above_baseline"
    assert Review(card, tuned=True).verdict.id == "within_chance"


@pytest.mark.parametrize(
    ("gaps", "says"),
    [
        (Gaps(5, 0, 0), None),
        (Gaps(6, 0, 0), "6 of 101 “ill” cases"),
        (Gaps(0, 60, 0), "60 of 960 “well” cases"),
        (Gaps(0, 0, 60), "60 of 1,055 cases"),
    ],
)
def test_over_a_twentieth_of_either_class_left_out_leads(gaps, says):
    verdict = Review(card_of((95, 0, 10, 890)), gaps=gaps).verdict
    assert (verdict.id == "rows_left_out") == bool(says)
    assert (says or "") in show(verdict.headline)

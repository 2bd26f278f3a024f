import pytest

from confusion_gui.core.findings import findings
from confusion_gui.present.translation import show
from tests.core.samples import FAMILIES, analysis_of, scored_card


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ((0, 0, 0, 0), "no_cases"),
        ((0, 0, 0, 10), "one_class one_answer no_better_than_baseline"),
        ((3, 2, 0, 0), "one_class no_better_than_baseline few_cases"),
        ((98, 0, 2, 0), "one_answer no_better_than_baseline"),
        ((5, 45, 45, 5), "inverted no_better_than_baseline"),
        ((1, 8, 45, 5), "inverted no_better_than_baseline few_cases"),
        ((24, 26, 26, 24), "no_better_than_baseline"),
        ((25, 25, 25, 25), "no_better_than_baseline"),
        ((1, 9, 2, 88), "no_better_than_baseline few_cases"),
        ((8, 1, 2, 50), "few_cases"),
        ((8, 2, 1, 50), "few_cases"),
        ((8, 2, 2, 50), ""),
        ((26, 24, 25, 25), ""),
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
    ],
)
def test_scores_are_called_inverted_only_on_enough_evidence(positives, negatives, is_inverted, family):
    card = scored_card(positives, negatives, intervals=family)
    assert ("inverted" in [finding.id for finding in findings(card)]) == is_inverted

"""Sample sizes, against statsmodels' intervals and the R packages' figures."""

from fractions import Fraction

import pytest
from statsmodels.stats.proportion import proportion_confint, samplesize_confint_proportion

from confusion_gui.core import Options, Refusal
from confusion_gui.core.sample_size import sample_size


def planned(margin, prevalence, level="0.95", **rates):
    options = Options(prevalence=Fraction(prevalence), level=Fraction(level))
    return sample_size({each: Fraction(rate) for each, rate in rates.items()}, Fraction(margin), options)


@pytest.mark.parametrize(
    ("recall", "prevalence", "margin", "wilson", "buderer"),
    [("0.8", "0.1", "0.07", 1240, 1255), ("0.9", "0.2", "0.05", 705, 692), ("0.95", "0.05", "0.05", 1660, 1460)],
)
def test_totals_match_presize_and_epir(recall, prevalence, margin, wilson, buderer):
    size = planned(margin, prevalence, recall=recall)
    assert (size.wilson, size.buderer) == (wilson, buderer)


@pytest.mark.parametrize("level", ["0.9", "0.95", "0.99"])
def test_it_is_the_fewest_cases_whose_interval_is_narrow_enough(level):
    alpha = 1 - float(level)
    for rate in (0.03, 0.5, 0.72, 0.99):
        for margin in (0.01, 0.04, 0.15):
            size = planned(str(margin), "0.5", level, specificity=str(rate))
            cases = size.needs["specificity"].of_class
            limits = (proportion_confint(rate * n, n, alpha, "wilson") for n in (cases, cases - 1))
            enough, too_few = ((high - low) / 2 for low, high in limits)
            assert enough <= margin < too_few
            assert 0 <= size.buderer - 2 * samplesize_confint_proportion(rate, margin, alpha) < 1


def test_with_both_rates_the_larger_total_stands():
    alone = planned("0.05", "0.9", specificity="0.8").wilson
    assert (
        planned("0.05", "0.9", recall="0.9", specificity="0.8").wilson
        == alone
        > planned("0.05", "0.9", recall="0.9").wilson
    )


@pytest.mark.parametrize(
    ("margin", "rates", "cause"),
    [
        ("0", {"recall": "0.8"}, "margin"),
        ("0.5", {"recall": "0.8"}, "margin"),
        ("0.1", {"recall": "1"}, "below 100%"),
        ("0.1", {"npv": "0.8"}, "recall"),
    ],
)
def test_what_cannot_be_planned_is_refused(margin, rates, cause):
    with pytest.raises(Refusal, match=cause):
        planned(margin, "0.2", **rates)

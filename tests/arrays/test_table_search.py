"""The search for the tables behind printed rates, against listing every table."""

import itertools
import random
from decimal import ROUND_HALF_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest

from confusion_gui.arrays.table_search import find_tables
from confusion_gui.core import Counts, Refusal
from confusion_gui.core.counts import Cell
from confusion_gui.core.published import parse_cases, parse_rate

QUOTIENTS = {
    "recall": lambda tp, fn, fp, tn: (tp, tp + fn),
    "specificity": lambda tp, fn, fp, tn: (tn, tn + fp),
    "precision": lambda tp, fn, fp, tn: (tp, tp + fp),
    "npv": lambda tp, fn, fp, tn: (tn, tn + fn),
    "accuracy": lambda tp, fn, fp, tn: (tp + tn, tp + fn + fp + tn),
    "prevalence": lambda tp, fn, fp, tn: (tp + fn, tp + fn + fp + tn),
    "f1": lambda tp, fn, fp, tn: (2 * tp, 2 * tp + fp + fn),
    "lr_pos": lambda tp, fn, fp, tn: (tp * (fp + tn), fp * (tp + fn)),
    "kappa": lambda tp, fn, fp, tn: (2 * (tp * tn - fp * fn), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)),
}


def rates(**texts):
    return [parse_rate(*each) for each in texts.items()]


def random_table(chance, cases):
    cuts = sorted(chance.sample(range(1, cases), 3))
    return tuple(high - low for low, high in itertools.pairwise([0, *cuts, cases]))


def printed(chance, table, measure_ids, places):
    rounding = chance.choice([ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_HALF_EVEN])
    quotients = {each: QUOTIENTS[each](*table) for each in measure_ids}
    return {
        each: str((Decimal(top) / bottom).quantize(Decimal(10) ** -places, rounding))
        for each, (top, bottom) in quotients.items()
    }


def test_the_rounded_rates_of_a_table_always_find_it_again():
    chance = random.Random(16)
    for _ in range(300):
        cases = chance.choice([8, 40, 200, 1000, 3000, 10_000])
        table = random_table(chance, cases)
        measure_ids = chance.sample(list(QUOTIENTS)[:7], chance.randint(2, 5)) + chance.sample(list(QUOTIENTS)[7:], 1)
        texts = printed(chance, table, measure_ids[: chance.choice([-1, None])], chance.randint(2 + (cases > 1000), 5))
        found = find_tables(cases, rates(**texts))
        assert all(low <= count <= high for count, (low, high) in zip(table, found.ranges.values(), strict=True)), texts


def test_it_finds_just_the_tables_that_listing_them_all_does():
    chance, cases = random.Random(1), 24
    every = [(*cells, cases - sum(cells)) for cells in itertools.product(range(cases + 1), repeat=3)]
    every = [table for table in every if table[3] >= 0]
    for _ in range(60):
        places = chance.randint(1, 2)
        texts = printed(chance, random_table(chance, cases), chance.sample(list(QUOTIENTS), 2), places)
        fitting = every
        for measure_id, text in texts.items():
            quotients = ((table, *QUOTIENTS[measure_id](*table)) for table in fitting)
            value, half = Fraction(text), Fraction(1, 2 * 10**places)
            fitting = [table for table, a, b in quotients if b and abs(Fraction(a, b) - value) <= half]
        found = find_tables(cases, rates(**texts))
        assert found.number == len(fitting), texts
        assert [found.ranges[cell] for cell in Cell] == [(min(each), max(each)) for each in zip(*fitting, strict=True)]


def test_four_rates_give_a_published_table():
    """Pray et al. 2021, MMWR 69:1642."""
    given = rates(recall="41.2%", specificity="98.4%", precision="33.3%", npv="98.8%")
    assert find_tables(871, given).only == Counts(tp=7, fn=10, fp=14, tn=840)


def test_a_rate_in_all_its_digits_still_fits():
    given = rates(recall=repr(26 / 41), specificity=repr(58 / 72))
    assert find_tables(113, given).only == Counts(tp=26, fn=15, fp=14, tn=58)


def test_where_no_table_fits_it_names_the_rates_without_which_one_does():
    given = rates(recall="41.2%", specificity="98.4%", precision="33.3%", npv="89.8%", accuracy="97.2%")
    with pytest.raises(Refusal, match=r"One fits without Negative predictive value 89\.8%\."):
        find_tables(871, given)


def test_too_few_rates_are_refused():
    for given in (rates(recall="80%"), rates(lr_pos="4", kappa="0.5")):
        with pytest.raises(Refusal, match="too few"):
            find_tables(5000, given)


@pytest.mark.parametrize(("measure_id", "text"), [("recall", "101%"), ("recall", "-1%"), ("kappa", "2"), ("dor", "-3")])
def test_a_rate_out_of_range_is_refused(measure_id, text):
    with pytest.raises(Refusal, match="must be from"):
        parse_rate(measure_id, text)


@pytest.mark.parametrize("text", ["0", "10001"])
def test_cases_past_the_limit_are_refused(text):
    with pytest.raises(Refusal, match="from 1 to 10000"):
        parse_cases(text)


def test_the_digits_that_were_printed_count_in_any_script():
    assert parse_rate("recall", "৮০%").bounds == (Fraction(795, 1000), Fraction(805, 1000))
    assert parse_rate("recall", "80,0", in_percent=True).bounds == (Fraction(7995, 10000), Fraction(8005, 10000))

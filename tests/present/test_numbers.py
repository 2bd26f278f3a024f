import math
import random
from fractions import Fraction

import pytest

from confusion_gui.core.typed import parse_number
from confusion_gui.present import numbers


def read(text):
    return Fraction(text.replace(",", "").replace("−", "-"))


@pytest.mark.parametrize(
    ("share", "text"),
    [
        ("0", "0.0%"),
        ("1", "100.0%"),
        ("1/3", "33.3%"),
        ("1/16", "6.3%"),
        ("0.9994", "99.9%"),
        ("0.9995", "99.95%"),
        ("0.99999", "99.999%"),
        ("0.999995", ">99.999%"),
        ("0.0004", "0.04%"),
        ("0.000005", "0.001%"),
        ("1e-12", "<0.001%"),
    ],
)
def test_percentages(share, text):
    assert numbers.percent(Fraction(share)) == text


@pytest.mark.parametrize(
    ("number", "text"),
    [
        ("0", "0.000"),
        ("1", "1.00"),
        ("-1/3", "−0.333"),
        ("0.1235", "0.124"),
        ("0.09996", "0.100"),
        ("0.00001234", "0.0000123"),
        ("0.9996", "0.9996"),
        ("1.0004", "1.0004"),
        ("-0.99996", "−0.99996"),
        ("7.407", "7.41"),
        ("9.996", "10.0"),
        ("41666.7", "41,667"),
        ("1e24", "1.00e24"),
        ("-1.235e-7", "−1.24e−7"),
        ("1e-400", "1.00e−400"),
    ],
)
def test_decimals(number, text):
    assert numbers.decimal(Fraction(number)) == text


def test_rounding_never_shows_all_or_none_for_a_near_miss():
    for gap in (Fraction(digit, 10**power) for digit in (1, 4, 5, 9) for power in range(1, 26)):
        for share in (gap, 1 - gap):
            text = numbers.percent(share)
            assert text[0] in "<>" or 0 < read(text[:-1]) < 100
        for number in (gap, -gap, 1 - gap, 1 + gap, gap - 1):
            shown = read(numbers.decimal(number))
            assert shown not in (-1, 0, 1)
            assert abs(shown / number - 1) <= Fraction(1, 200)


def test_a_number_shown_in_full_reads_back_the_same():
    draw = random.Random(0)
    for number in (0.0, 0.1 + 0.2, 5e-324, *(draw.gauss() * 10 ** draw.randint(-30, 30) for _ in range(300))):
        assert float(parse_number(numbers.in_full(number))) == number


def test_other_forms():
    assert [numbers.count(n) for n in (0, 999, 1000, 1234567)] == ["0", "999", "1,000", "1,234,567"]
    assert [numbers.percent_figure(share) for share in (0.9, 0.07, 0.999999, 1e-7)] == ["90", "7", "99.9999", "0.00001"]
    assert [numbers.p_value(p) for p in (0.03469, 0.0001, 0.0)] == ["p = 0.0347", "p = 0.000100", "p < 0.0001"]
    assert numbers.decimal(math.inf) == "∞"

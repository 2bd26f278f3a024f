from fractions import Fraction

import pytest

from confusion_gui.core import Refusal
from confusion_gui.core.typed import parse_count, parse_number, parse_percentage, parse_share


@pytest.mark.parametrize(
    ("expected", "texts"),
    [
        (0, ["0", "00", "০", "0.0"]),
        (
            90,
            ["90", " 90\n", "+90", "090", "90.0", "9e1", "৯০", "९०", "٩٠", "۹۰", "９０", "\u200e90\u200f", "\ufeff90"],
        ),
        (
            1820,
            ["1,820", "1 820", "1\u00a0820", "1\u202f820", "1'820", "1’820", "1_820", "১,৮২০", "١٬٨٢٠", "１，８２０"],
        ),
        (1234567, ["1,234,567", "1.234.567", "12,34,567", "১২,৩৪,৫৬৭"]),
        (10**12, ["1,000,000,000,000", "10,00,00,00,00,000", "1E+12"]),
    ],
)
def test_counts_in_any_script_and_grouping(expected, texts):
    assert [parse_count(text) for text in texts] == [expected] * len(texts)


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("Type a count", ["", "  "]),
        ("negative", ["-1", "−5", "- 3", "-১"]),
        ("not a fraction", ["1.5", ".5", "১.৫", "١٫٥", "1e-3", "0.125"]),
        ("must mark thousands", ["1,5", "1,50", "1 5", "1,2345", "0,123", "1,234 567", "1,23,45", "1,"]),
        ("fraction or thousands", ["1.820", "100.000"]),
        ("at most", ["1000000000001", "1e13", "1e999", "9" * 50_000]),
        ("in digits", ["ten", "nan", "inf", "10²", "½", "0x10", "5%", "9" * 50_000 + "x"]),
    ],
)
def test_a_bad_count_is_refused_with_its_cause(cause, texts):
    for text in texts:
        with pytest.raises(Refusal, match=cause):
            parse_count(text)


@pytest.mark.parametrize(
    ("parse", "expected", "texts"),
    [
        (parse_number, "1/2", ["0.5", ".5", "0,5", "0,500", "০.৫", "٠٫٥", "5e-1"]),
        (parse_number, "-1/10", ["-0.1", "−0,1"]),
        (parse_percentage, "1/200", ["0.5", "0.5%", "0,5 %", "০.৫%"]),
        (parse_share, "1/200", ["0.005", "0.5%", " 0.5 % ", "٠٫٥٪", "０．５％"]),
    ],
)
def test_numbers_are_exact(parse, expected, texts):
    assert [parse(text) for text in texts] == [Fraction(expected)] * len(texts)


@pytest.mark.parametrize("text", ["", "%", "nan", "inf", "1e999", "1/2", "1,500", "1.2.3", "1 5", "5%%"])
def test_a_bad_or_ambiguous_number_is_refused(text):
    with pytest.raises(Refusal):
        parse_share(text)

import re

import pytest

from tests.cli.command import output, refusal, report
from tests.practice.textbook import measures


def figures(sheet):
    return [(each["counts"], each["measure"], each["answer"]) for each in sheet["problems"]]


def test_each_answer_is_the_textbook_value():
    problems = report("--worksheet", 60, "--seed", 3)["problems"]
    assert len(problems) == 60
    for each in problems:
        assert str(sum(each["counts"].values())) in each["story"]
        if each["measure"]:
            assert each["answer"] == float(measures(**each["counts"])[each["measure"]])


def test_a_seed_settles_the_problems_in_every_language_and_at_every_length():
    sheet = figures(report("--worksheet", 12, "--seed", 7))
    assert figures(report("--worksheet", "২০", "--seed", "৭", "--lang", "bn"))[:12] == sheet
    assert figures(report("--worksheet", 12, "--seed", 8)) != sheet


def test_a_seed_that_was_handed_out_keeps_its_problems():
    counts = [tuple(each["counts"].values()) for each in report("--worksheet", 10, "--seed", 7)["problems"]]
    assert counts[::3] == [(22, 2, 5, 51), (25, 13, 26, 86), (20, 17, 12, 51), (28, 2, 16, 74)]


def test_a_sheet_without_a_seed_says_how_to_get_it_again():
    sheet = output("--worksheet", 3)
    assert output("--worksheet", 3, "--seed", re.search(r"Seed (\d+)", sheet)[1]) == sheet


def test_the_answers_are_only_in_the_key_which_starts_a_page(tmp_path):
    output("--worksheet", 10, "--seed", 7, "-o", tmp_path / "sheet.html")
    body = (tmp_path / "sheet.html").read_text(encoding="utf-8").partition("<body>")[2]
    questions, key = body.split('<section class="new_page">')
    assert questions.count("<table>") == 10
    assert "49.0%" in key and "49.0%" not in questions
    assert ">51<" not in questions.partition("Problem 7")[2]


def test_the_digits_are_bengali_or_latin():
    arguments = ("--worksheet", 10, "--seed", 7, "--lang", "bn")
    assert not re.search("[0-9]", output(*arguments))
    assert not re.search("[০-৯]", output("--digits", "latin", *arguments))


def test_a_sheet_takes_clinical_names_but_never_those_of_agreement():
    arguments = ("--worksheet", 10, "--seed", 7)
    assert "Sensitivity = 67.4%" in output(*arguments, "--wording", "clinical")
    assert output(*arguments, "--wording", "agreement") == output(*arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--worksheet", "0"), "from 1 to 1,000"),
        (("--worksheet", "1001"), "from 1 to 1,000"),
        (("--worksheet", "ten"), "from 1 to 1,000"),
        (("--worksheet", "5", "--seed", "x"), "--seed “x”"),
        (("--seed", "5"), "only to --worksheet"),
        (("--worksheet", "5", "--tp", "0"), "--tp"),
        (("--worksheet", "5", "rows.csv"), "rows.csv"),
        (("--worksheet", "5", "--format", "csv"), "html"),
        (("--worksheet", "5", "-o", "sheet.pdf"), "from the window"),
        (("--worksheet", "5", "--digits", "roman"), "latin"),
    ],
)
def test_bad_requests_are_refused_with_the_cause(arguments, cause):
    assert cause in refusal(*arguments)

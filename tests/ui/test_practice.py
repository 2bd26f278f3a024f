"""Practice and worksheets, as a learner and a teacher meet them."""

import re
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLineEdit

from tests.cli.command import output, report
from tests.practice.textbook import NAMES, measures, written
from tests.ui.files import answer_dialogs
from tests.ui.user import CELLS

CHOICES = ("accuracy", "precision", "recall", "specificity", "npv")


def practise(user, seed=7):
    user.choose("practice")
    user.fill("seed", str(seed))
    user.press("Return")
    return user


def answer(user, **texts):
    """Type over the fields and press Enter, and return the mark with its diagnosis."""
    for part, text in texts.items():
        field = user[f"answer_{part}"]
        field.selectAll()
        field.insert(str(text))
    QTest.keyClick(field, Qt.Key.Key_Return)
    return marked(user)


def marked(user):
    return f"{user['mark'].text()} {user['diagnosis'].text()}".strip() if user["mark"].isVisible() else None


def _name_the_cell(user, problem):
    for cell in sorted(CELLS, key=lambda each: each == problem["answer"]):
        user.click(f"choose_{cell}")
        assert marked(user).startswith("Right" if cell == problem["answer"] else f"Not right {cell.upper()} (")


def _fill_the_matrix(user, problem):
    tp, fn, fp, tn = problem["counts"].values()
    assert "exchanged FN and FP" in answer(user, tp=tp, fn=fp, fp=fn, tn=tn)
    assert "for the positive class" in answer(user, tp=tn, fn=fp, fp=fn, tn=tp)
    assert f"{tp + fn} is the number of" in answer(user, tp=tp, fn=tp + fn, fp=fp, tn=tn)
    assert answer(user, **problem["counts"]) == "Right"


def _work_the_measure(user, problem):
    values = measures(**problem["counts"])
    right = values.pop(problem["measure"])
    for way, (name, value) in enumerate(values.items()):
        assert answer(user, value=written(value, way)).startswith(f"Not right That is the {NAMES[name]}")
    assert "upside down" in answer(user, value=1 / right)
    assert answer(user, value=written(right, right.numerator)) == "Right"


def _choose_the_measure(user, problem):
    for choice in CHOICES:
        if choice != problem["measure"]:
            user.click(f"choose_{choice}")
            user.click("check")
            assert "this decision is about" in marked(user)
    user.click(f"choose_{problem['measure']}")
    _work_the_measure(user, problem)


def test_a_hundred_problems_with_each_usual_slip_and_then_rightly(user):
    ways = {
        "cell": _name_the_cell,
        "matrix": _fill_the_matrix,
        "measure": _work_the_measure,
        "decision": _choose_the_measure,
    }
    practise(user, 11)
    for problem in report("--worksheet", 100, "--seed", 11)["problems"]:
        assert (user["story"].text(), user["question"].text()) == (problem["story"], problem["question"])
        given = [user[f"given_{cell}"].text() for cell in CELLS]
        assert given == ["" if problem["kind"] == "matrix" else str(count) for count in problem["counts"].values()]
        assert not any(user[name].isVisible() for name in ("mark", "solution", "solution_working", "value_recall"))
        ways[problem["kind"]](user, problem)
        assert user["solution"].isVisible() or user["solution_working"].isVisible()
        user.press("Return")
    assert user["score"].text().endswith(": 0 of 100")


def test_an_answer_that_cannot_be_read_is_asked_for_again_and_not_counted(user):
    practise(user).click("practise_measure")
    for text in ("most", "", "3/0"):
        user.fill("answer_value", text)
        user.press("Return")
        assert "such as 1/4" in user["asked_again"].text()
        assert marked(user) is None and not user["solution_working"].isVisible()
    assert answer(user, value="৭৬%") == "Right"
    assert user["score"].text().endswith(": 1 of 1")
    user.click("practise_matrix")
    assert answer(user, tp=20, fn="17.5", fp=12, tn=51) is None
    assert "whole number" in user["asked_again"].text()


def test_asking_for_the_solution_earns_no_point(user):
    practise(user).click("practise_measure")
    user.click("reveal")
    assert user["solution_working"].accessibleDescription().endswith("152 / 200 = 0.76 = 76.0%")
    assert answer(user, value="76%") == "Right"
    assert user["score"].text().endswith(": 0 of 1")


@pytest.mark.parametrize("leave", [lambda user: user.press("Escape"), lambda user: user.click("leave_practice")])
def test_the_users_work_waits_untouched_behind_practice(user, leave):
    user.type_counts(5, 6, 7, 8)
    practise(user).click("practise_measure")
    for keys in ("Ctrl+Z", "Ctrl+T", "Ctrl+Shift+S", "Ctrl+D", "Ctrl+2", "F8"):
        user.press(keys)
    user.type("12")
    leave(user)
    assert user["count_tp"].isVisible() and not user["story"].isVisible()
    assert (user.counts, user.state.focus.measure, user.state.document.pins) == ((5, 6, 7, 8), "recall", ())
    user.press("F9")
    assert user["answer_value"].text() == "12" and user["answer_value"].hasFocus()
    user.choose("example_recall")
    assert user["count_tp"].isVisible()


def test_the_problem_and_its_mark_outlive_a_change_of_language_and_digits(start):
    user = practise(start())
    user.click("practise_measure")
    answer(user, value="25/59")
    user.choose("language_bn")
    assert user["given_tn"].text() == "১২৭" and "রিকল" in marked(user)
    user.choose("digits_latin")
    assert user["given_tn"].text() == "127" and not re.search("[০-৯]", user.text)
    user.window.close()
    assert start().cards[0] == "89.0%"


def _ask_for_a_worksheet(user, size, seed):
    user.choose("worksheet")
    dialog = user.window.findChild(QDialog)
    for name, text in (("size", size), ("seed", seed)):
        field = dialog.findChild(QLineEdit, f"worksheet_{name}")
        field.selectAll()
        QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)
    user.settle()


def test_the_window_saves_the_same_web_page_as_the_command(user, tmp_path, monkeypatch):
    answer_dialogs(monkeypatch, tmp_path / "sheet.html")
    _ask_for_a_worksheet(user, "6", "7")
    assert (tmp_path / "sheet.html").read_text("utf-8") == output("--worksheet", 6, "--seed", 7, "--format", "html")


def test_a_worksheet_of_no_problems_is_refused_beside_its_field(user, tmp_path, monkeypatch):
    answer_dialogs(monkeypatch, tmp_path / "sheet.pdf")
    _ask_for_a_worksheet(user, "0", "7")
    assert "from 1 to 1,000" in user.text and not (tmp_path / "sheet.pdf").exists()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_in_the_pdf_no_problem_is_split_and_the_key_starts_a_page(user, tmp_path, monkeypatch):
    answer_dialogs(monkeypatch, tmp_path / "sheet.pdf")
    _ask_for_a_worksheet(user, "10", "7")
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "sheet.pdf", "-"]).decode()
    pages = [" ".join(page.split()) for page in text.split("\f")]
    key = next(index for index, page in enumerate(pages) if page.startswith("Answer key"))
    assert all(page.startswith("Problem") for page in pages[1:key])
    assert "49.0%" in pages[key] and "49.0%" not in "".join(pages[:key])


def test_the_window_starts_without_practice():
    code = "import sys, confusion_gui.ui.window, confusion_gui.cli.command; print(*sys.modules)"
    assert ".practice" not in subprocess.check_output([sys.executable, "-c", code], text=True)

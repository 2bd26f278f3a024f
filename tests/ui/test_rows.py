import csv
import os

import pytest
from PySide6.QtWidgets import QApplication

from confusion_gui.data import rows
from confusion_gui.data.formats.stream import Stream
from tests.ui.files import SPAM, answer_dialogs, cells, click_heading, headings, spam_file, write

NOTED = [
    (1, 0.9, "a"),
    (1, 0.4, "b"),
    (1, 0.1, "=1+1"),
    (0, 0.6, "d"),
    (0, 0.8, "e"),
    (0, 0.2, "f"),
    (1, 0.3, "<b>g"),
]


@pytest.fixture
def noted(user, tmp_path):
    path = write(tmp_path / "noted.csv", "actual,score,note", NOTED)
    user.drop(path)
    return path


def notes(user):
    return [row[-1] for row in cells(user["rows_table"])]


@pytest.mark.usefixtures("noted")
def test_a_clicked_cell_lists_its_rows_with_the_most_confident_first(user):
    user.click_cell("fp")
    assert headings(user["rows_table"]) == ["Line", "actual", "score", "note"]
    assert cells(user["rows_table"]) == [["6", "0", "0.8", "e"], ["5", "0", "0.6", "d"]]
    assert user["rows_meaning"].text() == "2 cases are actually “0”, but the model said “1”."
    assert user["rows_feeds"].text().endswith("Accuracy, Precision, F1")


@pytest.mark.usefixtures("noted")
def test_it_opens_on_the_commoner_mistake_and_offers_every_cell(user):
    user.open_tab("rows")
    assert notes(user) == ["=1+1", "<b>g", "b"]
    user.click("rows_tn")
    assert notes(user) == ["f"]
    assert [user[f"rows_{cell}"].isChecked() for cell in ("tp", "fn", "fp", "tn")] == [False, False, False, True]


@pytest.mark.usefixtures("noted")
def test_the_rows_follow_the_positive_class(user):
    user.click_cell("tp")
    user.pick("form_positive", "0")
    assert notes(user) == ["f"]


def test_pages_turn_and_start_again_with_another_cell(user, tmp_path):
    user.drop(spam_file(tmp_path, rows=[("spam", "ham")] * 450 + [("ham", "ham")] * 500))
    user.click_cell("fn")
    user.click("rows_next")
    user.click("rows_next")
    assert user["rows_place"].text() == "401–450 of 450"
    assert [row[0] for row in cells(user["rows_table"])] == [str(line) for line in range(402, 452)]
    assert not user["rows_next"].isEnabled()
    user.click("rows_tn")
    assert user["rows_place"].text() == "1–200 of 500"
    user.click("rows_tp")
    assert user["rows_place"].text() == "No rows"


@pytest.mark.usefixtures("noted")
def test_copied_rows_paste_as_a_table_of_text(user):
    user.click_cell("fn")
    user.click("rows_copy")
    lines = QApplication.clipboard().text().splitlines()
    assert (lines[0], lines[3], lines[4]) == ("Line\tactual\tscore\tnote", "3\t1\t0.4\tb", "")
    assert any("when score ≥ 0.5" in line for line in lines[5:])
    assert "\t=1+1" not in lines[1]


def test_copying_says_when_it_stops_short_and_saving_never_does(user, tmp_path, monkeypatch):
    user.drop(spam_file(tmp_path, rows=[("spam", "ham")] * 10_001 + [("ham", "ham")] * 10_002))
    user.click_cell("fn")
    user.click("rows_copy")
    assert "first 10,000 of 10,001" in user["notice"].text()
    answer_dialogs(monkeypatch, tmp_path / "missed.csv")
    user.click("rows_save")
    with (tmp_path / "missed.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1:] == [[str(line), "spam", "ham"] for line in range(2, 10_003)]
    assert user["rows_save"].isVisible()


@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_file_cut_short_while_its_rows_are_saved_is_named_and_nothing_is_written(user, tmp_path, monkeypatch, kept):
    path = spam_file(tmp_path, rows=[("spam", "ham"), ("ham", "ham")] * 150_000)
    user.drop(path)
    user.click_cell("fn")
    opened = Stream._raw

    def cut_once_open(stream):
        file = opened(stream)
        os.truncate(path, int(kept * path.stat().st_size))
        return file

    def page(*arguments):
        monkeypatch.setattr(Stream, "_raw", cut_once_open)
        return whole_page(*arguments)

    whole_page = rows._page
    monkeypatch.setattr(rows, "_page", page)
    answer_dialogs(monkeypatch, tmp_path / "missed.csv")
    user.click("rows_save")
    assert "“mail.csv” has changed" in user["notice"].text()
    assert not (tmp_path / "missed.csv").exists()


def test_saving_never_overwrites_the_open_file(user, noted, monkeypatch):
    before = noted.read_bytes()
    user.open_tab("rows")
    answer_dialogs(monkeypatch, noted)
    user.click("rows_save")
    assert "is being analysed" in user["notice"].text()
    assert noted.read_bytes() == before


def test_a_changed_file_shows_no_rows_until_it_is_reloaded(user, tmp_path):
    user.drop(spam_file(tmp_path))
    spam_file(tmp_path, rows=[("spam", "ham"), *SPAM])
    user.click_cell("fn")
    assert "changed" in user["rows_problem"].text()
    assert cells(user["rows_table"]) == []
    user.click("rows_reload")
    assert [row[0] for row in cells(user["rows_table"])] == ["2", "6", "7"]


def test_a_vanished_file_is_named(user, noted):
    noted.unlink()
    user.open_tab("rows")
    assert "noted.csv" in user["rows_problem"].text()
    assert not user["rows_save"].isEnabled()


def test_rows_sort_by_any_column_across_all_pages(user, tmp_path):
    amounts = [(at * 7919) % 450 for at in range(450)]
    rows = [("spam", "ham", amount) for amount in amounts] + [("ham", "ham", 0)] * 500
    user.drop(write(tmp_path / "a.csv", "actual,predicted,amount", rows))
    user.click_cell("fn")
    click_heading(user, "rows_table", "amount")
    assert notes(user) == list(map(str, range(200)))
    click_heading(user, "rows_table", "amount")
    user.click("rows_next")
    assert notes(user) == list(map(str, range(249, 49, -1)))
    click_heading(user, "rows_table", "Line")
    assert notes(user) == list(map(str, amounts[:200]))


def test_a_long_number_far_down_the_page_is_not_cut(user, tmp_path):
    header = ",".join(["actual,predicted,amount", *(f"feature_number_{at}" for at in range(12))])
    long = "123456789012345678901234567890123456789012345.5"
    rows = [("spam", "ham", long if at == 150 else 1, *["x"] * 12) for at in range(190)]
    user.drop(write(tmp_path / "a.csv", header, [*rows, *[("ham", "ham", 1, *["x"] * 12)] * 200]))
    user.click_cell("fn")
    table = user["rows_table"]
    table.scrollTo(table.model().index(150, 3))
    assert table.columnWidth(3) > table.fontMetrics().horizontalAdvance(long)

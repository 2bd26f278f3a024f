"""Copy, Export and Save counts, from the window."""

import json
import threading

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from confusion_gui import export
from tests.ui.files import answer_dialogs


@pytest.fixture
def save_as(monkeypatch):
    def answer(path, kind=""):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), kind))
        return path

    return answer


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("copy_value", "10.0%"),
        ("copy_sentence", "Recall was 10.0% (1/10; 95% CI 1.8 to 40.4%, Wilson)"),
        ("copy_table", "Actually cancer\t1\t9\t10"),
        ("copy_markdown", "| Recall"),
        ("copy_latex", r"\frac{\textrm{1}}{\textrm{1} + \textrm{9}}"),
    ],
)
def test_copy(user, action, expected):
    user.choose(action)
    assert expected in QApplication.clipboard().text()


def test_a_copied_table_is_a_table_for_a_word_processor(user):
    user.fill("positive_name", "<script>")
    user.choose("copy_table")
    html = QApplication.clipboard().mimeData().html()
    assert "<table" in html and "&lt;script&gt;" in html and "<script>" not in html


def test_a_chart_is_copied_on_white_whatever_the_theme(user):
    user.choose("scheme_dark")
    user.choose("copy_heatmap")
    image = QApplication.clipboard().image()
    assert image.width() > 1000 and image.pixelColor(0, 0).name() == "#ffffff"


def test_export_goes_by_the_extension(user, save_as, tmp_path):
    path = save_as(tmp_path / "report.json")
    user.choose("export")
    assert json.loads(path.read_text(encoding="utf-8"))["counts"] == {"tp": 1, "fn": 9, "fp": 2, "tn": 88}
    path = save_as(tmp_path / "report.pdf")
    user.choose("export")
    assert path.read_bytes().startswith(b"%PDF")


def test_a_bare_name_takes_the_chosen_kinds_extension(user, save_as, tmp_path):
    save_as(tmp_path / "figure 1.2", "SVG (*.svg)")
    user.choose("export_heatmap")
    assert b"<svg" in (tmp_path / "figure 1.2.svg").read_bytes()


@pytest.mark.parametrize("names", [("0", "1"), ("=1+1", "c|d"), ("সুস্থ", "Total")])
def test_saved_counts_open_again_whole(user, save_as, tmp_path, names):
    user.fill("positive_name", names[0])
    user.fill("negative_name", names[1])
    path = save_as(tmp_path / "counts.csv")
    user.choose("save_counts")
    user.choose("new")
    user.drop(path)
    assert user.counts == (1, 9, 2, 88)
    assert (user["positive_name"].text(), user["negative_name"].text()) == names


def test_the_open_file_is_never_overwritten(user, save_as, tmp_path):
    path = save_as(tmp_path / "predictions.csv")
    path.write_text(content := "actual,predicted\n1,1\n0,1\n0,0\n")
    user.drop(path)
    user.choose("export")
    assert path.read_text() == content
    assert "not overwritten" in user["notice"].text()


def test_a_failed_write_says_why(user, save_as, tmp_path):
    save_as(tmp_path / "gone" / "report.txt")
    user.choose("export")
    assert "folder does not exist" in user["notice"].text()


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_an_export_leaves_the_window_free_and_can_be_cancelled(
    user, save_as, tmp_path, monkeypatch, qtbot, is_cancelled
):
    go, render = threading.Event(), export.render
    monkeypatch.setattr(export, "render", lambda *arguments: go.wait(60) and render(*arguments))
    path = save_as(tmp_path / "report.json")
    path.write_text("old")
    user["button_export"].click()
    user["count_tp"].setText("7")
    assert user.cards[2] == "43.8%"
    qtbot.waitUntil(lambda: "Saving “report.json”…" in user.text)
    if is_cancelled:
        user.click("cancel_task")
    go.set()
    user.settle()
    user.window.close()
    assert path.read_text() == "old" if is_cancelled else json.loads(path.read_bytes())["counts"]["tp"] == 1


@pytest.mark.parametrize("folder", [".", "missing"])
def test_quitting_waits_for_a_save_and_stays_if_it_fails(user, tmp_path, monkeypatch, folder):
    path = tmp_path / folder / "report.html"
    answer_dialogs(monkeypatch, path)
    user["button_export"].click()
    user.window.close()
    user.settle()
    assert (path.exists(), user.window.isVisible()) == (folder == ".", folder != ".")
